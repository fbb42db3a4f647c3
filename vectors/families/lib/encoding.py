"""The length of an instruction, from the encoding rules of SDM volume 2, chapter 2.

An instruction is written as its prefixes and opcode in hex, then its operands, then its name:

    /3          a ModRM byte with that `reg` field, for the memory at [rbx + disp8]
    /05, /0425  that ModRM byte and any SIB byte; the displacement follows from them
    ib iw id iq an immediate of 1, 2, 4 or 8 bytes
    iz          one of 2 or 4 bytes, by the operand size
    moffs       an address of 2, 4 or 8 bytes, by the address size
    rel8, relz  the displacement of a branch

Each byte of a displacement or an immediate is c3, a RET. So a length that is too short also derails
a decoder that lists only branches.
"""
import re

from .code import Insn

FILLER = b"\xc3"
IMMEDIATES = {"ib": 1, "iw": 2, "id": 4, "iq": 8}
PREFIXES = bytes.fromhex("262e363e64656667f0f2f3")
REX = bytes(range(0x40, 0x50))
# How an instruction with this name is traced, if it is a branch.
KINDS = {"jcc": "conditional", "jmp": "jump", "call": "call", "jmp*": "indirect-jump",
         "call*": "indirect-call", "ret": "return", "far": "far"}


def displacement_size(modrm: bytes, address_size: int) -> int:
    mod, rm = modrm[0] >> 6, modrm[0] & 7
    if mod in (1, 3):
        return int(mod == 1)
    if address_size == 2:
        return 2 if mod == 2 or rm == 6 else 0
    base = modrm[1] & 7 if rm == 4 else rm
    return 4 if mod == 2 or base == 5 else 0


def encode(text: str, bits: int) -> Insn:
    start, *words = text.split()
    data = bytes.fromhex(start)
    prefixes = data[:len(data) - len(data.lstrip(PREFIXES + REX * (bits == 64)))]
    rex_w = prefixes and prefixes[-1] & 0xf8 == 0x48
    operand_size = 2 if (bits == 16) != (0x66 in prefixes) and not rex_w else 4
    address_size = {16: 4, 32: 2, 64: 4}[bits] if 0x67 in prefixes else bits // 8
    sizes = {**IMMEDIATES, "iz": operand_size, "moffs": address_size}
    relative = 0
    while re.fullmatch(r"/\w+|rel[8z]", words[0]) or words[0] in sizes:
        word = words.pop(0)
        if word[0] == "/":
            modrm = bytes([0x43 | int(word[1]) << 3]) if len(word) == 2 else bytes.fromhex(word[1:])
            data += modrm + FILLER * displacement_size(modrm, address_size)
        elif word.startswith("rel"):
            relative = 1 if word == "rel8" else 4 if bits == 64 else operand_size
        else:
            data += FILLER * sizes[word]
    return Insn(data + bytes(relative), " ".join(words).replace("*", " indirect"),
                KINDS.get(words[0], "other"), relative)
