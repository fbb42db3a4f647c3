"""The unit tests of the reference's core, built as `./dev test` builds them: with sanitizers."""
import os
import subprocess
from dataclasses import replace
from pathlib import Path

from subjects import ROOT, Problem, Subject
from workshop import Workshop

# Ends a test that hangs, however busy the machine is.
CPU_SECONDS = 20
ENVIRONMENT = {"CK_FORK": "no", "G_SLICE": "always-malloc",
               "ASAN_OPTIONS": "symbolize=0:hard_rss_limit_mb=2000"}


def passes(program: Path) -> bool:
    return not subprocess.run(["prlimit", f"--cpu={CPU_SECONDS}", "--core=0", program], cwd=ROOT,
                              env={**os.environ, **ENVIRONMENT}, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL, check=False).returncode


class UnitTests:
    def __init__(self, build: Path, subject: Subject, scratch: Path) -> None:
        self.workshops = {
            name: Workshop(build, replace(subject, adapter=name, optimisation="-O0"))
            for name in (build / "core-tests.txt").read_text().split()}
        self.programs = [build / "tests" / name for name in self.workshops]
        if failed := self.witness(subject.files[0], subject.files[0].read_text(), scratch):
            raise Problem(f"{failed} fails on the unchanged decoder")

    def witness(self, file: Path, text: str, folder: Path) -> str:
        """The first test that fails with `text` in place of `file`, or an empty string."""
        folder /= "unit"
        folder.mkdir()
        compiled = next(iter(self.workshops.values())).compile(file, text, folder)
        if not compiled:
            raise Problem(f"{file} does not compile for the unit tests")
        return next((name for name, workshop in self.workshops.items()
                     if not passes(workshop.link(compiled))), "")
