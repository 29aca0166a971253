import { exploreSite, type Setup } from "@/engine/testing/runs";
import { type Route, startSite } from "@/engine/testing/site";

/** Explores a site that links to each of these pages, and gives the symptoms found on each. */
export async function symptomsOn(pages: Record<string, string>, others: Record<string, Route> = {}, setup: Setup = {}) {
  const names = Object.keys(pages);
  const site = await startSite({
    "/": names.map((name) => `<p><a href="/${name}">Page ${name}</a></p>`).join(""),
    ...Object.fromEntries(names.map((name) => [`/${name}`, `<main>${pages[name]}</main>`])),
    "*": "Another page",
    ...others,
  });
  const record = await exploreSite(site.url, { limits: { pages: 60 }, ...setup });
  const found: Record<string, string[]> = {};
  for (const { route, symptom } of record.sightings)
    found[route.replace("/", "")] = [...(found[route.replace("/", "")] ?? []), symptom];
  return { found, site, ...record };
}
