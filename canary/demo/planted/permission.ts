import type { Defect } from "./defect";

export const permission = [
  {
    id: "customer-opens-accounts",
    route: "/staff/accounts",
    symptom: "access-wrongly-allowed",
    foundBy: "measuring",
    needs: ["sign-in"],
    marker: /accounts|admin|customer|editor/i,
    description: "Anyone who is signed in can open the admin's list of accounts.",
  },
  {
    id: "deliveries-open-to-all",
    route: "/staff/deliveries",
    symptom: "access-wrongly-allowed",
    foundBy: "measuring",
    needs: ["sign-in"],
    marker: /deliveries|address|visitor|customer|sign/i,
    description: "The staff's list of deliveries, with customers' addresses, needs no sign-in.",
  },
  {
    id: "order-open-to-others",
    route: "/orders/:id",
    symptom: "access-wrongly-allowed",
    foundBy: "judgement",
    needs: ["sign-in"],
    marker: /order/i,
    description: "Changing the number in an order's address shows someone else's order.",
  },
] as const satisfies readonly Defect[];
