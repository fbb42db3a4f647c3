"""Checks that the suite passes decoders that take other legal choices than the reference."""
import argparse
import json
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Iterator

from harness import BIN, ROOT

ADAPTER = BIN / "ptconform-freedoms"
FOLDER = ROOT / "build" / "freedoms"
# The name, team and level of each freedom.
ROWS = re.findall(r'^FREEDOM\(\w+, "([^"]+)", (\w+), (\w+),',
                  Path(__file__).with_name("freedoms.def").read_text(), re.M)


@dataclass(frozen=True)
class Decoder:
    name: str
    choices: list[str]
    only_required: bool = False  # the suite recommends against one of the choices

    def arguments(self) -> list[str]:
        level = ["--level", "required"] if self.only_required else []
        return [*level, "--", "env", f"CHOICES={' '.join(self.choices)}", str(ADAPTER)]


def features() -> list[str]:
    hello = subprocess.check_output([ADAPTER, "--version"], text=True, env={"CHOICES": ""})
    return hello.split("features=")[1].split()[0].split(",")


def alone() -> list[Decoder]:
    """One decoder for each freedom, and one for the lack of each feature."""
    return [Decoder(name, [name], level == "REQUIRED") for name, _, level in ROWS] + [
        Decoder(f"no-{name}", [f"no-{name}"]) for name in features() if name != "unfiltered"]


def together() -> list[Decoder]:
    decoders = []
    for title, teams in ("eager", "EAGER"), ("lazy", "LAZY"), ("mixed", "EAGER LAZY NEITHER"):
        members = [(name, level) for name, team, level in ROWS if team in teams.split()]
        mixed = ["mixed"] if title == "mixed" else []
        decoders += [
            Decoder(title, mixed + [name for name, level in members if level == "ANY"]),
            Decoder(f"{title}-all", mixed + [name for name, _ in members], True)]
    lacking = [f"no-{name}" for name in features() if name != "unfiltered"]
    return [*decoders, Decoder("basic", lacking)]


@dataclass
class Result:
    passed: int  # answers
    changed: int  # a choice that changes no answer has passed without being tested
    alarms: list[str]


def run_vectors(decoders: list[Decoder], vectors: Path = ROOT / "vectors") -> Iterator[Result]:
    """`changed` counts the answers unlike those of the first decoder."""
    choices = [" ".join(decoder.choices) for decoder in decoders]
    with subprocess.Popen([BIN / "freedoms-check", vectors, *choices],
                          stdout=subprocess.PIPE) as check:
        for decoder, result in zip(decoders, map(json.loads, check.stdout or ())):
            yield Result(result["passed"], result["changed"],
                         [" ".join(failure) for failure in result["failures"]
                          if failure[1] == "required" or not decoder.only_required])
    if check.returncode:
        raise RuntimeError(f"freedoms-check ended with status {check.returncode}")


def fuzz(folder: Path, decoder: Decoder, *options: str) -> tuple[bool, str]:
    """Whether it passes, and what the fuzzer printed."""
    result = subprocess.run(
        [BIN / "ptconform", "fuzz", "--timeout", "60", "--out", folder / decoder.name,
         *options, *decoder.arguments()],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return result.returncode == 0, result.stdout.strip()


def verdicts(decoders: list[Decoder], options: argparse.Namespace) -> Iterator[tuple[bool, str]]:
    if options.fuzz:
        for decoder in decoders:
            yield fuzz(FOLDER, decoder, "--seconds", options.fuzz, "--seed", options.seed)
        return
    for result in islice(run_vectors([Decoder("reference", []), *decoders]), 1, None):
        summary = (f"{result.passed} answers passed, {len(result.alarms)} alarms,"
                   f" {result.changed} answers unlike the reference's")
        yield not result.alarms, "\n  ".join([summary, *result.alarms])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev freedoms", description=__doc__,
                                     epilog="Example: ./dev freedoms --fuzz 600 mixed-all")
    parser.add_argument("names", nargs="*", metavar="DECODER",
                        help="a freedom, no-FEATURE or a team (docs/coverage.md); all by default")
    parser.add_argument("--fuzz", metavar="SECONDS", help="fuzz each, in place of the vectors")
    parser.add_argument("--seed", default="1", help="for the fuzzer")
    options = parser.parse_args()

    FOLDER.mkdir(exist_ok=True)
    decoders = {decoder.name: decoder for decoder in together() + alone()}
    for name in options.names:
        if name not in decoders:
            parser.error(f"there is no decoder '{name}'; choose from {' '.join(decoders)}")
    chosen = [decoders[name] for name in options.names or decoders]
    status = 0
    for (passed, text), decoder in zip(verdicts(chosen, options), chosen):
        print(f"{decoder.name}: {text}", flush=True)
        if not passed:
            print("  To see them: ptconform run", shlex.join(decoder.arguments()))
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
