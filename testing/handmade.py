"""Small programs and traces, written by hand, for the tests of ptref."""
import subprocess
from pathlib import Path

from harness import PSB

PSBEND = bytes.fromhex("0223")
OVF = bytes.fromhex("02f3")
DISABLE = bytes.fromhex("01")


def ip_packet(opcode: int, address: int) -> bytes:
    return bytes([opcode | 0xc0]) + address.to_bytes(8, "little")


def tip(address: int) -> bytes:
    return ip_packet(0x0d, address)


def enable(address: int) -> bytes:
    return ip_packet(0x11, address)


def leave(address: int) -> bytes:
    return ip_packet(0x01, address)


def fup(address: int) -> bytes:
    return ip_packet(0x1d, address)


def tnt(outcomes: str) -> bytes:
    bits = outcomes.translate(str.maketrans("TN", "10"))
    return bytes(int(f"1{bits[at:at + 6]}0", 2) for at in range(0, len(bits), 6))


def tsc(ticks: int) -> bytes:
    return b"\x19" + ticks.to_bytes(7, "little")


def pip(cr3: int, guest: bool = False) -> bytes:
    return b"\x02\x43" + (cr3 >> 4 | guest).to_bytes(6, "little")


def psb(address: int, status: bytes = b"", bits: int = 64) -> bytes:
    """A PSB+ with tracing enabled at the address."""
    mode = b"\x99\x01" if bits == 64 else b"\x99\x02"
    return bytes.fromhex(PSB) + status + mode + fup(address) + PSBEND


def assemble(path: Path, source: str, *flags: str) -> dict[str, int]:
    """Links a program, and returns its labels. A line `fn NAME` starts a function."""
    lines, function = [".text"], ""
    for line in [*source.splitlines(), "fn"]:
        if line.split()[:1] != ["fn"]:
            lines.append(line)
            continue
        if function:
            lines.append(f".size {function}, . - {function}")
        function, _, rest = line.strip()[3:].partition(" ")
        if function:
            lines.append(f".globl {function}; .type {function}, @function; {function}: {rest}")
    path.with_suffix(".s").write_text("\n".join(lines) + "\n")
    subprocess.run(["gcc", "-nostdlib", "-Wl,-e,0", *(flags or ["-static"]), "-o", path,
                    path.with_suffix(".s")], check=True)
    table = subprocess.run(["nm", "--defined-only", path], check=True, capture_output=True,
                           text=True).stdout
    return {line.split()[2]: int(line.split()[0], 16) for line in table.splitlines()}
