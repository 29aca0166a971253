import { invalidRequest } from "../api-error";
import { readImage } from "../images";
import type { ImageBlock } from "../request";

// https://platform.claude.com/docs/en/build-with-claude/vision. Where limits differ by model, the lowest applies.
const maxImages = 100;
const maxBase64Bytes = 5 * 1024 * 1024;

export async function checkImages(images: ImageBlock[]): Promise<void> {
  if (images.length > maxImages) throw invalidRequest(`too many images: ${images.length} > ${maxImages}`);
  const maxEdge = images.length > 20 ? 2000 : 8000;
  for (const image of images) {
    const { data, media_type } = image.source;
    if (data.length > maxBase64Bytes) {
      throw invalidRequest(`image exceeds 5 MB maximum: ${data.length} bytes > ${maxBase64Bytes} bytes`);
    }
    const { format, width, height } = await readImage(image);
    if (`image/${format}` !== media_type) {
      throw invalidRequest(`Image does not match the provided media type ${media_type}`);
    }
    if (Math.max(width, height) > maxEdge) {
      throw invalidRequest(`At least one of the image dimensions exceed max allowed size: ${maxEdge} pixels`);
    }
  }
}
