"""Lists the one-line faults that can be planted in a C file."""
import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from syntax import closing, conditionals, only_code, surroundings

Change = tuple[int, int, str, str]  # start, end, the text put there, the kind of fault

# Both code styles put spaces around a binary operator, and none after a unary one.
OPERATORS = {
    "==": "!=", "!=": "==", "<": "<= >=", "<=": "< >", ">": ">= <=", ">=": "> <",
    "&&": "||", "||": "&&", "+": "-", "-": "+", "*": "/", "/": "*", "%": "/",
    "&": "|", "|": "&", "^": "|", "<<": ">>", ">>": "<<",
    "+=": "-=", "-=": "+=", "*=": "/=", "/=": "*=", "|=": "&=", "&=": "|=", "<<=": ">>=",
    ">>=": "<<=",
}
OPPOSITES = {"true": "false", "false": "true", "++": "--", "--": "++"}
NUMBER = re.compile(r"(?<![\w.])(0x[0-9a-fA-F]+|\d+)(?=[uUlL]*(?![\w.]))")
# An assignment, a call or a jump. A declaration has a second name before any of these signs.
STATEMENT = re.compile(r"""(?:[;{}):]|\belse)\s*\n[ \t]*
    (?!(?:if|else|for|while|do|switch|case|default)\b)
    (?P<all>(?:(?:return|goto|break|continue)\b
              | (?:\+\+|--|\*)?\w+(?:->|\.|\[|\(|\+\+|--|;|[ ]+(?:[-+*/|&^]|<<|>>)?=))
     [^;]*;)""", re.X)


@dataclass(frozen=True)
class Fault:
    id: str  # stays the same when other lines change
    file: Path
    line: int
    function: str  # or the name of a table
    names: tuple[str, ...]  # those in its statement, and in the conditions that must hold there
    calls: tuple[str, ...]  # if it is in the condition of an `if` that does nothing but call these
    kind: str
    start: int
    end: int
    text: str
    before: str
    after: str

    def plant(self, source: str) -> str:
        return splice(source, self.start, self.end, self.text)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def splice(source: str, start: int, end: int, text: str) -> str:
    """Later lines keep their numbers, which an assert compiles in."""
    lost = source.count("\n", start, end) - text.count("\n")
    return source[:start] + text + "\n" * lost + source[end:]


def bodies(code: str) -> Iterator[tuple[str, int, int]]:
    """The name, start and end of each function and initialised table."""
    end = 0
    while (start := code.find("{", end)) >= 0:
        head = code[end:start].rpartition(";")[2]
        end = closing(code, start)
        name = (re.search(r"(\w+)(?:\[[^]]*\])*\s*=\s*$", head) or
                re.search(r"\b(?!__)(\w+)\(.*\)\s*$", head, re.S))
        if name:
            yield name[1], start, end


def functions(source: str) -> dict[str, int]:
    """Where the body of each function starts."""
    code = only_code(source)
    return {name: start + 1 for name, start, _ in bodies(code)
            if code[:start].rstrip().endswith(")")}


def marking_entries(source: str, folder: Path) -> str:
    """The source, with each function making a folder of its name when it is first called."""
    for name, start in reversed(functions(source).items()):
        mark = (f"{{ static int seen; int mkdir(const char *, unsigned); "
                f"if (!seen) mkdir({json.dumps(str(folder / name))}, 0700); seen = 1; }}")
        source = splice(source, start, start, mark)
    return source


def changes(code: str, source: str, start: int, end: int) -> Iterator[Change]:
    def find(pattern: "str | re.Pattern[str]") -> Iterator["re.Match[str]"]:
        return re.compile(pattern).finditer(code, start, end)

    for match in find(r"\b(?:if|while) \("):
        first, last = match.end(), closing(code, match.end() - 1)
        yield first, last, f"!({source[first:last]})", "negated"
        yield first, last, "0", "never"
    for match in find(r"(?<=\s)[-+*/%&|^<>=!]+(?=\s)"):
        for other in OPERATORS.get(match[0], "").split():
            yield *match.span(), other, "operator"
    for match in find(r"[!~](?!=)"):
        yield *match.span(), "", "operator"
    for match in find(r"\btrue\b|\bfalse\b|\+\+|--"):
        yield *match.span(), OPPOSITES[match[0]], "constant" if match[0].isalpha() else "operator"
    for match in find(NUMBER):
        value = int(match[0], 16 if "x" in match[0] else 10)
        for near in [value + 1, value - 1] if value else [1]:
            yield *match.span(), hex(near) if "x" in match[0] else str(near), "constant"
    while statement := STATEMENT.search(code, start, end):
        yield *statement.span("all"), ";", "deleted"
        start = statement.end() - 1


def faults_in(file: Path) -> Iterator[Fault]:
    source = file.read_text()
    code = only_code(source)
    choices = conditionals(code)
    seen: Counter[str] = Counter()
    for function, body_start, body_end in bodies(code):
        for start, end, text, kind in sorted(changes(code, source, body_start, body_end)):
            first, last = source.rfind("\n", 0, start) + 1, source.index("\n", end)
            before = " ".join(source[first:last].split())
            after = " ".join((source[first:start] + text + source[end:last]).split())
            name = f"{function} {before} {after}"
            seen[name] += 1
            id_ = hashlib.sha256(f"{name} {seen[name]}".encode()).hexdigest()[:8]
            yield Fault(id_, file, source.count("\n", 0, start) + 1, function,
                        *surroundings(code, choices, start), kind, start, end, text, before, after)


def in_seeded_order(files: list[Path], seed: int) -> list[Fault]:
    """Every fault has the same chance, and an edit elsewhere in the source keeps the order."""
    return sorted((fault for file in files for fault in faults_in(file)),
                  key=lambda fault: digest(f"{seed} {fault.id}".encode()))
