"""A scratch copy of perf's decoder, to edit and build as a maintainer would.

    tree = PerfTree(folder)
    with tree.edited(UNDONE_FIXES["nlip"]):
        adapter = tree.build()
"""
import contextlib
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

from harness import BIN, ROOT

DECODER = "tools/perf/util/intel-pt-decoder/"
# As in conformance/adapters/perf/LinuxSource.cmake: a user's tree is too large to copy whole.
NEEDED = ("Makefile", "tools/include", "tools/arch/x86", "tools/lib/zalloc.c",
          "tools/lib/perf/include", "tools/perf/*.h", "tools/perf/util/*.h", DECODER)


@dataclass(frozen=True)
class Edit:
    """Replaces the one match of a regular expression in a file of the kernel tree."""

    pattern: str
    replacement: str
    file: str = DECODER + "intel-pt-decoder.c"

    def apply(self, text: str) -> str:
        edited, count = re.subn(self.pattern, self.replacement, text)
        if count != 1:
            raise ValueError(f"{self.file}: {self.pattern!r} matches {count} times, not once")
        return edited


UNDONE_FIXES = {
    # "Fix Intel PT getting stuck in a loop"
    "loop": Edit(r"\bif \(cnt\) \{", "if (0) {"),
    # "Fix 'Unexpected indirect branch' error"
    "nlip": Edit(r"intel_pt_fup_with_nlip\(decoder, [^)]*\)", "0"),
    # "Ensure never to set 'last_ip' when packet 'count' is zero"
    "last-ip": Edit(r"(bool intel_pt_have_ip\([^)]*\)\s*\{\s*return )[^&]*&&", r"\1"),
}


def linux_source(build: Path = BIN.parent) -> Optional[Path]:
    """The kernel tree that this build's ptconform-perf comes from, if it has one."""
    note = build / "linux-source.txt"
    path = note.read_text() if note.exists() else ""
    return Path(path) if path else None


class BuildError(Exception):
    """Holds the output of a failed build step."""


def run_tool(*command: object) -> None:
    result = subprocess.run(list(map(str, command)), check=False, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        raise BuildError(result.stdout)


class PerfTree:
    """Copies the kernel tree into `folder`, and configures a build of the project against it."""

    def __init__(self, folder: Path, *cmake_options: str, source: Optional[Path] = None) -> None:
        source = source or linux_source()
        if not source:
            raise FileNotFoundError("the build has no kernel tree to copy")
        self.linux, self.binary = folder / "linux", folder / "build"
        for part in (path for pattern in NEEDED for path in source.glob(pattern)):
            copy = self.linux / part.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if part.is_dir():
                shutil.copytree(part, copy, dirs_exist_ok=True)
            else:
                shutil.copy(part, copy)
        run_tool("cmake", "-S", ROOT, "-B", self.binary, "-G", "Ninja",
                 f"-DPTCONFORM_LINUX_SOURCE={self.linux}", *cmake_options)

    def build(self, target: str = "ptconform-perf") -> Path:
        """Returns where a program of that name lands."""
        run_tool("cmake", "--build", self.binary, "--target", target)
        return self.binary / "bin" / target

    @contextlib.contextmanager
    def edited(self, edit: Edit) -> Iterator[None]:
        """The edit lasts until the end of the block."""
        path = self.linux / edit.file
        original = path.read_text()
        path.write_text(edit.apply(original))
        try:
            yield
        finally:
            path.write_text(original)
