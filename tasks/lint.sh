#!/usr/bin/env bash
# Check format and lint, of the files given or of all.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

need clang-format clang-tidy shellcheck flake8 mypy
configure_tests
cd "$root"

# matching REGEX: the files to check whose names match.
matching() {
    printf '%s\n' "${files[@]}" | { grep -E "$1" || true; }
}

files=("$@")
[ $# -gt 0 ] || mapfile -t files < <(git ls-files --cached --others --exclude-standard)

matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror
matching '\.[ch]$' | xargs -r python3 tasks/layers.py
matching '\.(sh|bash)$|^dev$|^\.ci/run$' | xargs -r shellcheck --external-sources
if command -v rustfmt >/dev/null; then
    matching '\.rs$' | xargs -r rustfmt --check --edition 2021
fi
matching '\.py$' | xargs -r flake8
matching '\.py$' | sed '/_test\.py$/d' | xargs -r mypy --strict --cache-dir build/mypy
# A file that this machine does not build, for lack of an optional decoder, cannot be parsed.
matching '\.c$' | while read -r file; do
    if grep -qF "\"$root/$file\"" build/test/compile_commands.json; then
        echo "$file"
    else
        echo "lint: $file is not built here, so clang-tidy skips it" >&2
    fi
done | xargs -r -n 4 -P "$(nproc)" clang-tidy --quiet -p build/test 2> >(grep -v ' generated\.$' >&2)
echo "lint: clean"
