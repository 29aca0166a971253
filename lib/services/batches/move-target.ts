import { accessTo, entryMatches, isSecure } from "@/lib/domain/allow-list";
import { holdsCredentials, type Target } from "@/lib/domain/target";
import { fieldError } from "../refusals";

/** The target with another of its `visit` hosts in the base URL's place. */
export function movedTo(baseUrl: string, target: Target): Target {
  const fault = faultOf(new URL(baseUrl), target);
  if (fault) throw fieldError("invalid_input", "baseUrl", fault);
  return { ...target, baseUrl, signIn: { ...target.signIn, page: signInPageAt(baseUrl, target) } };
}

function faultOf(url: URL, target: Target): string | undefined {
  const base = new URL(target.baseUrl);
  if (isSecure(base) && !isSecure(url)) return "The target is served over https, so this address must be too.";
  if (!accessTo(url, target).includes("visit")) return `${url.host} is not a visit host on the target's allow list.`;
  const maySeeSecrets = url.origin === base.origin || target.secretHosts.some((host) => entryMatches(host, url, base));
  if (holdsCredentials(target) && !maySeeSecrets) {
    return `The target has secrets or a sign-in, and ${url.host} is not one of its secret hosts. An admin can add it.`;
  }
  return undefined;
}

/** A page such as `?do=login` keeps the path that the admin meant, or a batch could pick where a password is typed. */
function signInPageAt(baseUrl: string, { baseUrl: saved, signIn: { page } }: Target): string | undefined {
  if (!page || page.startsWith("/") || URL.canParse(page)) return page;
  return URL.parse(page, new URL(baseUrl).origin + new URL(saved).pathname)?.href;
}
