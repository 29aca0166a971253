export type Role = "customer" | "editor" | "admin";

export interface Account {
  email: string;
  role: Role;
}

/** Printed on the sign-in page. It opens nothing but the demo. */
export const demoPassword = "maidenhair-42";

export const demoAccounts: readonly Account[] = [
  { email: "customer@example.com", role: "customer" },
  { email: "editor@example.com", role: "editor" },
  { email: "admin@example.com", role: "admin" },
];
