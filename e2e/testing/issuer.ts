import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

type Account = { sub: string; email: string; email_verified: boolean };

const CLIENT = { client_id: "walkon", client_secret: "a client secret" };

/** A real OpenID Connect issuer on loopback. In place of a form, it signs in whoever `actAs` last named. */
export async function startIssuer(walkonUrl: string) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://localhost:${server.address().port}`;
  let account: Account | undefined;
  const provider = new Provider(url, {
    clients: [{ ...CLIENT, redirect_uris: [`${walkonUrl}/api/auth/callback/oidc`] }],
    claims: { email: ["email", "email_verified"] },
    cookies: { keys: ["a cookie key"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, accountId) => ({ accountId, claims: () => account }),
  });

  async function interact(request, response) {
    if (!account) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId: account.sub, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId: account.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  const answer = provider.callback();
  server.on("request", (request, response) =>
    (request.url.startsWith("/interaction/") ? interact : answer)(request, response),
  );
  return {
    settings: {
      WALKON_OIDC_ISSUER: url,
      WALKON_OIDC_CLIENT_ID: CLIENT.client_id,
      WALKON_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** With no account, the person cancels. */
    actAs(next?: Account) {
      account = next;
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
