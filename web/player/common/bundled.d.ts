/** The text of a style sheet for a shadow root. esbuild needs `--loader:.shadow.css=text`. */
declare module "*.shadow.css" {
  const text: string;
  export default text;
}

/** The runtime's WebAssembly, in Base64. mk/player.mk says which file that is. */
declare module "runtime.wasm" {
  const base64: string;
  export default base64;
}
