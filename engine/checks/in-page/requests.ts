import type { Answer, Wait } from "./shapes";

const LONGEST_FETCH_MS = 8000;
const MOST_SITEMAPS = 5;
const MOST_ADDRESSES = 2000;

function get(url: string): Promise<Response | undefined> {
  const init = { headers: { accept: "text/html,*/*" }, signal: AbortSignal.timeout(LONGEST_FETCH_MS) };
  return fetch(url, init).catch(() => undefined);
}

async function documentOf(response: Response | undefined, type: DOMParserSupportedType): Promise<Document> {
  return new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", type);
}

/** How an address answers, without opening it. Only the text of a missing page is read. */
export async function answerOf(url: string): Promise<Answer> {
  const response = await get(url);
  const { status = 0, redirected = false } = response ?? {};
  if (status >= 400) {
    const { body } = await documentOf(response, "text/html");
    return { status, redirected, text: (body.textContent ?? "").slice(0, 100_000) };
  }
  await response?.body?.cancel();
  return { status, redirected, text: "" };
}

/** Whether the page has the section that its address names, or anything that a script could take the name for. */
export function holdsSection(name: string): boolean {
  return [...document.querySelectorAll("*")].some((element) =>
    [...element.attributes].some(
      ({ name: attribute, value }) =>
        /^(id|name|data-.*|aria-controls)$/.test(attribute) && value.toLowerCase().endsWith(name.toLowerCase()),
    ),
  );
}

/** The addresses in the site's sitemaps: those that robots.txt names, or else /sitemap.xml. */
export async function sitemap(): Promise<string[]> {
  const robots = (await (await get("/robots.txt"))?.text()) ?? "";
  const named = [...robots.matchAll(/^sitemap:\s*(\S+)/gim)].flatMap((match) => match[1] ?? []);
  const maps = named.length > 0 ? named : ["/sitemap.xml"];
  const addresses: string[] = [];
  for (let read = 0; read < Math.min(maps.length, MOST_SITEMAPS); read++) {
    const map = await documentOf(await get(maps[read] ?? ""), "application/xml");
    const listed = (selector: string): string[] =>
      [...map.querySelectorAll(selector)].slice(0, MOST_ADDRESSES).map((entry) => entry.textContent.trim());
    maps.push(...listed("sitemap > loc"));
    addresses.push(...listed("url > loc"));
  }
  return addresses.slice(0, MOST_ADDRESSES);
}

/** How long the server took to start each answer that the page asked for in the last `ms`. */
export function waits(ms: number): Wait[] {
  return (performance.getEntries() as PerformanceResourceTiming[])
    .filter(({ initiatorType }) => /^(navigation|fetch|xmlhttprequest)$/.test(initiatorType))
    .filter(({ startTime, responseStart }) => responseStart > 0 && startTime >= performance.now() - ms)
    .map(({ name, startTime, responseStart, entryType }) => ({
      url: name,
      ms: responseStart - startTime,
      isPage: entryType === "navigation",
    }));
}
