"""ptconform diff, against the reference with a fault put between it and the runner."""
import re
import struct
import sys
import unittest

import harness
import perf_records as perf
from harness import BIN, OUTSIDE, PSB, run

# Relays the reference's answers. After the addresses given have been listed in that order, with
# anything between them, it loses the last of them.
FORGETFUL = """
import re, subprocess, sys
reference = subprocess.Popen([sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
lines = [b"insn ip=%s\\n" % word.encode() for word in sys.argv[2:]]
for request in sys.stdin.buffer:
    reference.stdin.write(request)
    reference.stdin.flush()
    answer = bytearray()
    while not answer.endswith(b"end\\n") or answer.endswith(b"psbend\\n"):
        answer += reference.stdout.read1()
    at = 0
    for line in lines:
        at = answer.find(line, at) if at >= 0 else -1
    if at >= 0:
        del answer[at:at + len(lines[-1])]
    answer = re.sub(rb" (events|edges)=\\S*", b"", answer)
    sys.stdout.buffer.write(re.sub(rb"views=\\S*", b"views=instructions", answer, count=1))
    sys.stdout.flush()
"""

# 1000: call 1010; jz 1000; jmp rax.   1010: jz 1013; nop; ret.   1020: nop; jmp 1000.
CODE = bytes.fromhex("e80b00000074f9ffe0".ljust(32, "f") + "740190c3".ljust(32, "f") + "90ebdd")
TURN = "1e"  # skip the NOP, return, go round again
RARE_TURN = "16"  # run the NOP at 1012
WAY_OUT = "1c2d2010"  # leave the loop through 1020


def capture(*segments):
    return bytes.fromhex("".join(PSB + "99013d00100223" + body for body in segments) + "3d001001")


