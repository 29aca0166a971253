import type { Target, TargetInput, WriteException } from "@/lib/domain/target";
import { envNamesIn, envToken } from "@/lib/domain/tokens";
import { NEW_SIGN_IN, type SignInValues, toSignIn, toSignInValues } from "./sign-in-values";

type ExceptionRow = {
  kind: WriteException["kind"];
  method: Extract<WriteException, { kind: "request" }>["method"];
  path: string;
  id: string;
  host: string;
};

/** A target as its form holds it: lists of text are one entry a line, and an exception has every kind's fields. */
export type TargetValues = Pick<Target, "slug" | "baseUrl" | "allow" | "readOnly" | "sendScreenshots" | "notes"> & {
  writeExceptions: ExceptionRow[];
  neverOpen: string;
  personalData: { hide: boolean; patterns: string; selectors: string };
  secrets: string;
  secretHosts: string;
  signIn: SignInValues;
};

export const NEW_EXCEPTION: ExceptionRow = { kind: "request", method: "POST", path: "", id: "", host: "" };

export const NEW_TARGET: TargetValues = {
  slug: "",
  baseUrl: "",
  allow: [],
  readOnly: true,
  writeExceptions: [],
  neverOpen: "",
  personalData: { hide: true, patterns: "", selectors: "" },
  secrets: "",
  secretHosts: "",
  signIn: NEW_SIGN_IN,
  sendScreenshots: false,
  notes: "",
};

export function toExceptionRow(exception: WriteException): ExceptionRow {
  return { ...NEW_EXCEPTION, ...exception, host: exception.host ?? "" };
}

/** A password such as Hunter2 is a valid name too, so the form takes a bare name only in capitals. */
export function mayBeAValue(line: string): boolean {
  return /[a-z]/.test(line) && envNamesIn(line).length === 0;
}

export function toTargetValues(target: Target): TargetValues {
  const { slug, baseUrl, allow, readOnly, sendScreenshots, notes, personalData } = target;
  return {
    slug,
    baseUrl,
    allow,
    readOnly,
    sendScreenshots,
    notes,
    secrets: target.secrets.map((name) => (mayBeAValue(name) ? envToken(name) : name)).join("\n"),
    secretHosts: target.secretHosts.join("\n"),
    signIn: toSignInValues(target.signIn),
    writeExceptions: target.writeExceptions.map(toExceptionRow),
    neverOpen: target.neverOpen.join("\n"),
    personalData: {
      hide: personalData.hide,
      patterns: personalData.patterns.join("\n"),
      selectors: personalData.selectors.join("\n"),
    },
  };
}

export function lines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

function toException({ kind, method, path, id, host: typedHost }: ExceptionRow): WriteException {
  const host = typedHost.trim() || undefined;
  if (kind === "server_action") return { kind, id, host };
  return kind === "socket" ? { kind, path, host } : { kind, method, path, host };
}

export function toTargetInput(values: TargetValues): TargetInput {
  const { hide, patterns, selectors } = values.personalData;
  return {
    ...values,
    writeExceptions: values.writeExceptions.map(toException),
    neverOpen: lines(values.neverOpen),
    personalData: { hide, patterns: lines(patterns), selectors: lines(selectors) },
    secrets: lines(values.secrets),
    secretHosts: lines(values.secretHosts),
    signIn: toSignIn(values.signIn),
  };
}
