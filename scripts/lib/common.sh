# shellcheck shell=bash
# What every set-up script needs. Source it; it sets $root to the checkout.

# shellcheck disable=SC2034 # Read by the scripts that source this file.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# Messages go to stderr, because stdout belongs to the program that ./run starts.
say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

# banner LINE...: a message that cannot be missed in a long log.
banner() {
    local rule
    printf -v rule '%78s' ''
    printf '%s\n' '' "${rule// /#}" "${@/#/#  }" "${rule// /#}" '' >&2
}

have() {
    command -v "$1" >/dev/null
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    ((status == 0)) || say "$output"
    return "$status"
}

# has_sha256 FILE SUM
has_sha256() {
    [[ -f $1 && $(sha256sum <"$1") == "$2  -" ]]
}
