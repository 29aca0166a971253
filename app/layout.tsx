import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { THEME_COOKIE, themeSchema } from "@/components/shell/theme";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Walkon", template: "%s · Walkon" },
  icons: "/logo.svg",
  robots: { index: false },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = themeSchema.catch("system").parse((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
