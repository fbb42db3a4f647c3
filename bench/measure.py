"""Timing processes and making inputs, for the benchmarks."""
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Sequence

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PTREF = BUILD / "bin" / "ptref"
PTCONFORM = BUILD / "bin" / "ptconform"
CAPTURE = ["trace.pt", "--pages", "code"]

Command = Sequence["str | Path"]


@dataclass
class Cost:
    cpu: float  # seconds, with the children's
    wall: float
    status: int


def cost(command: Command, folder: Path, most_memory: int = 0, **options: Any) -> Cost:
    """Runs once. The memory limit counts all that is not a mapped file."""
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))

    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL,
                               preexec_fn=limit if most_memory else None, **options)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, process.returncode)


def least(commands: Sequence[Command], folder: Path,
          measure: Callable[[Cost], float]) -> list[float]:
    """Runs the commands in turn, at least three times and for a second, and keeps the best."""
    best = [float("inf")] * len(commands)
    spent, rounds = 0.0, 0
    while (rounds < 3 and spent < 20) or spent < 1:
        for index, command in enumerate(commands):
            result = cost(command, folder)
            if result.status not in (0, 1):
                sys.exit(f"bench: status {result.status} from {' '.join(map(str, command))}")
            best[index] = min(best[index], measure(result))
            spent += result.cpu
        rounds += 1
    return best


def least_cpu(commands: Sequence[Command], folder: Path) -> list[float]:
    return least(commands, folder, lambda result: result.cpu)


def peak_memory(command: Command, folder: Path) -> int:
    """In bytes. A child's own count of its peak would start at the size of this process."""
    report = subprocess.run(["time", "-f%M", *command], text=True, cwd=folder, check=False,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr
    return int(report.split()[-1]) << 10


def output(command: Command, folder: Path) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def generate(folder: Path, seed: int, size: str, *options: str) -> Path:
    subprocess.run([PTCONFORM, "generate", "-o", folder, "--seed", str(seed), "--size", size,
                    "--no-truth", *options], check=True, stdout=subprocess.DEVNULL)
    return folder


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f}"
