import sharp, { type Metadata } from "sharp";
import { invalidRequest } from "./api-error";
import type { ImageBlock } from "./request";

export async function readImage({ source }: ImageBlock): Promise<Metadata> {
  try {
    return await sharp(Buffer.from(source.data, "base64")).metadata();
  } catch {
    throw invalidRequest("Could not process image");
  }
}
