"""`./dev coverage`, once its programs are built: measures, prints the table, writes the pages."""
import html
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Collection

import exempt
import tracefile
from tracefile import Line, Place, branch_ratio, line_ratio, ratio

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CORE = ROOT / "ref"
BIN, BUILD = ROOT / "build/bin", ROOT / "build/coverage"
PAGES = BUILD / "html"
LCOV_OPTIONS = ("--quiet", "--rc", "lcov_branch_coverage=1")
LEAST_BRANCHES = 0.95


def run(*command: object, worst_status: int = 0) -> str:
    result = subprocess.run(list(map(str, command)), check=False, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if not 0 <= result.returncode <= worst_status:
        print(result.stdout[-4000:], f"coverage: {command[0]} failed", sep="\n", file=sys.stderr)
        sys.exit(2)
    return result.stdout


def measure(name: str, objects: Path, sources: str, *command: object) -> dict[Place, Line]:
    for counts in objects.rglob("*.gcda"):
        counts.unlink()
    run(*command, worst_status=int(name == "perf"))
    info = BUILD / f"{name}.info"
    run("lcov", *LCOV_OPTIONS, "--capture", "--directory", objects, "--include", sources,
        "--exclude", CORE / "text/*", "--output-file", info)
    return tracefile.read(info.read_text())


def measure_vectors(name: str, objects: Path, sources: str) -> dict[Place, Line]:
    """A first run learns what fails. With those failures pinned, the second looks for no causes,
    so the decoder sees nothing but the vectors."""
    report, pins = BUILD / f"{name}.json", BUILD / f"{name}.known"
    command = (BIN / "ptconform", "run", "--timeout", 120, "--json", report)
    adapter = ("--", BUILD / f"bin/ptconform-{name}")
    failures = []
    if name != "ref":
        run(*command, *adapter, worst_status=1)
        failures = [(vector["id"], failure) for vector in json.loads(report.read_text())["vectors"]
                    for failure in vector["failures"]]
    pins.write_text("".join(f"{vector} {failure['signature']}  # first run\n"
                            for vector, failure in failures))
    # A process that crashes or is killed loses all its counts.
    skips = [f"--skip={vector}" for vector, failure in failures
             if failure["kind"] == "crash" or "silent" in failure["signature"]]
    return measure(name, objects, sources, *command, "--known-failures", pins, *skips, *adapter)


def show(counts: tuple[int, int]) -> str:
    tenths = 1000 * counts[0] // max(counts[1], 1)
    return f"{counts[0]:5}/{counts[1]:<5}{tenths / 10:5.1f}%"


def print_row(title: str, lines: Collection[Line]) -> None:
    print(f"{title:42}{show(line_ratio(lines))}  {show(branch_ratio(lines))}")


def quote(place: Place) -> str:
    text = place[0].read_text().splitlines()[place[1] - 1].strip()
    return f"{place[0].relative_to(ROOT)}:{place[1]}: {text}"


def report_reference() -> list[str]:
    objects = BUILD / "ref/CMakeFiles/ptref_library.dir"
    lines = measure_vectors("ref", objects, f"{CORE}/*")
    tests = "|".join((BUILD / "core-tests.txt").read_text().split())
    tested = measure("unit", objects, f"{CORE}/*", "ctest", "--test-dir", BUILD,
                     "-R", f"^({tests})$")
    missed = {place for place, line in lines.items() if not line.ran}
    listed, stale = exempt.read((HERE / "unit-tested.txt").read_text(), CORE, missed)
    reachable = [line for place, line in lines.items() if place not in listed]
    print_row("reference core", lines.values())
    print_row(f"  without the {len(listed)} lines in unit-tested.txt", reachable)

    taken, branches = branch_ratio(reachable)
    return [*(f"no vector runs {quote(place)}" for place in sorted(missed - listed)),
            *(f"no unit test runs {quote(place)}" for place in sorted(listed)
              if not tested[place].ran),
            *(f"unit-tested.txt: stale entry: {entry}" for entry in stale),
            *[f"under {LEAST_BRANCHES:.0%} of the branches"] * (taken < LEAST_BRANCHES * branches)]


def report_perf() -> None:
    lines = measure_vectors("perf", BUILD / "conformance/adapters/perf/CMakeFiles/perf_decoder.dir",
                            "*/intel-pt-decoder/intel-pt-*decoder.c")
    if json.loads((BUILD / "perf.json").read_text())["totals"]["failed"]:
        print("perf failed anew in its second run, so these counts may be wrong:")
    for file in sorted({file for file, _ in lines}):
        print_row(f"perf: {file.name}", [line for place, line in lines.items() if place[0] == file])


def write_rules_page(rows: list[tuple[str, bool, int, int]], decoders: list[str]) -> None:
    links = "".join(f'<li><a href="{name}/index.html">{name}</a>' for name in decoders)
    table = "".join(f"<tr><td>{html.escape(rule)}<td>{'yes' if shown else 'no'}"
                    f"<td>{vectors}<td>{cases}\n" for rule, shown, vectors, cases in rows)
    (PAGES / "index.html").write_text(
        '<!doctype html><meta charset="utf-8"><title>What the vectors reach</title>\n'
        "<style>body{font-family:sans-serif} td,th{padding:0 1em;text-align:left}</style>\n"
        f"<h1>What the vectors reach</h1><h2>Lines and branches</h2><ul>{links}</ul>\n"
        "<h2>Rules</h2><table><tr><th>Rule<th>A trace can show it<th>Vectors that cite it"
        f"<th>Generated cases that name it\n{table}</table>\n")


def report_rules(decoders: list[str]) -> list[str]:
    vectors = json.loads((BUILD / "ref.json").read_text())["vectors"]
    cited = Counter(rule for vector in vectors for rule in vector["rules"])
    rows = [(rule, shown == "1", cited[rule], int(cases)) for rule, shown, cases
            in map(str.split, run(BIN / "ptconform-rules-named").splitlines())]
    write_rules_page(rows, decoders)
    showable = [row for row in rows if row[1]]
    print(f"\nOf {len(rows)} rules, a trace can show {len(showable)}:")
    print(f"{'  cited by a vector':42}{show(ratio(row[2] > 0 for row in showable))}")
    print(f"{'  named by the generator':42}{show(ratio(row[3] > 0 for row in showable))}")
    return [f"no vector cites {row[0]}" for row in showable if not row[2]]


def main() -> int:
    print(f"{'From the vectors alone':42}{'lines':^17}  {'branches':^17}".rstrip())
    problems = report_reference()
    decoders = ["ref"]
    if (BUILD / "linux-source.txt").read_text():
        decoders.append("perf")
        report_perf()
    for name in decoders:
        run("genhtml", *LCOV_OPTIONS, "--branch-coverage", "--output-directory", PAGES / name,
            BUILD / f"{name}.info")
    problems += report_rules(decoders)
    print(f"\nIn detail: {os.path.relpath(PAGES / 'index.html')}", *problems, sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
