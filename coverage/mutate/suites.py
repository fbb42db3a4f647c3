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


class Runner:
    def __init__(self, ptconform: Path, vectors: Path) -> None:
        self.command = [str(ptconform), "run", "--vectors", str(vectors)]
        self.skips: list[str] = []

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
                for failure in vector["failures"]]

    def confirmed_failures(self, adapter: Path, *options: str) -> list[Failure]:
        try:
            found = self.failures(adapter, HASTY_SECONDS, *options)
            late = [failure["id"] for failure in found if "silent" in failure["signature"]]
            if not late or self.failures(adapter, PATIENT_SECONDS, "--only", late[0]):
                return found
        except Problem:
            pass  # the adapter may have been slow to start
        return self.failures(adapter, PATIENT_SECONDS, *options)


class Vectors(Runner):
    """A vector that the unchanged decoder fails in any way is left out."""

    def __init__(self, ptconform: Path, vectors: Path, unchanged: Path) -> None:
        super().__init__(ptconform, vectors)
        results = self.results(unchanged, PATIENT_SECONDS)
        self.usable = sum(vector["result"] == "passed" for vector in results)
        self.skips = [f"--skip={vector['id']}" for vector in results if vector["failures"]]
        self.has_long = any(fnmatchcase(vector["id"], LONG) and not vector["failures"]
                            for vector in results)

    def witness(self, adapter: Path) -> str:
        for option in "--skip", "--only":
            if self.has_long or option == "--skip":
                found = self.confirmed_failures(adapter, "--fail-fast", option, LONG, *self.skips)
                if found:
                    return str(found[0]["id"])
        return ""


class Baseline(Runner):
    """A case whose events the unchanged decoder gets wrong still counts in its other views."""

    def __init__(self, ptconform: Path, vectors: Path, unchanged: Path) -> None:
        super().__init__(ptconform, vectors)
        results = self.results(unchanged, PATIENT_SECONDS)
        self.failing = {(vector["id"], failure["view"])
                        for vector in results for failure in vector["failures"]}
        lost = {name for name, view in self.failing if view == "instructions"}
        self.usable = len({vector["id"].partition("/")[2]
                           for vector in results if vector["id"] not in lost})
        self.skips = [f"--skip={name}" for name in sorted(lost)]
        self.flawed = sorted({name for name, _ in self.failing} - lost)

    def witness(self, adapter: Path) -> str:
        others = [f"--skip={name}" for name in self.flawed]
        found = self.confirmed_failures(adapter, "--fail-fast", *self.skips, *others)
        if self.flawed and not found:
            found = self.confirmed_failures(adapter, *(f"--only={name}" for name in self.flawed))
        return next((str(failure["id"]) for failure in found
                     if (failure["id"], failure["view"]) not in self.failing), "")


class Fuzzer:
    """Runs the same cases on each adapter, and keeps the reduced witnesses."""

    def __init__(self, ptconform: Path, cases: int, unchanged: Path, witnesses: Path) -> None:
        self.witnesses = witnesses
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

    def witness(self, adapter: Path, name: str) -> str:
        finding = re.search(r"^NEW +\d+ +(\S+)(?:\n.* from case \d+: (.*))?",
                            self.fuzz(adapter, "--stop-at-first"), re.M)
        if finding and finding[2]:
            self.witnesses.mkdir(exist_ok=True)
            shutil.copy(finding[2], self.witnesses / f"{name}.yaml")
        return finding[1] if finding else ""
