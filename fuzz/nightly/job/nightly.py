"""ptconform-nightly: fuzzes with libFuzzer and AFL++, merges the corpus, measures its coverage, and
writes one report. Run it again after an interruption, and it goes on where it was."""
import argparse
import fnmatch
import math
import os
import re
import signal
import sys
from pathlib import Path

import engines
import line_coverage
import names
import processes
import report
from schedule import Run, Schedule, in_parallel, shard_of
from store import Store, files_in
from targets import Target, adapter_targets, built_targets
from triage import triage

EXAMPLES = """ADAPTER is a command in any language, or a C adapter with its compiler arguments.
The exit status is 1 for a new finding or a target that did not run, and 2 if the job cannot run.

examples:
  ptconform-nightly --minutes 60 --known-failures known.txt -- ./my-adapter
  ptconform-nightly --shard 2/4 -- adapter.c decoder.c -Iinclude
"""


def above_zero(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be above 0")
    return float(text)


def shard(text: str) -> list[int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError("must be I/N, with I from 1 to N")
    return [int(match[1]), int(match[2])]


def parse_options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="ptconform-nightly", usage="%(prog)s [OPTION...] -- ADAPTER [ARGS]", epilog=EXAMPLES,
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--minutes", type=above_zero, default=60, metavar="N",
        help="wall time of the fuzzing as a whole (60)")
    add("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N",
        help="fuzzers at a time (one for each core)")
    add("--shard", type=shard, default=[1, 1], metavar="I/N",
        help="this machine's part of the work")
    add("--out", type=Path, default=Path("nightly"), metavar="DIR",
        help="keeps the corpus, findings and report (nightly)")
    add("--known-failures", type=Path, metavar="FILE", help="only count the findings listed here")
    add("--update-known-failures", action="store_true",
        help="add the new findings to those lists; they then do not fail the night")
    add("--refresh-seeds", action="store_true",
        help="with no ADAPTER: add inputs that reach new code to the seeds in corpus/")
    add("--engine", choices=engines.ENGINES, action="append", help="use only this engine")
    add("--only", action="append", metavar="GLOB", help="fuzz only the targets with such names")
    add("--builds", type=Path, metavar="DIR",
        help="with no ADAPTER: fuzz the project's own targets, which were built here")
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:split])
    options.adapter = words[split + 1:]
    options.engine = list(dict.fromkeys(options.engine or engines.ENGINES))
    if not options.adapter and not options.builds:
        parser.error("name an adapter after '--'")
    if options.update_known_failures and options.adapter and not options.known_failures:
        parser.error("--update-known-failures needs --known-failures FILE")
    if options.jobs < 1:
        parser.error("--jobs must be above 0")
    return options


def choose_runs(options: argparse.Namespace, store: Store) -> list[Run]:
    targets = (adapter_targets(options.adapter, options.engine, store.folder("programs"))
               if options.adapter else built_targets(options.builds.resolve()))
    for pattern in options.only or []:
        if not fnmatch.filter((target.name for target in targets), pattern):
            raise processes.CannotRun(f"no target is named like {pattern!r}; there are: "
                                      + " ".join(target.name for target in targets))
    targets = [target for target in targets
               if any(fnmatch.fnmatch(target.name, glob) for glob in options.only or ["*"])]
    if not targets:
        raise processes.CannotRun("there is no target to run")
    for target in targets:
        if target.kind and options.known_failures:
            target.known = options.known_failures.resolve()
        if target.known and options.update_known_failures:
            target.known.touch()
        if target.known:
            target.known.stat()
    return shard_of([(target, engine) for engine in options.engine for target in targets],
                    *options.shard)


def conclude(store: Store, target: Target, refresh_seeds: bool) -> dict[str, Path]:
    """Merges the corpus, and returns the target's own failures."""
    if not target.programs["libfuzzer"].exists():
        return {}
    engines.merge(store, target)
    failures = triage(store, target)
    line_coverage.record(store, target)
    if refresh_seeds and not failures:
        engines.refresh_seeds(store, target)
    return failures


def night(options: argparse.Namespace) -> bool:
    store = Store(options.out.resolve())
    runs = choose_runs(options, store)
    targets = list({target.name: target for target, _ in runs}.values())
    plan = {"runs": [f"{target.name} {engine}" for target, engine in runs],
            "adapter": options.adapter}
    if store.begin_night(plan):
        print(f"Resuming after {store.state['elapsed']:.0f} s of fuzzing.", flush=True)
    store.targets = targets
    if options.adapter:
        names.learn_from_suite(store, targets[0])
    for target in targets:
        engines.harvest_afl(store, target)
        if target.seeds:
            store.add_inputs(files_in(target.seeds), store.folder("corpus", target.name))

    Schedule(store, runs, options.minutes * 60, options.jobs).run()
    print("Merging the corpus and measuring its coverage.", flush=True)
    failures = in_parallel(options.jobs,
                           lambda target: conclude(store, target, options.refresh_seeds),
                           targets)
    if processes.stopping.is_set():
        raise processes.Stopped
    for known in {target.known for target in targets if target.known}:
        if options.update_known_failures:
            names.list_findings(store, known, [each for each in targets if each.known == known])
    summary, passed = report.write(
        store, targets, {target.name: found for target, found in zip(targets, failures)},
        line_coverage.summarise(store, targets), options.update_known_failures)
    store.save(finished=True)
    print(f"\n{summary}\nThe whole report: {options.out / 'report.md'}")
    return passed


def main() -> None:
    options = parse_options(sys.argv[1:])
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        processes.stopping.set()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, stop)
    try:
        sys.exit(0 if night(options) else 1)
    except (processes.Stopped, processes.CannotRun, OSError) as error:
        if received:
            print("ptconform-nightly: stopped; the same command resumes", file=sys.stderr)
            sys.exit(128 + received[0])
        print(f"ptconform-nightly: {error}", file=sys.stderr)
        sys.exit(2)
