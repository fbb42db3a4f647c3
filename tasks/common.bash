# shellcheck shell=bash
# What the tasks share: packages and build trees.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    gcc libc6-dev cmake ninja-build pkg-config gawk xz-utils python3 help2man
    libzydis-dev libglib2.0-dev libjansson-dev libyaml-dev
    libelf-dev libdw-dev libbz2-dev libiberty-dev libzstd-dev
    libipt-dev linux-source-6.12 linux-perf
)

# need PACKAGE...: installs the Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "dev: this is not Debian; make sure that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "dev: installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure DIR [CMAKE OPTION...]: DIR is relative to the root.
configure() {
    need "${build_packages[@]}"
    # A tree that the user configured keeps its generator.
    local generator=(-G Ninja)
    [ ! -f "$root/$1/CMakeCache.txt" ] || generator=()
    cmake -S "$root" -B "$root/$1" "${generator[@]}" --log-level=NOTICE "${@:2}" >&2
}

# build_tree DIR [CMAKE OPTION...]
build_tree() {
    configure "$@"
    cmake --build "$root/$1" --parallel "$(nproc)" >&2
}

configure_tests() {
    need check clang libclang-rt-14-dev make git binutils python3-yaml python3-jsonschema
    # Those modules are installed for the system's Python, which may not be the first on the PATH.
    configure build/test -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang \
        -DPython3_EXECUTABLE="$(PATH=/usr/bin:$PATH command -v python3)" \
        -DPTCONFORM_TESTS=ON -DPTCONFORM_SANITIZE=ON -DPTCONFORM_WERROR=ON
}
