#!/usr/bin/env bash
# Run the suite against every decoder that can be built. Arguments go to CMake.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

build_tree build "$@"
cd "$root"
results=build/conform
rm -rf "$results"
mkdir "$results"

status=0
reports=()
while read -r -u 3 name remedy; do
    if [ -n "$remedy" ]; then
        echo "$name: not built; $remedy"
        continue
    fi
    # The table comes last, so a run that went as expected shows only its last line.
    # The time limit is long because the largest vectors take perf seconds on a slow machine.
    if build/bin/ptconform run --timeout 60 --allow-news --json "$results/$name.json" \
        --known-failures "conformance/known-failures/$name.txt" \
        -- "build/bin/ptconform-$name" >"$results/$name.log"; then
        if grep -q "^NEWS" "$results/$name.log"; then
            sed -n "/^total/,\$p" "$results/$name.log"
        else
            tail -n 1 "$results/$name.log"
        fi
    else
        status=$(($? > status ? $? : status))
        cat "$results/$name.log"
    fi
    [ ! -f "$results/$name.json" ] || reports+=("$results/$name.json")
done 3<build/adapters.txt

printf '\nEach failure in detail: %s\n\n' "$results/report.html"
build/bin/ptconform report --html "$results/report.html" "${reports[@]}"
exit "$status"
