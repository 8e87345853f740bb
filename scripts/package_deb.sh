#!/usr/bin/env bash
# Packs a tree that `make install` filled as a Debian package: package_deb.sh TREE VERSION OUT-FOLDER -lLIBRARY...
#
# The libraries are those linked into the programs.
set -euo pipefail
tree=$1 version=$2 out=$3
shift 3

mapfile -t built_in < <("$(dirname "$0")/notices.sh" --packages "$@")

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
