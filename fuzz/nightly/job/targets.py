"""What there is to fuzz: the project's targets, or those made from a user's adapter."""
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from processes import CannotRun

SANITIZED = ["-O1", "-g", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
COMPILERS = {
    "libfuzzer": ["clang", *SANITIZED],
    "afl": ["afl-clang-fast", *SANITIZED],
    "coverage": ["clang", "-fsanitize=fuzzer", "-fprofile-instr-generate", "-fcoverage-mapping"],
}
# An adapter in a process of its own is named at run time, so nothing takes its place here.
NO_LINKED_ADAPTER = """#include <ptconform/adapter.h>
static const char *version(void) { return ""; }
const struct ptc_adapter ptc_adapter = {.name = "none", .version = version};
"""


@dataclass
class Target:
    name: str
    programs: dict[str, Path]  # by engine, and for "coverage"
    seeds: Optional[Path] = None
    kind: str = ""  # empty for a parser
    known: Optional[Path] = None
    environment: dict[str, str] = field(default_factory=dict)
    command: list[str] = field(default_factory=list)  # of a user's adapter, for `ptconform run`

    @property
    def decoder(self) -> str:
        return self.name.removesuffix(f"-{self.kind}")


def built_targets(builds: Path) -> list[Target]:
    listing = builds / "libfuzzer" / "fuzzers" / "targets.tsv"
    targets = []
    for line in listing.read_text().splitlines():
        name, program, seeds, kind, known = line.split("\t")
        programs = {tree: builds / tree / "fuzzers" / program for tree in COMPILERS}
        targets.append(Target(name, programs, Path(seeds), kind, Path(known) if known else None))
    return targets


def output_of(command: list[str], **environment: str) -> str:
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False,
                          errors="replace", env={**os.environ, **environment})
    if done.returncode:
        raise CannotRun(f"this failed: {shlex.join(command)}\n{done.stderr.strip()}")
    return done.stdout


def library_flags(library: str) -> list[str]:
    """Prefers the library that was installed with this program."""
    prefix = Path(sys.argv[0]).resolve().parent.parent
    folders = [*prefix.glob("lib*/pkgconfig"), *prefix.glob("lib/*/pkgconfig"),
               os.environ.get("PKG_CONFIG_PATH", "")]
    return shlex.split(output_of(["pkg-config", "--cflags", "--libs", library],
                                 PKG_CONFIG_PATH=":".join(map(str, folders))))


def kinds_for(program: Path, environment: dict[str, str]) -> list[str]:
    """Those for which the decoder has a view."""
    listing = output_of([str(program), "-runs=1"], **environment, PTCONFORM_FUZZ_LIST="1")
    return listing.split()


def adapter_targets(adapter: list[str], engines: list[str], folder: Path) -> list[Target]:
    """`adapter` is a command, or if it starts with a C file, arguments for the compiler."""
    folder.mkdir(exist_ok=True)
    trees = dict.fromkeys(["libfuzzer", *engines])
    environment, command = {}, adapter
    if adapter[0].endswith(".c"):
        trees["coverage"] = None
        command = [str(folder / "adapter")]
        output_of(["clang", "-O1", *adapter, *library_flags("ptconform-adapter"), "-o", *command])
    elif shutil.which(adapter[0]):
        environment["PTCONFORM_FUZZ_ADAPTER"] = shlex.join(adapter)
        (folder / "unlinked.c").write_text(NO_LINKED_ADAPTER)
        adapter = [str(folder / "unlinked.c")]
    else:
        raise CannotRun(f"{adapter[0]}: neither a program nor a C file")

    programs = {tree: folder / tree for tree in trees}
    flags = library_flags("ptconform-fuzz")
    for tree, program in programs.items():
        output_of([*COMPILERS[tree], *adapter, *flags, "-o", str(program)], AFL_QUIET="1")
    return [Target(f"adapter-{kind}", programs, kind=kind, environment=environment, command=command)
            for kind in kinds_for(programs["libfuzzer"], environment)]
