#!/usr/bin/env bash
# Packs a tree that `make install` filled as a Debian package: package_deb.sh TREE VERSION OUT-FOLDER -lLIBRARY...
#
# The libraries are those linked into the programs. Their licences ask that their notices go wherever they do.
set -euo pipefail
tree=$1 version=$2 out=$3
shift 3

package_of() { dpkg-query --search "$(realpath "$1")" | cut -d : -f 1; }

built_in=(libxxhash-dev) # compiled from its header
for library in "$@"; do
    built_in+=("$(package_of "$(${CC:-cc} -print-file-name="lib${library#-l}.a")")")
done
for package in "${built_in[@]}"; do
    printf '\n\n==== The programs include code from %s ====\n\n' "$package"
    # Slim images leave out /usr/share/doc, but for these files.
    cat "/usr/share/doc/$package/copyright"
done >> "$tree/usr/share/doc/codexc/copyright"

strip "$tree"/usr/bin/*
strip --strip-debug "$tree"/usr/lib/*.a
gzip -9n "$tree"/usr/share/man/man1/*

libc=$(objdump -T "$tree"/usr/bin/* | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
sources=$(dpkg-query --show -f '${source:Package} (= ${source:Version}), ' "${built_in[@]}")
mkdir "$tree/DEBIAN"
(cd "$tree" && find usr -type f | LC_ALL=C sort | xargs md5sum) > "$tree/DEBIAN/md5sums"
cat > "$tree/DEBIAN/control" << END
Package: codexc
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The codexc authors
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Section: devel
Priority: optional
Depends: libc6 (>= ${libc#GLIBC_}), libgcc-s1
Static-Built-Using: ${sources%, }
Description: compiler toolchain for game content
 Checks, builds and plays WorldCodex, Lattice, Cairn and Kaede Script.
END
chmod -R u+rwX,go=rX "$tree"
dpkg-deb --root-owner-group --build "$tree" "$out"
