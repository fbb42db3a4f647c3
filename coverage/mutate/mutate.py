"""Plants one-line faults in a decoder, and reports those that the vectors miss."""
import argparse
import os
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Iterator

from faults import Fault, in_seeded_order
from subjects import ROOT, SUBJECTS, Problem, Subject
from summary import Result, as_json, read_reasons, report
from trials import Setup, Trials

EXAMPLES = """examples:
  ./dev mutate perf --seed 7 --faults 200
  ./dev mutate ref --only time.c --faults 0 --fuzz-cases 0
  ./dev mutate perf --only 1a2b3c4d
"""


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./dev mutate", description=__doc__, epilog=EXAMPLES,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("decoder", nargs="?", choices=SUBJECTS, default="perf", help="perf by default")
    add("--seed", type=whole_number, default=1, metavar="S", help="which faults (1)")
    add("--faults", type=whole_number, default=200, metavar="N",
        help="how many, in flow and time code (200); 0 is all")
    add("--only", action="append", metavar="GLOB",
        help="only faults whose id, function or file name matches (repeatable)")
    add("--fuzz-cases", type=whole_number, default=5000, metavar="N",
        help="fuzz each survivor on N cases (5000); 0 is off")
    add("--compare-cases", type=whole_number, default=2000, metavar="N",
        help="compare each survivor's answers with the unchanged decoder's, on the vectors and N "
             "generated cases (2000)")
    add("--no-compare", action="store_true", help="compare no answers")
    add("--no-unit-tests", action="store_true", help="ref: do not run unit tests on survivors")
    add("--no-baseline", action="store_true", help="do not run Intel's cases")
    add("--no-left-out", action="store_true", help="plant nothing in the code that is left out")
    add("--list", action="store_true", help="print the faults in their order, and test none")
    add("-j", "--jobs", type=whole_number, default=os.cpu_count(), metavar="N",
        help="test N faults at once (one for each CPU)")
    add("--vectors", type=Path, default=ROOT / "vectors", metavar="DIR", help="another suite")
    add("--build", type=Path, default=ROOT / "build", metavar="DIR", help="another build tree")
    add("--test-build", type=Path, metavar="DIR", help="the tree of the unit tests (BUILD/test)")
    add("--out", type=Path, metavar="DIR", help="for results and the cache (BUILD/mutate)")
    return parser.parse_args()


def candidates(subject: Subject, arguments: argparse.Namespace) -> list[Fault]:
    faults = [fault for fault in in_seeded_order(subject.files, arguments.seed)
              if any(fnmatchcase(name, pattern) for pattern in arguments.only or ["*"]
                     for name in (fault.id, fault.function, fault.file.name))
              and not (arguments.no_left_out and subject.exclusion(fault))]
    if not faults:
        raise Problem("--only matches no fault")
    return faults


def intel_cases() -> "Path | None":
    outside = Path(os.environ.get("PTCONFORM_OUTSIDE", ROOT.parent / "shared/outside"))
    if (outside / "intel-cases.jsonl").exists():
        return outside / "intel-cases.jsonl"
    print(f"mutate: no baseline, since {outside} has no intel-cases.jsonl", file=sys.stderr)
    return None


def sample(trials: Trials, faults: list[Fault], wanted: int, jobs: int) -> Iterator[Result]:
    """Goes down the list until enough faults count."""
    subject = trials.subject
    reasons = read_reasons(Path(__file__).with_name(f"{subject.name}-survivors.txt"))
    pool = ThreadPoolExecutor(max(jobs, 1))
    counted = 0
    try:
        for fault, outcome in zip(faults, pool.map(trials.outcome, faults)):
            result = Result(fault, outcome, subject.exclusion(fault),
                            bool(subject.part_of(fault.function)), reasons.get(fault.id, ""))
            yield result
            if outcome.dropped or result.exclusion:
                continue
            counted += 1
            print(f"{counted:4} {fault.id} {fault.file.name}:{fault.line} "
                  f"{outcome.vectors or 'SURVIVED'}", file=sys.stderr)
            if counted == wanted:
                return
    finally:
        pool.shutdown(cancel_futures=True)


def measure(arguments: argparse.Namespace) -> None:
    build = arguments.build.resolve()
    subject = SUBJECTS[arguments.decoder](build)
    faults = candidates(subject, arguments)
    if arguments.list:
        for fault in faults[:arguments.faults or None]:
            print(f"{fault.id} {fault.file.name}:{fault.line} {fault.before}  =>  {fault.after}")
        return
    has_unit_tests = subject.name == "ref" and not arguments.no_unit_tests
    setup = Setup(build, arguments.vectors, None if arguments.no_baseline else intel_cases(),
                  arguments.fuzz_cases, None if arguments.no_compare else arguments.compare_cases,
                  (arguments.test_build or build / "test").resolve() if has_unit_tests else None,
                  arguments.out or build / "mutate")
    with tempfile.TemporaryDirectory(prefix="mutate-") as scratch:
        trials = Trials(subject, setup, Path(scratch))
        results = list(sample(trials, faults, arguments.faults, arguments.jobs))
    usable = f" and {trials.baseline.usable} of Intel's cases" if trials.baseline else ""
    heading = (f"{subject.name}, seed {arguments.seed}: {len(results)} of {len(faults)} faults "
               f"drawn. Unchanged, it passes {trials.vectors.usable} vectors{usable}.")
    text = "".join(line + "\n" for line in [heading, "", *report(results)])
    (setup.out / f"{subject.name}-{arguments.seed}.json").write_text(as_json(results))
    (setup.out / f"{subject.name}-{arguments.seed}.txt").write_text(text)
    print(text, end="")


def main() -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        measure(parse_arguments())
    except (Problem, OSError) as problem:
        print(f"mutate: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


if __name__ == "__main__":
    sys.exit(main())
