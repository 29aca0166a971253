import { type CastInput, castSchema } from "@/lib/domain/cast";
import { type TargetInput, targetSchema } from "@/lib/domain/target";

export const DEMO_TARGET = targetSchema.parse({
  slug: "demo",
  // Stands here until a worker has started the demo app and knows its port.
  baseUrl: "http://demo.localhost",
  // The shop keeps its made-up data in memory.
  readOnly: false,
  personalData: { hide: false },
} satisfies TargetInput);

/** The first persona is on a desktop, since it is the one that the explorer plays when there is no provider. */
export const DEMO_CAST = castSchema.parse({
  slug: "demo",
  personas: [
    {
      slug: "careful-shopper",
      prompt:
        "You are furnishing a first flat on a small budget. You compare prices and check every sum before you pay.",
      scenarios: [
        {
          slug: "order-two-plants",
          goal: "Find the cheapest plant, work out what delivery costs, and order two of it as sam@example.com.",
        },
      ],
    },
    {
      slug: "phone-gift-buyer",
      prompt:
        "You are on a bus and have just remembered a friend's birthday. You skim, type in lower case and lose patience fast.",
      device: "phone",
      scenarios: [
        {
          slug: "find-a-gift",
          goal: "Search for a fern, see how hard it is to look after, and put it in the cart. Failing that, get a gift card.",
        },
      ],
    },
    {
      slug: "worried-customer",
      prompt:
        "You bought a plant here last week and it is wilting. You read the help pages before you write to anyone.",
      scenarios: [
        {
          slug: "get-help",
          goal: "Sign in with the customer account that the sign-in page offers, find out how to repot or return a plant, and send the shop a message about it.",
        },
      ],
    },
    {
      slug: "keyboard-learner",
      prompt: "You cannot use a mouse and are quick with a keyboard. After each key you check where the focus is.",
      input: "keyboard",
      scenarios: [
        {
          slug: "book-a-workshop",
          goal: "Book two places at a workshop, and check that the confirmation matches what you chose.",
        },
      ],
    },
  ],
} satisfies CastInput);
