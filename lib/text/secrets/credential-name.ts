const CREDENTIAL =
  /(?:^|_)(?:(?:access|auth|api|id|refresh|session)?token|secret|pass(?:word|wd|code|phrase)?|pwd?|pin|t?otp|jwt|bearer|credentials?|auth(?:orization)?|session(?:_?id)?|sid|(?:api|access|auth|private|secret|session|signing|licen[sc]e)_?key)(?:_(?:value|confirm|confirmation))?_?\d?$/;
/** Tokens that open nothing: they page through a list or come with every form. */
const HARMLESS = /(?:^|_)(?:page|next|prev|continuation|cursor|sync|[cx]srf|authenticity|verification|public)_/;

/** `accessToken` and "Access token" both become `access_token`. */
export function slugOf(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
  return (words.match(/[a-z\d]+/g) ?? []).join("_");
}

/** Goes by a name's last words, so `token` counts and `token_type` does not. */
export function namesCredential(name: string): boolean {
  const slug = slugOf(name);
  return CREDENTIAL.test(slug) && !HARMLESS.test(slug);
}
