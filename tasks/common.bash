# shellcheck shell=bash
# What the tasks share: packages and build trees.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck source=tasks/packages.bash
. "$root/tasks/packages.bash"

# configure DIR [CMAKE OPTION...]: DIR is relative to the root.
configure() {
    need_build_packages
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
    need check clang libclang-rt-dev make git binutils python3-yaml python3-jsonschema
    # Those modules are installed for the system's Python, which may not be the first on the PATH.
    configure build/test -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang \
        -DPython3_EXECUTABLE="$(PATH=/usr/bin:$PATH command -v python3)" \
        -DPTCONFORM_TESTS=ON -DPTCONFORM_SANITIZE=ON -DPTCONFORM_WERROR=ON
}
