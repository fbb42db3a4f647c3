#!/usr/bin/env python3
"""An adapter for a decoder that is a command, here `ptref decode`. Put yours in its place.

    ptconform run -- python3 adapter.py
"""
import itertools
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator, Optional

HELLO = "hello name=example-python version=1 views=instructions features=unfiltered,ret-compression"


def as_file(digits: Optional[str], given: Optional[str], new: Path) -> str:
    """A request holds small parts in hex, and names a file for large ones."""
    if given:
        return given
    new.write_bytes(bytes.fromhex(digits or ""))
    return str(new)


def decode(request: dict[str, Any], folder: Path) -> Iterator[str]:
    trace = as_file(request.get("trace"), request.get("trace_file"), folder / "trace")
    command = ["ptref", "decode", "--ips", trace]
    for number, section in enumerate(request.get("image", [])):
        code = as_file(section.get("bytes"), section.get("file"), folder / f"code{number}")
        command += ["--raw", f"{code}:{section['at']}"]
    for name, values in request.get("config", {}).items():
        command += [f"--{name}={v}" for v in (values if isinstance(values, list) else [values])]

    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode < 0:
        sys.exit(f"the decoder died of signal {-result.returncode}")  # no `end`: a crash
    for address in result.stdout.split():
        yield f"insn ip=0x{address}"
    if result.returncode:
        yield "error"


for line in sys.stdin:
    message = json.loads(line)
    if message["request"] == "hello":
        print(HELLO)
    else:
        with tempfile.TemporaryDirectory() as scratch:
            for record in itertools.islice(decode(message, Path(scratch)), message["budget"]):
                print(record)
    print("end", flush=True)
