#!/usr/bin/env bash
# Fuzz every target, or the adapter after `--`, with libFuzzer and AFL++. See --help.
# shellcheck source=tasks/fuzzing.bash
. "$(dirname "$0")/fuzzing.bash"

configure build
targets=(nightly-job)
trees=(libfuzzer afl coverage)
for argument; do
    case $argument in
    -h | --help) trees=() && break ;;
    --) targets+=(ptconform-fuzz) && trees=() && break ;;
    esac
done
cmake --build "$root/build" --parallel "$(nproc)" --target "${targets[@]}" >&2
for tree in "${trees[@]}"; do
    build_engine "$tree"
done
exec "$root/build/bin/ptconform-nightly" --builds "$root/build/engines" --out "$root/build/nightly" "$@"
