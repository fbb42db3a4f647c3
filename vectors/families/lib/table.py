"""Reads a table of vectors from a text file beside the scripts.

`== PATH` starts a vector file, and the lines up to a blank one say what it is about. Each further
paragraph is a vector: its id, level and rules; then indented lines of `key: text`, which may go on
in lines that are indented further.
"""
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .vector import File


@dataclass
class Row:
    name: str
    level: str
    rules: str
    values: dict[str, str]


def row(paragraph: str) -> Row:
    head, *entries = re.split(r"\n  (?! )", paragraph)
    name, level, rules = head.split(maxsplit=2)
    return Row(name, level, rules, {key: text.strip() for key, _, text in
                                    (entry.partition(":") for entry in entries)})


def read(name: str, make: Callable[[Row], str]) -> Iterator[File]:
    text = (Path(__file__).parent.parent / name).read_text()
    for part in re.split(r"^== ", text, flags=re.MULTILINE)[1:]:
        head, *paragraphs = part.strip().split("\n\n")
        path, _, about = head.partition("\n")
        yield File(path, about, [make(row(paragraph)) for paragraph in paragraphs])
