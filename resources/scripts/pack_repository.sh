#!/usr/bin/env bash
# Packs a repository that Bazel has fetched, so that --override_repository can use it on another machine.
# Usage, in an empty folder: pack_repository.sh REPOSITORY ARCHIVE
set -euo pipefail
repository=$1 archive=$2

cp -a "$repository/." repository
chmod -R u+w repository
# Bazel links to BUILD files and other repositories by absolute paths, which the other machine does not have.
find repository -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    target=$(readlink "$link")
    rm "$link"
    [ ! -e "$target" ] || cp -RL "$target" "$link"
done
# The address of a git remote may hold a login.
rm -rf repository/.git
touch repository/WORKSPACE
mkdir -p "$(dirname "$archive")"
tar -cf "$archive" --owner=0 --group=0 repository
