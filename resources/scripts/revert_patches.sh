# shellcheck shell=bash
# Takes the patches that we applied earlier out of the source, which is the current folder.
# Usage: revert_patches.sh RECORDS [NAME_TO_KEEP...]
set -euo pipefail
records=$1
[ -d "$records" ] || exit 0

# The newest first, since it may build on an older one.
while read -r name; do
    [[ " ${*:2} " != *" $name "* ]] || continue
    patch=(patch -p1 --force --no-backup-if-mismatch --input="$records/$name")
    # The closest fit decides, as when it was applied. One that fits forwards has been taken out already.
    for fuzz in --fuzz={0,1,2} none; do
        if [ "$fuzz" = none ]; then
            echo "error: The source has changed around a patch that this plan does not want: $records/$name" >&2
            echo "Take that patch out by hand, and delete its file." >&2
            exit 1
        elif "${patch[@]}" "$fuzz" --reverse --dry-run &>/dev/null; then
            echo "Taking out a patch that this plan does not want:"
            "${patch[@]}" "$fuzz" --reverse
            break
        elif "${patch[@]}" "$fuzz" --forward --dry-run &>/dev/null; then
            break
        fi
    done
    rm "$records/$name"
done < <(ls -t "$records")
rmdir --ignore-fail-on-non-empty "$records"
