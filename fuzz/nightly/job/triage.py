"""Looks again at the inputs that ended an engine's process."""
import re
from pathlib import Path

import processes
from store import Store, files_in
from targets import Target

CPU_SECONDS = {"parser": 25, "decoder": 300}
MOST_REPLAYS = 200  # of one target's inputs in a night; the others wait for the next


def replay(store: Store, target: Target, path: Path, log: Path, **environment: str) -> bool:
    """Whether the target got through it."""
    log.unlink(missing_ok=True)
    status = processes.run(
        [target.programs["libfuzzer"], "-timeout=0", f"-artifact_prefix={store.scratch}/", path],
        log, store.environment(target, "replay") | environment,
        cpu_seconds=CPU_SECONDS["decoder" if target.kind else "parser"])
    if processes.stopping.is_set():
        raise processes.Stopped
    return status == 0


def is_decoders_death(store: Store, target: Target, path: Path) -> bool:
    """With the decoder in a child process, its death becomes a known finding or a vector."""
    deaths = store.tally(target).counts["died"]
    return bool(target.kind) and replay(
        store, target, path, store.log(target, "isolated"), PTCONFORM_FUZZ_ISOLATE="1",
        ASAN_OPTIONS="symbolize=0") and store.tally(target).counts["died"] > deaths


def summary_of(log: Path) -> str:
    text = log.read_text(errors="replace")
    found = (re.search(r"\*\* .*ERROR \*\*: [\d:.]+ (.*)", text)
             or re.search(r"SUMMARY: (.*)", text))
    return re.sub(r"\d+ (byte|alloc)", r"N \1", found[1]) if found else "killed, or out of CPU time"


def triage(store: Store, target: Target) -> dict[str, Path]:
    """Returns the smallest input for each way in which the target itself fails."""
    for path in files_in(store.folder("again", target.name)):
        if not replay(store, target, path, store.log(target, "replay")):
            store.add_inputs([path], store.folder("suspects", target.name))
        store.add_inputs([path], store.folder("corpus", target.name))
        path.unlink()

    failures: dict[str, Path] = {}
    suspects = files_in(store.folder("suspects", target.name))
    for path in sorted(suspects, key=lambda path: path.stat().st_size)[:MOST_REPLAYS]:
        log = store.log(target, path.name)
        if replay(store, target, path, log) or is_decoders_death(store, target, path):
            path.unlink()
            log.unlink()
        else:
            failures.setdefault(summary_of(log), path)
    return failures
