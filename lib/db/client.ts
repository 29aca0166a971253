import { PrismaPg } from "@prisma/adapter-pg";
import { PgBoss } from "pg-boss";
import { log } from "@/lib/log";
import { type Prisma, PrismaClient } from "./generated/client";

export type Transaction = Prisma.TransactionClient;

// Next.js loads this module once per bundle, so the connections hang on the process.
const shared = globalThis as { walkonDb?: PrismaClient; walkonQueue?: PgBoss };

export function databaseUrl(): string {
  const url = process.env.DATABASE_URL;
  if (!url) throw new Error("DATABASE_URL is not set. Start Walkon with `npm start`, which sets it.");
  return url;
}

export function db(): PrismaClient {
  shared.walkonDb ??= new PrismaClient({
    // The adapter reads and writes times as if the session were in UTC.
    adapter: new PrismaPg({ connectionString: databaseUrl(), options: "-c TimeZone=UTC" }),
    transactionOptions: { maxWait: 10_000, timeout: 30_000 },
  });
  return shared.walkonDb;
}

/** The queue as a sender sees it. A worker opens its own, which listens and supervises too. */
export function queue(): Promise<PgBoss> {
  shared.walkonQueue ??= new PgBoss({
    connectionString: databaseUrl(),
    max: 2,
    migrate: false,
    supervise: false,
    schedule: false,
    registerInstance: false,
  }).on("error", (error) => log.error({ err: error }, "The queue failed"));
  return shared.walkonQueue.start();
}

export async function closeDb(): Promise<void> {
  const { walkonDb, walkonQueue } = shared;
  shared.walkonDb = undefined;
  shared.walkonQueue = undefined;
  await Promise.all([walkonDb?.$disconnect(), walkonQueue?.stop()]);
}
