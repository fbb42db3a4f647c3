# shellcheck shell=bash
# Installs packages with apt. PTCONFORM_PACKAGES says which: all (the default), required or none.
packages_to_install=${PTCONFORM_PACKAGES:-all}
if [[ ! $packages_to_install =~ ^(all|required|none)$ ]]; then
    echo "dev: PTCONFORM_PACKAGES must be all, required or none, not '$packages_to_install'" >&2
    exit 2
fi
command -v apt-get >/dev/null || packages_to_install=none

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

is_offered() {
    LC_ALL=C apt-cache policy "^${1//+/[+]}\$" | grep 'Candidate: [0-9]' >/dev/null
}

apt_get() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2
}

install_packages() {
    echo "dev: installing $*" >&2
    # An update fails if any one source does, which need not be the one that has these packages.
    apt_get update || true
    apt_get install --no-install-recommends "$@"
}

# need PACKAGE...: installs those that are missing, or stops.
need() {
    [ "$packages_to_install" != none ] || return 0
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}" || {
        echo "dev: cannot install ${missing[*]}. To go on without them, set PTCONFORM_PACKAGES=none;" \
            "docs/install.md lists what the build needs." >&2
        exit 2
    }
}

# want PACKAGE...: installs those that are missing and that this system offers. It never fails.
want() {
    [ "$packages_to_install" = all ] || return 0
    local package
    for package; do
        if ! is_installed "$package" && is_offered "$package"; then
            install_packages "$package" || echo "dev: going on without $package" >&2
        fi
    done
}

# The name of the package holds the kernel's version, and one system can offer several.
want_kernel_source() {
    [ "$packages_to_install" = all ] || return 0
    compgen -G '/usr/src/linux-source-*.tar.*' >/dev/null ||
        want "$(apt-cache pkgnames linux-source | sort --version-sort | tail -n 1)"
}

need_build_packages() {
    need gcc libc6-dev cmake ninja-build pkgconf gawk python3 \
        libzydis-dev libglib2.0-dev libjansson-dev libyaml-dev \
        libelf-dev libdw-dev libiberty-dev libzstd-dev
    want help2man libipt-dev linux-perf
    want_kernel_source
}
