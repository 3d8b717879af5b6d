# shellcheck shell=bash
# Lists a compiler's programs, start files and system headers, one a line: KIND CHECKSUM SIZE PATH.
# It also runs on an executor's worker, where the compiler may be missing and the list is then shorter.
# Usage: list_system.sh COMPILER [PROGRAM...]
set -euo pipefail
compiler=$1

programs() {
    local name
    printf '%s\n' "$@"
    for name in cc1 cc1plus as ld ld.gold ld.lld; do
        command -v -- "$("$compiler" -print-prog-name="$name")" || true
    done
}

# The compiler copies these into every library that it links.
start_files() {
    local name
    for name in crti.o crtbeginS.o libc_nonshared.a libgcc.a libstdc++.a; do
        "$compiler" -print-file-name="$name"
    done | grep ^/ || true
}

headers() {
    "$compiler" -x c++ -E -v /dev/null 2>&1 >/dev/null | sed -n '/^#include </,/^End of/s/^ //p' |
        xargs -d '\n' -r -I '{}' find -L '{}' -type f 2>/dev/null || true
}

# checksums KIND. It skips a file that cannot be read, since the compiler cannot have used that either.
checksums() {
    { sort -u | xargs -d '\n' -r cksum 2>/dev/null || true; } | sed "s/^/$1 /"
}

programs "$@" | checksums program
start_files | checksums library
headers | checksums header
