// A script's values, copied to and from JavaScript's. Both directions work through a queue and not by recursion, so no
// depth of nesting overflows the stack, and both keep what is shared and what is cyclic.
import { findOut, readOut } from "../binding/layout.js";
import { CodexDatum, CodexField } from "../binding/structs.js";
import { collect, type Wasm } from "../binding/wasm.js";
import { outOfMemory } from "../errors.js";

/** A value of a script. */
export type Datum = null | boolean | number | string | Datum[] | { [key: string]: Datum };

type Container = Extract<Datum, object>;
type RawDatum = ReturnType<typeof CodexDatum.read>;

const [NULL, BOOLEAN, NUMBER, STRING, ARRAY, OBJECT] = [0, 1, 2, 3, 4, 5];

function lend<T>(wasm: Wasm, raw: RawDatum, use: (address: number) => T): T {
  return wasm.borrow(CodexDatum.size, (at) => {
    const { offsets } = CodexDatum;
    wasm.view.setUint32(at + offsets.type, raw.type, true);
    wasm.view.setFloat64(at + offsets.number, raw.number, true);
    wasm.view.setUint32(at + offsets.text, raw.text, true);
    wasm.view.setUint32(at + offsets.container, raw.container, true);
    return use(at);
  });
}

/** @internal */
export function readDatum(wasm: Wasm, root: RawDatum): Datum {
  const copies = new Map<number, [RawDatum, Container]>();
  const shallow = (raw: RawDatum): Datum => {
    if (raw.type === BOOLEAN) return raw.number !== 0;
    if (raw.type === NUMBER) return raw.number;
    if (raw.type === STRING) return wasm.textAt(raw.text) ?? "";
    if (raw.type === NULL) return null;
    const entry = copies.get(raw.container) ?? [raw, raw.type === ARRAY ? [] : {}];
    copies.set(raw.container, entry);
    return entry[1];
  };
  const result = shallow(root);
  // Iterating over a Map also visits the entries that are added meanwhile.
  for (const [raw, copy] of copies.values()) {
    const elements = collect((index) =>
      findOut(wasm, CodexField, (out) => lend(wasm, raw, (at) => wasm.test("codex_datum_element", at, index, out))),
    );
    for (const { name, value } of elements) {
      if (Array.isArray(copy)) copy.push(shallow(value));
      else defineMember(copy, name ?? "", shallow(value));
    }
  }
  return result;
}

/** An assignment would take the key `__proto__` for the object's prototype. */
function defineMember(object: object, key: string, value: Datum): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** @internal Lends the address of a CodexDatum that holds a copy of the value. */
export function withDatum<T>(wasm: Wasm, story: number, root: Datum, use: (address: number) => T): T {
  const copies = new Map<Container, RawDatum>();
  const containerFor = (value: Container): RawDatum => {
    const type = Array.isArray(value) ? ARRAY : OBJECT;
    const raw =
      copies.get(value) ?? readOut(wasm, CodexDatum, (out) => wasm.call("codex_story_container", out, story, type));
    copies.set(value, raw.type === NULL ? outOfMemory() : raw);
    return raw;
  };
  const shallow = <U>(value: Datum, then: (address: number) => U): U => {
    if (value !== null && typeof value === "object") return lend(wasm, containerFor(value), then);
    const type =
      value === null ? NULL : typeof value === "string" ? STRING : typeof value === "number" ? NUMBER : BOOLEAN;
    return wasm.withText(typeof value === "string" ? value : undefined, (text) =>
      lend(wasm, { type, number: type === STRING ? 0 : Number(value), text, container: 0 }, then),
    );
  };
  if (root !== null && typeof root === "object") containerFor(root);
  for (const [value, raw] of copies) {
    const members = Array.isArray(value) ? value.map((it) => [undefined, it] as const) : Object.entries(value);
    for (const [key, member] of members) {
      const put = (into: number) => shallow(member, (at) => wasm.test("codex_story_put", story, into, key, at));
      if (!lend(wasm, raw, put)) outOfMemory();
    }
  }
  return shallow(root, use);
}
