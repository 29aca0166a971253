/** Something that the browser returned. It has no readable content until a `Mask` opens it. */
export class Unmasked<Value> {
  readonly #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  /** For `Mask` alone. */
  static unwrap<Value>(wrapped: Unmasked<Value>): Value {
    return wrapped.#value;
  }
}
