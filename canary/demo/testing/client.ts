import { demoPassword } from "../accounts";
import { createApp } from "../app";

/** One visitor to a fresh shop, with no server and no browser. */
export function visitShop(defects = []) {
  const app = createApp(new Set(defects));
  let cookie = "";
  async function send(path, form) {
    const body = form && new URLSearchParams(form);
    const response = await app.request(path, { method: form ? "POST" : "GET", body, headers: { cookie } });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  }
  return {
    send,
    text: async (path, form) => (await send(path, form)).text(),
    signIn: (role) => send("/sign-in", { email: `${role}@example.com`, password: demoPassword }),
  };
}
