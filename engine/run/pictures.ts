import sharp from "sharp";
import type { Box } from "../in-page/shapes";

const COVER_MARGIN = 2;

type Area = { left: number; top: number; width: number; height: number };

async function areasIn(jpeg: Buffer, boxes: Box[], margin: number): Promise<Area[]> {
  const size = await sharp(jpeg).metadata();
  return boxes.flatMap(({ x, y, width, height }) => {
    const left = Math.max(0, Math.floor(x) - margin);
    const top = Math.max(0, Math.floor(y) - margin);
    const right = Math.min(size.width, Math.ceil(x + width) + margin);
    const bottom = Math.min(size.height, Math.ceil(y + height) + margin);
    return right > left && bottom > top ? [{ left, top, width: right - left, height: bottom - top }] : [];
  });
}

/** The screenshot with these boxes painted over. The page itself is never touched. */
export async function covered(jpeg: Buffer, boxes: Box[]): Promise<Buffer> {
  if (boxes.length === 0) return jpeg;
  const { width, height } = await sharp(jpeg).metadata();
  const rects = (await areasIn(jpeg, boxes, COVER_MARGIN)).map(
    (area) => `<rect x="${area.left}" y="${area.top}" width="${area.width}" height="${area.height}"/>`,
  );
  const layer = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="#6b7280">${[...new Set(rects)].join("")}</svg>`;
  return sharp(jpeg)
    .composite([{ input: Buffer.from(layer) }])
    .jpeg({ quality: 70 })
    .toBuffer();
}

export async function crops(jpeg: Buffer, boxes: Box[]): Promise<Buffer[]> {
  if (boxes.length === 0) return [];
  return Promise.all(
    (await areasIn(jpeg, boxes, 0)).map((area) => sharp(jpeg).extract(area).png({ compressionLevel: 1 }).toBuffer()),
  );
}
