#!/usr/bin/env bash
# Build the Debian package and print its path. --check runs lintian; other arguments go to CMake.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

check=false
[ "${1:-}" != --check ] || { check=true && shift; }
need dpkg-dev file
# A package has no ptconform-perf, so it needs no kernel source.
want_kernel_source() { :; }
build_tree build/package -DCMAKE_INSTALL_PREFIX=/usr -DPTCONFORM_LINUX_ARCHIVE= "$@"
cd "$root/build/package"
rm -f ./*.deb
umask 022
cpack >&2
if $check; then
    need lintian
    lintian --fail-on error ./*.deb >&2
fi
ls "$PWD"/*.deb
