import sharp from "sharp";

function picture(): ReturnType<typeof sharp> {
  return sharp({ create: { width: 320, height: 240, channels: 3, background: "#4f46e5" } });
}

/** Files that every persona can upload, with no fixtures set up. */
export const SAMPLES = new Map<string, () => Promise<Buffer>>([
  ["sample.png", () => picture().png().toBuffer()],
  ["sample.jpg", () => picture().jpeg().toBuffer()],
  ["sample.txt", async () => Buffer.from("A sample file.\n")],
  ["sample.csv", async () => Buffer.from("name,email\nSample,sample@example.com\n")],
]);
