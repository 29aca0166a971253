import { z } from "zod";

export const THEME_COOKIE = "walkon-theme";

export const themeSchema = z.enum(["system", "light", "dark"]);

/** The cookie lets the server render the next page in this theme, with no flash of the other. */
export function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing on plain http
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=31536000; samesite=lax`;
}
