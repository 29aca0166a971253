import type { Account, SignIn } from "@/lib/domain/sign-in";

export type AccountRow = Required<Account> & { method: "form" | "saved_state" };

/** A sign-in as its form holds it: what is left out is empty text, and an account has both methods' fields. */
export type SignInValues = Required<Omit<SignIn, "accounts" | "selectors">> & {
  accounts: AccountRow[];
  selectors: Required<SignIn["selectors"]>;
};

export const NEW_ACCOUNT: AccountRow = {
  role: "",
  method: "form",
  username: "",
  password: "",
  totp: "",
  storageState: "",
};

export const NEW_SIGN_IN: SignInValues = {
  page: "",
  accounts: [],
  selectors: { start: "", username: "", password: "", code: "", submit: "" },
  successText: "",
  basicAuth: { username: "", password: "" },
  headers: [],
};

export function toSignInValues(signIn: SignIn): SignInValues {
  return {
    ...NEW_SIGN_IN,
    ...signIn,
    selectors: { ...NEW_SIGN_IN.selectors, ...signIn.selectors },
    accounts: signIn.accounts.map((account) => ({
      ...NEW_ACCOUNT,
      ...account,
      method: account.storageState ? "saved_state" : "form",
    })),
  };
}

function filled<Key extends string>(fields: Record<Key, string>): Partial<Record<Key, string>> {
  return Object.fromEntries(Object.entries<string>(fields).filter(([, text]) => text.trim())) as Record<Key, string>;
}

function toAccount({ role, method, username, password, totp, storageState }: AccountRow): Account {
  return method === "form" ? { role, password, ...filled({ username, totp }) } : { role, storageState };
}

export function toSignIn({ page, successText, accounts, selectors, basicAuth, headers }: SignInValues): SignIn {
  return {
    ...filled({ page, successText }),
    accounts: accounts.map(toAccount),
    selectors: filled(selectors),
    basicAuth: Object.keys(filled(basicAuth)).length > 0 ? basicAuth : undefined,
    headers,
  };
}
