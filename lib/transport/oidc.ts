import type { Profile } from "next-auth";
import type { OIDCConfig } from "next-auth/providers";

const { WALKON_OIDC_ISSUER, WALKON_OIDC_CLIENT_ID, WALKON_OIDC_CLIENT_SECRET } = process.env;

/** Undefined where no issuer is set. `serve` has checked the settings. */
export const oidc = WALKON_OIDC_ISSUER
  ? ({
      id: "oidc",
      name: "OpenID Connect",
      type: "oidc",
      issuer: WALKON_OIDC_ISSUER,
      clientId: WALKON_OIDC_CLIENT_ID,
      clientSecret: WALKON_OIDC_CLIENT_SECRET,
      authorization: { params: { scope: "openid email" } },
      checks: ["pkce", "state", "nonce"],
      // Reads the claims from the userinfo endpoint, since an ID token need not carry the email.
      idToken: false,
    } satisfies OIDCConfig<Profile>)
  : undefined;
