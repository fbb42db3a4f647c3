"""Evidence on a survivor: whether any of its raw answers differs from the unchanged decoder's."""
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Generator, NamedTuple

from subjects import Problem
from suites import PATIENT_SECONDS

IDENTICAL = "identical to the unchanged decoder's"
WRONG_BEFORE = "different only where they are cut or were wrong before"
ACCEPTED = "different and accepted by the judge"
REJECTED = "different and rejected by the judge"


class Answer(NamedTuple):
    case: str
    view: str
    digest: str
    verdict: str


class Answers:
    def __init__(self, lister: Path, vectors: Path, cases: int, unchanged: Path) -> None:
        self.command = [str(word) for word in (lister, vectors, cases, PATIENT_SECONDS)]
        self.cases = cases
        self.unchanged = list(self.of(unchanged))

    def of(self, adapter: Path) -> Generator[Answer, None, None]:
        command = [*self.command, str(adapter)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as lister:
            try:
                yield from (Answer(*line.split()) for line in lister.stdout or ())
                if lister.wait():
                    raise Problem(f"list_answers ended with {lister.returncode}")
            finally:
                lister.terminate()

    def evidence(self, adapter: Path) -> str:
        """`KIND: DETAIL`, for the first difference on a case that the unchanged decoder passes."""
        found = ""
        with closing(self.of(adapter)) as answers:
            for new, old in zip(answers, self.unchanged):
                place = f"{new.case}, {new.view} view"
                if new != old and old.verdict == "passed" and new.verdict != "cut":
                    return f"{ACCEPTED if new.verdict == 'passed' else REJECTED}: {place}"
                if new != old:
                    found = found or f"{WRONG_BEFORE}: {place}"
        return found or (f"{IDENTICAL}: all {len(self.unchanged)}, to the vectors and "
                         f"{self.cases} generated cases")
