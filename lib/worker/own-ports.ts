import pg from "pg";

/** The ports that no run may reach: the web app's, and the database's unless it is on a Unix socket. */
export function ownPorts(webPort: number, databaseUrl: string): number[] {
  // A client that never connects applies the driver's own reading of the address, defaults included.
  const { host, port } = new pg.Client(databaseUrl);
  return host.startsWith("/") ? [webPort] : [webPort, port];
}
