#!/usr/bin/env bash
# Installs HEAD from a clone that is then deleted, and from its Debian package, and uses each from another folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone -q "file://$root" clone
make -s -C clone -j"$(nproc)" install dist deb PREFIX="$scratch/from clone" > make.log
diff <(git -C clone ls-files | sort) <(tar -tzf clone/build/codexc-*.tar.gz | grep -v '/$' | cut -d / -f 2- | sort)

# dpkg installs into a root of its own, which knows this machine's packages so that the dependencies are checked.
dpkg_here() { PATH=$PATH:/usr/sbin:/sbin dpkg --root="$scratch/package" --log=dpkg.log --force-not-root "$@" &> dpkg.out ||
    { cat dpkg.out; false; }; }
mkdir -p package/var/lib/dpkg/{info,updates}
dpkg-query --status libc6 libgcc-s1 > package/var/lib/dpkg/status
dpkg_here --install clone/build/codexc_*.deb
dpkg_here --verify codexc
grep -q 'code from libyaml' package/usr/share/doc/codexc/copyright

# A packager's flags: with link-time optimisation too, the libraries export only our prefix.
make -s -C clone -j"$(nproc)" BUILD=packager SHARED_LIBS=1 CFLAGS='-O0 -flto' all
[ -z "$(gcc-nm -g --defined-only clone/packager/lib/*.a | awk 'NF == 3 && $3 !~ /^(codex|_)/')" ]
clone/packager/bin/codexc check clone/examples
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
    flags=$(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --cflags --libs codexc)
    eval "cc examples/library/greet.c $flags -o greet"
    [ "$(./greet)" = 'Good evening. Is that a table for 2?' ]
    grep -q 'code from libxxhash' "$prefix/share/doc/codexc/copyright"
    for name in codexc cairn ks2op; do
        zgrep -q '^\.SH SYNOPSIS' "$prefix/share/man/man1/$name".1*
        source "$prefix/share/bash-completion/completions/$name"
    done
    COMP_WORDS=(codexc check --format s)
    _codexc codexc s --format
    [ "${COMPREPLY[*]}" = sarif ]
done

make -s -C "$root" uninstall PREFIX="$scratch/from clone"
dpkg_here --purge codexc
[ -z "$(find "$scratch/from clone" package -type f -not -path 'package/var/*')" ]
echo "installed, used and removed"
