#!/usr/bin/env bash
# Installs HEAD from a clone that is then deleted, and from its Debian package, and uses each from another folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone -q "file://$root" clone
make -s -C clone -j"$(nproc)" install dist deb PREFIX="$scratch/from clone" > make.log
tar -tzf clone/build/codexc-*.tar.gz | grep -c '/Makefile$' > /dev/null
dpkg-deb --extract clone/build/codexc_*.deb package
cp -r clone/examples .
rm -rf clone

for prefix in "$scratch/from clone" "$scratch/package/usr"; do
    rm -rf out
    "$prefix/bin/codexc" build examples -o out
    "$prefix/bin/codexc" test examples/world > /dev/null
    for building in examples/buildings/*.crn; do "$prefix/bin/cairn" check "$building"; done
    for story in examples/stories/*.ks; do "$prefix/bin/ks2op" "$story" > /dev/null; done
    flags=$(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --cflags --libs codexrt)
    for program in examples/embed/*.c; do eval "cc '$program' $flags -o embedded"; done
    for name in codexc cairn ks2op; do
        zgrep -q '^\.SH SYNOPSIS' "$prefix/share/man/man1/$name".1*
        bash -n "$prefix/share/bash-completion/completions/$name"
    done
done

make -s -C "$root" uninstall PREFIX="$scratch/from clone"
[ -z "$(find "$scratch/from clone" -type f)" ]
echo "installed, used and removed"
