"""Lists the one-line faults that can be planted in a C file."""
import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

Change = tuple[int, int, str, str]  # start, end, the text put there, the kind of fault

NOT_CODE = re.compile(r"""/\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
                          | ^[ \t]*\#(?:\\\n|[^\n])*""", re.S | re.M | re.X)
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
    call: str  # the function that the fault's statement calls, if it is only a call
    kind: str
    start: int
    end: int
    text: str
    before: str
    after: str

    def plant(self, source: str) -> str:
        return splice(source, self.start, self.end, self.text)


def splice(source: str, start: int, end: int, text: str) -> str:
    """Later lines keep their numbers, which an assert compiles in."""
    lost = source.count("\n", start, end) - text.count("\n")
    return source[:start] + text + "\n" * lost + source[end:]


def only_code(source: str) -> str:
    return NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def closing(code: str, start: int) -> int:
    """Where the bracket at `start` is closed."""
    depth = 0
    for bracket in re.compile(r"[(){}]").finditer(code, start):
        depth += 1 if bracket[0] in "({" else -1
        if depth == 0:
            return bracket.start()
    raise ValueError(f"the bracket at offset {start} is never closed")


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


def calls(code: str) -> list[tuple[int, int, str]]:
    """The statements that are only a call."""
    return [(match.start(1), closing(code, match.end() - 1), match[1])
            for match in re.finditer(r"^[ \t]+(\w+)\((?=[^;{]*\);)", code, re.M)]


def faults_in(file: Path) -> Iterator[Fault]:
    source = file.read_text()
    code = only_code(source)
    statements = calls(code)
    seen: Counter[str] = Counter()
    for function, body_start, body_end in bodies(code):
        for start, end, text, kind in sorted(changes(code, source, body_start, body_end)):
            first, last = source.rfind("\n", 0, start) + 1, source.index("\n", end)
            before = " ".join(source[first:last].split())
            after = " ".join((source[first:start] + text + source[end:last]).split())
            name = f"{function} {before} {after}"
            seen[name] += 1
            digest = hashlib.sha256(f"{name} {seen[name]}".encode()).hexdigest()[:8]
            call = next((callee for low, high, callee in statements if low <= start <= high), "")
            yield Fault(digest, file, source.count("\n", 0, start) + 1, function, call, kind,
                        start, end, text, before, after)
