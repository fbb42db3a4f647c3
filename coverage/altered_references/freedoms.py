"""Checks that the suite passes decoders that take other legal choices than the reference."""
import argparse
import functools
import json
import operator
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from freedom_edits import EDITS
from harness import BIN, ROOT
from reference_copy import ReferenceCopy

HOOKS = Path(__file__).resolve().parent / "freedoms"
ROW = re.compile(r'^FREEDOM\(\w+, "([^"]+)", (\w+), (\w+),', re.M)


@dataclass(frozen=True)
class Decoder:
    name: str
    choices: list[str]
    only_required: bool = False  # the suite recommends against one of the choices

    def arguments(self, adapter: Path) -> list[str]:
        level = ["--level", "required"] if self.only_required else []
        return [*level, "--", "env", f"CHOICES={' '.join(self.choices)}", str(adapter)]


def build(folder: Path, *flags: str) -> Path:
    hooks = sorted(HOOKS.glob("*.c"))
    return ReferenceCopy(folder, hooks, f"-I{HOOKS}", "-include", "freedoms.h", *flags).build(EDITS)


def features(adapter: Path) -> list[str]:
    hello = subprocess.check_output([adapter, "--version"], text=True, env={"CHOICES": ""})
    return hello.split("features=")[1].split()[0].split(",")


def alone(adapter: Path) -> list[Decoder]:
    """One decoder for each freedom, and one for the lack of each feature."""
    rows = ROW.findall((HOOKS / "freedoms.def").read_text())
    return [Decoder(name, [name], level == "REQUIRED") for name, _, level in rows] + [
        Decoder(f"no-{name}", [f"no-{name}"]) for name in features(adapter) if name != "unfiltered"]


def together(adapter: Path) -> list[Decoder]:
    rows = ROW.findall((HOOKS / "freedoms.def").read_text())
    decoders = []
    for title, teams in ("eager", "EAGER"), ("lazy", "LAZY"), ("mixed", "EAGER LAZY NEITHER"):
        members = [(name, level) for name, team, level in rows if team in teams.split()]
        mixed = ["mixed"] if title == "mixed" else []
        decoders += [
            Decoder(title, mixed + [name for name, level in members if level == "ANY"]),
            Decoder(f"{title}-all", mixed + [name for name, _ in members], True)]
    lacking = [f"no-{name}" for name in features(adapter) if name != "unfiltered"]
    return [*decoders, Decoder("basic", lacking)]


def run_vectors(adapter: Path, decoder: Decoder) -> tuple[int, list[str]]:
    """How many vectors it passes, and a line for each failure."""
    report = adapter.with_name("report.json")
    result = subprocess.run(
        [BIN / "ptconform", "run", "--timeout", "60", "--json", report,
         *decoder.arguments(adapter)], capture_output=True, text=True, check=False)
    if result.returncode not in (0, 1):
        raise RuntimeError(result.stderr)
    results = json.loads(report.read_text())
    return results["totals"]["passed"], [
        f"{vector['id']} {failure['level']} {failure['signature']}"
        for vector in results["vectors"] for failure in vector["failures"]]


@functools.cache
def requests(adapter: Path) -> bytes:
    """All that the suite asks."""
    log = adapter.with_name("requests")
    subprocess.run([BIN / "ptconform", "run", "--timeout", "60", "--", "sh", "-c",
                    'tee "$0" | CHOICES= "$1"', log, adapter], capture_output=True, check=False)
    return log.read_bytes()


@functools.cache
def answers(adapter: Path, choices: str) -> list[int]:
    output = subprocess.check_output(adapter, input=requests(adapter), env={"CHOICES": choices})
    return [hash(answer) for answer in re.split(rb"(?m)^end\n", output)]


def changed_answers(adapter: Path, decoder: Decoder) -> int:
    """A choice that changes none has passed without being tested."""
    return sum(map(operator.ne, answers(adapter, ""), answers(adapter, " ".join(decoder.choices))))


def fuzz(adapter: Path, decoder: Decoder, *options: str) -> tuple[bool, str]:
    """Whether it passes, and what the fuzzer printed."""
    result = subprocess.run(
        [BIN / "ptconform", "fuzz", "--timeout", "60", "--out", adapter.with_name(decoder.name),
         *options, *decoder.arguments(adapter)],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return result.returncode == 0, result.stdout.strip()


def check(adapter: Path, decoder: Decoder, options: argparse.Namespace) -> bool:
    if options.fuzz:
        passed, text = fuzz(adapter, decoder, "--seconds", options.fuzz, "--seed", options.seed)
    else:
        count, alarms = run_vectors(adapter, decoder)
        summary = (f"{count} passed, {len(alarms)} alarms,"
                   f" {changed_answers(adapter, decoder)} answers unlike the reference's")
        passed, text = not alarms, "\n  ".join([summary, *alarms])
    print(f"{decoder.name}: {text}", flush=True)
    if not passed:
        print("  To see them: ptconform run", shlex.join(decoder.arguments(adapter)))
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev freedoms", description=__doc__,
                                     epilog="Example: ./dev freedoms --fuzz 600 mixed-all")
    parser.add_argument("names", nargs="*", metavar="DECODER",
                        help="a freedom, no-FEATURE or a team (docs/coverage.md); all by default")
    parser.add_argument("--fuzz", metavar="SECONDS", help="fuzz each, in place of the vectors")
    parser.add_argument("--seed", default="1", help="for the fuzzer")
    options = parser.parse_args()

    adapter = build(ROOT / "build" / "freedoms")
    decoders = {decoder.name: decoder for decoder in together(adapter) + alone(adapter)}
    for name in options.names:
        if name not in decoders:
            parser.error(f"there is no decoder '{name}'; choose from {' '.join(decoders)}")
    results = [check(adapter, decoders[name], options) for name in options.names or decoders]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
