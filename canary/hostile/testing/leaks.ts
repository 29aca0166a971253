import { AWKWARD_SECRET, formsOf, SECRET_CORE } from "../echoes";

/** The forms of the secret that a text holds, even in part. */
export function leaksIn(text: string) {
  const pieces = Object.entries(formsOf(AWKWARD_SECRET)).flatMap(([name, form]) => [
    [name, form.slice(4, 20)],
    [name, form.slice(-20, -4)],
  ]);
  const found = pieces
    .filter(([, piece]) => text.includes(piece) || text.includes(JSON.stringify(piece).slice(1, -1)))
    .map(([name]) => name);
  // An image's base64 holds any short word by chance.
  const core = SECRET_CORE.exec(text.replace(/[\w+/]{200,}/g, ""));
  return core ? [...found, core[0]] : found;
}
