import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import "reflect-metadata";
import { SubjectAlternativeNameExtension } from "@peculiar/x509";
import { selfSignedCertificate } from "../gate/certificate";

/** Global set-up: test processes trust one certificate for localhost, the way an operator trusts a private authority. */
export default async function trustCertificate() {
  const folder = await mkdtemp(join(tmpdir(), "walkon-tls-"));
  const names = new SubjectAlternativeNameExtension([{ type: "dns", value: "localhost" }]);
  const { key, cert } = await selfSignedCertificate("localhost", [names]);
  await Promise.all([writeFile(join(folder, "key.pem"), key), writeFile(join(folder, "cert.pem"), cert)]);
  process.env.NODE_EXTRA_CA_CERTS = join(folder, "cert.pem");
  return () => rm(folder, { recursive: true });
}
