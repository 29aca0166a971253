import { accessTo } from "@/lib/domain/allow-list";
import type { Account } from "@/lib/domain/sign-in";
import type { Target } from "@/lib/domain/target";
import { envNamesIn, envToken } from "@/lib/domain/tokens";
import type { Mask } from "@/lib/text/mask";
import type { Session } from "../browser/session";
import { nameOf } from "../gate/host-policy";
import type { SignInForm } from "../in-page/shapes";
import { hasToken, type Secrets } from "../secrets/secrets";
import { oneTimeCode } from "./one-time-code";
import { OwnWrites } from "./own-writes";

/** The cause, in Walkon's own words. */
export class SignInFailed extends Error {}

/** A start button, a name, a password, a code and a consent, with room to spare. */
const MOST_SCREENS = 8;

type Context = { session: Session; target: Target; secrets: Secrets; mask: Mask };

/** Works a target's sign-in form once. Each credential is entered a single time, so a refusal is never retried. */
export class FormSignIn {
  readonly #page: URL;
  readonly #writes: OwnWrites;
  readonly #entered = new Set<"username" | "password" | "code">();
  #hasStarted = false;

  constructor(
    private readonly context: Context,
    private readonly account: Account,
  ) {
    this.#page = new URL(context.target.signIn.page ?? "", context.target.baseUrl);
    this.#writes = new OwnWrites(context.target);
  }

