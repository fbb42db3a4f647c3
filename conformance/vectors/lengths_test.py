"""Holds the instruction lengths that vectors/flow/insn states against GNU objdump.

The reference takes its lengths from Zydis, so this is a second, independent opinion.
"""
import fnmatch
import functools
import re
import subprocess

import harness
import yaml

MACHINES = {
    16: ["-mi8086"],
    32: ["-mi386"],
    64: ["-mi386:x86-64", "-Mintel64"],
}
# Each instruction gets a slot of its own, so that one wrong length shifts no other.
SLOT = 32
NOP = b"\x90"

# What objdump 2.40 cannot judge, by vector. The lengths there rest on the encoding rules alone.
UNKNOWN = {
    "insn/rex-not-last-64": "it lists a REX that is not the last prefix as an instruction",
    "insn/salc-*": "it does not know d6",
    "insn/amx-complex-64": "newer",
    "insn/amx-later-64": "newer",
    "insn/rex-before-movrs-64": "newer",
    "insn/avx-vnni-int16-64": "newer",
    "insn/sha512-64": "newer",
    "insn/sm3-sm4-64": "newer",
    "insn/lkgs-64": "newer",
    "insn/movrs-64": "newer",
    "insn/msr-immediate-64": "newer",
    "insn/apx-*": "APX is newer",
    "insn/pbndkb-64": "newer",
    "insn/user-msr-64": "newer",
    "insn/rex2-*": "APX is newer",
    "insn/evex-4-*": "APX is newer",
    "insn/evex-new-registers-64": "APX is newer",
}


@functools.cache
def section_bytes(text):
    lines = [line.partition("#")[0].partition("*") for line in text.splitlines()]
    return b"".join(bytes.fromhex(code) * int(count or 1) for code, _, count in lines)


def stated_instructions():
    """Yields (vector id, bits, bytes) for each instruction whose size a vector states."""
    for path in sorted((harness.ROOT / "vectors/flow/insn").glob("*.yaml")):
        for vector in yaml.load(path.read_text(), yaml.CSafeLoader)["vectors"]:
            for ip, size, count in re.findall(r"insn ip=(\w+) size=(\d+)(?: \* (\d+))?",
                                              vector["flow"]):
                section = [each for each in vector["image"]
                           if int(each["at"], 16) <= int(ip, 16)][-1]
                code = section_bytes(section["bytes"])
                start = int(ip, 16) - int(section["at"], 16)
                for at in range(start, start + int(size) * int(count or 1), int(size)):
                    yield vector["id"], section.get("bits", 64), code[at:at + int(size)]


def is_unknown(vector):
    return any(fnmatch.fnmatch(vector, pattern) for pattern in UNKNOWN)


class Lengths(harness.TestCase):
    def objdump_lengths(self, bits, instructions):
        """The length of each instruction, or None where objdump rejects it."""
        code = self.write("code", b"".join(each.ljust(SLOT, NOP) for each in instructions))
        listing = subprocess.run(["objdump", "-D", "-w", "-bbinary", *MACHINES[bits], code],
                                 check=True, capture_output=True, text=True).stdout
        lengths = {
            int(offset, 16): None if "(bad)" in text else len(encoding.split())
            for offset, encoding, text in re.findall(r"^ *(\w+):\t(.*?)\t(.*)", listing, re.M)
        }
        return [lengths[SLOT * slot] for slot in range(len(instructions))]

    def test_objdump_agrees_with_each_stated_length(self):
        stated = [row for row in stated_instructions() if not is_unknown(row[0])]
        for bits in MACHINES:
            rows = [(vector, code) for vector, mode, code in stated if mode == bits]
            self.assertGreater(len(rows), 500)
            lengths = self.objdump_lengths(bits, [code for _, code in rows])
            wrong = [f"{vector}: {code.hex(' ')} has length {length}"
                     for (vector, code), length in zip(rows, lengths) if length != len(code)]
            self.assertEqual(wrong, [])
            print(f"{bits}-bit code: objdump agrees on {len(rows)} lengths")

    def test_a_wrong_length_would_show(self):
        too_short, too_long, invalid = b"\xb8\x01", b"\x90\x90", b"\x06"
        self.assertEqual(self.objdump_lengths(64, [too_short, too_long, invalid]), [5, 1, None])

    def test_each_exception_names_a_vector(self):
        vectors = {vector for vector, _, _ in stated_instructions()}
        self.assertEqual([name for name in UNKNOWN if not fnmatch.filter(vectors, name)], [])


if __name__ == "__main__":
    harness.main()
