import { expect, test } from "vitest";
import { exploreSite } from "@/engine/testing/runs";
import { answer, page, type Route, type Site, startSite } from "@/engine/testing/site";

const SLOW = { timeout: 180_000 };
const posts = (site: Site) => site.seen.filter(({ method }) => method === "POST");
const html = (body: string) => answer(200, { "content-type": "text/html" }, page(body));

test("it opens menus and dialogs, and pages that only the sitemap names", SLOW, async () => {
  const site = await startSite({
    "/": `<p><button aria-expanded="false" onclick="this.after(Object.assign(document.createElement('a'), { href: '/inner', text: 'Inner' }))">Menu</button></p>
      <p><button onclick="d.showModal()">Rename</button></p><dialog id="d" aria-label="Rename"><input></dialog>`,
    "/inner": "Inner",
    "/orphan": "Orphan",
  });
  site.routes["/sitemap.xml"] = answer(
    200,
    {},
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>${site.url}/orphan</loc></url></urlset>`,
  );
  const { steps, sightings } = await exploreSite(site.url);
  expect(steps.map(({ url }) => new URL(url).pathname)).toEqual(expect.arrayContaining(["/inner", "/orphan"]));
  expect(sightings.map(({ symptom, steps: [n = 0] }) => [symptom, steps[n - 1]?.action])).toEqual([
    ["a11y:label", 'Clicked button "Rename"'],
  ]);
});

test("it sends forms only to a writable target, and never a destructive one or a password", SLOW, async () => {
  const site = await startSite({
    "/": `<form method="post" action="/notes"><p><label>Note <input name="note" required></label></p><p><label>Owner <input name="owner" value="Ann"></label></p><p><button>Save</button></p></form>
      <form method="post" action="/all"><p><button>Delete all</button></p></form>
      <form method="post" action="/session"><p><label>Code <input type="password"></label></p><p><button>Enter</button></p></form>
      <form onsubmit="return false"><p><label>Town <input name="town" required></label></p><p><button>Update</button></p></form>`,
    "/notes": (...exchange) =>
      ((posts(site).at(-1)?.body.includes("%27") ? answer(500, {}, "Oops") : html("Saved")) as Exclude<Route, string>)(
        ...exchange,
      ),
  });
  await exploreSite(site.url);
  expect(posts(site)).toEqual([]);

  const { sightings } = await exploreSite(site.url, { target: { readOnly: false }, persona: { input: "keyboard" } });
  expect(posts(site).map(({ url, body }) => `${url} ${new URLSearchParams(body).get("owner")}`)).toEqual([
    "/notes Ann",
    "/notes Ann",
  ]);
  expect(sightings.map(({ title }) => title)).toContain("Sending the form to /notes fails with a server error");
  expect(sightings.map(({ symptom }) => symptom)).toContain("no-feedback");
});

test(
  "it reports a page that opens for a role which is not shown its link, and not one that is refused",
  SLOW,
  async () => {
    const byRole =
      (admin: string, other: string): Route =>
      (request, response) =>
        (html(request.headers.cookie?.includes("who=admin") ? admin : other) as Exclude<Route, string>)(
          request,
          response,
        );
    const site = await startSite({
      "/": byRole(
        `<h1>Home</h1><p><a href="/payroll">Payroll</a></p><p><a href="/staff">Staff</a></p>`,
        "<h1>Home</h1>",
      ),
      "/payroll": "<h1>Salaries</h1><p>Ann earns most.</p>",
      "/staff": byRole("<h1>People</h1><p>Ann and Bo.</p>", "<h1>People</h1><p>For admins only.</p>"),
      "/login": `<form method="post" action="/session"><label>User <input name="user"></label><label>Password <input type="password" name="pass"></label><button>Sign in</button></form>`,
      "/session": answer(303, { "set-cookie": "who=admin; Path=/", location: "/" }),
    });
    const { sightings } = await exploreSite(site.url, {
      env: { PASSWORD: "tr0ub4dor-xq" },
      target: {
        signIn: { page: "/login", accounts: [{ role: "admin", username: "ann", password: "{env:PASSWORD}" }] },
      },
    });
    expect(sightings.map(({ title }) => title)).toEqual(["/payroll is linked only for admin, and opens for a visitor"]);
  },
);
