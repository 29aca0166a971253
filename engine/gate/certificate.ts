import "reflect-metadata";
import { createHash, KeyObject, type webcrypto } from "node:crypto";
import { type Extension, X509CertificateGenerator } from "@peculiar/x509";

export type Certificate = { key: string; cert: string; spkiHash: string };

const DAY_MS = 86_400_000;

export async function selfSignedCertificate(name: string, extensions: Extension[] = []): Promise<Certificate> {
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const keys = await crypto.subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const certificate = await X509CertificateGenerator.createSelfSigned({
    name: `CN=${name}`,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 3650 * DAY_MS),
    signingAlgorithm: algorithm,
    keys,
    extensions,
  });
  return {
    key: KeyObject.from(keys.privateKey as webcrypto.CryptoKey)
      .export({ format: "pem", type: "pkcs8" })
      .toString(),
    cert: certificate.toString("pem"),
    spkiHash: createHash("sha256").update(Buffer.from(certificate.publicKey.rawData)).digest("base64"),
  };
}

let shared: Promise<Certificate> | undefined;

/** What every gate of this process shows the browser, which is told to trust this one key. It lives in memory only. */
export function gateCertificate(): Promise<Certificate> {
  shared ??= selfSignedCertificate("Walkon gate");
  return shared;
}
