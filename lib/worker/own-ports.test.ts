import { expect, test } from "vitest";
import { ownPorts } from "./own-ports";

test.each([
  ["postgresql://db.example:6543/walkon", [4310, 6543]],
  ["postgresql://db.example/walkon", [4310, 5432]],
  ["postgresql:///walkon?host=db.example&port=6000", [4310, 6000]],
  ["postgresql://walkon@localhost/walkon?host=/tmp/socket", [4310]],
])("with %s, Walkon's own ports are %o", (databaseUrl, ports) => {
  expect(ownPorts(4310, databaseUrl)).toEqual(ports);
});
