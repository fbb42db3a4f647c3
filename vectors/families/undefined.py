"""Bytes that start no packet (PKT-GEN-2). Zeros follow each, so that no decoder can take it for a
packet cut short."""
from collections.abc import Iterator

from .lib.vector import File, single

# Every other first byte is a PAD, a TNT, a CYC, an IP packet or the start of a longer opcode.
FIRST_BYTES = [byte for byte in range(256)
               if byte & 0x1f in (0x05, 0x09, 0x15) or byte in (0x39, 0x79, 0xb9, 0xf9)]
# Of the many undefined bytes after 02, these lie a bit or two away from a defined one.
SECOND_BYTES = bytes.fromhex("00 01 02 04 07 0b 10 1a 20 21 2b 42 48 4b 60 80 81 88 93 a0 a1 ab c0 "
                             "c1c9 ca d3 e3 e8 fb ff")


def vectors() -> Iterator[str]:
    for start in [bytes([byte]) for byte in FIRST_BYTES] + [bytes([2, byte])
                                                            for byte in SECOND_BYTES]:
        yield single(f"undefined-{start.hex('-')}", f"No packet starts with {start.hex(' ')}.",
                     "PKT-GEN-2", start + bytes(8), "error")


def files() -> Iterator[File]:
    yield File("packets/undefined-starts", __doc__, vectors())
