"""Each command and the library, beside its peer in the same run."""
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import (BUILD, CAPTURE, PTCONFORM, PTREF, ROOT, Command, generate, heading,
                     least_cpu, milliseconds, output, row)

LIBIPT = BUILD / "bench" / "bench-libipt"
LIBRARY = BUILD / "bench" / "bench-library"
CAPTURES = ROOT.parent / "shared" / "outside" / "captures"


@dataclass
class Input:
    name: str
    folder: Path
    cpu: str = "6/85"


def inputs(scratch: Path, seed: int) -> list[Input]:
    found = [Input(name, CAPTURES / name) for name in ("unzip", "mruby")
             if (CAPTURES / name).is_dir()]
    if not found:
        print(f"bench: no real captures in {CAPTURES}", file=sys.stderr)

    recording = scratch / "recording"
    subprocess.run([PTCONFORM, "record", "-o", recording, "--perf-data", "--", "ls", "-l", "/"],
                   check=True, capture_output=True)
    found.append(Input("recording of ls", recording))
    for name, size, code, features in [
        ("20 KB", "20K", "16K", "ret-compression,interrupts"),
        ("plain", "8M", "64K", "none"),
        ("RET compression", "8M", "64K", "ret-compression,interrupts"),
        ("timing", "8M", "64K", "ret-compression,interrupts,timing,cycles"),
        ("large code", "8M", "4M", "isa,ret-compression,interrupts"),
    ]:
        folder = generate(scratch / name, seed, size, "--code-size", code, "--features", features,
                          "--perf-data")
        found.append(Input(f"generated, {name}", folder))
    return found


def report(work: str, source: Input, times: list[float]) -> None:
    row(work, source.name, *map(milliseconds, times), f"{times[1] / times[0]:.1f}")


def time_commands(source: Input) -> None:
    decode: Command = [PTREF, "decode", *CAPTURE, "--cpu", source.cpu, "-j1"]
    counters: list[Command] = [[*decode, "--count"], [LIBIPT, "count", source.cpu]]
    ours, theirs = (int(output(command, source.folder)) for command in counters)
    if ours != theirs:
        print(f"bench: {source.name}: ptref counts {ours}, libipt {theirs}", file=sys.stderr)
    report("`--count`, libipt's block decoder", source, least_cpu(counters, source.folder))
    report("`--ips`, libipt's instruction decoder", source,
           least_cpu([[*decode, "--ips"], [LIBIPT, "ips", source.cpu]], source.folder))


def time_library(source: Input) -> None:
    for work in "instructions", "packets":
        figures = output([LIBRARY, work, source.cpu], source.folder).split()
        if not figures:
            print(f"bench: {work} were not timed, for lack of libipt", file=sys.stderr)
        elif abs(int(figures[2]) - int(figures[3])) > int(figures[2]) // 100:
            print(f"bench: {source.name}: {figures[2]} {work} here and {figures[3]} from libipt, "
                  "so the times do not compare", file=sys.stderr)
        else:
            report(f"library, {work}, libipt", source, [float(x) for x in figures[:2]])


def time_perf_data(source: Input) -> None:
    for command, peer in [("calls", ["script", "--call-trace"]), ("dump", ["report", "-D"])]:
        report(f"`{command}`, `perf {' '.join(peer)}`", source,
               least_cpu([[PTREF, command, "perf.data"], ["perf", *peer, "-f"]], source.folder))


def run(scratch: Path, seed: int) -> None:
    sources = inputs(scratch, seed)
    heading("Work, peer", "Input", "Ours, ms", "Peer, ms", "Ratio")
    for source in sources:
        time_commands(source)
        time_library(source)
    for source in sources[-6:-4] + [Input("generated, 1 MB", generate(
            scratch / "for perf", seed, "1M", "--perf-data"))]:
        time_perf_data(source)
