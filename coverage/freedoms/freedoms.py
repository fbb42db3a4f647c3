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


def run_vectors(folder: Path, decoder: Decoder, *options: str) -> tuple[int, list[str]]:
    """How many vectors it passes, and a line for each failure."""
    report = folder / "report.json"
    result = subprocess.run(
        [BIN / "ptconform", "run", "--timeout", "60", "--json", report, *options,
         *decoder.arguments()], capture_output=True, text=True, check=False)
    if result.returncode not in (0, 1):
        raise RuntimeError(result.stderr)
    results = json.loads(report.read_text())
    return results["totals"]["passed"], [
        f"{vector['id']} {failure['level']} {failure['signature']}"
        for vector in results["vectors"] for failure in vector["failures"]]


@functools.cache
def requests() -> bytes:
    """All that the suite asks."""
    log = FOLDER / "requests"
    subprocess.run([BIN / "ptconform", "run", "--timeout", "60", "--", "sh", "-c",
                    'tee "$0" | CHOICES= "$1"', log, ADAPTER], capture_output=True, check=False)
    return log.read_bytes()


@functools.cache
def answers(choices: str) -> list[int]:
    output = subprocess.check_output(ADAPTER, input=requests(), env={"CHOICES": choices})
    return [hash(answer) for answer in re.split(rb"(?m)^end\n", output)]


def changed_answers(decoder: Decoder) -> int:
    """A choice that changes none has passed without being tested."""
    return sum(map(operator.ne, answers(""), answers(" ".join(decoder.choices))))


def fuzz(folder: Path, decoder: Decoder, *options: str) -> tuple[bool, str]:
    """Whether it passes, and what the fuzzer printed."""
    result = subprocess.run(
        [BIN / "ptconform", "fuzz", "--timeout", "60", "--out", folder / decoder.name,
         *options, *decoder.arguments()],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return result.returncode == 0, result.stdout.strip()


def check(decoder: Decoder, options: argparse.Namespace) -> bool:
    if options.fuzz:
        passed, text = fuzz(FOLDER, decoder, "--seconds", options.fuzz, "--seed", options.seed)
    else:
        count, alarms = run_vectors(FOLDER, decoder)
        summary = (f"{count} passed, {len(alarms)} alarms,"
                   f" {changed_answers(decoder)} answers unlike the reference's")
        passed, text = not alarms, "\n  ".join([summary, *alarms])
    print(f"{decoder.name}: {text}", flush=True)
    if not passed:
        print("  To see them: ptconform run", shlex.join(decoder.arguments()))
    return passed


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
    results = [check(decoders[name], options) for name in options.names or decoders]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
