import { randomBytes } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import { entryMatches } from "@/lib/domain/allow-list";
import type { RunSettings } from "@/lib/domain/record";
import { secretNamesOf } from "@/lib/domain/target";
import { envNamesIn, envToken, GENERATED_PASSWORD, isReservedName, SECRET_TOKEN } from "@/lib/domain/tokens";
import type { Mask } from "@/lib/text/mask";
import { Masker, MIN_SECRET_LENGTH } from "@/lib/text/secrets/masker";
import { isCommonWord } from "@/lib/text/secrets/weak";
import type { Machine } from "./machine";

/** A token was not turned into its value. The message is Walkon's own, and names only the token. */
export class SecretRefused extends Error {}

export type SecretState = "set" | "weak" | "too_short" | "not_set";

export function hasToken(text: string): boolean {
  return text.search(SECRET_TOKEN) >= 0;
}

/** The one place where a token becomes a value. */
export class Secrets {
  /** The values that have been handed to the browser, which the gate keeps from other hosts. */
  readonly released = new Masker();
  /** Whether the persona itself has used a secret. */
  isInUse = false;
  readonly #named: string[];
  /** The last that the driver made up; until then one with upper case, lower case, digits and a symbol. */
  #password = `Wk7!${randomBytes(12).toString("base64url")}`;

  constructor(
    private readonly settings: RunSettings,
    private readonly machine: Machine,
    private readonly mask: Mask,
  ) {
    const { scenario, target } = settings;
    this.#named = envNamesIn(`${scenario.goal} ${scenario.script} ${percentDecode(target.baseUrl)}`);
    // A page can show a secret that this scenario does not name.
    for (const name of secretNamesOf(target)) this.stateOf(name);
  }

  stateOf(name: string): SecretState {
    const value = isReservedName(name) ? undefined : this.machine.secret(name);
    if (!value) return "not_set";
    if (value.length < MIN_SECRET_LENGTH) return "too_short";
    this.mask.addSecret(envToken(name), value, this.#isWeak(value));
    return this.#isWeak(value) ? "weak" : "set";
  }

  /** Throws unless all that the scenario names, and all of `alsoNeeded`, can be read. */
  requireAll(alsoNeeded: string): void {
    for (const name of this.#named) this.#forScenario(name);
    for (const name of envNamesIn(alsoNeeded)) this.#read(name);
  }

  /** For the engine's own use, on text that an admin wrote: a sign-in's fields and headers. */
  resolveTrusted(text: string): string {
    return text.replace(SECRET_TOKEN, (token, kind, name) =>
      kind === "env" ? this.#release(token, this.#read(name)) : token,
    );
  }

  /** For a driver's text, which is to go to `where`. Every token resolves, or none does. */
  resolve(text: string, where: string, encode: (value: string, at: number) => string = (value) => value): string {
    if (!hasToken(text)) return text;
    const resolved = this.preview(text, encode);
    const onlyGenerated = !hasToken(text.replaceAll(GENERATED_PASSWORD, ""));
    if (!onlyGenerated && !this.mayHold(URL.parse(where)))
      throw new SecretRefused("A secret is used only on the target's origin and its secret hosts.");
    for (const [token] of text.matchAll(SECRET_TOKEN))
      if (token !== GENERATED_PASSWORD) this.#release(token, this.preview(token));
    this.isInUse ||= !onlyGenerated;
    return resolved;
  }

  /** What a text would resolve to, for a guard to judge. It must not reach the browser. */
  preview(text: string, encode: (value: string, at: number) => string = (value) => value): string {
    return text.replace(SECRET_TOKEN, (token: string, kind: string, name: string, at: number) =>
      encode(this.#valueOf(token, kind, name), at),
    );
  }

  /** Whether a secret may be typed on, or sent to, this address. */
  mayHold(url: URL | null): boolean {
    if (!url || !/^(https?|wss?):$/.test(url.protocol)) return false;
    const { target } = this.settings;
    const base = new URL(target.baseUrl);
    return [base.hostname, ...target.secretHosts].some((entry) => entryMatches(entry, url, base));
  }

  /** Whether the scenario's own text spells out this origin, which lets an address that holds a token lead there. */
  isSpelledOut(url: URL): boolean {
    const { goal, script } = this.settings.scenario;
    return (`${goal} ${script}`.match(/https?:\/\/[\w.:[\]-]*[\w\]]/gi) ?? []).some(
      (written) => URL.parse(written)?.origin === url.origin,
    );
  }

  /** A password that a driver made up is kept out of the record like any other. */
  notePassword(literal: string): void {
    this.#password = literal;
    if (literal.length >= MIN_SECRET_LENGTH) this.mask.addSecret(GENERATED_PASSWORD, literal);
  }

  #valueOf(token: string, kind: string, name: string): string {
    if (kind === "env") return this.#forScenario(name);
    if (token === GENERATED_PASSWORD) this.notePassword(this.#password);
    const value =
      token === GENERATED_PASSWORD ? this.#password : kind === "captured" ? this.mask.capturedValue(name) : undefined;
    if (!value) throw new SecretRefused(`${token} stands for nothing in this run.`);
    return value;
  }

  #forScenario(name: string): string {
    const token = envToken(name);
    if (!this.#named.includes(name)) throw new SecretRefused(`${token} is not named by the scenario.`);
    if (!this.settings.target.secrets.includes(name))
      throw new SecretRefused(`${token} is not among the target's secrets. An admin can add it.`);
    return this.#read(name);
  }

  #read(name: string): string {
    const state = this.stateOf(name);
    if (state === "too_short")
      throw new SecretRefused(`${name} has fewer than ${MIN_SECRET_LENGTH} characters, which cannot be masked.`);
    const value = state === "not_set" ? undefined : this.machine.secret(name);
    if (!value)
      throw new SecretRefused(`${name} is not set on the worker. Put it in .env, or name it in WALKON_SECRETS.`);
    this.mask.addSecret(envToken(name), value, this.#isWeak(value));
    return value;
  }

  /** A common word, or a part of one of the target's hosts, is on its pages anyway. Masking it would break every address. */
  #isWeak(value: string): boolean {
    const { baseUrl, allow } = this.settings.target;
    return (
      isCommonWord(value) ||
      [new URL(baseUrl).origin, ...allow.map(({ host }) => host)].some((host) => host.includes(value.toLowerCase()))
    );
  }

  #release(token: string, value: string): string {
    if (!this.#isWeak(value)) this.released.add(token, value);
    return value;
  }
}
