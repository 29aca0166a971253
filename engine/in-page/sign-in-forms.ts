import type { SignIn } from "@/lib/domain/sign-in";
import { isDisabled, nameOf } from "./controls";
import { builtIn, drawnAncestors, is } from "./dom";
import { numberRefsFrom, refOf } from "./refs";
import type { SignInForm } from "./shapes";

const USERNAME = /user|login|e-?mail|account|identifier/i;
const CODE = /one.?time|otp|2fa|mfa|two.?factor|(verification|authenticat\w+|security).?(code|token)|authenticator/i;
/** A promo code or a till code is not one, so a label with no other cue must say nothing else. */
const BARE_CODE = /^(enter (the |your )?)?(\d-digit )?code:?$/i;
const SUBMIT = /sign.?in|log.?in|continue|next|submit|verify|confirm|enter/i;
const NOT_SIGNING_IN = /subscribe|newsletter|search|sign.?up|register|create account|forgot|reset|cancel|deny|abort/i;
const SINGLE_SIGN_ON = /single sign|\bsso\b|(sign|log).?in with|continue with|openid|saml/i;
const CONSENT = /^(continue|allow|authori[sz]e|accept|approve|yes)\b/i;
const BUTTONS = "button,input[type=submit],input[type=button],input[type=image],[role=button]";

type Ref = { ref: string } | undefined;

function all(selector: string, root: ParentNode = document): HTMLElement[] {
  const hosts = [...root.querySelectorAll("*")].flatMap((element) => builtIn(element, "shadowRoot") ?? []);
  const own = [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().right > 1,
  );
  return [...own, ...hosts.flatMap((host) => all(selector, host))];
}

function wordsOf(element: HTMLElement): string {
  return [
    nameOf(element),
    ...["name", "id", "type", "autocomplete", "placeholder"].map((name) => element.getAttribute(name)),
  ].join(" ");
}

function formOf(element: HTMLElement): HTMLFormElement | undefined {
  return (
    (element as HTMLInputElement).form ??
    ([...drawnAncestors(element)].find((ancestor) => builtIn(ancestor, "localName") === "form") as
      | HTMLFormElement
      | undefined)
  );
}

function refTo(element: HTMLElement | undefined): Ref {
  return element && { ref: refOf(element) };
}

function readForm(
  form: HTMLFormElement | undefined,
  inputs: HTMLInputElement[],
  selectors: SignIn["selectors"],
): SignInForm[] {
  const chosen = (selector: string | undefined, among: HTMLElement[]): HTMLElement[] | undefined =>
    selector ? among.filter((element) => element.matches(selector)) : undefined;
  const texts = inputs.filter(({ type }) => /^(text|email|tel|number)$/.test(type));
  const boxes = inputs.filter(({ maxLength }) => maxLength === 1);
  const code =
    chosen(selectors.code, inputs) ??
    (boxes.length >= 6
      ? boxes
      : texts.filter((input) => CODE.test(wordsOf(input)) || BARE_CODE.test(nameOf(input))).slice(0, 1));
  const passwords =
    chosen(selectors.password, inputs) ?? inputs.filter((input) => input.type === "password" && !code.includes(input));
  // Two password fields are a form that sets one.
  if (passwords.length > 1) return [];
  const [password] = passwords;
  const names = texts.filter((input) => !code.includes(input) && !input.readOnly);
  const beforePassword =
    password && names.findLast((input) => input.compareDocumentPosition(password) & Node.DOCUMENT_POSITION_FOLLOWING);
  const [username] = chosen(selectors.username, inputs) ?? [
    names.find((input) => USERNAME.test(wordsOf(input))) ?? beforePassword,
  ];

  const buttons = all(selectors.submit ?? BUTTONS).filter((button) => selectors.submit || formOf(button) === form);
  const submits = buttons.filter(
    (button) => selectors.submit || ((button as HTMLButtonElement).type === "submit" && form),
  );
  const isForSigningIn = (button: HTMLElement): boolean =>
    SUBMIT.test(nameOf(button)) && !NOT_SIGNING_IN.test(nameOf(button)) && !SINGLE_SIGN_ON.test(nameOf(button));
  const submit = submits.find(isForSigningIn) ?? buttons.find(isForSigningIn) ?? submits[0];
  const isOtherForm =
    !selectors.submit && (submit ? NOT_SIGNING_IN.test(nameOf(submit)) : !password && code.length === 0);
  if (isOtherForm || (!username && !password && code.length === 0)) return [];

  const ownAction =
    submit && (is(submit, "button") || is(submit, "input")) && submit.hasAttribute("formaction")
      ? submit.formAction
      : undefined;
  const action = ownAction ?? (form ? builtIn(form, "action") : location.href);
  return [
    {
      username: refTo(username),
      password: refTo(password),
      code: code.map((input) => ({ ref: refOf(input) })),
      submit: refTo(submit),
      action,
    },
  ];
}

/** The forms on the page that could sign someone in, those with a password first; and the controls that lead to or past one. */
export function signInForms(
  selectors: SignIn["selectors"],
  firstRef: number,
): { forms: SignInForm[]; start: Ref; consent: Ref; nextRef: number } {
  numberRefsFrom(firstRef);
  const inputs = all("input").filter((input) => !isDisabled(input)) as HTMLInputElement[];
  const forms = [...new Set(inputs.map(formOf))].flatMap((form) =>
    readForm(
      form,
      inputs.filter((input) => formOf(input) === form),
      selectors,
    ),
  );
  const controls = all(`a[href],${BUTTONS}`).slice(0, 300);
  const named = (pattern: RegExp): HTMLElement | undefined => controls.find((control) => pattern.test(nameOf(control)));
  return {
    forms: forms.sort((a, b) => Number(!a.password) - Number(!b.password)),
    start: refTo(selectors.start ? all(selectors.start)[0] : (named(SINGLE_SIGN_ON) ?? named(/^(sign|log).?in$/i))),
    consent: refTo(named(CONSENT)),
    nextRef: numberRefsFrom(firstRef),
  };
}
