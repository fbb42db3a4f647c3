"""The report: raw counts first, then each survivor."""
import json
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Iterator

from faults import Fault
from trials import Outcome


@dataclass(frozen=True)
class Result:
    fault: Fault
    outcome: Outcome
    exclusion: str
    whole_function: bool  # is left out
    reason: str  # why no fair judge could see the fault, if that is on file


def read_reasons(path: Path) -> dict[str, str]:
    """Lines of `ID REASON`, by id."""
    lines = path.read_text().splitlines() if path.exists() else []
    return {line.split()[0]: line.split(maxsplit=1)[-1]
            for line in lines if line.strip() and not line.startswith("#")}


def row(label: str, results: list[Result], caught: int) -> str:
    share = f"{caught / len(results):.1%}" if results else "-"
    return f"  {label:<24}{len(results):>7}{caught:>8}{share:>8}{len(results) - caught:>10}"


def counts(title: str, results: list[Result]) -> Iterator[str]:
    outcomes = [result.outcome for result in results]
    yield f"{title:<26}{'faults':>7}{'caught':>8}{'':>8}{'survived':>10}"
    yield row("vectors", results, sum(bool(outcome.vectors) for outcome in outcomes))
    if any(outcome.fuzzer is not None for outcome in outcomes):
        yield row("vectors, then fuzzer", results,
                  sum(bool(outcome.vectors or outcome.fuzzer) for outcome in outcomes))
    if any(outcome.unit_tests is not None for outcome in outcomes):
        yield row("vectors, then unit tests", results,
                  sum(bool(outcome.vectors or outcome.unit_tests) for outcome in outcomes))
    if any(outcome.baseline is not None for outcome in outcomes):
        yield row("Intel's cases", results, sum(bool(outcome.baseline) for outcome in outcomes))
    yield ""


def survivor(result: Result) -> Iterator[str]:
    fault, outcome = result.fault, result.outcome
    yield f"{fault.id}  {fault.file.name}:{fault.line}  {fault.function}"
    yield f"    - {fault.before}"
    yield f"    + {fault.after}"
    if outcome.baseline:
        yield f"    Intel's cases catch it: {outcome.baseline}"
    if outcome.fuzzer:
        yield f"    the fuzzer catches it: {outcome.fuzzer}"
    if outcome.unit_tests is not None:
        yield (f"    a unit test catches it: {outcome.unit_tests}" if outcome.unit_tests
               else "    the unit tests miss it too")
    if outcome.answers:
        yield f"    answers {outcome.answers}"
    if result.reason:
        yield f"    {result.reason}"


def tally(title: str, names: list[str]) -> Iterator[str]:
    if names:
        yield f"{title}: " + ", ".join(f"{count} {name}"
                                       for name, count in Counter(names).most_common())


def report(results: list[Result]) -> Iterator[str]:
    tested = [result for result in results if not result.outcome.dropped]
    counted = [result for result in tested if not result.exclusion]
    survivors = sorted((result for result in counted if not result.outcome.vectors),
                       key=lambda result: (result.fault.file, result.fault.start))
    yield from counts("Flow and time code", counted)
    in_functions = [result for result in tested if not result.whole_function]
    if len(counted) < len(in_functions):
        yield from counts("All lines of its functions", in_functions)
    if len(in_functions) < len(tested):
        yield from counts("The whole of its files", tested)
    yield from tally("Left out", [result.exclusion for result in tested if result.exclusion])
    yield from tally("Dropped", [result.outcome.dropped for result in results
                                 if result.outcome.dropped])
    yield from tally("Survivors' answers", [result.outcome.answers.partition(":")[0]
                                            for result in survivors if result.outcome.answers])
    yield from tally("Survivors (model-labelled)",
                     [result.reason.partition(":")[0] or "unexplained" for result in survivors
                      if not result.outcome.unit_tests])
    for result in survivors:
        yield ""
        yield from survivor(result)


def as_json(results: list[Result]) -> str:
    return json.dumps([asdict(result) for result in results], indent=1, default=str) + "\n"
