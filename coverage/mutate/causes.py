"""Plants faults in perf and in the reference, and measures how well they are told apart."""
import argparse
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Optional

from faults import Fault, in_seeded_order
from subjects import ROOT, SUBJECTS, Problem
from workshop import Workshop

CASES = 4000
# Trials with a list fuzz several times, so they leave out the faults that make every case slow.
QUICK_SECONDS = 40
APART, QUIET = "two or three are kept apart", "a listed fault stays quiet"

Cause = dict[str, Any]
Results = dict[str, Optional[bool]]  # whether each trial went well; None if it could not be made


@dataclass(frozen=True)
class News:
    """What `run` reports that the decoder's list lacks."""

    causes: list[Cause]
    failures: set[tuple[str, str]]  # the vector and the signature

    @property
    def vectors(self) -> set[str]:
        return {vector for vector, _ in self.failures}


@dataclass(frozen=True)
class Caught:
    fault: Fault
    adapter: Path
    news: News


class Bench:
    """One decoder with its own list of known failures, to which the planted faults are new."""

    def __init__(self, name: str, build: Path, out: Path) -> None:
        self.subject, self.out = SUBJECTS[name](build), out
        self.workshop = Workshop(build, self.subject)
        self.ptconform = build / "bin/ptconform"
        self.known = ROOT / f"conformance/known-failures/{name}.txt"

    def plant(self, *faults: Fault) -> Optional[Path]:
        folder = self.out / "+".join(fault.id for fault in faults)
        objects = []
        for file in {fault.file for fault in faults}:
            text = file.read_text()
            for fault in sorted(faults, key=lambda fault: -fault.start):
                text = fault.plant(text) if fault.file == file else text
            (folder / file.stem).mkdir(parents=True, exist_ok=True)
            objects.append(self.workshop.compile(file, text, folder / file.stem))
        return self.workshop.link(*filter(None, objects)) if all(objects) else None

    def call(self, adapter: Path, known: Path, *words: "str | Path",
             seconds: Optional[int] = None) -> str:
        done = subprocess.run([self.ptconform, *words, "-j1", "--known-failures", known, "--",
                               adapter], capture_output=True, text=True, errors="replace",
                              timeout=seconds, check=False)
        if done.returncode not in (0, 1):
            raise Problem(f"{adapter}: {done.stderr.strip()}")
        return done.stdout

    def news(self, adapter: Path, *options: "str | Path") -> News:
        with tempfile.NamedTemporaryFile(dir=self.out) as file:
            self.call(adapter, self.known, "run", "--json", file.name, *options)
            report = json.loads(Path(file.name).read_text())
        return News([cause for cause in report["causes"] if not cause["known"]],
                    {(vector["id"], failure["signature"]) for vector in report["vectors"]
                     for failure in vector["failures"] if "known" not in failure})

    def findings(self, adapter: Path, known: Path, seed: int, *options: str) -> list[str]:
        """The files of the new ones."""
        printed = self.call(adapter, known, "fuzz", f"--cases={CASES}", f"--seed={seed}", "--out",
                            adapter.parent / "found", *options, seconds=3 * QUICK_SECONDS)
        return re.findall(r"^NEW .*\n.* from case \d+: (.*)", printed, re.M)

    def try_alone(self, fault: Fault) -> Optional[Caught]:
        adapter = self.plant(fault)
        news = self.news(adapter) if adapter else None
        return Caught(fault, adapter, news) if adapter and news and news.causes else None

    def try_together(self, group: list[Caught]) -> Results:
        """A cause belongs to the fault that fails most of its vectors, or else to the smaller."""
        adapter = self.plant(*(one.fault for one in group))
        if not adapter:
            return {APART: None}
        news = self.news(adapter)
        owners = {max(group, key=lambda one: (len(one.news.vectors & set(cause["vectors"])),
                                              -len(one.news.vectors))).fault
                  for cause in news.causes
                  if any(one.news.vectors & set(cause["vectors"]) for one in group)}
        apart = len(owners) == len(group) and len(news.causes) <= len(group) + 2
        all_show = all((one.news.failures & news.failures).difference(
            *(other.news.failures for other in group if other is not one)) for one in group)
        return {APART: apart, f"{APART}, if each has a failure of its own":
                apart if all_show else None}

    def try_listed(self, listed: Caught, second: Caught, seed: int) -> Results:
        """The list is written by one update: of `run` or of `fuzz`, by turns."""
        known = Path(shutil.copy(self.known, listed.adapter.parent))
        if seed % 2:
            self.call(listed.adapter, known, "run", "--update-known-failures",
                      seconds=2 * QUICK_SECONDS)
        else:
            self.findings(listed.adapter, known, seed, "--update-known-failures")
        quiet = not self.findings(listed.adapter, known, seed + 1, "--stop-at-first")
        both, found = self.plant(listed.fault, second.fault), None
        if both and self.findings(second.adapter, self.known, seed + 1, "--stop-at-first"):
            found = any(self.news(second.adapter, "--vectors", vector).causes
                        for vector in self.findings(both, known, seed + 1))
        return {QUIET: quiet, "a second fault is found": found}


