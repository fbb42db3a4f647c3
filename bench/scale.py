"""How time grows with the input, on usual traces and on the worst shapes."""
import shutil
import struct
import subprocess
from pathlib import Path
from typing import Callable

from measure import (BUILD, CAPTURE, PTCONFORM, PTREF, ROOT, Command, cost, generate, heading,
                     milliseconds, row)

FACTORS = (1, 10, 100)
MOST_MEMORY = 128 << 20
REFERENCE = BUILD / "bin" / "ptconform-ref"
PSB = b"\x02\x82" * 8
START = PSB + bytes.fromhex("9901 5d00001000 0223")  # at 0x100000
CLOCK = bytes.fromhex("19 00001000000000 0273 0000 00 0000")
END = bytes.fromhex("01")
SYSCALL = bytes.fromhex("0f05")

# Each gives a trace and the code at 0x100000 for n items. At factor 100, n is a million.
SHAPES: dict[str, Callable[[int], tuple[bytes, bytes]]] = {
    "only PSBs": lambda n: (START + PSB * n, SYSCALL),
    "only PSB+": lambda n: (START * n, SYSCALL),
    "only PADs": lambda n: (START + bytes(16 * n) + END, SYSCALL),
    "only CYCs": lambda n: (START + CLOCK + b"\x0b" * n + END, SYSCALL),
    "only MTCs and CYCs": lambda n: (START + CLOCK + b"\x59\x01\x0b\x59\x81\x0b" * n, SYSCALL),
    "only overflows": lambda n: (START + bytes.fromhex("02f3 3d0000") * n, SYSCALL),
    "an error in each PSB+": lambda n: ((PSB + b"\x05") * n, SYSCALL),
    "events at one address": lambda n: (START + bytes.fromhex("02e2 3d0000") * n + END, SYSCALL),
    "endless recursion": lambda n: (START + b"\x80" * n, bytes.fromhex("7405 e8f9ffffff 90")),
    "straight code": lambda n: (START + END, b"\x90" * 4 * n + SYSCALL),
}


def report(name: str, commands: list[tuple[Command, Path]]) -> None:
    results = [min((cost(*command) for _ in range(2)), key=lambda result: result.cpu)
               for command in commands]
    failed = [result.status for result in results if result.status not in (0, 1)]
    row(name, *(milliseconds(result.cpu) for result in results),
        f"status {failed[0]}" if failed else f"{results[2].cpu / results[1].cpu:.1f}")


def copies_of_a_topic(folder: Path, count: int) -> Path:
    text = (ROOT / "vectors" / "flow" / "ret.yaml").read_text()
    for copy in range(count):
        (folder / f"{copy}.yaml").write_text(text.replace("- id: ret/", f"- id: ret/{copy}-"))
    return folder


def usual_traces(scratch: Path, seed: int) -> None:
    sizes = [f"{40 * factor}K" for factor in FACTORS]
    folders = [generate(scratch / size, seed, size) for size in sizes]
    commands: dict[str, Command] = {
        "decode": [PTREF, "decode", *CAPTURE],
        "calls": [PTREF, "calls", *CAPTURE],
        "check": [PTREF, "check", *CAPTURE],
        "diff": [PTCONFORM, "diff", *CAPTURE, "--", BUILD / "bin" / "ptconform-libipt-block"],
    }
    for name, command in commands.items():
        report(f"`{name}`, 40 KB", [(command, folder) for folder in folders])
    report("`generate`, 40 KB", [([PTCONFORM, "generate", "-o", ".", "--no-truth", "--size", size],
                                  folder) for size, folder in zip(sizes, folders)])
    report("`run`, one topic", [([PTCONFORM, "run", "--vectors", ".", "--", REFERENCE],
                                 copies_of_a_topic(folder, factor))
                                for factor, folder in zip(FACTORS, folders)])


def write_capture(folder: Path, trace: bytes, code: bytes, stride: int = 4096) -> Path:
    pages = -(-len(code) // 4096)
    folder.mkdir(exist_ok=True)
    (folder / "trace.pt").write_bytes(trace)
    (folder / "code.dump").write_bytes(code.ljust(pages * 4096, b"\xcc"))
    (folder / "code.addr").write_bytes(
        b"".join(struct.pack("<Q", 0x100000 + page * stride) for page in range(pages)))
    return folder


def worst_shapes(scratch: Path) -> None:
    clocks = ["--cpuid-0x15.eax", "1", "--cpuid-0x15.ebx", "100"]
    commands: list[Command] = [[PTREF, "decode", *CAPTURE, "--time", *clocks],
                               [PTREF, "calls", *CAPTURE, *clocks], [PTREF, "check", *CAPTURE]]

    def report_shape(name: str, folders: list[Path]) -> None:
        for command in commands:
            report(f"`{command[1]}`, {name}", [(command, folder) for folder in folders])

    for name, shape in SHAPES.items():
        report_shape(name, [write_capture(scratch / str(factor), *shape(10_000 * factor))
                            for factor in FACTORS])
    jump_to_next = (b"\xe9" + struct.pack("<i", 8192 - 5)).ljust(4096, b"\xcc")
    codes = {factor: jump_to_next * 100 * factor + SYSCALL for factor in FACTORS}
    report_shape("100 mappings", [write_capture(scratch / str(factor), START + END, code, 8192)
                                  for factor, code in codes.items()])


def gigabyte(scratch: Path, seed: int) -> None:
    folder = generate(scratch / "1G", seed, "1G")
    heading("1 GiB of trace, in 128 MiB beside mapped files", "CPU, ms", "Exit status")
    result = cost([PTREF, "decode", *CAPTURE, "--count"], folder, MOST_MEMORY)
    row("from a file", milliseconds(result.cpu), result.status)
    with subprocess.Popen(["cat", "trace.pt"], cwd=folder, stdout=subprocess.PIPE) as feeder:
        result = cost([PTREF, "decode", "-", "--pages", "code", "--count"], folder, MOST_MEMORY,
                      stdin=feeder.stdout)
    row("from a pipe", milliseconds(result.cpu), result.status)
    shutil.rmtree(folder)


def run(scratch: Path, seed: int) -> None:
    heading("Command, input", *(f"{factor}x, ms" for factor in FACTORS), "Last step")
    usual_traces(scratch, seed)
    worst_shapes(scratch)
