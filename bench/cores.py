"""Large traces on one core and on all, in wall time, each beside its peer in the same run."""
import os
import sys
from pathlib import Path

from measure import (BUILD, CAPTURE, PTREF, ROOT, Command, generate, heading, least, milliseconds,
                     output, peak_memory, row)

LIBIPT = BUILD / "bench" / "bench-libipt"
EDGES = BUILD / "bench" / "bench-edges"
MRUBY = ROOT.parent / "shared" / "outside" / "captures" / "mruby"
CPU = "6/85"
DECODE: Command = [PTREF, "decode", *CAPTURE, "--cpu", CPU]


def captures(scratch: Path) -> dict[str, Path]:
    """Those in the folders of $PTCONFORM_CAPTURES, and mruby three times over, which is 2 MB."""
    found = {Path(folder).name: Path(folder).resolve()
             for folder in os.environ.get("PTCONFORM_CAPTURES", "").split(":") if folder}
    if MRUBY.is_dir():
        (scratch / "trace.pt").write_bytes(3 * (MRUBY / "trace.pt").read_bytes())
        for name in "code.addr", "code.dump":
            (scratch / name).symlink_to(MRUBY / name)
        found["mruby, three times"] = scratch
    if not found:
        print(f"bench: no real captures in {MRUBY.parent}", file=sys.stderr)
    return found


def report(work: str, name: str, times: list[float]) -> None:
    alone, together, peer = times
    row(work, name, *map(milliseconds, times), f"{peer / alone:.1f}", f"{peer / together:.1f}")


def time_decode(form: str, peer: str, name: str, folder: Path) -> None:
    ours: Command = [*DECODE, f"--{form}"]
    theirs: Command = [LIBIPT, form, CPU]
    if form == "count" and output(ours, folder) != output(theirs, folder):
        print(f"bench: {name}: ptref and libipt count differently", file=sys.stderr)
    times = least([[*ours, "-j1"], ours, theirs], folder, lambda result: result.wall)
    report(f"`decode --{form}`, libipt's {peer} decoder", name, times)


def time_edges(name: str, folder: Path) -> None:
    figures = output([EDGES, CPU], folder).split() if EDGES.exists() else []
    if not figures:
        print(f"bench: {name}: edges were not timed, for lack of libxdc or because it failed",
              file=sys.stderr)
    elif abs(int(figures[3]) - int(figures[4])) > int(figures[3]) // 100:
        print(f"bench: {name}: {figures[3]} edges here and {figures[4]} from libxdc, "
              "so the times do not compare", file=sys.stderr)
    else:
        report("edges through the library (two threads), libxdc", name,
               [float(figure) for figure in figures[:3]])


def cache_size(folder: Path, jobs: int) -> float:
    """In MB: the peak memory of decoding, less the code and that of only reading the packets."""
    def peak(*words: str) -> int:
        return peak_memory([PTREF, *words, *CAPTURE, f"-j{jobs}"], folder)
    code = (folder / "code.dump").stat().st_size
    return (peak("decode", "--count") - peak("dump", "--quiet") - code) / 1e6


def run(scratch: Path, seed: int) -> None:
    heading("Work, peer", "Input", "One thread, wall ms", f"{len(os.sched_getaffinity(0))} cores",
            "Peer", "Ratio, one", "Ratio, all")
    for name, folder in captures(scratch).items():
        time_decode("count", "block", name, folder)
        time_decode("ips", "instruction", name, folder)
        time_edges(name, folder)
    large = generate(scratch / "large", seed, "8M", "--code-size", "4M", "--features",
                     "isa,ret-compression,interrupts")
    time_decode("count", "block", "generated, 4 MB of code", large)

    heading("Threads", "Caches with 4 MB of code, MB")
    for jobs in 1, 2:
        row(jobs, f"{cache_size(large, jobs):.1f}")
