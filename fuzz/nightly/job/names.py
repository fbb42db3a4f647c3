"""Gives a bug the name that `ptconform run` gives it, and keeps the list of known failures."""
import fcntl
import json
import os
import re
import shutil
import sys
from pathlib import Path

import processes
from store import Store, write_whole
from targets import Target

BUG = re.compile(rb"^[ \t]*bug[ \t]*:[ \t]*(.*?)\s*?$", re.IGNORECASE | re.MULTILINE)


def learn_from_suite(store: Store, target: Target) -> None:
    """Writes tonight's list: the user's, and as `unexcused` the other bugs that the suite shows."""
    tonight, report = store.scratch / "suite.known", store.scratch / "suite.json"
    own = target.known.read_bytes() if target.known else b""
    tonight.write_bytes(own)
    log = store.folder("logs") / "suite.log"
    program = shutil.which("ptconform", path=Path(sys.argv[0]).resolve().parent) or "ptconform"
    status = processes.run([program, "run", "--known-failures", tonight, "--update-known-failures",
                            "--json", report, "--", *target.command], log, {})
    if processes.stopping.is_set():
        raise processes.Stopped
    if status not in (0, 1):
        problem = log.read_text(errors="replace").strip().rpartition("\n")[2]
        raise processes.CannotRun(problem.replace(str(tonight), str(target.known)))
    excused = {*BUG.findall(own), *(cause["title"].encode() for cause in
                                    json.loads(report.read_text())["causes"] if cause["known"])}
    tonight.write_bytes(BUG.sub(
        lambda bug: bug[0] if bug[1] in excused else b"unexcused: " + bug[1], tonight.read_bytes()))


def list_findings(store: Store, known: Path, targets: list[Target]) -> None:
    """Adds the entries of tonight's findings to what the list holds by now."""
    lock = os.open(known.parent, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        before = known.read_bytes()
        entries = b"".join(store.entries_of(targets).values())
        if entries:
            before += b"\n" if before and not before.endswith(b"\n") else b""
            entries = entries.replace(b"\n", b"\r\n") if b"\r\n" in before else entries
            write_whole(known, before + entries, known.parent)
    finally:
        os.close(lock)
