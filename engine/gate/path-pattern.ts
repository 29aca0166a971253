import { unescape as percentDecode } from "node:querystring";

/** Whether `text` fits a pattern in which `*` is any run of characters. Linear, unlike a regular expression. */
function fits(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

function split(pattern: string): { path: string; query: [string, string][] } {
  const [path = "", query] = pattern.split("?", 2);
  return { path: percentDecode(path), query: [...new URLSearchParams(query)] };
}

function withoutLastSlash(path: string): string {
  return path.replace(/\/$/, "");
}

/** The path as the most forgiving server would route it. */
function asRouted(decodedPath: string): string {
  const segments: string[] = [];
  for (const segment of decodedPath.toLowerCase().split(/[/\\]/)) {
    const name = segment.replace(/;.*/s, "").trim();
    if (name === "..") segments.pop();
    else if (name && name !== ".") segments.push(name);
  }
  return `/${segments.join("/")}`;
}

/** For what is forbidden: any spelling of the path, and everything below it. */
export function coversLoosely(pattern: string, url: URL): boolean {
  const { path, query } = split(pattern.toLowerCase());
  const wanted = asRouted(path);
  const actual = asRouted(percentDecode(url.pathname));
  const parameters = new URLSearchParams(url.search.toLowerCase());
  return (
    [wanted, `${withoutLastSlash(wanted)}/*`, `${wanted}.*`].some((variant) => fits(variant, actual)) &&
    query.every(([name, value]) => parameters.getAll(name).some((given) => fits(value || "*", given)))
  );
}

/** For what is excepted: this path alone, with nothing that a server could route elsewhere. */
export function coversExactly(pattern: string, url: URL): boolean {
  const { path, query } = split(pattern);
  const actual = percentDecode(url.pathname);
  return (
    !/%2f|%5c|%25/i.test(url.pathname) &&
    !/\.\.|;/.test(actual) &&
    fits(withoutLastSlash(path), withoutLastSlash(actual)) &&
    query.every(
      ([name, value]) =>
        url.searchParams.has(name) && url.searchParams.getAll(name).every((given) => fits(value, given)),
    )
  );
}
