import { entryMatches, portOf } from "@/lib/domain/allow-list";
import { type Target, type WriteException, writeExceptionSchema } from "@/lib/domain/target";
import { holdsMutation, holdsPersistedOperation, isQueriesOnly, stringsIn } from "./graphql";
import { nameOf } from "./host-policy";
import { coversExactly } from "./path-pattern";
import type { Refusal } from "./refusal";
import type { GateRequest } from "./request";

/** The most of a write that is read to decide on it. */
export const MAX_INSPECTED_BYTES = 1024 * 1024;

const READ_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);
const OVERRIDE_HEADERS = ["x-http-method-override", "x-http-method", "x-method-override"];
const MUTATION = "The target is read-only, so a GraphQL mutation was blocked. No exception admits one.";

export function needsBody(request: GateRequest, target: Target): boolean {
  return target.readOnly && !READ_METHODS.has(request.method);
}

/** Why a read-only target stops this request. `body` is undefined when it is too long to inspect. */
export async function writeRefusal(
  request: GateRequest,
  body: Buffer | undefined,
  target: Target,
): Promise<Refusal | undefined> {
  if (!target.readOnly) return undefined;
  const { url, headers } = request;
  const contentType = headers["content-type"] ?? "";
  const text = body?.toString() ?? "";
  const fields = await formFields(contentType, body);
  const parameters = [...url.searchParams, ...(fields ?? [])];
  const inspected = READ_METHODS.has(request.method)
    ? url.searchParams.getAll("query")
    : [text, ...parameters.map(([, value]) => value)];
  if (inspected.some(holdsMutation)) return blocked(MUTATION);

  // Frameworks let a header or a field stand in for the method.
  const overrides = [
    ...OVERRIDE_HEADERS.flatMap((name) => headers[name] ?? []),
    ...parameters.flatMap(([name, value]) => (name === "_method" ? [value] : [])),
    ...(text.startsWith("{") ? stringsIn(text).filter((_, at, all) => all[at - 1] === "_method") : []),
  ];
  const writes = [...new Set([request.method, ...overrides].map((method) => method.toUpperCase()))].filter(
    (method) => !READ_METHODS.has(method),
  );
  if (writes.length === 0) return undefined;

  const isReadable =
    body &&
    fields &&
    !headers["content-encoding"] &&
    !/charset=(?!"?(utf-?8|us-ascii|iso-8859-1))/i.test(contentType) &&
    !holdsPersistedOperation(text);
  if (!isReadable)
    return blocked(`The target is read-only, so a write to ${nameOf(url)} that could not be inspected was blocked.`);
  if (writes.join() === "POST" && isQueriesOnly(contentType, text)) return undefined;

  // Only a POST is ever overridden; with any other mix, a server could act on either method.
  const method = writes.length === 1 || (writes.length === 2 && request.method === "POST") ? writes.at(-1) : undefined;
  const action = request.method === "POST" && writes.length === 1 ? headers["next-action"] : undefined;
  const isExcepted = exceptionsOn(url, target).some((exception) =>
    exception.kind === "server_action"
      ? exception.id === action
      : // A server action is posted to the page's own path, which a path exception must not open to every action.
        exception.kind === "request" && !action && exception.method === method && coversExactly(exception.path, url),
  );
  if (isExcepted) return undefined;
  const exception = action
    ? { kind: "server_action", id: action }
    : { kind: "request", method: method ?? "", path: url.pathname };
  const named = /^[A-Z]{3,10}$/.test(method ?? "") ? method : "write";
  return blocked(
    `The target is read-only, so a ${named} to ${nameOf(url)} was blocked.`,
    suggest(exception, url, target),
  );
}

/** Why a read-only target stops a message that the page sends on a WebSocket. */
export function messageRefusal(url: URL, message: Buffer, target: Target): Refusal | undefined {
  if (!target.readOnly) return undefined;
  if (
    !exceptionsOn(url, target).some((exception) => exception.kind === "socket" && coversExactly(exception.path, url))
  ) {
    const allowWrite = suggest({ kind: "socket", path: url.pathname }, url, target);
    return blocked(`The target is read-only, so a WebSocket message to ${nameOf(url)} was blocked.`, allowWrite);
  }
  if (message.length > MAX_INSPECTED_BYTES || holdsPersistedOperation(message.toString()))
    return blocked("The target is read-only, so a WebSocket message that could not be inspected was blocked.");
  return holdsMutation(message.toString()) ? blocked(MUTATION) : undefined;
}

/** The text fields of a form; none for another kind of body, and undefined for a form that does not parse. */
async function formFields(contentType: string, body: Buffer | undefined): Promise<[string, string][] | undefined> {
  if (!body || !/^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(contentType)) return [];
  try {
    const form = await new Response(new Uint8Array(body), { headers: { "content-type": contentType } }).formData();
    return await Promise.all(
      [...form].map(
        async ([name, value]): Promise<[string, string]> => [
          name,
          typeof value === "string" ? value : await value.text(),
        ],
      ),
    );
  } catch {
    return undefined;
  }
}

function exceptionsOn(url: URL, target: Target): WriteException[] {
  const base = new URL(target.baseUrl);
  return target.writeExceptions.filter(({ host }) => entryMatches(host ?? base.hostname, url, base));
}

function suggest(exception: object, url: URL, target: Target): WriteException | undefined {
  // The page chose the path, and one click must never add a wildcard.
  if (/\*|%2a/i.test(url.host + url.pathname)) return undefined;
  const base = new URL(target.baseUrl);
  const host = entryMatches(base.hostname, url, base) ? {} : { host: `${url.hostname}:${portOf(url)}` };
  return writeExceptionSchema.safeParse({ ...exception, ...host }).data;
}

function blocked(detail: string, allowWrite?: WriteException): Refusal {
  return { kind: "write_blocked", detail, ...(allowWrite && { allowWrite }) };
}
