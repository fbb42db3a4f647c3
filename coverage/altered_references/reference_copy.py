"""A scratch copy of the reference and its adapter, to edit and build.

    copy = ReferenceCopy(folder)
    adapter = copy.build([swap("packet.c", "reader->last_ip = 0;", "")])
"""
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Sequence

from harness import ROOT
from perf_tree import Edit, run_tool

SOURCES = (*(f"ref/{part}/*.[ch]" for part in ("packet", "code", "flow", "tables", "text")),
           "conformance/adapters/ref.c", "conformance/adapters/main/*.[ch]")
NOT_THE_ADAPTER = ("_test", "_fuzz", "echo_adapter")
FLAGS = ("-O0", "-pipe", "-D_GNU_SOURCE", '-DPTCONFORM_VERSION="copy"',
         "-Werror=implicit-function-declaration", f"-I{ROOT}", f"-I{ROOT}/include")


def path_of(file: str) -> str:
    return file if "/" in file else str(next(ROOT.glob(f"ref/*/{file}")).relative_to(ROOT))


def swap(file: str, old: str, new: str) -> Edit:
    """Replaces the one `old`, however its lines are broken. In `new`, $ stands for `old`."""
    pattern = r"\s+".join(map(re.escape, old.split()))
    return Edit(pattern, new.replace("\\", r"\\").replace("$", r"\g<0>"), path_of(file))


def at_start(file: str, function: str, statement: str) -> Edit:
    """Puts a statement first in the function."""
    return Edit(rf"\b{function}\([^;{{}}]*\)\n\{{", rf"\g<0> {statement}", path_of(file))


def cc(*args: object) -> None:
    run_tool("cc", *args)


class ReferenceCopy:
    """`additions` are further C files, and `flags` apply to every file."""

    def __init__(self, folder: Path, additions: Sequence[Path] = (), *flags: str) -> None:
        self.folder = folder
        self.flags = [f"-I{folder}", *FLAGS, *flags]
        self.originals = {str(path.relative_to(ROOT)): path.read_text()
                          for pattern in SOURCES for path in ROOT.glob(pattern)
                          if not path.stem.endswith(NOT_THE_ADAPTER)}
        self.originals |= {f"additions/{path.name}": path.read_text() for path in additions}
        self.objects: dict[tuple[str, ...], Path] = {}

    def build(self, edits: Sequence[Edit] = ()) -> Path:
        """The adapter with these edits alone. An edit that does not apply is a ValueError."""
        texts = dict(self.originals)
        for edit in edits:
            texts[edit.file] = edit.apply(texts[edit.file])
        for name, text in texts.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

        headers = [text for name, text in texts.items() if name.endswith(".h")]
        keys = [(name, text, *headers) for name, text in texts.items() if name.endswith(".c")]
        new = [key for key in keys if key not in self.objects]
        for key in new:
            self.objects[key] = self.folder / f"{len(self.objects)}.o"
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(self.compile, new))
        adapter = self.folder / "ptconform-copy"
        cc(*(self.objects[key] for key in keys), "-ljansson", "-lZydis", "-o", adapter)
        return adapter

    def compile(self, key: tuple[str, ...]) -> None:
        cc(*self.flags, "-c", self.folder / key[0], "-o", self.objects[key])
