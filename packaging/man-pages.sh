#!/usr/bin/env bash
# man-pages.sh BIN OUT ADAPTER...: a man page for each program and each command, from their --help.
set -euo pipefail
export PATH=$1:$PATH
out=$2
rm -rf "$out"
mkdir "$out"
version=$(ptconform --version)

# page COMMAND SUMMARY
page() {
    local name=${1// /-}
    help2man --no-info --locale C.UTF-8 --version-string "${version##* }" --source "$version" "$1" |
        sed -e "s/^\.TH [^\"]*/.TH ${name^^} /" -e "/^\.SH NAME/{n;c $name \\\\- $2" -e "}" \
            -e '/^\.SH EXAMPLE/a .nf' | gzip --best --no-name >"$out/$name.1.gz"
}

page ptref "the reference decoder for Intel Processor Trace"
for program in ptref ptconform; do
    "$program" --help | sed -n '/^Commands:/,/^$/s/^  //p' | while read -r command summary; do
        page "$program $command" "$summary"
    done
done
for adapter in "${@:3}"; do
    page "$adapter" "connect the decoder ${adapter#ptconform-} to ptconform"
done
page ptconform-nightly "fuzz a decoder under libFuzzer and AFL++"
page ptconform "test decoders of Intel Processor Trace"
