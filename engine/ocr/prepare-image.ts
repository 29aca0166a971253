import sharp, { type Sharp } from "sharp";

const MOST_INPUT_PIXELS = 40_000_000;
const MOST_OUTPUT_PIXELS = 4_000_000;
const LONGEST_SIDE = 8000;
/** Tesseract wants letters about twice as tall as a screen shows them. */
const ENLARGEMENT = 2;
/** The median over this many pixels is the background, even under a heading's strokes. */
const BACKGROUND_WINDOW = 9;
const BACKGROUND_SHRINK = 4;
/** Ink is measured against the strongest ink nearby, so that faint text survives beside black text. */
const TILE = 16;
/** Grey levels. Anything fainter is compression noise. */
const FAINTEST_INK = 4;

type Size = { width: number; height: number };

/** Redraws text of any colour and contrast as black on white. Gives nothing for a blank image. */
export async function prepareImage(image: Buffer): Promise<Buffer | undefined> {
  const source = sharp(image, { limitInputPixels: MOST_INPUT_PIXELS });
  const original = await source.metadata();
  const size = scaled(original, Math.min(1, largestScale(original)));
  const grey = await source.flatten({ background: "white" }).resize(size).greyscale().raw().toBuffer();
  const background = await backgroundOf(grey, size);
  const ink = grey.map((level, index) => Math.abs(level - (background[index] ?? level)));
  if (!ink.some((level) => level >= FAINTEST_INK)) return undefined;
  return fromGrey(evenOut(ink, size), size)
    .resize(scaled(size, Math.min(ENLARGEMENT, largestScale(size))))
    .png({ compressionLevel: 1 })
    .toBuffer();
}

function largestScale({ width, height }: Size): number {
  return Math.min(Math.sqrt(MOST_OUTPUT_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

function scaled({ width, height }: Size, scale: number): Size & { fit: "fill" } {
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale), fit: "fill" };
}

function fromGrey(pixels: Uint8Array, { width, height }: Size): Sharp {
  return sharp(pixels, { raw: { width, height, channels: 1 } }).toColourspace("b-w");
}

async function backgroundOf(grey: Buffer, size: Size): Promise<Buffer> {
  const shrunk = scaled(size, 1 / BACKGROUND_SHRINK);
  const small = {
    width: Math.max(shrunk.width, BACKGROUND_WINDOW),
    height: Math.max(shrunk.height, BACKGROUND_WINDOW),
  };
  const samples = await fromGrey(grey, size)
    .resize({ ...small, fit: "fill", kernel: "nearest" })
    .raw()
    .toBuffer();
  const medians = await fromGrey(samples, small).median(BACKGROUND_WINDOW).raw().toBuffer();
  return fromGrey(medians, small).resize(scaled(size, 1)).raw().toBuffer();
}

function evenOut(ink: Uint8Array, { width, height }: Size): Uint8Array {
  const columns = Math.ceil(width / TILE);
  const tileOf = (index: number): number =>
    Math.floor(index / width / TILE) * columns + Math.floor((index % width) / TILE);
  const peaks = new Uint8Array(columns * Math.ceil(height / TILE));
  ink.forEach((level, index) => {
    const tile = tileOf(index);
    if (level > (peaks[tile] ?? 0)) peaks[tile] = level;
  });
  const around = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  const strongest = peaks.map((_, tile) => Math.max(FAINTEST_INK, ...around.map((step) => peaks[tile + step] ?? 0)));
  return ink.map((level, index) => 255 - (255 * level) / (strongest[tileOf(index)] ?? 255));
}
