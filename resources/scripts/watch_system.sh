# shellcheck shell=bash
# Bazel does not notice when the compiler or a system header changes. This lists them by content, removes
# the outputs that were made with other ones, and links STATE/cache to the part of the shared cache for these.
# Usage: watch_system.sh COMPILER TOOLS_ID PYTHON_ID OUTPUT_BASE STATE CACHE_PREFIX [PROGRAM...]
set -euo pipefail
compiler=$1 tools_id=$2 python_id=$3 output=$4 state=$5 cache=$6

make_writable() {
    find "$output/execroot" -type d ! -perm -u+w -exec chmod u+w {} +
}

remove_outputs() {
    find "$output/execroot" "$@" -print0 | xargs -0 -r rm -rf
}

# Bazel's links are absolute, so they are wrong in a build folder that was moved or copied. The compiled files
# can stay. If the folder's earlier path was not recorded, broken links show that it has moved.
mkdir -p "$state"
if [ -d "$output/execroot" ] && [ "$(cat "$state/place" 2>/dev/null)" != "$output" ] &&
    [[ -f $state/place || -n $(find "$output/execroot" -path '*/bazel-out/*' -xtype l -print -quit) ]]; then
    echo "The build folder has moved, so Bazel's links are made again."
    make_writable
    remove_outputs \( -type l -o -name '*.runfiles' -o -name '*.runfiles_manifest' \) -prune
    rm -rf "$output/external"
fi
echo "$output" >"$state/place"

{
    echo "program $tools_id"
    echo "python $python_id"
    bash "$(dirname "$0")/list_system.sh" "$compiler" "${@:7}"
} >"$state/system.new"

if [ -f "$state/system" ] && [ -d "$output/execroot" ] && ! cmp -s "$state/system" "$state/system.new"; then
    changed=$(sort "$state/system" "$state/system.new" | uniq -u)
    make_writable
    if grep -q ^program <<<"$changed"; then
        echo "The compiler or its tools have changed, so everything is compiled again."
        rm -rf "$output"/execroot/*/bazel-out "$output"/external/@local_config_*.marker
    fi
    if grep -q ^python <<<"$changed"; then
        echo "Python or NumPy has changed, so what uses their headers is compiled again."
        remove_outputs -path '*/bazel-out/*/external/local_config_python' -prune
        rm -f "$output"/external/@local_config_python.marker
    fi
    if grep -q ^library <<<"$changed"; then
        remove_outputs -path '*/bazel-out/*' -type f -name '*.so*' ! -name '*.params'
    fi
    if grep -q ^header <<<"$changed"; then
        echo "System headers have changed, so what includes them is compiled again."
        # A header is matched by the end of its path, because the compiler may reach it through a link, and a
        # new header may hide one of the same name in another folder.
        sed -n 's/^header [0-9]* [0-9]* //p' <<<"$changed" | sed 's|.*/include/|/include/|' >"$state/changed"
        { find "$output/execroot" -type f -name '*.d' -exec grep -lFf "$state/changed" {} + || true; } |
            sed 's/\.d$/.o/' | xargs -d '\n' -r rm -f
    fi
fi
mv "$state/system.new" "$state/system"

if [ -n "$cache" ]; then
    cache+=-$(sha256sum <"$state/system" | cut -c 1-12)
    mkdir -p "$cache"
    ln -sfn "$cache" "$state/cache"
fi
