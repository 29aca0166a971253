import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import english from "@tesseract.js-data/eng";
import pLimit from "p-limit";
import { createWorker, OEM, type Worker } from "tesseract.js";
import { prepareImage } from "./prepare-image";

const CACHED_IMAGES = 256;
const TIME_LIMIT_MS = 20_000;

/** Reads the text drawn in images, one at a time, on a thread that starts with the first image. */
export class ImageReader {
  readonly #queue = pLimit(1);
  readonly #cache = new Map<string, Promise<string>>();
  readonly #closing = new AbortController();
  #current: AbortController | undefined;
  #worker: Promise<Worker> | undefined;

  /** Rejects for an image that cannot be decoded or takes too long; later images are still read. */
  read(image: Buffer): Promise<string> {
    const hash = createHash("sha256").update(image).digest("base64");
    const text = this.#cache.get(hash) ?? this.#queue(() => this.#recognise(image));
    text.catch(() => this.#cache.delete(hash));
    // A Map keeps insertion order, so its first key is the one unused for longest.
    this.#cache.delete(hash);
    this.#cache.set(hash, text);
    const [oldest = hash] = this.#cache.keys();
    if (this.#cache.size > CACHED_IMAGES) this.#cache.delete(oldest);
    return text;
  }

  /** Ends the thread. Unfinished and later reads reject. */
  async close(): Promise<void> {
    this.#closing.abort(new Error("The image reader is closed."));
    this.#current?.abort();
    this.#cache.clear();
    await this.#queue(() => this.#stopWorker());
  }

  async #recognise(image: Buffer): Promise<string> {
    this.#closing.signal.throwIfAborted();
    const prepared = await prepareImage(image);
    if (!prepared) return "";
    this.#closing.signal.throwIfAborted();
    this.#worker ??= startWorker();
    const reading = this.#worker.then((worker) => worker.recognize(prepared));
    this.#current = new AbortController();
    try {
      return (await Promise.race([reading, giveUp(this.#current.signal)])).data.text.trim();
    } catch (cause) {
      await this.#stopWorker();
      throw new Error("The text in the image could not be read.", { cause });
    } finally {
      this.#current.abort();
    }
  }

  async #stopWorker(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    this.#worker = undefined;
    await worker?.terminate();
  }
}

async function startWorker(): Promise<Worker> {
  // Without an errorHandler, tesseract.js throws where nothing can catch it, and never settles a failed start.
  const worker = await new Promise<Worker>((resolve, reject) => {
    const options = { langPath: english.langPath, gzip: english.gzip, cacheMethod: "none", errorHandler: reject };
    createWorker(english.code, OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  await worker.setParameters({ user_defined_dpi: "200", debug_file: "/dev/null" });
  return worker;
}

/** A thread that is stuck or has died never answers. */
async function giveUp(signal: AbortSignal): Promise<never> {
  await setTimeout(TIME_LIMIT_MS, undefined, { signal });
  throw new Error(`Reading took over ${TIME_LIMIT_MS / 1000} seconds.`);
}
