"""The night's one report, in Markdown."""
import re
from pathlib import Path
from typing import Iterable

from store import Store, files_in, write_whole
from targets import Target


def code(text: object) -> str:
    return "`" + re.sub(r"[`|\x00-\x1f\x7f]", "?", str(text)) + "`"


def table(title: str, heads: list[str], rows: Iterable[list[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |\n" for row in rows]
    head = f"\n## {title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|\n"
    return head + "".join(lines) if lines else ""


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part // whole}%)" if whole else ""


def write(store: Store, targets: list[Target], failures: dict[str, dict[str, Path]],
          coverage: dict[str, list[int]]) -> tuple[str, bool]:
    """Returns the part that matters most, and whether the night passed."""
    new: list[list[object]] = []
    known: list[list[object]] = []
    work: list[list[object]] = []
    idle: list[list[object]] = []
    for target in targets:
        tally = store.tally(target)
        listed = target.listed()
        for signature, count in tally.signatures.most_common():
            if signature in tally.vectors and signature not in listed:
                vector, size = tally.vectors[signature]
                new.append([target.name, code(signature), count, size,
                            code(vector.relative_to(store.root))])
            elif signature in listed:
                known.append([target.name, code(signature), count])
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
            + table("New findings", ["Target", "Signature", "Cases", "Trace bytes", "File"], new)
            + table("Did not run", ["Target", "Engine", "Log"], idle))
    rest = (table("Runs", ["Target", "Engine", "Seconds", "Inputs", "Target's cases", "Corpus"],
                  work)
            + table("Known findings", ["Target", "Signature", "Cases"], known)
            + table("Coverage of the corpus", ["Folder", "Lines", "Branches"],
                    ([code(folder), share(*counts[:2]), share(*counts[2:])]
                     for folder, counts in coverage.items())))
    write_whole(store.root / "report.md", (head + rest).encode(), store.scratch)
    return head, passed
