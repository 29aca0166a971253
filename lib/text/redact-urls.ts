export const REDACTED = "REDACTED";

const USER_INFO = /(:\/\/)[^\s/?#@:]{0,200}:[^\s/?#@]{1,500}@/g;
const PARAMETER = /([?&#;])([\w.[\]%-]{1,60})=/g;
/** A parameter of an address that is itself the value of a parameter, as in `?next=%2Fa%3Ftoken%3Db`. */
const NESTED_PARAMETER = /(%3F|%26|%23)([\w.-]{1,60})%3D/gi;
const VALUE = /[^\s&#"'<>]*/y;
const NESTED_VALUE = /(?:(?!%26|%23)[^\s&#"'<>])*/iy;
const JWT = /\beyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]*/g;

const CREDENTIAL_NAME =
  /token|secret|passw|passcode|passphrase|credential|signature|assertion|samlre|csrf|xsrf|sectok|bypass|verifier|sess(ion)?[_-]?(id|key)?$|(api|access|auth|private|license|subscription)[_-]?(key|code)|authorization|(^|[^a-z])(pass|pwd?|auth|bearer|sid|sig|hmac|otp|totp|pin|jwt|nonce|wpnonce)([^a-z]|$)/i;
/** Names that as often hold a country or a sort order. */
const AMBIGUOUS_NAME = /^(code|key|state|ticket|hash|invite)$/i;
/** What masking has put there already, and which tells a reader more than REDACTED. */
const WHOLE_TOKEN = /^\{(env|captured|generated):\w+\}[.,;:)]?$/;
const HARMLESS_VALUE = /^([a-z]{1,10}|[A-Z]{2,3}|\d{1,3})$/;

function redactParameters(text: string, parameter: RegExp, value: RegExp): string {
  let redacted = "";
  let copiedTo = 0;
  for (const match of text.matchAll(parameter)) {
    const name = match[2] ?? "";
    const isAmbiguous = AMBIGUOUS_NAME.test(name);
    if (match.index < copiedTo || !(isAmbiguous || CREDENTIAL_NAME.test(name))) continue;
    const start = match.index + match[0].length;
    value.lastIndex = start;
    const found = value.exec(text)?.[0] ?? "";
    if (found === "" || WHOLE_TOKEN.test(found) || (isAmbiguous && HARMLESS_VALUE.test(found))) continue;
    redacted += text.slice(copiedTo, start) + REDACTED;
    copiedTo = start + found.length;
  }
  return redacted + text.slice(copiedTo);
}

/** Takes passwords, credential-like parameters and JWTs out of every address in a text. */
export function redactUrls(text: string): string {
  const plain = redactParameters(text.replace(USER_INFO, `$1${REDACTED}@`), PARAMETER, VALUE);
  return redactParameters(plain, NESTED_PARAMETER, NESTED_VALUE).replace(JWT, REDACTED);
}
