"""Line and branch counts, as lcov writes them."""
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterable

Place = tuple[Path, int]


@dataclass
class Line:
    ran: bool = False
    # Whether each was taken. A header's branch counts once, however many files include it.
    branches: dict[tuple[str, str], bool] = field(default_factory=dict)


def read(text: str) -> dict[Place, Line]:
    lines: dict[Place, Line] = defaultdict(Line)
    file = Path()
    for row in text.splitlines():
        tag, _, value = row.partition(":")
        fields = value.split(",")
        if tag == "SF":
            file = Path(value)
        elif tag == "DA":
            lines[file, int(fields[0])].ran |= int(fields[1]) > 0
        elif tag == "BRDA":
            branches, key = lines[file, int(fields[0])].branches, (fields[1], fields[2])
            branches[key] = branches.get(key, False) or fields[3] not in ("-", "0")
    return dict(lines)


def ratio(hits: Iterable[bool]) -> tuple[int, int]:
    listed = list(hits)
    return sum(listed), len(listed)


def line_ratio(lines: Iterable[Line]) -> tuple[int, int]:
    return ratio(line.ran for line in lines)


def branch_ratio(lines: Iterable[Line]) -> tuple[int, int]:
    return ratio(taken for line in lines for taken in line.branches.values())
