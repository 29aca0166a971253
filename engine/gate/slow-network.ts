import { Transform } from "node:stream";
import { setTimeout } from "node:timers/promises";

const LATENCY_MS = 400;
const BYTES_PER_MS = 200;

/** A poor mobile connection, 1.6 Mbit/s with 400 ms for each round trip, shared by all of one run's requests. */
export class SlowNetwork {
  #freeAt = 0;

  roundTrip(): Promise<void> {
    return setTimeout(LATENCY_MS);
  }

  throttle(): Transform {
    return new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        this.#freeAt = Math.max(this.#freeAt, performance.now()) + chunk.length / BYTES_PER_MS;
        void setTimeout(this.#freeAt - performance.now(), undefined, { ref: false }).then(() => done(null, chunk));
      },
    });
  }
}
