#!/usr/bin/env python3
"""The packet decoder of docs/tutorial.md, with its adapter. It knows no CYC packet, and it has
one bug on purpose."""
import json
import sys
from pathlib import Path
from typing import Iterator

PSB = bytes.fromhex("0282") * 8
IP_PACKETS = {0x01: "tip.pgd", 0x0d: "tip", 0x11: "tip.pge", 0x1d: "fup"}
PAYLOAD_BYTES = {0: 0, 1: 2, 2: 4, 3: 6, 4: 6, 6: 8}
# First bytes, size, name, and for each field its lowest bit, its width and how far it is shifted.
LAYOUTS: list[tuple[str, int, str, list[tuple[str, int, int, int]]]] = [
    ("0223", 2, "psbend", []), ("02f3", 2, "ovf", []), ("0283", 2, "stop", []),
    ("0203", 4, "cbr", [("ratio", 16, 8, 0)]), ("02c8", 7, "vmcs", [("pointer", 16, 40, 12)]),
    ("0243", 8, "pip", [("nr", 16, 1, 0), ("cr3", 17, 47, 5)]),
    ("19", 8, "tsc", [("tsc", 8, 56, 0)]), ("59", 2, "mtc", [("ctc", 8, 8, 0)]),
    ("0273", 7, "tma", [("ctc", 16, 16, 0), ("fc", 40, 9, 0)]),
    ("02c388", 11, "mnt", [("payload", 24, 64, 0)]),
]


def outcomes(bits: int) -> str:
    """Below the highest set bit, each bit is a branch that was taken or not."""
    return f"{bits:b}"[1:].replace("1", "T").replace("0", "N")


def decode(trace: bytes) -> Iterator[str]:
    at, last_ip = trace.find(PSB), 0
    while 0 <= at < len(trace):
        first, second, ipbytes = trace[at], sum(trace[at + 1:at + 2]), trace[at] >> 5
        layout = next((row for row in LAYOUTS if trace.startswith(bytes.fromhex(row[0]), at)), None)
        if trace.startswith(PSB, at):
            size, record = 16, "psb"
        elif layout:
            _, size, record, fields = layout
            value = int.from_bytes(trace[at:at + size], "little")
            record += "".join(f" {name}={(value >> low & (1 << width) - 1) << shift}"
                              for name, low, width, shift in fields)
        elif trace.startswith(b"\x02\xa3", at):
            size = 8
            record = f"tnt outcomes={outcomes(int.from_bytes(trace[at + 2:at + 8], 'little'))}"
        elif first == 0x99 and second >> 5 < 2:
            form = "mode.tsx intx={} abort={}" if second >> 5 else "mode.exec csl={} csd={}"
            size, record = 2, form.format(second & 1, second >> 1 & 1)
        elif first & 0x1f in IP_PACKETS and ipbytes in PAYLOAD_BYTES:
            size, bits = 1 + PAYLOAD_BYTES[ipbytes], 8 * PAYLOAD_BYTES[ipbytes]
            payload = int.from_bytes(trace[at + 1:at + size], "little")
            record = f"{IP_PACKETS[first & 0x1f]} ipbytes={ipbytes}"
            if ipbytes:
                upper = (0xffff if payload >> 47 else 0) if ipbytes == 3 else last_ip >> bits
                last_ip = upper << bits | payload
                record += f" payload={payload:#x} ip={last_ip:#x}"
        elif first % 2 == 0 and first != 2:
            size, record = 1, f"tnt outcomes={outcomes(first >> 1)}" if first else "pad"
        else:
            yield "error"
            return
        at += size
        if at <= len(trace):
            yield record


for line in sys.stdin:
    request = json.loads(line)
    if request["request"] == "hello":
        print("hello name=toy version=1 views=packets")
    else:
        data = (Path(request["trace_file"]).read_bytes() if "trace_file" in request
                else bytes.fromhex(request["trace"]))
        for _, text in zip(range(request["budget"]), decode(data)):
            print(text)
    print("end", flush=True)
