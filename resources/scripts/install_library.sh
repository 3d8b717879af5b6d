#!/bin/sh
# Unpacks the library that lies beside this script, then builds its example program and runs it.
# Usage: sh install.sh [FOLDER]. The library gets a folder of its own in FOLDER, by default the current one.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

fail() {
    echo "error: $*" >&2
    exit 1
}

(cd "$here" && sha256sum --quiet -c SHA256SUMS) || fail "The package is damaged. Copy it again."
mkdir -p -- "${1:-.}"
into=$(cd -- "${1:-.}" && pwd)
set -- "$here"/*.tar.gz
prefix=$into/$(basename "$1" .tar.gz)
work=$(mktemp -d "$into/.install-XXXXXX")
trap 'rm -rf "$work"' EXIT
if [ -e "$prefix" ]; then
    echo "$prefix is there already, so it is verified as it is."
else
    tar -xzf "$1" -C "$work"
    mv "$work"/* "$prefix"
fi

cd "$prefix"/share/*/example
source=example.c compiler=${CC:-cc}
[ -e "$source" ] || source=example.cc compiler=${CXX:-c++}
command -v "$compiler" >/dev/null ||
    fail "The library is in $prefix, but it cannot be verified without the compiler $compiler."
# These are the flags that pkg-config would give. It need not be installed.
flags=$(tr ' ' '\n' <"$(ls "$prefix"/lib/pkgconfig/*.pc)" | grep -E '^-(D|l|std=|pthread)')
# shellcheck disable=SC2086 # Each flag is a word.
"$compiler" -w "$source" -o "$work/example" -I"$prefix/include" -L"$prefix/lib" -Xlinker -rpath="$prefix/lib" $flags ||
    fail "The example program cannot be built against the library on this machine."
"$work/example" || fail "The library does not work on this machine."
echo "The library is in $prefix, and it works on this machine."
