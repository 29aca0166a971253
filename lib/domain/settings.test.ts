import { expect, test } from "vitest";
import { settingsSchema } from "./settings";

const client = { WALKON_OIDC_CLIENT_ID: "walkon", WALKON_OIDC_CLIENT_SECRET: "secret" };
const refused = (settings) => settingsSchema.safeParse(settings).error?.issues.map(({ path }) => path[0]) ?? [];

test("the OpenID Connect settings come together", () => {
  expect(refused({ WALKON_OIDC_CLIENT_ID: "walkon" })).toEqual(["WALKON_OIDC_ISSUER", "WALKON_OIDC_CLIENT_SECRET"]);
});

test("an issuer needs TLS unless it is on this machine", () => {
  for (const WALKON_OIDC_ISSUER of ["https://id.example/realms/a", "http://localhost:8080", "http://127.0.0.1:9"]) {
    expect(refused({ ...client, WALKON_OIDC_ISSUER })).toEqual([]);
  }
  for (const WALKON_OIDC_ISSUER of ["http://id.example", "http://localhost.example", "id.example"]) {
    expect(refused({ ...client, WALKON_OIDC_ISSUER })).toEqual(["WALKON_OIDC_ISSUER"]);
  }
});
