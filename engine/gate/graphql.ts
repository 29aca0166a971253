import { type DocumentNode, Kind, OperationTypeNode, parse } from "graphql";
import { z } from "zod";

/** The closing quote is optional so that an unclosed string is passed once, not once for each quote in it. */
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/gs;
const MUTATION_START = /(?:^|})[\s,]*mutation\s*(?:[_a-z]\w*\s*)?[({@#]/i;

const operationSchema = z.strictObject({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.unknown().optional(),
  extensions: z.unknown().optional(),
});
const requestSchema = z.union([operationSchema.transform((operation) => [operation]), z.array(operationSchema).min(1)]);

function parsed<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function documentIn(text: string): DocumentNode | undefined {
  return parsed(() => parse(text, { noLocation: true, maxTokens: 50_000 }));
}

function operationsIn(document: DocumentNode): OperationTypeNode[] {
  return document.definitions.flatMap((definition) =>
    definition.kind === Kind.OPERATION_DEFINITION ? [definition.operation] : [],
  );
}

function isMutation(text: string): boolean {
  if (!text.includes("mutation")) return false;
  const document = documentIn(text);
  // A laxer server may run what this parser refuses.
  return document
    ? operationsIn(document).includes(OperationTypeNode.MUTATION)
    : MUTATION_START.test(text.replace(/#.*/g, ""));
}

/** The strings of a text that is more or less JSON. Parsers disagree on stray commas, and on which of two equal keys wins. */
export function stringsIn(text: string): string[] {
  return (text.match(JSON_STRING) ?? []).map((literal) =>
    literal.includes("\\") ? String(parsed(() => JSON.parse(literal)) ?? literal.slice(1)) : literal.slice(1, -1),
  );
}

/** Some protocols send JSON as a string inside JSON. */
function holds(text: string, isIt: (text: string) => boolean, depth = 3): boolean {
  return (
    isIt(text) || (depth > 0 && stringsIn(text).some((inner) => inner.length > 8 && holds(inner, isIt, depth - 1)))
  );
}

export function holdsMutation(text: string): boolean {
  return holds(text, isMutation);
}

/** An operation that is sent by id could be a mutation, and nothing here can tell. */
export function holdsPersistedOperation(text: string): boolean {
  return holds(text, (json) => {
    const keys = new Set(stringsIn(json));
    const hasId =
      keys.has("variables") && ["id", "doc_id", "documentId", "operationId", "queryId"].some((key) => keys.has(key));
    return (hasId || keys.has("persistedQuery")) && !keys.has("query");
  });
}

export function isQueriesOnly(contentType: string, body: string): boolean {
  const sources = /^application\/graphql\s*(;|$)/i.test(contentType)
    ? [body]
    : /^application\/(graphql\+)?json\s*(;|$)/i.test(contentType)
      ? requestSchema.safeParse(parsed(() => JSON.parse(body))).data?.map(({ query }) => query)
      : undefined;
  return (
    sources?.every((source) => {
      const document = documentIn(source);
      const operations = document ? operationsIn(document) : [];
      return operations.length > 0 && operations.every((operation) => operation === OperationTypeNode.QUERY);
    }) ?? false
  );
}
