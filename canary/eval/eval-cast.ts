import { demoAccounts } from "@/canary/demo/accounts";
import { type CastInput, castSchema } from "@/lib/domain/cast";
import { type Target, type TargetInput, targetSchema } from "@/lib/domain/target";
import { envToken } from "@/lib/domain/tokens";

export const PASSWORD_NAME = "DEMO_PASSWORD";

export function evalTarget(baseUrl: string): Target {
  return targetSchema.parse({
    slug: "demo",
    baseUrl,
    readOnly: false,
    personalData: { hide: false },
    sendScreenshots: true,
    signIn: {
      page: "/sign-in",
      accounts: demoAccounts.map(({ role, email }) => ({ role, username: email, password: envToken(PASSWORD_NAME) })),
    },
  } satisfies TargetInput);
}

const limits = { steps: 40, pages: 50 };

/** The goals lead through the shop and hint at no defect. Changing them makes earlier scores incomparable. */
export const EVAL_CAST = castSchema.parse({
  slug: "eval",
  personas: [
    {
      slug: "desktop-visitor",
      prompt: "You are new to this shop and on a budget. You read closely, and make the odd slip in a form.",
      limits,
      scenarios: [
        {
          slug: "size-up-the-shop",
          goal: "Search for a plant, find the cheapest and compare a few. Learn the terms of delivery and returns, look at the care guides, the help and who runs the shop, and send it a question.",
        },
      ],
    },
    {
      slug: "phone-visitor",
      prompt: "You are on a phone, looking for a present. You skim and type in lower case.",
      device: "phone",
      limits,
      scenarios: [
        {
          slug: "find-a-present",
          goal: "Look at a plant, gift cards and workshops, and book a workshop. Then browse the journal, see what care plants need in winter, and find out where you can buy in person.",
        },
      ],
    },
    {
      slug: "customer",
      prompt: "You are a regular who reads with large text, checks every sum and wonders how private your orders are.",
      role: "customer",
      textSize: 200,
      limits,
      scenarios: [
        {
          slug: "order-again",
          goal: "Put several of two plants in the cart, change your mind about one, and order. Track the order, update your details and see which workshops are on.",
        },
      ],
    },
    {
      slug: "admin",
      prompt: "You run this shop, and check who can see what.",
      role: "admin",
      limits,
      scenarios: [
        {
          slug: "check-the-back-office",
          goal: "Go through the back office and change a price. Then sign out, and check that its pages are closed to you.",
        },
      ],
    },
  ],
} satisfies CastInput);
