import pg from "pg";
import { messageOf, WalkonError } from "@/lib/domain/errors";

const CONNECT_TIMEOUT_MS = 5000;

/** Runs `use` on a connection of its own. A failure to connect names the server and never the password. */
export async function withConnection<T>(databaseUrl: string, use: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = newClient(databaseUrl);
  // A lost connection also fails the query in flight, which is where it is reported.
  client.on("error", () => {});
  try {
    await client.connect().catch((error: unknown) => {
      // A name with several addresses fails with one error for each, and no message of its own.
      const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
      throw new WalkonError(
        "unavailable",
        `Cannot connect to PostgreSQL at ${client.host}:${client.port} (${reason}). Check DATABASE_URL.`,
      );
    });
    return await use(client);
  } finally {
    await client.end();
  }
}

function newClient(connectionString: string): pg.Client {
  try {
    return new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    throw new WalkonError(
      "invalid_input",
      `DATABASE_URL cannot be read (${messageOf(error)}). Characters such as # / ? in a password must be percent-encoded.`,
    );
  }
}
