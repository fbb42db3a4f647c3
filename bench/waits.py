"""What people wait for when they test a decoder, in wall time, each beside its baseline."""
import os
import sys
from pathlib import Path

from cores import CPU, captures
from measure import (BUILD, CAPTURE, PTCONFORM, PTREF, ROOT, Command, cost, heading, least,
                     peak_memory, row)

FAULTY = BUILD / "tests" / "faulty_adapter"
LIBFUZZER = BUILD / "engines" / "libfuzzer" / "fuzzers" / "ref_fuzz"
CASES, MANY_CASES = 30_000, 200_000


def adapter(name: str) -> Command:
    return ["--known-failures", ROOT / "conformance" / "known-failures" / f"{name}.txt",
            "--", BUILD / "bin" / f"ptconform-{name}"]


def seconds(command: Command, folder: Path, fault: str = "") -> float:
    result = cost(command, folder, env={**os.environ, "FAULT": fault})
    if result.status not in (0, 1):
        sys.exit(f"bench: status {result.status} from {' '.join(map(str, command))}")
    return result.wall


def report(work: str, time: float, baseline: str, baseline_time: float) -> None:
    row(work, f"{time:.2f}", baseline, f"{baseline_time:.2f}", f"{time / baseline_time:.2f}")


def time_runs(scratch: Path) -> None:
    for name in "ref", "perf", "libipt":
        alone, together = least([[PTCONFORM, "run", "-j1", *adapter(name)],
                                 [PTCONFORM, "run", *adapter(name)]],
                                scratch, lambda result: result.wall)
        report(f"`run`, {name}", together, "one job", alone)
    command: Command = [PTCONFORM, "run", "--", FAULTY]
    sound = seconds(command, scratch)
    for fault, what in ("always,hang", "in every case"), ("hang", "at each overflow"):
        report(f"`run`, a decoder that spins {what}", seconds(command, scratch, fault),
               "without the hang", sound)


def time_fuzzing(scratch: Path, seed: int) -> None:
    fuzz: Command = [PTCONFORM, "fuzz", "--seed", str(seed), "--cases", str(CASES), "--out", "."]
    work = f"`fuzz`, {CASES:,} cases"
    report(f"{work}, ref", seconds([*fuzz, *adapter("ref")], scratch),
           "one job", seconds([*fuzz, "-j1", *adapter("ref")], scratch))
    report(f"{work}, libipt", seconds([*fuzz, *adapter("libipt")], scratch),
           "perf", seconds([*fuzz, *adapter("perf")], scratch))
    listed: Command = [*fuzz, "--known-failures", "known.txt"]
    seconds([*listed, "--update-known-failures", "--stop-at-first", "--", FAULTY], scratch, "hang")
    for cases in CASES, MANY_CASES:
        report(f"`fuzz`, {cases:,} cases, a listed hang at each overflow",
               seconds([*listed, "--cases", str(cases), "--", FAULTY], scratch, "hang"),
               "without the hang", seconds([*fuzz, "--cases", str(cases), "--", FAULTY], scratch))


def time_diff(name: str, folder: Path, scratch: Path) -> None:
    def diff(build: Path) -> Command:
        return [build / "bin" / "ptconform", "diff", *CAPTURE, "--cpu", CPU, "--out",
                scratch / "found", "--", build / "bin" / "ptconform-perf"]

    other = os.environ.get("PTCONFORM_BASELINE")
    baseline = diff(Path(other).resolve()) if other else [PTREF, "decode", *CAPTURE, "--cpu", CPU]
    report(f"`diff` through perf, {name} ({peak_memory(diff(BUILD), folder) >> 20} MiB)",
           seconds(diff(BUILD), folder), "the other build" if other else "`ptref decode`",
           seconds(baseline, folder))


def time_libfuzzer(scratch: Path, seed: int) -> None:
    if not LIBFUZZER.exists():
        print("bench: run ./dev fuzz once to time libFuzzer", file=sys.stderr)
        return
    command: Command = [LIBFUZZER, f"-seed={seed}", f"-runs={CASES}", "-max_len=512",
                        "-len_control=0"]
    report(f"libFuzzer, {CASES:,} inputs to `ref-generated` from an empty corpus",
           seconds([*command, "-use_counters=0", "-entropic=0"], scratch),
           "its default options", seconds(command, scratch))


def run(scratch: Path, seed: int) -> None:
    heading("Work", "Wall, s", "Baseline", "Wall, s", "Ratio")
    time_runs(scratch)
    time_fuzzing(scratch, seed)
    for name, folder in captures(scratch).items():
        time_diff(name, folder, scratch)
    time_libfuzzer(scratch, seed)
