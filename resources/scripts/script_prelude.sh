# shellcheck shell=bash disable=SC2034
# Begins every exported script, less these two lines.
set -euo pipefail
unset "${!TF_@}" PYTHONPATH PYTHONHOME CDPATH
export LC_ALL=C.UTF-8 PYTHONUNBUFFERED=1
cache_home=${XDG_CACHE_HOME:-$HOME/.cache}
data_home=${XDG_DATA_HOME:-$HOME/.local/share}
downloads=$cache_home/tf-wheelwright/downloads
actions=$cache_home/tf-wheelwright/actions
tools=$data_home/tf-wheelwright/tools
script=$(readlink -f -- "$0")

fail() {
    echo "error: $*" >&2
    exit 1
}

enter_build_folder() {
    mkdir -p -- "$1"
    cd -- "$1"
    build=$PWD
    [ -e .wheelwright-script ] || [ -z "$(ls -A)" ] || fail "$build holds other files; name a new folder"
    touch .wheelwright-script
    trap stop_bazel EXIT
}

# ENGINE ARGUMENT... IMAGE. Starts this script again inside, where it goes on from here.
enter_container() {
    [ -n "${IN_WHEELWRIGHT_CONTAINER-}" ] || exec "${@:1:$#-1}" --env=IN_WHEELWRIGHT_CONTAINER=1 \
        --env=XDG_CACHE_HOME="$cache_home" --env=XDG_DATA_HOME="$data_home" \
        --volume="$script:/build.sh:ro" "${@: -1}" /build.sh "$build"
}

stop_bazel() {
    local server
    server=$(cat "$build/bazel/server/server.pid.txt" 2>/dev/null) || return 0
    if grep -qsF -- "$build/bazel" "/proc/$server/cmdline"; then kill "$server"; fi
}

sha256_of() {
    sha256sum <"$1" | cut -c 1-64
}

# URL FILE CHECKSUM [FOLDER_OF_ARCHIVES [trusted]]. The checksum is a SHA-256, the address of one, or empty.
# A trusted folder's file is not held to it.
download() {
    local sum=$3 got=$2.part own=${4:+$4/${1##*/}} curl=(curl --fail --location --proto-redir '=https')
    mkdir -p "$(dirname "$2")"
    [ ! -L "$2" ] || rm "$2"
    if [ -f "$own" ]; then
        ln -sf "$own" "$2"
        got=$2
        [ -z "${5-}" ] || sum=
    elif [ -f "$2" ] && { [ "$(sha256_of "$2")" = "$sum" ] ||
        { [[ -z $sum || $sum == *://* ]] && grep -qsx "$(sha256_of "$2")" "$2.received"; }; }; then
        return 0
    else
        # 33 means that the server cannot resume.
        "${curl[@]}" --continue-at - --output "$2.part" "$1" ||
            { [ $? = 33 ] && "${curl[@]}" --output "$2.part" "$1"; } || fail "cannot download $1"
    fi
    if [ -n "$sum" ]; then
        if [ -f "$own" ] && [ -f "$4/${sum##*/}" ]; then
            sum=$(<"$4/${sum##*/}")
        elif [[ $sum == *://* ]]; then
            sum=$("${curl[@]}" --silent --show-error "$sum")
        fi
        sum=${sum,,}
        if [ "$(sha256_of "$got")" != "${sum:0:64}" ]; then
            rm "$got"
            fail "$1 does not have its published checksum"
        fi
    fi
    [ ! -f "$own" ] || return 0
    sha256_of "$2.part" >"$2.received"
    mv "$2.part" "$2"
}

empty_folder() {
    rm -rf "$1"
    mkdir -p "$1"
}

extract() {
    empty_folder "$2.part"
    if [[ ${1,,} == *.zip ]]; then unzip -q "$1" -d "$2.part"; else tar -xf "$1" -C "$2.part"; fi
    local top
    mapfile -d '' top < <(find "$2.part" -mindepth 1 -maxdepth 1 -print0)
    [ "${#top[@]}" = 1 ] && [ -d "${top[0]}" ] || top=("$2.part")
    rm -rf "$2"
    mv "${top[0]}" "$2"
    rm -rf "$2.part"
}

write_file() {
    mkdir -p "$(dirname "$1")"
    printf %s "$2" >"$1"
}

# FILE PROGRAM [FIRST_ARGUMENTS]
write_launcher() {
    write_file "$1" "#!/usr/bin/env bash
[ \"\$1\" = --version ] && exec ${2@Q} --version
exec $(printf '%q ' "${@:2}")\"\$@\"
"
    chmod +x "$1"
}

bazel_version_in() {
    grep -sm 1 -oE '^[0-9][[:alnum:]_.-]*' "$1" || echo "$2"
}

# FILE SOURCE [RECORD_OF_A_LATER_PATCH...]
# The closest fit decides: with fuzz, a patch that only removes lines fits in reverse almost anywhere.
apply_patch() {
    local fuzz later records=$2/.tf-wheelwright-patches patch=(patch -p1 --force --no-backup-if-mismatch --directory="$2" --input="$1")
    for fuzz in --fuzz={0,1,2}; do
        "${patch[@]}" "$fuzz" --reverse --dry-run &>/dev/null && return 0
        if "${patch[@]}" "$fuzz" --forward --dry-run &>/dev/null; then
            "${patch[@]}" "$fuzz" --forward
            install -D -m 644 "$1" "$records/$(sha256_of "$1").patch"
            return
        fi
    done
    # It is there already, under a later patch that has changed the same lines.
    for later in "${@:3}"; do
        [ ! -e "$records/$(sha256_of "$1").patch" ] || [ ! -e "$records/$later" ] || return 0
    done
    "${patch[@]}" --forward --dry-run || true
    fail "$1 does not fit this source, so it was not applied"
}

# FILE SOURCE
# Only an exact fit shows that the source is the one that the patch was written for.
apply_optional_patch() {
    local record patch=(patch -p1 --force --fuzz=0 --no-backup-if-mismatch --directory="$2" --input="$1")
    record=$2/.tf-wheelwright-patches/$(sha256_of "$1").patch
    "${patch[@]}" --reverse --dry-run &>/dev/null && return 0
    if "${patch[@]}" --forward --dry-run &>/dev/null; then
        "${patch[@]}" --forward
        install -D -m 644 "$1" "$record"
    elif [ ! -e "$record" ]; then
        echo "The optional patch $(basename "$1" .patch) does not fit this source. The build goes on without it."
    fi
}

# A question that is still asked takes its default. Old scripts loop for ever on a refused answer.
with_defaults() {
    timeout --foreground 900 "$@" < <(printf '\n%.0s' {1..100})
}

change_time() {
    stat -c %y "$1" 2>/dev/null || true
}

# configure can fail with status 0, or replace an answer by its default.
expect_rewritten() {
    configured=$1
    [ "$(change_time "$1")" != "$2" ] || fail "configure did not write $1"
}

expect_line() {
    grep -qF -- "$1" "$configured" || fail "$configured lacks: $1"
}

expect_no_line() {
    ! grep -qF -- "$1" "$configured" || fail "$configured has: $1"
}

# FROM TO [SUFFIX]
collect_wheel() {
    local wheel newest=
    for wheel in "$1"/*"${3:-.whl}"; do
        if [ "$wheel" -nt "$newest" ]; then newest=$wheel; fi
    done
    [ -n "$newest" ] || fail "there is no wheel in $1"
    empty_folder "$2"
    install -m 644 "$newest" "$2"
}
