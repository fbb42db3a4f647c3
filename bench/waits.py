"""What people wait for when they test a decoder, in wall time, each beside its baseline."""
import os
import re
import subprocess
import sys
from pathlib import Path

from cores import CPU, captures
from measure import (BUILD, CAPTURE, PTCONFORM, PTREF, ROOT, Command, cost, heading, least,
                     peak_memory, row)

FAULTY = BUILD / "tests" / "faulty_adapter"
LIBFUZZER = BUILD / "engines" / "libfuzzer" / "fuzzers" / "ref_fuzz"
CASES = 30_000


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
    report(f"{work}, a listed hang at each overflow",
           seconds([*listed, "--", FAULTY], scratch, "hang"),
           "without the hang", seconds([*fuzz, "--", FAULTY], scratch))


def time_diff(name: str, folder: Path, scratch: Path) -> None:
    diff: Command = [PTCONFORM, "diff", *CAPTURE, "--cpu", CPU, "--out", scratch / "found",
                     "--", BUILD / "bin" / "ptconform-perf"]
    report(f"`diff` through perf, {name} ({peak_memory(diff, folder) >> 20} MiB)",
           seconds(diff, folder), "`ptref decode` printing it on one core",
           seconds([PTREF, "decode", *CAPTURE, "--cpu", CPU, "-j1"], folder))


def time_libfuzzer(scratch: Path, seed: int) -> None:
    if not LIBFUZZER.exists():
        print("bench: run ./dev fuzz once to time libFuzzer", file=sys.stderr)
        return
    log = subprocess.run([LIBFUZZER, f"-seed={seed}", "-max_total_time=20", "-max_len=512",
                          "-len_control=0", "-entropic=0", "-use_counters=0",
                          "-print_final_stats=1"],
                         cwd=scratch, text=True, capture_output=True, check=True).stderr
    rate = re.findall(r"average_exec_per_sec: *(\d+)", log)[0]
    print(f"\nlibFuzzer tries {rate} inputs a second on `ref-generated`, from an empty corpus.")


def run(scratch: Path, seed: int) -> None:
    heading("Work", "Wall, s", "Baseline", "Wall, s", "Ratio")
    time_runs(scratch)
    time_fuzzing(scratch, seed)
    for name, folder in captures(scratch).items():
        time_diff(name, folder, scratch)
    time_libfuzzer(scratch, seed)
