#!/usr/bin/env bash
# Build the Debian package into build/package.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

need dpkg-dev file
# A package uses the system's shared libraries, and has no ptconform-perf.
build_tree build/package -DCMAKE_INSTALL_PREFIX=/usr -DPTCONFORM_ARCHIVES=OFF -DPTCONFORM_LINUX_ARCHIVE=
cd "$root/build/package"
cpack >&2
ls "$PWD"/*.deb
