"""Reads unit-tested.txt: the lines of the reference's core that no request to its adapter runs."""
import re
from pathlib import Path
from typing import Collection

from tracefile import Place


def body(source: list[str], function: str) -> range:
    """The numbers of the function's lines."""
    for start, text in enumerate(source):
        if re.match(rf"(\w.*[ *])?{function}\(.*[^;]$", text):
            return range(start + 1, source.index("}", start) + 2)
    return range(0)


def read(listing: str, folder: Path, missed: Collection[Place]) -> tuple[set[Place], list[str]]:
    """The missed lines that the list names, and its entries that name none."""
    exempt: set[Place] = set()
    stale = []
    for entry in listing.splitlines():
        if not entry.strip() or entry.startswith("#"):
            continue
        name, function, *text = entry.split(maxsplit=2)
        file = folder / name
        source = file.read_text().splitlines() if file.exists() else []
        places = {(file, number) for number in body(source, function)
                  if (file, number) in missed and "".join(text) in source[number - 1]}
        exempt |= places
        if not places:
            stale.append(entry)
    return exempt, stale
