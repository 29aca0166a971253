import { z } from "zod";

export type SearchProps = { searchParams: Promise<Record<string, string | string[] | undefined>> };

/** A parameter of a page's address. The operation that takes it checks its value. */
export const textParam = z.string().min(1).optional().catch(undefined);
