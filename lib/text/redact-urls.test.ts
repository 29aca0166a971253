import fc from "fast-check";
import { expect, test } from "vitest";
import { redactUrls } from "./redact-urls";

test.for([
  [
    "https://a.example/cb?code=4f9Xk2&state=af0ifjsldkj&tab=2",
    "https://a.example/cb?code=REDACTED&state=REDACTED&tab=2",
  ],
  ["https://a.example/#access_token=abc&expires_in=60", "https://a.example/#access_token=REDACTED&expires_in=60"],
  ["GET https://ann:pw@a.example/x failed", "GET https://REDACTED@a.example/x failed"],
  ["/cart;jsessionid=A1B2", "/cart;jsessionid=REDACTED"],
  ["/login?user%5Bpassword%5D=x", "/login?user%5Bpassword%5D=REDACTED"],
  ["/f?X-Amz-Signature=ab12&X-Amz-Date=2027", "/f?X-Amz-Signature=REDACTED&X-Amz-Date=2027"],
  ["/in?next=%2Fa%3Ftoken%3Dabc%26page%3D2", "/in?next=%2Fa%3Ftoken%3DREDACTED%26page%3D2"],
  ["/in?next=/a?token=abc", "/in?next=/a?token=REDACTED"],
  ["/v/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln/x", "/v/REDACTED/x"],
])("%s is redacted", ([address, redacted]) => {
  expect(redactUrls(address)).toBe(redacted);
});

test.for([
  "/search?q=token&author=ann&page=2",
  "/ship?code=US&state=open&key=name",
  "https://a.example:8443/@ann",
  "/trip?passengers=2&design=a",
])("%s is left alone", (address) => {
  expect(redactUrls(address)).toBe(address);
});

test("a credential never survives, whatever surrounds it, and redacting twice changes nothing", () => {
  const name = fc.constantFrom("token", "api_key", "apiKey", "PASSWORD", "sid", "client_secret", "sig", "PHPSESSID");
  fc.assert(
    fc.property(
      fc.webUrl({ withQueryParameters: true }),
      name,
      fc.stringMatching(/^[A-Za-z0-9]{16}$/),
      fc.string(),
      (url, key, value, after) => {
        const redacted = redactUrls(`${url}&${key}=${value}${after}`);
        expect(redacted).not.toContain(value);
        expect(redactUrls(redacted)).toBe(redacted);
      },
    ),
    { seed: 2, numRuns: 500 },
  );
});
