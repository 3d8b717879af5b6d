# shellcheck shell=bash
# Applies a patch that the build can do without to the source, which is the current folder.
# Only an exact fit shows that the source is the one that the patch was written for.
# Usage: patch_if_it_fits.sh PATCH RECORD
set -euo pipefail
patch=(patch -p1 --force --fuzz=0 --no-backup-if-mismatch --input="$1")

if "${patch[@]}" --forward --dry-run &>/dev/null; then
    "${patch[@]}" --forward
    install -D -m 644 "$1" "$2"
elif [ ! -e "$2" ]; then
    echo "The optional patch $(basename "$1" .patch) does not fit this source. The build goes on without it."
fi
