# shellcheck shell=bash
# The build trees of the fuzz targets, under build/engines/.
# shellcheck source=tasks/common.bash
. "$(dirname "${BASH_SOURCE[0]}")/common.bash"

need clang libclang-rt-dev llvm afl++
export AFL_QUIET=1
# AFL++ may be built for another Clang than the system's default, and then needs that one's runtimes.
want "libclang-rt-$(afl-clang-fast -dumpversion 2>/dev/null | cut -d . -f 1)-dev"

# configure_engine libfuzzer|afl|coverage
configure_engine() {
    local options=(-DPTCONFORM_SANITIZE=ON -DPTCONFORM_FUZZ_ENGINE=-fsanitize=fuzzer)
    case $1 in
    libfuzzer)
        options+=(-DCMAKE_C_COMPILER=clang "-DCMAKE_C_FLAGS=-gline-tables-only -fsanitize=fuzzer-no-link")
        ;;
    afl) options+=(-DCMAKE_C_COMPILER=afl-clang-fast) ;;
    coverage)
        options=(-DCMAKE_C_COMPILER=clang -DPTCONFORM_FUZZ_ENGINE=replay -DCMAKE_BUILD_TYPE=None
            "-DCMAKE_C_FLAGS=-fprofile-instr-generate -fcoverage-mapping")
        ;;
    esac
    configure "build/engines/$1" "${options[@]}"
}

# build_engine ENGINE [BUILD TARGET]
build_engine() {
    configure_engine "$1"
    cmake --build "$root/build/engines/$1" --parallel "$(nproc)" --target "${2:-fuzzers}" >&2
}
