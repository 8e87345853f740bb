// Small pictures and sounds, made on the spot.

export function square(colour) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"><rect width="128" height="128" fill="${colour}"/></svg>`;
}

/** So many seconds of silence, as a WAV file of 8,000 bytes a second. */
export function silence(seconds) {
  const size = 8000 * seconds;
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  for (const [at, word] of [
    [4, 36 + size],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, size],
  ])
    header.writeUInt32LE(word, at);
  return Buffer.concat([header, Buffer.alloc(size, 128)]);
}
