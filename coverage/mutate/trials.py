"""Plants one fault after another and tests each. A result is kept until its inputs change."""
import json
import shutil
import sys
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Optional

import baseline
from answers import Answers
from faults import Fault, digest, functions, marking_entries
from subjects import Problem, Subject
from suites import PATIENT_SECONDS, Baseline, Fuzzer, Vectors
from unit_tests import UnitTests
from workshop import Workshop


@dataclass(frozen=True)
class Outcome:
    """For each suite a witness, an empty string for a miss, or None if it was not asked."""

    dropped: str = ""
    vectors: Optional[str] = None
    baseline: Optional[str] = None
    fuzzer: Optional[str] = None
    unit_tests: Optional[str] = None
    answers: Optional[str] = None  # no witness, but what Answers.evidence says


@dataclass(frozen=True)
class Setup:
    build: Path
    vectors: Path
    intel_cases: Optional[Path]
    fuzz_cases: int
    compared_cases: Optional[int]
    test_build: Optional[Path]
    out: Path


class Trials:
    def __init__(self, subject: Subject, setup: Setup, scratch: Path) -> None:
        self.subject, self.scratch = subject, scratch
        self.workshop = Workshop(setup.build, subject)
        self.sources = {file: file.read_text() for file in subject.files}
        self.objects: dict[Path, bytes] = {}
        self.optimised_objects: dict[Path, bytes] = {}
        # Copies, so that one can go on editing during a long run.
        ptconform = Path(shutil.copy(setup.build / "bin/ptconform", scratch))
        vectors = shutil.copytree(setup.vectors, scratch / "vectors")
        unchanged = self.workshop.link(self.compile_unchanged(subject.files[0], scratch))

        self.vectors = Vectors(ptconform, vectors, unchanged)
        self.baseline = self.fuzzer = self.answers = self.unit_tests = None
        if setup.intel_cases:
            baseline.convert(setup.intel_cases, scratch / "intel.yaml")
            self.baseline = Baseline(ptconform, scratch / "intel.yaml", unchanged)
        if setup.fuzz_cases:
            self.fuzzer = Fuzzer(ptconform, setup.fuzz_cases, unchanged, setup.out / "witnesses")
        if setup.compared_cases is not None:
            lister = Path(shutil.copy(setup.build / "tests/list_answers", scratch))
            self.answers = Answers(lister, vectors, setup.compared_cases, unchanged)
        if setup.test_build:
            self.unit_tests = UnitTests(setup.test_build, subject, scratch)

        self.unreached = self.unreached_functions()

        inputs = [ptconform, setup.build / "bin" / subject.adapter, *subject.files,
                  *sorted(scratch.glob("*.yaml")), *sorted(vectors.rglob("*.yaml")),
                  *sorted(Path(__file__).parent.glob("*.py")),
                  *(self.unit_tests.programs if self.unit_tests else [])]
        key = digest(f"{setup.fuzz_cases} {setup.compared_cases}".encode(),
                     *(path.read_bytes() for path in inputs))
        self.cache = setup.out / "cache" / key[:16]
        self.cache.mkdir(parents=True, exist_ok=True)

    def compile_unchanged(self, file: Path, folder: Path) -> Path:
        compiled = self.workshop.compile(file, self.sources[file], folder)
        if not compiled:
            raise Problem(f"{file} does not compile unchanged")
        self.objects[file] = compiled.read_bytes()
        return compiled

    def optimised(self, file: Path, text: str, folder: Path) -> bytes:
        compiled = self.workshop.compile(file, text, folder, "-O2")
        return compiled.read_bytes() if compiled else b""

    def is_optimised_away(self, file: Path, text: str, folder: Path) -> bool:
        if self.subject.optimisation == "-O2":
            return False
        if file not in self.optimised_objects:
            self.optimised_objects[file] = self.optimised(file, self.sources[file], folder)
        return self.optimised(file, text, folder) == self.optimised_objects[file]

    def unreached_functions(self) -> set[str]:
        """Those that no case of either suite enters, where a fault survives without a run."""
        if len(self.sources) > 1:
            return set()
        [(file, source)] = self.sources.items()
        marks = self.scratch / "entered"
        marks.mkdir()
        compiled = self.workshop.compile(file, marking_entries(source, marks), self.scratch)
        if not compiled:
            return set()
        adapter = self.workshop.link(compiled)
        for suite in filter(None, (self.vectors, self.baseline)):
            suite.results(adapter, PATIENT_SECONDS, *suite.skips)
        return {name for name in functions(source) if not (marks / name).exists()}

    def run(self, fault: Fault, folder: Path) -> Outcome:
        if fault.file not in self.objects:
            self.compile_unchanged(fault.file, folder)
        text = fault.plant(self.sources[fault.file])
        compiled = self.workshop.compile(fault.file, text, folder)
        if not compiled:
            return Outcome("does not compile")
        if compiled.read_bytes() == self.objects[fault.file]:
            return Outcome("changes no object code")
        if self.subject.exclusion(fault) and fault.function in self.unreached:
            return Outcome("", "", "" if self.baseline else None)
        adapter = self.workshop.link(compiled)
        try:
            caught = self.vectors.witness(adapter)
        except Problem as problem:
            print(f"mutate: {fault.id}: {problem}", file=sys.stderr)
            return Outcome("could not be tested")
        if not caught and self.is_optimised_away(fault.file, text, folder):
            return Outcome("changes no optimised code")
        by_baseline = self.baseline.witness(adapter) if self.baseline else None
        if caught or self.subject.exclusion(fault):
            return Outcome("", caught, by_baseline)
        return Outcome(
            "", caught, by_baseline,
            self.fuzzer.witness(adapter, fault.id) if self.fuzzer else None,
            self.unit_tests.witness(fault.file, text, folder) if self.unit_tests else None,
            self.answers.evidence(adapter) if self.answers else None)

    def outcome(self, fault: Fault) -> Outcome:
        kept = self.cache / fault.id
        if kept.exists():
            return Outcome(**json.loads(kept.read_text()))
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            outcome = self.run(fault, Path(folder))
        kept.with_suffix(".new").write_text(json.dumps(asdict(outcome)))
        kept.with_suffix(".new").replace(kept)
        return outcome
