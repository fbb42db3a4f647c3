#!/usr/bin/env bash
# Build the Debian package into build/package.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

need dpkg-dev file
# A package has no ptconform-perf, so it needs no kernel source.
build_tree build/package -DCMAKE_INSTALL_PREFIX=/usr -DPTCONFORM_LINUX_ARCHIVE=
cd "$root/build/package"
cpack >&2
ls "$PWD"/*.deb
