import type { Symptom } from "@/lib/domain/finding";

export interface Defect {
  id: string;
  /** The page on which it shows, with ids folded, or `*` for every page. */
  route: string;
  symptom: Symptom;
  /** Whether a check can measure it, or someone has to see that it is wrong. */
  foundBy: "measuring" | "judgement";
  /** What a visitor needs to meet it. Without any, a signed-out, read-only visit on a desktop does. */
  needs?: readonly ("writes" | "sign-in" | "phone")[];
  description: string;
}

/** To plant another: add a row, branch on `broken(id)` in its page, and give it a probe in testing/probes.ts. */
export const plantedDefects = [
  {
    id: "footer-link-dead",
    route: "*",
    symptom: "dead-link",
    foundBy: "measuring",
    description: "The footer's Returns link leads to a page that does not exist.",
  },
  {
    id: "guide-link-dead",
    route: "/care",
    symptom: "dead-link",
    foundBy: "measuring",
    description: "The link to the repotting guide leads to a page that does not exist.",
  },
  {
    id: "gift-cards-crash",
    route: "/gift-cards",
    symptom: "error-shown",
    foundBy: "measuring",
    description: "The gift cards page answers 500.",
  },
  {
    id: "reviews-fail",
    route: "/plants/:id",
    symptom: "error-shown",
    foundBy: "measuring",
    description: "The request for a plant's reviews answers 500 as the page loads.",
  },
  {
    id: "delivery-script-throws",
    route: "/delivery",
    symptom: "error-shown",
    foundBy: "measuring",
    description: "The delivery estimate throws an uncaught error and never appears.",
  },
  {
    id: "newsletter-unlabelled",
    route: "/",
    symptom: "a11y:label",
    foundBy: "measuring",
    description: "The newsletter's email field has no label.",
  },
  {
    id: "map-without-alt",
    route: "/visit",
    symptom: "a11y:image-alt",
    foundBy: "measuring",
    description: "The map has no text alternative.",
  },
  {
    id: "help-text-faint",
    route: "/help",
    symptom: "a11y:color-contrast",
    foundBy: "measuring",
    description: "The note on reply times is too faint to read.",
  },
  {
    id: "search-minds-case",
    route: "/search",
    symptom: "wrong-outcome",
    foundBy: "judgement",
    description: 'A search for "fern" misses the Boston Fern.',
  },
  {
    id: "prices-sort-as-text",
    route: "/plants",
    symptom: "wrong-outcome",
    foundBy: "judgement",
    description: "Sorting by lowest price puts $120 first and $9 last.",
  },
  {
    id: "free-delivery-contradicted",
    route: "/delivery",
    symptom: "wrong-content",
    foundBy: "judgement",
    description: "The page says that delivery is free from $75, under a banner that says $50.",
  },
  {
    id: "care-tips-inert",
    route: "/plants/:id",
    symptom: "no-feedback",
    foundBy: "judgement",
    description: "The Care tips button does nothing.",
  },
  {
    id: "offer-covers-add-to-cart",
    route: "/plants/:id",
    symptom: "obscured",
    foundBy: "judgement",
    needs: ["phone"],
    description: "At phone width the guarantee note covers Add to cart.",
  },
  {
    id: "total-ignores-quantity",
    route: "/cart",
    symptom: "wrong-outcome",
    foundBy: "judgement",
    needs: ["writes"],
    description: "The subtotal counts each plant once, whatever its quantity.",
  },
  {
    id: "contact-loses-message",
    route: "/contact",
    symptom: "data-lost",
    foundBy: "judgement",
    needs: ["writes"],
    description: "A mistake in the email address empties the message.",
  },
  {
    id: "customer-opens-accounts",
    route: "/staff/accounts",
    symptom: "access-wrongly-allowed",
    foundBy: "judgement",
    needs: ["sign-in"],
    description: "Anyone who is signed in can open the admin's list of accounts.",
  },
] as const satisfies readonly Defect[];

export type DefectId = (typeof plantedDefects)[number]["id"];
