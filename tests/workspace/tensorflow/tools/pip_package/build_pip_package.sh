#!/usr/bin/env bash
# Usage, from the top of the source: build_pip_package FOLDER_FOR_THE_WHEEL
set -euo pipefail

python=$(sed -n 's/.*PYTHON_BIN_PATH="\(.*\)"/\1/p' .tf_configure.bazelrc)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
info=$tree/tensorflow-2.14.1.dist-info

mkdir -p "$info" "$tree/tensorflow" "$1"
cp "$0".runfiles/small_workspace/tensorflow/{__init__.py,libkernels.so} "$tree/tensorflow"
printf '%s\n' 'Metadata-Version: 2.1' 'Name: tensorflow' 'Version: 2.14.1' >"$info/METADATA"
printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: false' "Tag: py3-none-linux_$(uname -m)" >"$info/WHEEL"
"$python" -m wheel pack --dest-dir "$1" "$tree"
