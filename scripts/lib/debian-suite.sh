# shellcheck shell=bash
# Downloads from any Debian suite on this machine's own mirror. A private list and cache
# leave the system's apt alone and need no root. Source it after common.sh.

# Prints the mirror that this machine takes Debian from. Fails on other distributions.
debian_mirror() {
    have apt-get || return 1
    # shellcheck disable=SC2016 # apt expands $(REPO_URI).
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' |
        grep -m1 . && return
    # A fresh container has no package index yet, so the mirror is recognised by its address.
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$'
}

# suite_apt deb|deb-src SUITE DIR ARGS...: runs `apt-get ARGS` in DIR, seeing that suite alone.
# Set $components to use components other than "main".
suite_apt() (
    local type=$1 suite=$2 destination=$3 mirror
    shift 3
    mirror=$(debian_mirror) || true
    if [[ -z $mirror ]]; then
        say "This machine has no Debian mirror."
        return 1
    fi

    # shellcheck disable=SC2154 # common.sh sets $root.
    local state=$root/build/apt/$suite-$type
    mkdir -p "$state/lists/partial" "$state/cache" "$destination" || return
    echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite ${components:-main}" \
        >"$state/sources.list"
    # apt's own user cannot write in the checkout, hence Sandbox::User.
    local apt=(apt-get -q
        -o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache"
        -o Dir::State::status=/dev/null -o "APT::Sandbox::User=$(id -un)"
        -o APT::Default-Release= -o Acquire::Languages=none -o Acquire::Retries=3)

    cd "$destination" && quietly "${apt[@]}" update --error-on=any && quietly "${apt[@]}" "$@"
)

# fetch_debian_source SUITE PACKAGE DIR: leaves the package's tarballs in DIR.
fetch_debian_source() {
    suite_apt deb-src "$1" "$3" source --download-only --tar-only --only-source "$2"
}

# fetch_debian_binary SUITE PACKAGE DIR: leaves PACKAGE_*.deb in DIR.
fetch_debian_binary() {
    suite_apt deb "$1" "$3" download "$2"
}
