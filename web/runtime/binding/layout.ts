// Reads C's values out of the module's memory. A struct is described by its members in order, and is laid out as the
// wasm32 ABI does it: each member at the next multiple of its alignment, and the whole padded to the widest of those.
import type { Wasm } from "./wasm.js";

export interface Layout<T> {
  readonly size: number;
  readonly align: number;
  read(wasm: Wasm, address: number): T;
}

export interface Struct<T> extends Layout<T> {
  readonly offsets: Record<keyof T, number>;
}

function scalar<T>(size: number, read: Layout<T>["read"]): Layout<T> {
  return { size, align: size, read };
}

export const bool = scalar(1, (wasm, at) => wasm.view.getUint8(at) !== 0);
export const double = scalar(8, (wasm, at) => wasm.view.getFloat64(at, true));
/** A `uint32_t`, a `size_t` or an address. */
export const word = scalar(4, (wasm, at) => wasm.view.getUint32(at, true));
export const optionalText = scalar(4, (wasm, at) => wasm.textAt(word.read(wasm, at)));
export const text = converted(optionalText, (value) => value ?? "");

export function converted<T, U>(layout: Layout<T>, convert: (value: T, wasm: Wasm) => U): Layout<U> {
  return { ...layout, read: (wasm, at) => convert(layout.read(wasm, at), wasm) };
}

/** The names are in the order of the C enum. */
export function enumeration<const T extends string>(...names: T[]): Layout<T> {
  return converted(word, (index) => names[index]);
}

export function struct<T>(members: { [Name in keyof T]: Layout<T[Name]> }): Struct<T> {
  const names = Object.keys(members) as (keyof T)[];
  const offsets = {} as Record<keyof T, number>;
  let size = 0;
  let align = 1;
  for (const name of names) {
    offsets[name] = roundUp(size, members[name].align);
    size = offsets[name] + members[name].size;
    align = Math.max(align, members[name].align);
  }
  const read = (wasm: Wasm, at: number): T => {
    const value = {} as T;
    for (const name of names) value[name] = members[name].read(wasm, at + offsets[name]);
    return value;
  };
  return { size: roundUp(size, align), align, offsets, read };
}

function roundUp(size: number, align: number): number {
  return Math.ceil(size / align) * align;
}

export function readArray<T>(wasm: Wasm, layout: Layout<T>, address: number, count: number): T[] {
  return Array.from({ length: count }, (_, index) => layout.read(wasm, address + index * layout.size));
}

/** Gives `undefined` for NULL. */
export function readAt<T>(wasm: Wasm, layout: Layout<T>, address: number): T | undefined {
  return address ? layout.read(wasm, address) : undefined;
}

/** The value that `fill` leaves in an out parameter. */
export function readOut<T>(wasm: Wasm, layout: Layout<T>, fill: (out: number) => unknown): T {
  return wasm.borrow(layout.size, (out) => {
    fill(out);
    return layout.read(wasm, out);
  });
}

/** The same for a function that gives false where there is no value. */
export function findOut<T>(wasm: Wasm, layout: Layout<T>, fill: (out: number) => boolean): T | undefined {
  return wasm.borrow(layout.size, (out) => (fill(out) ? layout.read(wasm, out) : undefined));
}
