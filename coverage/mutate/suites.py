"""Three ways to test an adapter. Each first learns what the unchanged decoder fails.

`witness` names a case that shows the fault, or gives an empty string.
"""
import json
import re
import shutil
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from subjects import Problem

# A time-out counts only if it happens again with the longer limit.
HASTY_SECONDS, PATIENT_SECONDS = 2, 10
# The few vectors with such a count in their id take most of the time, so they run last.
LONG = "*0000*"

Failure = dict[str, Any]


def is_silent(failure: Failure) -> bool:
    return "silent" in failure["signature"]


class Vectors:
    """A case shows a fault by failing in a way in which it does not fail the unchanged decoder."""

    def __init__(self, ptconform: Path, vectors: Path, unchanged: Path) -> None:
        self.command = [str(ptconform), "run", "--vectors", str(vectors)]
        results = self.results(unchanged, PATIENT_SECONDS)
        # A pin excuses one failure of one vector, where a `bug:` entry might excuse the fault too.
        pins = Path(f"{vectors}.known")
        pins.write_text("".join(f"{vector['id']} {failure['signature']}  # unchanged\n"
                                for vector in results for failure in vector["failures"]))
        self.command.append(f"--known-failures={pins}")
        self.passed = {vector["id"] for vector in results if vector["result"] == "passed"}
        # A silent hang would cost its time-out for every fault.
        self.skips = [f"--skip={vector['id']}" for vector in results
                      if any(map(is_silent, vector["failures"]))]
        has_long = any(fnmatchcase(name, LONG) for name in self.passed)
        self.rounds = [["--skip", LONG], ["--only", LONG]] if has_long else [[]]

    @property
    def usable(self) -> int:
        return len(self.passed)

    def results(self, adapter: Path, seconds: int, *options: str) -> list[dict[str, Any]]:
        report = adapter.with_suffix(".json")
        result = subprocess.run(
            [*self.command, "--json", report, "--timeout", str(seconds), *options, "--", adapter],
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace",
            check=False)
        if result.returncode not in (0, 1):
            raise Problem(result.stderr.strip() or f"ptconform ended with {result.returncode}")
        return list(json.loads(report.read_text())["vectors"])

    def failures(self, adapter: Path, seconds: int, *options: str) -> list[Failure]:
        return [{**failure, "id": vector["id"]}
                for vector in self.results(adapter, seconds, *options)
                for failure in vector["failures"] if "known" not in failure]

    def confirmed_failures(self, adapter: Path, *options: str) -> list[Failure]:
        try:
            found = self.failures(adapter, HASTY_SECONDS, *options)
            late = [failure["id"] for failure in found if is_silent(failure)]
            if not late or self.failures(adapter, PATIENT_SECONDS, "--only", late[0]):
                return found
        except Problem:
            pass  # the adapter may have been slow to start
        return self.failures(adapter, PATIENT_SECONDS, *options)

    def witness(self, adapter: Path) -> str:
        for selection in self.rounds:
            if found := self.confirmed_failures(adapter, "--fail-fast", *selection, *self.skips):
                return str(found[0]["id"])
        return ""


class Baseline(Vectors):
    """Intel's cases, of which some have two readings."""

    @property
    def usable(self) -> int:
        return len({name.partition("/")[2] for name in self.passed})


class Fuzzer:
    """Runs the same cases on each adapter, and keeps the reduced witnesses."""

    def __init__(self, ptconform: Path, cases: int, unchanged: Path, witnesses: Path) -> None:
        self.ptconform, self.unchanged, self.witnesses = ptconform, unchanged, witnesses
        self.command = [str(ptconform), "fuzz", f"--cases={cases}", f"--timeout={PATIENT_SECONDS}",
                        f"--known-failures={unchanged}.known"]
        self.fuzz(unchanged, "--update-known-failures")

    def fuzz(self, adapter: Path, option: str) -> str:
        result = subprocess.run(
            [*self.command, option, "--out", adapter.parent / "found", "--", adapter],
            capture_output=True, text=True, errors="replace", check=False)
        if result.returncode not in (0, 1):
            raise Problem(result.stderr.strip() or f"ptconform ended with {result.returncode}")
        return result.stdout

    def fails_unchanged(self, vector: str) -> bool:
        """The list may lack a rare bug of the decoder's own, which is not the planted fault."""
        return subprocess.run([self.ptconform, "run", "--vectors", vector, "--", self.unchanged],
                              capture_output=True, check=False).returncode == 1

    def witness(self, adapter: Path, name: str) -> str:
        finding = re.search(r"^NEW +\d+ +(.+)(?:\n.* from case \d+: (.*))?",
                            self.fuzz(adapter, "--stop-at-first"), re.M)
        if finding and finding[2]:
            if self.fails_unchanged(finding[2]):
                return ""
            self.witnesses.mkdir(exist_ok=True)
            shutil.copy(finding[2], self.witnesses / f"{name}.yaml")
        return finding[1] if finding else ""
