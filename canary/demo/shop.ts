import type { Account } from "./accounts";
import { catalogue, type Plant } from "./catalogue";
import type { DefectId } from "./defects";

export const freeDeliveryFrom = 50;
export const deliveryFee = 6;

export interface Visitor {
  account?: Account;
  cart: Map<Plant, number>;
}

export interface Order {
  id: number;
  email: string;
  address: string;
  items: string;
  total: number;
}

/** All that one running demo remembers. */
export interface Shop {
  plants: Plant[];
  orders: Order[];
  visitors: Map<string, Visitor>;
}

export interface ShopEnv {
  Variables: { shop: Shop; visitor: Visitor; broken: (id: DefectId) => boolean };
}

export function openShop(): Shop {
  return {
    plants: catalogue.map((plant) => ({ ...plant })),
    orders: [
      { id: 5001, email: "customer@example.com", address: "1 Example Street", items: "1 × Snake Plant", total: 24 },
    ],
    visitors: new Map(),
  };
}

export function findPlant(shop: Shop, id: string): Plant | undefined {
  return shop.plants.find((plant) => String(plant.id) === id);
}