def caught_faults(bench: Bench, seed: int, count: int, pool: ThreadPoolExecutor) -> list[Caught]:
    faults = (fault for fault in in_seeded_order(bench.subject.files, seed)
              if not bench.subject.exclusion(fault))
    caught: list[Caught] = []
    while len(caught) < count and (batch := list(itertools.islice(faults, count - len(caught)))):
        caught += filter(None, pool.map(bench.try_alone, batch))
    return caught


def groups_of(caught: list[Caught], seed: int) -> Iterator[list[Caught]]:
    """One for each fault, which comes first. Faults in one function are likely to be related."""
    dice = random.Random(seed)
    for one in caught:
        group = {one.fault.function: one}
        for other in dice.sample(caught, len(caught)):
            group.setdefault(other.fault.function, other)
        if len(group) > 1:
            yield list(group.values())[:dice.choice((2, 3))]


def measure(bench: Bench, arguments: argparse.Namespace) -> Iterator[tuple[str, Optional[bool]]]:
    def try_listed(number: int, group: list[Caught]) -> Results:
        try:
            return bench.try_listed(group[0], group[1], arguments.seed + number)
        except subprocess.TimeoutExpired:
            return {QUIET: None}

    with ThreadPoolExecutor(arguments.jobs) as pool:
        caught = caught_faults(bench, arguments.seed, arguments.faults, pool)
        for one in caught:
            print(f"{one.fault.id} {one.fault.function}: {one.fault.before}  =>  {one.fault.after}")
            for cause in one.news.causes:
                print(f"{len(cause['vectors']):8} {cause['title']} ({', '.join(cause['rules'])})")
            yield "one fault gives one cause", len(one.news.causes) == 1
        groups = list(groups_of(caught, arguments.seed))
        for group, results in zip(groups, pool.map(bench.try_together, groups[:arguments.groups])):
            print("+".join(one.fault.id for one in group), "together:", results, flush=True)
            yield from results.items()
        for group, results in zip(groups, pool.map(try_listed, range(arguments.lists), groups)):
            print(f"{group[0].fault.id} listed, {group[1].fault.id} added:", results, flush=True)
            yield from results.items()


def main() -> int:
    parser = argparse.ArgumentParser("./dev causes", description=__doc__)
    add = parser.add_argument
    add("decoders", nargs="*", default=["perf", "ref"], metavar="DECODER", help="perf, ref or both")
    add("--seed", type=int, default=1, metavar="S", help="which faults (1)")
    add("--faults", type=int, default=40, metavar="N", help="how many for each decoder (40)")
    add("--groups", type=int, default=40, metavar="N", help="trials of two or three faults (40)")
    add("--lists", type=int, default=20, metavar="N", help="trials of a listed fault (20)")
    add("-j", "--jobs", type=int, default=os.cpu_count(), metavar="N", help="trials at once")
    add("--build", type=Path, default=ROOT / "build", metavar="DIR", help="another build tree")
    add("--out", type=Path, metavar="DIR", help="for the faulty adapters (BUILD/causes)")
    arguments = parser.parse_args()
    if not set(arguments.decoders) <= {"perf", "ref"}:
        parser.error("the decoders are perf and ref")
    build = arguments.build.resolve()
    out = (arguments.out or build / "causes").resolve()
    try:
        counts = Counter(result for name in arguments.decoders
                         for result in measure(Bench(name, build, out), arguments))
    except (Problem, OSError) as problem:
        print(f"causes: {problem}", file=sys.stderr)
        return 2
    for trial in dict.fromkeys(trial for trial, _ in counts):
        good, bad, left_out = (counts[trial, outcome] for outcome in (True, False, None))
        print(f"{trial}: {good} of {good + bad}, and {left_out} left out")
    return 0


if __name__ == "__main__":
    sys.exit(main())
