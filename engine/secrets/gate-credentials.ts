import type { IncomingHttpHeaders } from "node:http";
import { unescape as percentDecode } from "node:querystring";
import { accessTo } from "@/lib/domain/allow-list";
import type { Target } from "@/lib/domain/target";
import type { Mask } from "@/lib/text/mask";
import { credentialsIn, isSessionCookie } from "@/lib/text/secrets/credentials";
import type { GateCredentials } from "../gate/credentials";
import { nameOf } from "../gate/host-policy";
import type { Secrets } from "./secrets";

/** A shorter value turns up by chance inside ids and hashes, so it counts only where it stands alone. */
const CHANCE_LENGTH = 8;

type Options = {
  target: Target;
  secrets: Secrets;
  mask: Mask /** False in a context that the persona does not drive. */;
  isPersonas: boolean;
};

function cookiesIn({
  cookie = "",
  "set-cookie": set = [],
}: IncomingHttpHeaders): { name: string; value: string; httpOnly: boolean }[] {
  const pairs = [
    ...cookie.split(";").map((pair) => ({ pair, httpOnly: false })),
    ...set.map((line) => ({ pair: line.split(";", 1).join(""), httpOnly: /;\s*httponly/i.test(line) })),
  ];
  return pairs.map(({ pair, httpOnly }) => {
    const [name = "", value = ""] = pair.trim().split(/=(.*)/s);
    return { name, value: percentDecode(value.replace(/^"|"$/g, "")), httpOnly };
  });
}

/** A run's secrets as its gate meets them: added for one origin, kept from all others, and captured when handed out. */
export function gateCredentials({ target, secrets, mask, isPersonas }: Options): GateCredentials {
  const { basicAuth, headers } = target.signIn;
  const { origin } = new URL(target.baseUrl);
  return {
    headersFor(url) {
      if (url.origin !== origin) return {};
      const pair = basicAuth && secrets.resolveTrusted(`${basicAuth.username}:${basicAuth.password}`);
      return {
        ...(pair && { authorization: `Basic ${Buffer.from(pair).toString("base64")}` }),
        ...Object.fromEntries(headers.map(({ name, value }) => [name, secrets.resolveTrusted(value)])),
      };
    },

    watches(url, isSigningIn) {
      const isSignInHost = isSigningIn && accessTo(url, target).includes("sign_in");
      return !secrets.released.isEmpty && !secrets.mayHold(url) && !secrets.isSpelledOut(url) && !isSignInHost;
    },

    refusal({ url, headers: sent }, content) {
      const host = nameOf(url);
      const advice = "An admin can add it to the target's secret hosts.";
      if (!content)
        return {
          kind: "secret_refused",
          detail: `A request to ${host} was too long to search for secrets, and was blocked. ${advice}`,
        };
      const text = [
        url.hostname,
        url.pathname + url.search,
        ...Object.entries(sent).flatMap(([name, value]) => (name === "host" ? [] : [name, value])),
        content,
      ].join("\n");
      const standsAlone = (start: number, end: number): boolean =>
        !/[a-z\d]/i.test(`${text[start - 1] ?? ""}${text[end] ?? ""}`);
      const leak = secrets.released
        .spans(text)
        .find(({ start, end }) => end - start >= CHANCE_LENGTH || standsAlone(start, end));
      return (
        leak && {
          kind: "secret_refused",
          detail: `A request that held ${leak.token} was not sent to ${host}. ${advice}`,
        }
      );
    },

    capture(seen) {
      for (const cookie of cookiesIn(seen))
        if (isSessionCookie(cookie)) mask.capture(cookie.name, cookie.value, isPersonas);
      for (const { name, value } of credentialsIn(seen.authorization ?? "")) mask.capture(name, value, isPersonas);
    },
  };
}
