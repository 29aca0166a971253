import { db, type Transaction } from "./client";

/** A transaction that waits for any other of the same name, in any process. */
export function oneAtATime<Result>(name: string, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`walkon.${name}`}))`;
    return work(tx);
  });
}
