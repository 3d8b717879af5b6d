# shellcheck shell=bash
# Runs Bazel for a build with a remote cache or executor. Bazel's keys name the compiler and the system
# headers only by path, so this adds a digest of their content, from the list that watch_system.sh has made.
# It lets the executor compile only if a worker has the same files.
# Usage: shared_bazel.sh BAZEL OUTPUT_BASE STATE TARGET COMPILER [PROGRAM...] -- COMMAND ARGUMENT...
set -euo pipefail
bazel=$1 output=$2 state=$3 target=$4
shift 4
tools=()
while [ "$1" != -- ]; do
    tools+=("$1")
    shift
done
command=$2
shift 2

digest=$(sha256sum <"$state/system" | cut -c 1-32)
# PATH is in the key of every action, even of those that build tools, which old Bazels give no other variable.
export PATH=$PATH:/nonexistent/$digest
# These cover a build whose own flags fix the actions' PATH.
keyed=("--action_env=TF_WHEELWRIGHT_SYSTEM=$digest" "--host_copt=-DTF_WHEELWRIGHT_SYSTEM=$digest"
    "--host_linkopt=-L/nonexistent/$digest")

executor=
for argument; do
    case $argument in
    --remote_executor=*) executor=${argument#*=} ;;
    --nobuild) exec "$bazel" "$command" "${keyed[@]}" "$@" ;;
    esac
done
[[ $command == build && -n $executor ]] || exec "$bazel" "$command" "${keyed[@]}" "$@"

# Runs list_system.sh on a worker, as an action with the build's own options and so its platform properties.
list_worker() {
    local package=$state/aspect/worker options=() argument
    for argument; do
        case $argument in
        "$target") break ;;
        --aspects=* | --output_groups=*) ;;
        *) options+=("$argument") ;;
        esac
    done
    mkdir -p "$package"
    echo 'genrule(name = "list", srcs = ["list.sh"], outs = ["system"], cmd = "bash $< >$@")' >"$package/BUILD"
    {
        echo "# This line keeps an earlier answer from being reused: $(cat /proc/sys/kernel/random/uuid)"
        echo "set -- $(printf '%q ' "${tools[@]}")"
        cat "$(dirname "$0")/list_system.sh"
    } >"$package/list.sh"
    rm -f "$output"/execroot/*/bazel-out/*/*/external/wheelwright/worker/system
    "$bazel" build "${keyed[@]}" "${options[@]}" --genrule_strategy=remote --strategy=Genrule=remote \
        --noremote_local_fallback @wheelwright//worker:list >"$state/worker.log" 2>&1 || return
    cat "$output"/execroot/*/bazel-out/*/*/external/wheelwright/worker/system >"$state/worker"
}

# Linking is done here, so a worker's linkers and libraries do not matter.
used_to_compile() {
    grep -E '^(program|header) [0-9]+ [0-9]+ ' "$1" | grep -vE '^program .*[/-]ld(\.\w+)?$' | sort || true
}

# A worker may lack headers that this machine has, since no object that it makes can contain them.
differing_files() {
    comm -3 <(used_to_compile "$state/system") <(used_to_compile "$state/worker") |
        sed -nE 's/^(\t?program|\theader) [0-9]+ [0-9]+ //p' | awk '!seen[$0]++'
}

status=0
list_worker "$@" || status=$?
if ((status != 0)); then
    cat "$state/worker.log"
    exit "$status"
fi
differing_files >"$state/worker.differences"
[ -s "$state/worker.differences" ] || exec "$bazel" build "${keyed[@]}" "$@"

# The runner recognises this line.
echo "The executor's worker differs from this machine in $(head -n 1 "$state/worker.differences")"
echo "So everything is compiled here. $state/worker.differences lists all the files that differ."
arguments=("--remote_cache=$executor")
for argument; do
    [[ $argument == --remote_executor=* || $argument =~ ^--[a-z_]*strategy[a-z_]*=(.*[=,])?remote(,|$) ]] ||
        arguments+=("$argument")
done
exec "$bazel" build "${keyed[@]}" "${arguments[@]}"
