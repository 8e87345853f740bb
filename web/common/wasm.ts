/** Where a WebAssembly module comes from: its address, its bytes, or one that is already compiled. */
export type WasmSource = URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module;

/** Node's `fetch` reads no files. The module's name is in a variable, so that a bundler for browsers passes it by. */
async function readUrl(url: URL | string): Promise<BufferSource> {
  if (url instanceof URL && url.protocol === "file:" && "process" in globalThis) {
    const name = "node:fs/promises";
    const files: { readFile(url: URL): Promise<BufferSource> } = await import(
      /* webpackIgnore: true */ /* @vite-ignore */ name
    );
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

export async function compileWasm(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  return WebAssembly.compile(isAddress ? await readUrl(source) : (source as BufferSource));
}
