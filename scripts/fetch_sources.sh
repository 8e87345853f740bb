#!/usr/bin/env bash
# Fetches the sources of the libraries that a cross build compiles, from Debian, into the folder that is named.
# It needs the packages dpkg-dev and tcl. It keeps its own lists, so the machine's apt settings stay as they are.
set -euo pipefail
mkdir -p "$1"/apt/{lists/partial,cache,empty}
cd "$1"

# The sources come from the mirror and the release that the machine's own packages come from.
codename=$(. /etc/os-release && echo "$VERSION_CODENAME")
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep " $codename main\$" | sort -u > apt/sources.list
apt() {
    apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList="$PWD/apt/sources.list" \
        -o Dir::Etc::SourceParts="$PWD/apt/empty" -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" "$@"
}
apt update
apt source cadical jansson libedit libmd libpng1.6 libyaml sqlite3 utf8proc xxhash zlib > /dev/null
rm -r apt
find . -maxdepth 1 -type f -delete

# SQLite is compiled as one file, which its own makefile puts together.
cd sqlite3-*/
{ ./configure && make sqlite3.c; } > amalgamation.log 2>&1 || { cat amalgamation.log; exit 1; }
