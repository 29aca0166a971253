import { createWriteStream, existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { WalkonError } from "@/lib/domain/errors";
import { findPostgres, OLDEST_POSTGRES, type PostgresBinaries } from "./binaries";
import { createCluster, SUPERUSER } from "./create-cluster";
import { isListening, SOCKET_NAME, SOCKET_PORT, type SocketFolder, socketFolder } from "./socket";
import { handOver, type PostgresProgram, spawnAsOwner } from "./spawn-as-owner";

export interface Cluster {
  /** Stays the same across restarts of the server. */
  url: string;
  /** Resolves once the server accepts connections. */
  start(): Promise<PostgresProgram>;
  /** Call after the server has stopped. */
  close(): Promise<void>;
}

/** What PostgreSQL says while the processes of an earlier server are still ending. */
const EARLIER_SERVER = /already exists|still in use/;

/**
 * Opens the private cluster in `folder`, creating it if need be. The caller sees to it that no other process
 * opens the same folder. Only throwaway clusters may turn `durable` off.
 */
export async function openCluster(folder: string, { durable = true } = {}): Promise<Cluster> {
  const binaries = await binariesFor(folder);
  if (existsSync(folder)) await handOver(folder);
  else await createCluster(folder, binaries, durable);
  const socket = await socketFolder(folder);
  return {
    url: `postgresql://${SUPERUSER}@localhost:${SOCKET_PORT}/postgres?host=${encodeURIComponent(socket.path)}&sslmode=disable`,
    start: () =>
      pRetry(() => startServer(folder, binaries, socket, durable), {
        shouldRetry: ({ error }) => EARLIER_SERVER.test(error.message),
        retries: 30,
        minTimeout: 50,
        maxTimeout: 1000,
      }),
    close: socket.release,
  };
}

async function binariesFor(folder: string): Promise<PostgresBinaries> {
  const installed = await findPostgres();
  if (!existsSync(folder)) {
    if (installed[0]) return installed[0];
    throw new WalkonError("unavailable", `PostgreSQL ${OLDEST_POSTGRES} or later is not installed. Run: npm run build`);
  }
  const major = Number(await readFile(join(folder, "PG_VERSION"), "utf8"));
  const matching = installed.find((binaries) => binaries.major === major);
  if (matching) return matching;
  throw new WalkonError(
    "unavailable",
    `The database in ${folder} opens only with PostgreSQL ${major}, which is not installed. Install that version, or convert the folder with pg_upgrade.`,
  );
}

async function startServer(
  folder: string,
  binaries: PostgresBinaries,
  socket: SocketFolder,
  durable: boolean,
): Promise<PostgresProgram> {
  // After a crash the process id in these files can belong to another program, and PostgreSQL would never start.
  // Its check for a shared memory block in use still keeps two servers apart.
  if (!(await isListening(socket))) {
    await Promise.all(["postmaster.pid", `${SOCKET_NAME}.lock`].map((name) => rm(join(folder, name), { force: true })));
  }
  const server = spawnAsOwner(folder, join(binaries.folder, "postgres"), [
    "--listen_addresses=",
    `--port=${SOCKET_PORT}`,
    "--unix_socket_directories=.",
    "--unix_socket_permissions=0700",
    `--fsync=${durable ? "on" : "off"}`,
  ]);
  const logFile = createWriteStream(`${folder}.log`, { mode: 0o600 });
  // A full disk must not end Walkon by way of a log line.
  logFile.on("error", () => {});
  server.log.on("close", () => logFile.end());
  return new Promise((resolve, reject) => {
    server.log.on("line", (line) => {
      logFile.write(`${line}\n`);
      if (line.endsWith("database system is ready to accept connections")) resolve(server);
    });
    server.ended.then(({ reason }) =>
      reject(new WalkonError("unavailable", `PostgreSQL did not start in ${folder}: ${reason}`)),
    );
  });
}
