import { namesCredential } from "./credential-name";
import type { Found } from "./needle-search";

const PARAMETER = /(?<=^|[?&;#\s"'])(?<name>[\w.%[\]$:-]{1,80})=(?<value>[^\s&#"'<>?=;,)\\]+)/dg;
const MULTIPART_FIELD = /\bname="(?<name>[^"]{1,80})"\r?\n\r?\n(?<value>[^\r\n]{1,200})(?=\r?\n--)/dg;
const JSON_PROPERTY = /"(?<name>[^"]{1,80})"\s{0,20}:\s{0,20}"?(?<value>(?<=")[^"]{1,200}(?=")|\d+)/dg;
const BASIC = /\bBasic {1,4}(?<value>[\w+/-]{4,}={0,2})/dgi;

/** Parameters that pick a page, as in `?do=admin`. They are part of the route. */
const ROUTE_PARAMETER = /^(?:do|action|page|view|tab|section|module|controller|route|mode|role|type|sort)$/i;
const SHORT_CREDENTIAL_NAME = /^(?:p|code|key)$/i;

const PLACES: [RegExp, (name: string) => boolean][] = [
  [PARAMETER, (name) => !ROUTE_PARAMETER.test(name)],
  [MULTIPART_FIELD, (name) => !ROUTE_PARAMETER.test(name)],
  [JSON_PROPERTY, (name) => namesCredential(name) || SHORT_CREDENTIAL_NAME.test(name)],
];

/** Finds the values in `tokens` (value to token) only where a request carries them. */
export function findSentValues(text: string, tokens: Map<string, string>, found: Found): void {
  const report = (match: RegExpExecArray, token: string | undefined): void => {
    const [start, end] = match.indices?.groups?.value ?? [0, 0];
    if (token) found(token, { start, end });
  };
  if ([...tokens.keys()].some((value) => text.includes(value) || value.includes(" "))) {
    for (const [place, counts] of PLACES) {
      for (const match of text.matchAll(place)) {
        const { name = "", value = "" } = match.groups ?? {};
        const token = tokens.get(value) ?? tokens.get(value.replaceAll("+", " "));
        if (token && counts(name)) report(match, token);
      }
    }
  }
  for (let match = BASIC.exec(text); match; match = BASIC.exec(text)) {
    const [user = "", ...rest] = Buffer.from(match.groups?.value ?? "", "base64")
      .toString()
      .split(":");
    report(match, tokens.get(rest.join(":")) ?? tokens.get(user));
  }
}
