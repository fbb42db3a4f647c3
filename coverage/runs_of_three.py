"""Lists the runs of three branches and events in a capture that no required vector has.

usage: runs_of_three.py TRACE [OPTION...], with the options of `ptref decode`

The programs are taken from PTCONFORM_BIN, or else build/bin. Exits 1 if a run is missing.
"""
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

BIN = Path(os.environ.get("PTCONFORM_BIN", Path(__file__).resolve().parent.parent / "build/bin"))
Run = tuple[str, str, str]
BREAK = ""  # no run goes across an error


def steps(records: Iterable[str]) -> Iterator[str]:
    """The branches and events among these records. A conditional branch counts with its outcome."""
    fall_through = None
    for line in records:
        kind, *words = line.partition("#")[0].split() or ["error"]  # A note starts another thread.
        fields = dict(word.split("=") for word in words)
        if fall_through and "ip" in fields and kind in ("insn", "async", "disabled"):
            yield "not-taken" if int(fields["ip"], 16) == fall_through else "taken"
            fall_through = None
        if kind == "insn" and fields["class"] == "conditional":
            fall_through = int(fields["ip"], 16) + int(fields["size"])
        elif kind == "insn" and fields["class"] != "other":
            yield fields["class"]
        elif kind == "error" or kind == "ovf" and fall_through:
            fall_through = None
            yield from [BREAK, "ovf"] if kind == "ovf" else [BREAK]
        elif kind == "disabled":
            yield "disabled" + "-by-event" * ("ip" in fields) + "-with-address" * ("to" in fields)
        elif kind in ("enabled", "async", "ovf"):
            yield "abort" if fields.get("abort") == "1" else kind


def runs_in(*arguments: object) -> set[Run]:
    with subprocess.Popen([BIN / "ptref", "decode", *map(str, arguments)], text=True,
                          stdout=subprocess.PIPE) as decoder:
        assert decoder.stdout
        found: set[Run] = set()
        run = BREAK, BREAK, BREAK
        for step in steps(decoder.stdout):
            run = run[1], run[2], step
            found.add(run)
    if decoder.returncode > 1:
        sys.exit(decoder.returncode)
    return {run for run in found if BREAK not in run}


def runs_in_vectors() -> set[Run]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([BIN / "ptconform", "export", "--only", "runs", folder], check=True,
                       stdout=subprocess.DEVNULL)
        vectors = json.loads((folder / "vectors.json").read_text())["vectors"]
        return {run for vector in vectors if vector["level"] == "required"
                for case in vector["cases"]
                for run in runs_in(folder / case["trace_file"],
                                   *(f"--raw={folder / part['file']}:{part['at']}"
                                     for part in case["image"]))}


def main() -> int:
    if len(sys.argv) < 2 or sys.argv[1] in ("-h", "--help"):
        print(__doc__)
        return 0 if sys.argv[1:] else 2
    seen = runs_in(*sys.argv[1:])
    missing = sorted(seen - runs_in_vectors())
    for run in missing:
        print("missing:", ", ".join(run))
    print(f"{len(seen) - len(missing)} of {len(seen)} runs of three are in a required vector")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
