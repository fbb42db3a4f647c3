#!/usr/bin/env bash
# Run one fuzz target under libFuzzer, or replay inputs: TARGET [-OPTION=VALUE...] [INPUT...].
# shellcheck source=tasks/fuzzing.bash
. "$(dirname "$0")/fuzzing.bash"

configure_engine libfuzzer
fuzzers=$root/build/engines/libfuzzer/fuzzers
if ! IFS=$'\t' read -r name program seeds kind known \
    < <(awk -F '\t' -v name="${1:-}" '$1 == name' "$fuzzers/targets.tsv"); then
    echo "usage: ./dev fuzz TARGET [-OPTION=VALUE...] [INPUT...]"
    echo "example: ./dev fuzz perf-generated -max_total_time=60"
    echo "The options are libFuzzer's. The targets are:"
    cut -f 1 "$fuzzers/targets.tsv" | xargs | fold -s
    [[ ${1:-} =~ ^(-h|--help)$ ]] && exit 0 || exit 2
fi
shift
build_engine libfuzzer "$program"

out=$root/build/fuzzing/$name
mkdir -p "$out/corpus"
inputs=("$out/corpus" "$seeds")
for argument; do
    [[ $argument == -* ]] || inputs=()
done
options=("-artifact_prefix=$out/")
[ -z "$kind" ] || options+=(-max_len=512 -len_control=0 -entropic=0 -use_counters=0)
export PTCONFORM_FUZZ_KIND=$kind PTCONFORM_FUZZ_OUT=$out G_SLICE=always-malloc
export PTCONFORM_FUZZ_KNOWN=${PTCONFORM_FUZZ_KNOWN:-$known}
exec "$fuzzers/$program" "${options[@]}" "$@" "${inputs[@]}"
