import type { Wasm } from "./wasm.js";

/**
 * Something that the module has allocated. C wants an image to outlive whatever runs it, so a handle counts those that
 * depend on it and is freed after the last of them. A game may therefore dispose of things in any order.
 */
export class Handle {
  readonly #address: number;
  readonly #free: () => void;
  readonly #needs: Handle[] = [];
  #users = 1;
  #disposed = false;

  constructor(
    readonly wasm: Wasm,
    readonly noun: string,
    address: number,
    free: () => void,
  ) {
    this.#address = address;
    this.#free = free;
  }

  get address(): number {
    if (this.#disposed) throw new Error(`the ${this.noun} has been disposed of`);
    return this.#address;
  }

  dependOn(other: Handle): this {
    other.#users++;
    this.#needs.push(other);
    return this;
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.#release();
  }

  #release(): void {
    if (--this.#users > 0) return;
    this.#free();
    for (const needed of this.#needs) needed.#release();
  }
}
