"""The night's one report, in Markdown."""
import re
from collections import Counter
from pathlib import Path
from typing import Iterable

from store import Store, files_in, write_whole
from targets import Target

Rows = list[list[object]]


def code(text: object) -> str:
    return "`" + re.sub(r"[|\x00-\x1f\x7f]", "?", str(text).replace("`", "'")) + "`"


def table(title: str, heads: list[str], rows: Iterable[list[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |\n" for row in rows]
    head = f"\n## {title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|\n"
    return head + "".join(lines) if lines else ""


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part // whole}%)" if whole else ""


def findings_of(store: Store, targets: list[Target], listed: bool) -> tuple[Rows, Rows]:
    """The new and the known findings: a row for each cause, whichever targets met it."""
    new: Rows = []
    known: Rows = []
    for decoder in dict.fromkeys(target.decoder for target in targets):
        kin = [target for target in targets if target.decoder == decoder]
        tallies = {target.name: store.tally(target) for target in kin}
        now_listed = store.entries_of(kin) if listed and kin[0].known else {}
        for title, count in sum((tally.titles for tally in tallies.values()),
                                Counter[str]()).most_common():
            met = ", ".join(name for name, tally in tallies.items() if title in tally.titles)
            vectors = [tally.vectors[title] for tally in tallies.values() if title in tally.vectors]
            if vectors and title not in now_listed:
                vector, size = min(vectors, key=lambda found: found[1])
                new.append([met, code(title), count, size, code(vector.relative_to(store.root))])
            else:
                known.append([met, code(title), count])
    return new, known


def write(store: Store, targets: list[Target], failures: dict[str, dict[str, Path]],
          coverage: dict[str, list[int]], listed: bool) -> tuple[str, bool]:
    """Returns the part that matters most, and whether the night passed."""
    new, known = findings_of(store, targets, listed)
    work: Rows = []
    idle: Rows = []
    for target in targets:
        tally = store.tally(target)
        new += [[target.name, code(summary), "", "", code(path.relative_to(store.root))]
                for summary, path in failures[target.name].items()]
        for engine, run in store.state["runs"][target.name].items():
            work.append([target.name, engine, round(run["seconds"]), run["inputs"],
                         tally.counts["cases"] if target.kind else "",
                         len(files_in(store.folder("corpus", target.name)))])
            if not run["inputs"] or (target.kind and not tally.counts["cases"]):
                idle.append([target.name, engine,
                             code(store.log(target, engine).relative_to(store.root))])

    passed = not new and not idle
    head = (f"# Nightly fuzzing: {'passed' if passed else 'FAILED'}\n\n"
            f"Targets: {len(targets)}. Runs that did not start: {len(idle)}. "
            f"New findings: {len(new)}. Known findings met: {len(known)}.\n"
            + table("New findings", ["Targets", "Cause", "Cases", "Trace bytes", "File"], new)
            + table("Did not run", ["Target", "Engine", "Log"], idle))
    rest = (table("Runs", ["Target", "Engine", "Seconds", "Inputs", "Target's cases", "Corpus"],
                  work)
            + table("Known findings", ["Targets", "Cause", "Cases"], known)
            + table("Coverage of the corpus", ["Folder", "Lines", "Branches"],
                    ([code(folder), share(*counts[:2]), share(*counts[2:])]
                     for folder, counts in coverage.items())))
    write_whole(store.root / "report.md", (head + rest).encode(), store.scratch)
    return head, passed