class DiffTest(harness.TestCase):
    def faulty(self, *addresses):
        return [sys.executable, self.write("forgetful.py", FORGETFUL), BIN / "ptconform-ref",
                *addresses]

    def diff(self, trace, adapter):
        code = self.write("my code.bin", CODE)
        return run("ptconform", "diff", self.write("trace.pt", trace), "--raw", f"{code}:1000",
                   "--out", self.scratch / "out", "--", *adapter)

    def check_vector(self, result, adapter, most_bytes):
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertLessEqual(int(re.search(r"Cut down to (\d+) trace", result.stdout)[1]),
                             most_bytes)
        (vector,) = (self.scratch / "out").iterdir()
        self.assertEqual(run("ptconform", "lint", vector).returncode, 0)
        suite = ["ptconform", "run", "--vectors", vector, "--"]
        self.assertEqual(run(*suite, BIN / "ptconform-ref").returncode, 0)
        self.assertEqual(run(*suite, *adapter).returncode, 1)
        return vector

    def test_a_right_decoder_does_not_diverge(self):
        result = self.diff(capture(TURN * 300, RARE_TURN + WAY_OUT), [BIN / "ptconform-ref"])
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("No divergence in 1212 instructions. That is 100.0% ", result.stdout)

    def test_a_long_stretch_with_no_psb_is_compared_in_parts(self):
        trace = capture(TURN * 30000 + RARE_TURN + TURN * 9)
        result = self.diff(trace, [BIN / "ptconform-ref"])
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("That is 100.0% ", result.stdout)
        self.check_vector(self.diff(trace, self.faulty("0x1012")), self.faulty("0x1012"), 32)

    def test_each_process_is_compared_with_its_own_code(self):
        at, first, second = 0x400000, 5000001, 5000002
        files = [self.write(name, b"\x90" * nops + b"\x0f\x05")
                 for name, nops in (("a", 0), ("b", 2))]
        data = self.write("perf.data", perf.perf_file(
            perf.info(per_cpu=True),
            perf.mmap(first, at, files[0]), perf.mmap(second, at, files[1]),
            perf.auxtrace(perf.sync(15) + perf.visit(at) + perf.tsc(35) + perf.visit(at), cpu=0),
            perf.switch(0, first, 10), perf.switch(0, first, 20, perf.OUT),
            perf.switch(0, second, 30)))
        words = ["ptconform", "diff", data, "--out", self.scratch / "out", "--"]
        self.assertIn("in 4 instructions", run(*words, BIN / "ptconform-ref").stdout)
        self.assertEqual(run(*words, *self.faulty("0x400002")).returncode, 1)

    def test_an_adapter_whose_views_show_nothing_is_no_pass(self):
        script = ("read -r line; printf 'hello name=x views=edges edges=far features=unfiltered"
                  "\\nend\\n'; exec sed -u 's/.*/end/'")
        result = self.diff(capture(TURN * 9), ["sh", "-c", script])
        self.assertEqual(result.returncode, 2, result.stdout)

    def test_a_divergence_in_a_late_window_becomes_a_small_vector(self):
        adapter = self.faulty("0x1012")
        trace = capture(*[TURN * 2000] * 10, TURN * 900 + RARE_TURN + TURN * 900)
        result = self.diff(trace, adapter)
        self.assertIn(f"near offset {trace.index(bytes.fromhex(RARE_TURN)):#x} ", result.stdout)
        self.check_vector(result, adapter, 32)

    def test_a_distant_cause_is_kept_and_what_lies_between_is_not(self):
        adapter = self.faulty("0x1020", "0x1012")
        trace = capture(TURN * 50 + WAY_OUT + TURN * 500, TURN * 500 + RARE_TURN + TURN * 50)
        vector = self.check_vector(self.diff(trace, adapter), adapter, 64)
        self.assertIn("insn ip=0x1020", vector.read_text())

    def test_an_edited_vector_is_not_overwritten(self):
        adapter, trace = self.faulty("0x1012"), capture(RARE_TURN)
        vector = self.check_vector(self.diff(trace, adapter), adapter, 32)
        vector.write_text("mine")
        self.assertIn("left as it is", self.diff(trace, adapter).stdout)
        self.assertEqual(vector.read_text(), "mine")

    def test_damage_in_the_capture_is_no_divergence_and_no_pass(self):
        trace = capture(TURN * 9 + "05" + TURN * 40, TURN * 9)
        result = self.diff(trace, [BIN / "ptconform-ref"])
        self.assertEqual(result.returncode, 2, result.stdout)
        self.assertRegex(result.stdout, r"No divergence .* from \d\d\.\d% of the capture")
        self.assertIn("met 1 error,", result.stderr)

    def test_what_cannot_be_compared_is_no_pass(self):
        elsewhere = bytes.fromhex(PSB + "99017d") + struct.pack("<IH", 0x5000, 0) + b"\x02\x23\x06"
        for trace, words in [(b"\0" * 40, "PSB"), (elsewhere, "was not compared")]:
            result = self.diff(trace, self.faulty("0x1012"))
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)

    @harness.needs_outside
    def test_a_real_recording_without_its_code_is_no_pass(self):
        result = run("ptconform", "diff", OUTSIDE / "perf-data/skylake.data", "--out", self.scratch,
                     "--", BIN / "ptconform-ref")
        self.assertEqual(result.returncode, 2)
        self.assertIn("0%", result.stdout)

    @harness.needs_outside
    @unittest.skipUnless((BIN / "ptconform-libipt").exists(), "libipt is not installed")
    def test_an_erratum_that_was_not_named_is_not_the_decoders_fault(self):
        folder = OUTSIDE / "captures" / "icelake"
        words = ["ptconform", "diff", folder / "trace.pt", "--pages", folder / "code", "--out",
                 self.scratch / "out"]
        result = run(*words, "--", BIN / "ptconform-libipt")
        self.assertEqual(result.returncode, 2, result.stdout)
        self.assertFalse((self.scratch / "out").exists())
        advice = re.search(r"\((--cpu) (\S+)", result.stderr).groups()
        self.assertEqual(run(*words, *advice, "--", BIN / "ptconform-libipt").returncode, 0)

    @harness.needs_outside
    def test_a_real_capture_becomes_a_small_vector(self):
        folder = OUTSIDE / "captures" / "unzip"
        arguments = [folder / "trace.pt", "--pages", folder / "code"]
        addresses = run("ptref", "decode", *arguments, "--ips").stdout.split()
        adapter = self.faulty(hex(int(list(dict.fromkeys(addresses))[-200], 16)))
        result = run("ptconform", "diff", *arguments, "--out", self.scratch / "out", "--", *adapter)
        self.check_vector(result, adapter, 64)


if __name__ == "__main__":
    harness.main()
