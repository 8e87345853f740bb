#!/usr/bin/env bash
# Prints the notices of the libraries whose code is in the programs: notices.sh -lLIBRARY...
#
# Their licences ask that these go wherever the code does. Debian keeps each in a known place; on other systems the
# libraries are only named, and the packager adds the texts. With --packages first, it prints the packages' names.
set -euo pipefail

list_only=
[ "${1-}" != --packages ] || { list_only=1; shift; }

# xxHash is compiled from its header.
header=$(echo '#include <xxhash.h>' | ${CC:-cc} -M -x c - 2> /dev/null | grep -o '[^ ]*xxhash\.h' || echo xxhash.h)
files=("$header")
for library in "$@"; do files+=("$(${CC:-cc} -print-file-name="lib${library#-l}.a")"); done

for file in "${files[@]}"; do
    package=$(dpkg-query --search "$(realpath "$file")" 2> /dev/null | cut -d : -f 1 || true)
    if [ -n "$list_only" ]; then
        echo "$package"
        continue
    fi
    printf '\n\n==== The programs include code from %s ====\n\n' "${package:-${file##*/}}"
    cat "/usr/share/doc/$package/copyright" 2> /dev/null || echo "Its notice comes with its source."
done
