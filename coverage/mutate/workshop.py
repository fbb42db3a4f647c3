"""Builds an adapter with one file replaced, by the build tree's own commands."""
import json
import shlex
import subprocess
from pathlib import Path
from typing import Optional

from subjects import Problem, Subject

# A function that no longer returns a value is dropped, and an unset variable reads the same each
# time, so that a result can be repeated.
FLAGS = ["-g0", "-pipe", "-Werror=return-type", "-ftrivial-auto-var-init=pattern"]


def without_output(words: list[str]) -> list[str]:
    at = words.index("-o")
    return words[:at] + words[at + 2:]


class Workshop:
    def __init__(self, build: Path, subject: Subject) -> None:
        self.build, self.subject = build, subject
        listing = subprocess.run(["ninja", "-t", "commands", subject.adapter],
                                 cwd=build, capture_output=True, text=True, check=False)
        if listing.returncode:
            raise Problem(f"{build} must be a Ninja tree that builds {subject.adapter}")
        # CMake writes a link as `: && COMMAND && :`.
        self.linker = without_output(shlex.split(listing.stdout.splitlines()[-1].split(" && ")[1]))
        self.compilers = {
            Path(entry["file"]).resolve(): without_output(shlex.split(entry["command"]))
            for entry in json.loads((build / "compile_commands.json").read_text())
            if f" -o {shlex.split(entry['command'])[-3]} " in listing.stdout}

    def compile(self, file: Path, text: str, folder: Path, *options: str) -> Optional[Path]:
        """The object file of `text` in place of `file`, unless it does not compile."""
        words = [word for word in self.compilers[file.resolve()][:-1]
                 if not word.startswith(("-w", "-W"))]
        output = folder / "fault.o"
        result = subprocess.run(
            [*words, *FLAGS, self.subject.optimisation, *options, "-iquote", file.parent, "-x", "c",
             "-", "-o", output],
            input=text, text=True, cwd=self.build, capture_output=True, check=False)
        return None if result.returncode else output

    def link(self, *compiled: Path) -> Path:
        """The objects come first, so the linker never takes the originals from their archive."""
        program = compiled[0].with_suffix("")
        subprocess.run([self.linker[0], *compiled, *self.linker[1:], "-o", program],
                       cwd=self.build, check=True)
        return program
