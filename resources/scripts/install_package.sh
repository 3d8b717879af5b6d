#!/bin/sh
# Installs the wheel in this folder, and verifies it. It needs no network.
# Usage: sh install.sh [--python PROGRAM] [ENVIRONMENT]
# ENVIRONMENT is a Python environment to install into, or a folder to make one in. The default is ./venv.
set -eu
unset CDPATH PYTHONPATH PYTHONHOME
here=$(cd "$(dirname "$0")" && pwd)
wanted=$(cat "$here/tools/python-version")

python=
environment=venv
while [ $# -gt 0 ]; do
    case $1 in
    --python=*) python=${1#*=} ;;
    --python) python=${2:?needs a program} && shift ;;
    -h | --help) sed -n '2,4s/^# //p' "$0" && exit ;;
    -*) echo "error: Unknown option $1. Try --help." >&2 && exit 2 ;;
    *) environment=$1 ;;
    esac
    shift
done

version_of() {
    "$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null
}

if [ -e "$environment/bin/python" ]; then
    python=$environment/bin/python
elif [ -z "$python" ]; then
    for name in "python$wanted" "python${wanted%.*}" python; do
        if [ -z "$python" ] && [ "$(version_of "$name")" = "$wanted" ]; then python=$name; fi
    done
fi
if [ -z "$python" ]; then
    echo "error: This wheel needs Python $wanted, which is not on PATH. Install it, or name it with --python." >&2
    exit 1
elif [ "$(version_of "$python")" != "$wanted" ]; then
    echo "error: This wheel needs Python $wanted, and $python is not that version." >&2
    exit 1
fi
exec "$python" -B "$here/tools/install_package.py" "$environment"