  run(): Promise<void> {
    const { session } = this.context;
    return session.gate.whileSigningIn(
      (request, body) => this.#writes.includes(request, body),
      async () => {
        if (!session.gate.admitsVisit(this.#page))
          throw new SignInFailed("the sign-in page is not one that the target allows");
        await session.tab.go(this.#page);
        for (let screen = 0; screen < MOST_SCREENS; screen++) if (await this.#workScreen()) return;
        throw new SignInFailed(`it did not end within ${MOST_SCREENS} screens`);
      },
    );
  }

  /** Says whether the sign-in is complete. The page is read once, as it has settled: a form that comes later is never seen. */
  async #workScreen(): Promise<boolean> {
    const { session, target } = this.context;
    const { selectors, successText } = target.signIn;
    const { view, status = 200 } = await session.look();
    this.#writes.isStarting = false;
    const here = new URL(view.url);
    if (!here.protocol.startsWith("http")) throw new SignInFailed("the sign-in page did not load");
    const { forms, start, consent, nextRef } = await session.tab.ask("signInForms", selectors, session.nextRef);
    session.nextRef = nextRef;

    const isAway = this.#isSignInHost(here) && !accessTo(here, target).includes("visit");
    const asksAgain = forms.some(
      (form) =>
        (form.password && (form.username || isAway || this.#isDeclared(here))) ||
        (form.code.length > 0 && this.#entered.has("code") && forms.length === 1),
    );
    if (this.#entered.has("password")) {
      const shows = (text: string): boolean =>
        view.lines.some((line) => line.text.toLowerCase().includes(text.toLowerCase()));
      if (successText && !isAway && shows(successText)) return true;
      if (asksAgain)
        throw new SignInFailed(
          `the app did not accept the ${this.#entered.has("code") ? "one-time code or the password" : "user name or the password"}`,
        );
      const codeForm = forms.find((form) => form.code.length > 0 && !this.#entered.has("code"));
      if (codeForm) return this.#submit(codeForm, here);
      if (isAway && consent) return this.#click(consent);
      if (isAway) throw new SignInFailed(`it stopped at ${nameOf(here)}`);
      if (status >= 400) throw new SignInFailed(`the app answered with HTTP ${status}`);
      if (successText) throw new SignInFailed("the target's success text did not show");
      return true;
    }

    const mayFill =
      this.#isDeclared(here) ||
      this.#isSignInHost(here) ||
      (this.#entered.has("username") && here.origin === this.#page.origin);
    if (!mayFill) throw new SignInFailed("the sign-in page led to another page, and only the declared one is filled");
    const mustStart = selectors.start !== undefined && !this.#hasStarted;
    const wanted = forms.filter((form) => form.password || (form.username && !this.#entered.has("username")));
    const form = wanted.find((each) => this.#postsHome(each, here)) ?? wanted[0];
    if (form && !mustStart) return this.#submit(form, here);
    if (this.#entered.has("username")) throw new SignInFailed("no password field followed the user name");
    if (!start || this.#hasStarted)
      throw new SignInFailed(
        status >= 400 ? `the sign-in page answered with HTTP ${status}` : "no sign-in form was found on the page",
      );
    this.#hasStarted = true;
    this.#writes.isStarting = true;
    return this.#click(start);
  }

  async #submit(form: SignInForm, here: URL): Promise<false> {
    if (!this.#postsHome(form, here)) throw new SignInFailed("the form posts to another origin, so it was not filled");
    const { session } = this.context;
    const { username, password = "" } = this.account;
    await session.beginAction();
    this.#writes.noteSubmitted(new URL(form.action, here));
    if (form.username && !this.#entered.has("password")) {
      if (!username) throw new SignInFailed("the form asks for a user name, and the account has none");
      await this.#enter("username", form.username, username);
    }
    if (form.password) await this.#enter("password", form.password, password);
    if (form.code.length > 0 && this.#entered.has("password") && (this.account.totp || !form.password))
      await this.#enterCode(form.code);
    // Some forms enable their button only once they have seen the input, and some send themselves at the last digit.
    await session.tab.settle();
    const aim = form.submit && (await session.tab.top.aim(form.submit.ref));
    if (aim && !("obstacle" in aim)) await session.tab.click(aim.x, aim.y);
    else if (aim?.obstacle !== "gone") await session.tab.press("Enter");
    return false;
  }

  async #enterCode(fields: { ref: string }[]): Promise<void> {
    const { totp } = this.account;
    if (!totp) throw new SignInFailed("the app asks for a one-time code, and the account has no key for one");
    const fresh = await oneTimeCode(this.context.secrets.resolveTrusted(totp));
    if (!fresh) throw new SignInFailed(`${totp} is neither a base32 key nor an otpauth address`);
    const token = envToken(envNamesIn(totp).join(""));
    for (const value of [fresh.code, fresh.base32]) this.context.mask.addSecret(token, value);
    this.#writes.noteEntered(fresh.code);
    for (const [at, field] of fields.entries())
      await this.#type("code", field, fields.length === 1 ? fresh.code : fresh.code.charAt(at), token);
  }

  async #enter(kind: "username" | "password", field: { ref: string }, text: string): Promise<void> {
    const value = this.context.secrets.resolveTrusted(text);
    this.#writes.noteEntered(value);
    await this.#type(kind, field, value, hasToken(text) ? text : undefined);
  }

  async #type(
    kind: "username" | "password" | "code",
    { ref }: { ref: string },
    value: string,
    shownAs?: string,
  ): Promise<void> {
    const { tab } = this.context.session;
    // Not by pointer: a cookie notice over the form is no reason to fail.
    const focused = await tab.ask("focusField", ref, { value: "", byPointer: false, shownAs });
    if ("obstacle" in focused || !(await tab.ask("insertSecret", ref, value)))
      throw new SignInFailed(`the ${kind} field did not take its value`);
    this.#entered.add(kind);
  }

  async #click({ ref }: { ref: string }): Promise<false> {
    const { session } = this.context;
    await session.beginAction();
    const aim = await session.tab.top.aim(ref);
    if ("obstacle" in aim) throw new SignInFailed("a button of the sign-in could not be clicked");
    await session.tab.click(aim.x, aim.y);
    return false;
  }

  #isDeclared({ origin, pathname }: URL): boolean {
    const path = (text: string): string => text.replace(/\/$/, "");
    const isUpgrade = origin === this.#page.origin.replace("http:", "https:");
    return (
      (origin === this.#page.origin || isUpgrade) &&
      path(pathname) === path(this.#page.pathname) &&
      this.context.secrets.mayHold(new URL(origin))
    );
  }

  #isSignInHost(url: URL): boolean {
    return accessTo(url, this.context.target).includes("sign_in");
  }

  #postsHome({ action }: SignInForm, here: URL): boolean {
    const url = URL.parse(action);
    return url?.protocol === "javascript:" || url?.origin === here.origin || this.context.secrets.mayHold(url);
  }
}
