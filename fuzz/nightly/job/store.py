"""The output folder. Whatever is in it stays valid if the job is killed at any moment."""
import codecs
import fcntl
import hashlib
import json
import re
import shutil
import threading
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterable

from processes import CannotRun
from targets import Target


def write_whole(path: Path, content: bytes, scratch: Path) -> None:
    partial = scratch / f"partial-{threading.get_ident()}"
    partial.write_bytes(content)
    partial.replace(path)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_file())


@dataclass
class Tally:
    """The sum of what a target has reported (fuzz/targets/tally.h)."""

    counts: Counter[str] = field(default_factory=Counter)
    titles: Counter[str] = field(default_factory=Counter)
    vectors: dict[str, tuple[Path, int]] = field(default_factory=dict)  # with the trace's size


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        root.mkdir(parents=True, exist_ok=True)
        if not (root / "state.json").exists() and any(
                path.name not in ("corpus", "lock", "scratch") for path in root.iterdir()):
            raise CannotRun(f"{root}: holds other files; name a new folder with --out")
        self.lock = (root / "lock").open("w")
        try:
            fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CannotRun(f"{root}: another job is using it") from None
        self.saving = threading.Lock()
        self.targets: list[Target] = []
        self.scratch = self.folder("scratch")
        self.state: dict[str, Any] = {"finished": True}
        if (root / "state.json").exists():
            try:
                self.state = json.loads((root / "state.json").read_text())
            except ValueError as error:
                raise CannotRun(f"{root / 'state.json'}: {error}") from None
        self.save()

    def folder(self, *names: str) -> Path:
        path = self.root.joinpath(*names)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def save(self, **changes: Any) -> None:
        with self.saving:
            self.state.update(changes)
            write_whole(self.root / "state.json", json.dumps(self.state).encode(), self.scratch)

    def begin_night(self, plan: dict[str, Any]) -> bool:
        """Returns whether an unfinished night with the same plan goes on."""
        if not self.state["finished"] and self.state["plan"] == plan:
            return True
        # The inputs behind earlier findings run again, so a bug that is still there is found again.
        for path in self.root.glob("findings/*/*.input"):
            self.add_inputs([path], self.folder("again", path.parent.name))
        if (self.root / "findings").exists():
            shutil.copytree(self.root / "findings", self.root / "earlier-findings",
                            dirs_exist_ok=True)
        for name in ("findings", "tallies", "logs"):
            shutil.rmtree(self.root / name, ignore_errors=True)
        self.save(finished=False, plan=plan, runs={}, elapsed=0)
        return False

    def add_inputs(self, paths: Iterable[Path], folder: Path) -> set[Path]:
        """Returns the copies, which are named by their digests, as libFuzzer names them."""
        copies = set()
        for content in (path.read_bytes() for path in paths):
            copy = folder / hashlib.sha1(content).hexdigest()
            if not copy.exists():
                write_whole(copy, content, self.scratch)
            copies.add(copy)
        return copies

    def tally(self, target: Target) -> Tally:
        tally = Tally()
        path = self.folder("tallies") / target.name
        for line in path.read_text().splitlines() if path.exists() else []:
            if match := re.fullmatch(r"(\w+)\t(\d+)(?:\t([^\t]+)\t(\d+)\t(.*))?", line):
                word, count, title, size, vector = match.groups()
                tally.counts[word] += int(count)
                if title:
                    tally.titles[title] += int(count)
                if vector and (saved := self.folder("findings", target.name)
                               / Path(vector).name).exists():
                    tally.vectors.setdefault(title, (saved, int(size)))
        return tally

    def entries_of(self, targets: list[Target]) -> dict[str, bytes]:
        """Tonight's findings as entries of a list, by title."""
        found = [(title, Path(f"{vector}.known")) for target in targets
                 for title, (vector, _) in self.tally(target).vectors.items()]
        return {title: path.read_bytes() for title, path in reversed(found) if path.exists()}

    def environment(self, target: Target, purpose: str) -> dict[str, str]:
        """Tonight's findings count as known, so that no process reduces them again."""
        source = self.scratch / "suite.known" if target.command else target.known
        listed = source.read_bytes().removeprefix(codecs.BOM_UTF8) if source else b""
        found = self.entries_of([other for other in self.targets
                                 if other.decoder == target.decoder])
        known = self.scratch / f"{target.name}.{purpose}.known"
        known.write_bytes(b"".join(found.values()) + listed)
        return {
            **target.environment,
            "PTCONFORM_FUZZ_KIND": target.kind,
            "PTCONFORM_FUZZ_KNOWN": str(known),
            "PTCONFORM_FUZZ_OUT": str(self.folder("findings", target.name)),
            "PTCONFORM_FUZZ_TALLY": str(self.folder("tallies") / target.name),
            "PTCONFORM_FUZZ_KEEP_GOING": "1",
            "G_SLICE": "always-malloc",
        }

    def log(self, target: Target, purpose: str) -> Path:
        return self.folder("logs") / f"{target.name}.{purpose}.log"
