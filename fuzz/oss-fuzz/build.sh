#!/usr/bin/env bash
# Builds every fuzz target into $OUT, for OSS-Fuzz and ClusterFuzzLite (docs/oss-fuzz.md).
set -euo pipefail

# Both run a copy of this file, $SRC/build.sh, with the project beside it.
root=$(dirname "$0")/../..
[ -f "$root/fuzz/oss-fuzz/build.sh" ] || root=${SRC:?}/ptconform

: "${CC:?}" "${CXX:?}" "${LIB_FUZZING_ENGINE:?}" "${OUT:?}"
work=${WORK:-$root/build}/oss-fuzz

# The engines are written in C++, so that compiler links. The machines that run the targets have
# none of our shared libraries, so those go along in lib/.
cmake -S "$root" -B "$work" -G Ninja --log-level=NOTICE -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_C_COMPILER=$CC" "-DCMAKE_C_FLAGS=${CFLAGS:-}" \
    "-DPTCONFORM_FUZZ_ENGINE=$LIB_FUZZING_ENGINE" \
    "-DCMAKE_C_LINK_EXECUTABLE=$CXX ${CXXFLAGS:-} <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>" \
    -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON "-DCMAKE_INSTALL_RPATH=\$ORIGIN/lib" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags
cmake --build "$work" --parallel "$(nproc)" --target fuzzers

# A target gets past a decoder's known crashes by its own signal handlers, which ClusterFuzz's
# default options would keep it from installing.
decoder_options() {
    printf '%s\n' '[libfuzzer]' 'max_len = 512' 'len_control = 0' 'timeout = 120' \
        '[asan]' 'allow_user_segv_handler = 1' '[ubsan]' 'allow_user_segv_handler = 1'
}

mkdir -p "$OUT/lib"
while IFS=$'\t' read -r name program seeds kind known; do
    if [ ! -f "$work/fuzzers/$program" ]; then
        echo "$name: left out, as its decoder is not installed" >&2
        continue
    fi
    # A decoder's program takes its kind from the end of its name.
    cp "$work/fuzzers/$program" "$OUT/$name"
    rm -f "$OUT/${name}_seed_corpus.zip"
    [ ! -d "$seeds" ] || zip -qrj "$OUT/${name}_seed_corpus.zip" "$seeds"
    if [ -n "$kind" ]; then
        cp "$known" "$OUT/$name.known"
        decoder_options >"$OUT/$name.options"
    fi
    ldd "$work/fuzzers/$program" |
        awk '$3 ~ /^\// && $1 !~ /^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so/ { print $3 }' |
        xargs -r cp -uL -t "$OUT/lib"
done <"$work/fuzzers/targets.tsv"
