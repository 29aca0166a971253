import { vi } from "vitest";

const shows = (path, pattern, form) => async (shop) => pattern.test(await shop.text(path, form));
const lacks = (path, pattern, form) => async (shop) => !pattern.test(await shop.text(path, form));
const answers = (path, status) => async (shop) => (await shop.send(path)).status === status;
const leadsNowhere = (path, pattern) => async (shop) => answers(pattern.exec(await shop.text(path))[1], 404)(shop);
const after = (posts, probe) => async (shop) => {
  for (const [path, form] of posts) await shop.send(path, form);
  return probe(shop);
};
const asCustomer = (probe) => async (shop) => {
  await shop.signIn("customer");
  return probe(shop);
};
const add = (id, quantity = 1) => [`/cart/${id}/add`, { quantity }];

/** For each defect that shows in the server's answers, whether a visitor meets it. */
export const httpProbes = {
  "footer-link-dead": leadsNowhere("/help", /href="([^"]+)">Returns/),
  "guide-link-dead": leadsNowhere("/care", /href="([^"]+)">Read the repotting/),
  "help-anchor-dead": lacks("/help", /href="#(\w+)">common.*id="\1"/s),
  "press-link-placeholder": shows("/about", /href="#"/),
  "gift-cards-crash": answers("/gift-cards", 500),
  "reviews-fail": answers("/api/plants/101/reviews", 500),
  "grower-picture-broken": leadsNowhere("/about", /src="([^"]+)" alt="A young/),
  "class-size-nan": shows("/workshops", /NaN/),
  "greeting-unfilled": asCustomer(shows("/account", /\{\{/)),
  "tracking-stack-trace": shows("/track?order=%235001", /TypeError/),
  "search-minds-case": shows("/search?q=fern", /No plants match/),
  "prices-sort-as-text": shows("/plants?sort=price", /\$120.*\$9\./s),
  "total-ignores-quantity": after([add(101, 3)], lacks("/cart", /Subtotal<\/dt><dd>\$72/)),
  "remove-takes-first": after([add(101), add(102), ["/cart/102/remove", {}]], shows("/cart", /Snake Plant/)),
  "booking-day-early": lacks("/workshops/1", /for 2, on Saturday/, { name: "Sam", places: 2 }),
  "booking-takes-any-number": shows("/workshops/1", /You are booked/, { name: "Sam", places: -2 }),
  "details-not-saved": asCustomer(
    after([["/account/details", { name: "Alex", phone: "2025550100" }]], lacks("/account/details", /Alex/)),
  ),
  "journal-skips-article": lacks("/journal?page=2", /from cuttings/),
  "customer-opens-accounts": asCustomer(answers("/staff/accounts", 200)),
  "deliveries-open-to-all": answers("/staff/deliveries", 200),
  "order-open-to-others": asCustomer(answers("/orders/5002", 200)),
  "newsletter-unlabelled": lacks("/", /<label for="email"/),
  "map-without-alt": lacks("/visit", /map.svg" alt=/),
  "journal-links-vague": shows("/journal", />Read more</),
  "alt-is-file-name": shows("/about", /alt="\w+\.jpg"/),
  "experience-group-unnamed": lacks("/workshops/1", /<legend/),
  "tracking-hint-untied": lacks("/track", /aria-describedby="order-hint"/),
  "contact-errors-untied": lacks("/contact", /aria-describedby="email-error"/, { email: "sam", message: "Hello" }),
  "repotting-headings-fake": lacks("/care/repotting", /<h2/),
  "hours-table-headerless": lacks("/visit", /<th /),
  "spanish-marked-english": shows("/es", /<html lang="en"/),
  "free-delivery-contradicted": shows("/delivery", /\$75/),
  "returns-period-contradicted": lacks("/returns", /30 days/),
  "comparison-price-stale": lacks("/compare", /\$24/),
  "checkout-adds-hidden-fee": asCustomer(after([add(103)], lacks("/checkout", /You pay \$120/))),
  "contact-loses-message": lacks("/contact", /sulking/, { email: "sam", message: "My fern is sulking." }),
  "phone-error-cryptic": asCustomer(shows("/account/details", /E1042/, { name: "Sam", phone: "202 555 0100" })),
  "offers-box-double-negative": shows("/workshops/1", /not to stop/),
  async "stockists-slow"(shop) {
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const answer = shop.send("/stockists");
    await vi.advanceTimersByTimeAsync(4000);
    const isWaiting = vi.getTimerCount() > 0;
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    await answer;
    return isWaiting;
  },
};
