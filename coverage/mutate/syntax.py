"""As much of C's syntax as it takes to say what a place in a file belongs to."""
import re
from typing import NamedTuple

NOT_CODE = re.compile(r"""/\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
                          | ^[ \t]*\#(?:\\\n|[^\n])*""", re.S | re.M | re.X)
NAME = re.compile(r"\b[A-Za-z_]\w*")
IF = re.compile(r"\s*\bif \(")
ELSE = re.compile(r"\s*else\b")
CALL = re.compile(r"\b(\w+)\([^;]*\);")


class Conditional(NamedTuple):
    """The offsets at which the parts of an `if` start, and that of its end."""

    condition: int
    then: int
    otherwise: int
    end: int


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


def statement_end(code: str, start: int) -> int:
    if match := IF.match(code, start):
        return conditional(code, match.end()).end
    if match := re.compile(r"\s*{").match(code, start):
        return closing(code, match.end() - 1) + 1
    return code.index(";", start) + 1


def conditional(code: str, condition: int) -> Conditional:
    then = closing(code, condition - 1) + 1
    otherwise = statement_end(code, then)
    has_else = ELSE.match(code, otherwise)
    return Conditional(condition, then, otherwise,
                       statement_end(code, has_else.end()) if has_else else otherwise)


def conditionals(code: str) -> list[Conditional]:
    return [conditional(code, match.end()) for match in re.finditer(r"\bif \(", code)]


def only_calls(code: str, choice: Conditional) -> tuple[str, ...]:
    """The functions that an `if` calls, if it does nothing else."""
    branches = code[choice.then:choice.end]
    while match := IF.search(branches):
        branches = branches[:match.start()] + branches[closing(branches, match.end() - 1) + 1:]
    rest = re.sub(r"[\s{}]|\belse\b", "", CALL.sub("", branches))
    return () if rest else tuple(CALL.findall(branches))


def surroundings(code: str, choices: list[Conditional],
                 at: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The `names` and `calls` of a fault. With `||`, no one term of a condition must hold."""
    around = [choice for choice in choices if choice.condition <= at < choice.otherwise]
    texts = [code[choice.condition:choice.then] for choice in around]
    texts = [text for text in texts if "||" not in text]
    if around and at < around[-1].then:
        return tuple(NAME.findall(" ".join(texts))), only_calls(code, around[-1])
    start = max(*(code.rfind(mark, 0, at) + 1 for mark in (";", "{", "}", ":\n")),
                *(choice.then for choice in choices if choice.then <= at), 0)
    statement = re.split(r"[;{]", code[start:code.index(";", at)])[0]
    return tuple(NAME.findall(" ".join([*texts, statement]))), ()
