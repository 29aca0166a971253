import { ERROR_STATUS, WalkonError } from "@/lib/domain/errors";
import type { Actor } from "@/lib/domain/permissions";
import { tokenActor } from "@/lib/services/access/actors";
import { type Operation, requireActor } from "@/lib/services/operation";
import { readJsonObject } from "./body";
import { toFailure } from "./failure";
import { sessionActor } from "./session";

type Params = Record<string, string>;
export type Route = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

type RouteOptions<Output> = {
  status?: number;
  /** The input that lies outside the body and the query. By default, the path's parameters under their own names. */
  input?(params: Params, headers: Headers): object;
  /** For an answer that is not JSON. */
  respond?(output: Output): Response;
};

/** A REST route over an operation, whose input is the query of a GET or the JSON body of any other method. */
export function toRoute<Input, Output>(operation: Operation<Input, Output>, options: RouteOptions<Output> = {}): Route {
  return async (request, context) => {
    const params = (await context.params) ?? {};
    try {
      const actor = operation.permission === "anyone" ? null : requireActor(await actorOf(request));
      const sent = isRead(request) ? queryOf(request) : await readJsonObject(request);
      const input = { ...sent, ...(options.input?.(params, request.headers) ?? params) };
      const output = await operation(actor, input as Input);
      return options.respond?.(output) ?? json(output, options.status ?? 200);
    } catch (error) {
      return errorResponse(
        namesNothing(error, params) ? new WalkonError("not_found", error.message, error.fields) : error,
      );
    }
  };
}

export function noSuchRoute(): Response {
  return errorResponse(new WalkonError("not_found", "There is no such route."));
}

export function errorResponse(error: unknown): Response {
  const failure = toFailure(error);
  const response = json({ error: failure }, ERROR_STATUS[failure.code]);
  if (failure.code === "unauthenticated") response.headers.set("WWW-Authenticate", "Bearer");
  return response;
}

function json(body: unknown, status: number): Response {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" } });
}

function isRead(request: Request): boolean {
  return request.method === "GET" || request.method === "HEAD";
}

/** A session counts for reads alone, so that no other site can make a signed-in browser write. */
async function actorOf(request: Request): Promise<Actor | null> {
  const token = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (token) return tokenActor(token);
  return isRead(request) ? sessionActor(request.headers.get("cookie") ?? "") : null;
}

/** An empty parameter, as in `?status=`, is one that was left out. */
function queryOf(request: Request): Params {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value !== ""));
}

/** Whether the error is that the path holds a malformed id or step number. */
function namesNothing(error: unknown, params: Params): error is WalkonError {
  if (!(error instanceof WalkonError) || error.code !== "invalid_input") return false;
  return ["id", "n"].some((name) => name in params && error.fields?.[name] !== undefined);
}
