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

export type Details = { name: string; phone: string };

/** All that one running demo remembers. */
export interface Shop {
  plants: Plant[];
  orders: Order[];
  visitors: Map<string, Visitor>;
  details: Map<Account, Details>;
}

export interface ShopEnv {
  Variables: { shop: Shop; visitor: Visitor; broken: (id: DefectId) => boolean };
}

export function openShop(): Shop {
  return {
    plants: catalogue.map((plant) => ({ ...plant })),
    orders: [
      {
        id: 5001,
        email: "customer@example.com",
        address: "1 Example Street, Exampleton",
        items: "1 × Snake Plant",
        total: 24,
      },
      {
        id: 5002,
        email: "robin@example.com",
        address: "8 Sample Road, Sample Bay",
        items: "3 × Boston Fern",
        total: 72,
      },
    ],
    visitors: new Map(),
    details: new Map(),
  };
}

export function detailsOf(shop: Shop, account: Account): Details {
  return shop.details.get(account) ?? { name: "Sam", phone: "2025550142" };
}

export function findPlant(shop: Shop, id: string): Plant | undefined {
  return shop.plants.find((plant) => String(plant.id) === id);
}
