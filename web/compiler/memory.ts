/** An address in an instance's memory. WebAssembly passes it as a signed number, so past 2 GiB it is negative. */
export type Pointer = number;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function encode(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** C's values in an instance's memory. A view of it lasts only until the next call into the instance. */
export class Memory {
  constructor(private readonly memory: () => WebAssembly.Memory) {}

  view(pointer: Pointer, size: number): Uint8Array {
    return new Uint8Array(this.memory().buffer, pointer >>> 0, size >>> 0);
  }

  fields(pointer: Pointer): DataView {
    return new DataView(this.memory().buffer, pointer >>> 0);
  }

  /** The 32-bit word at an index of an array or a struct. */
  word(pointer: Pointer, index: number): number {
    return this.fields(pointer).getUint32(4 * index, true);
  }

  setWord(pointer: Pointer, value: number): void {
    this.fields(pointer).setUint32(0, value, true);
  }

  /** A copy of the bytes before the next NUL. */
  string(pointer: Pointer): Uint8Array {
    const rest = new Uint8Array(this.memory().buffer, pointer >>> 0);
    return rest.slice(0, rest.indexOf(0));
  }

  /** The caller has made room for the bytes and a NUL. */
  setString(pointer: Pointer, bytes: Uint8Array): void {
    const room = this.view(pointer, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
  }
}
