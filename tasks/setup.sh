#!/usr/bin/env bash
# Install the packages that the build needs, and any that are named, but build nothing.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

if [[ ${1:-} == -* ]]; then
    echo "usage: ./dev setup [PACKAGE...]   (see docs/install.md)"
    [[ $1 =~ ^(-h|--help)$ ]] && exit 0 || exit 2
fi
need_build_packages
need "$@"
