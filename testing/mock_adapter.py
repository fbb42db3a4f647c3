"""An adapter for tests: mock_adapter.py FAULT [ARGUMENT]. It lists two instructions, and shows
its fault on a trace that ends in a PAD."""
import itertools
import json
import os
import signal
import subprocess
import sys
import time
from typing import Callable, Iterator

FAULT, ARGUMENT = (sys.argv[1:] + ["", ""])[:2]
RIGHT = "insn ip=0x1000\ninsn ip=0x1001\nend\n"
HELLO = ARGUMENT if FAULT == "hello" else (
    "hello name=mock version=1 views=instructions features=unfiltered")


def say(text: str, flush: bool = True) -> None:
    if FAULT == "windows":
        text = "\ufeff\r\n" + text.upper().replace(" ", " \t").replace("\n", " \r\n\r\n")
    sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    if flush:
        sys.stdout.buffer.flush()


def flood(descriptor: int, text: str) -> None:
    while True:
        os.write(descriptor, text.encode() * 1000)


def flood_distinct() -> None:
    for thousand in itertools.count(1):
        say("".join(f"insn ip={thousand}{unit}\n" for unit in range(1000, 2000)))


def leave_child() -> None:
    child = subprocess.Popen(["sleep", "600"])
    with open(ARGUMENT, "a", encoding="ascii") as file:
        print(child.pid, os.getpid(), file=file)


def then(first: Callable[[], object], second: Callable[[], object]) -> Callable[[], object]:
    return lambda: (first(), second())


FAULTS: dict[str, Callable[[], object]] = {
    "wrong": lambda: say(f"insn ip=0x1000\ninsn ip=0x2000 # {ARGUMENT}\nend\n"),
    "debug": then(lambda: os.write(2, b"my own message"), lambda: say("end\n")),
    "error": lambda: say("error\nend\n"),
    "signal": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "exit": lambda: sys.exit("out of cheese"),
    "hang": lambda: time.sleep(600),
    "no-end": lambda: say("insn ip=0x1000\n"),
    "long-no-end": lambda: say("insn ip=0x1000\n" * 1_400_000),
    "two-ends": lambda: say(RIGHT + "end\n"),
    "junk": lambda: say("insn at=7\nend\n"),
    "marker": lambda: say("gap\nend\n"),
    "flood": lambda: flood(1, "insn ip=0x1000\n"),
    "flood-error-records": lambda: flood(1, "error\n"),
    "flood-distinct": flood_distinct,
    "flood-blank": lambda: flood(1, "\n"),
    "flood-line": lambda: flood(1, "x"),
    "flood-errors": lambda: flood(2, "noise\n"),
    "chatty": then(lambda: sys.stderr.write("noise\n" * 100000), lambda: say(RIGHT)),
    "child": then(leave_child, lambda: say(RIGHT)),
    "child-and-exit": then(leave_child, lambda: sys.exit(3)),
    "child-and-hang": then(leave_child, lambda: time.sleep(600)),
}


def trace_of(request: dict[str, str]) -> str:
    if "trace" in request:
        return request["trace"]
    with open(request["trace_file"], "rb") as file:
        return file.read().hex()


def requests() -> Iterator[str]:
    if FAULT != "stream":
        yield from sys.stdin
    text = ""  # as a reader of JSON streams may, stop at the closing brace
    while FAULT == "stream" and (byte := os.read(0, 1)):
        text += byte.decode()
        if byte == b"}" and text.count("{") == text.count("}"):
            yield text
            text = ""


def main() -> None:
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # buffered, whatever the caller set
    for number, line in enumerate(requests()):
        request = json.loads(line)
        if request["request"] == "hello":
            say(HELLO + "\nend\n", flush=FAULT != "never-flush")
            if FAULT == "deaf":
                time.sleep(600)
        elif FAULT == "state" and number > 1:
            FAULTS["wrong"]()
        elif FAULT in FAULTS and trace_of(request).endswith("00"):
            FAULTS[FAULT]()
        else:
            say(RIGHT, flush=FAULT != "no-flush")


if __name__ == "__main__":
    main()
