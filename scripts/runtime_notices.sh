#!/usr/bin/env bash
# Prints the notices of the code in the runtime's WebAssembly: ours, xxHash's, and that of ZIG's C library or Debian's.
set -euo pipefail

cat LICENSE
printf '\n==== xxHash ====\n\n'
sed -n '1,/\*\//{ /\*\//d; s|^/\{0,1\} \{0,1\}\* \{0,1\}||; p; }' "$(pkg-config --variable=includedir libxxhash)/xxhash.h"
if ! command -v "${ZIG:-zig}" > /dev/null; then
    printf '\n==== wasi-libc ====\n\n'
    sed 's|\*/|* /|g' /usr/share/doc/wasi-libc/copyright
    exit
fi
library=$("${ZIG:-zig}" env | sed -n 's/.*lib_dir[ "=:]*\([^"]*\)".*/\1/p')
printf '\n==== musl ====\n\n'
sed -n '/^Copyright/,/^---/{ /^---/q; p; }' "$library/libc/musl/COPYRIGHT"
printf '\n==== wasi-libc ====\n\n'
cat "$library/libc/wasi/LICENSE-MIT"
