"""With any number of threads, `ptref` prints what it prints with one."""
import hashlib
import random
import subprocess

import harness
from handmade import PSB, PSBEND, psb, tip
from harness import BIN, run

FORMS = (["dump"], ["decode", "--time"], ["decode", "--ips", "--resume-early"],
         ["decode", "--count"], ["check", "--json"])


class Jobs(harness.TestCase):
    def generate(self, features):
        done = run("ptconform", "generate", "-o", self.scratch, "--seed", 3, "--size", "200K",
                   "--no-truth", "--features", features)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.options = done.stdout.splitlines()[-1].split()[2:]
        return self.scratch / "trace.pt"

    def outcome(self, form, jobs):
        """Both streams go to one pipe, so their order counts too."""
        done = subprocess.run([BIN / "ptref", *form, *self.options, f"-j{jobs}"], check=False,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode, len(done.stdout), hashlib.sha256(done.stdout).hexdigest()

    def assert_same(self, status):
        for form in FORMS:
            with self.subTest(form):
                alone = self.outcome(form, 1)
                self.assertEqual((alone[0], self.outcome(form, 3)), (status, alone))

    def test_a_sound_trace(self):
        self.generate("ret-compression,interrupts,timing,overflow")
        self.assert_same(0)

    def test_a_damaged_trace(self):
        path = self.generate("ret-compression,interrupts")
        trace, dice = bytearray(path.read_bytes()), random.Random(1)
        for _ in range(60):
            trace[dice.randrange(len(trace))] = dice.randrange(256)
        path.write_bytes(trace)
        self.assert_same(1)

    def test_a_filtered_trace_whose_psbs_never_state_the_mode(self):
        off, disable = bytes.fromhex(PSB) + PSBEND, bytes([0x01])
        spells = [bytes([0x99, mode, 0x51, 0, 0x10, 0, 0]) + disable for mode in (1, 1, 2)]
        dice = random.Random(1)
        trace = b"".join(off * dice.choice((1, 9, 300)) + dice.choice(spells) for _ in range(200))
        code = self.write("code", bytes.fromhex("40ffe0"))  # one instruction in 64-bit mode, or two
        self.options = [self.write("t.pt", trace), "--raw", f"{code}:0x1000"]
        self.assert_same(0)

    def test_a_warning_keeps_its_place(self):
        trace = (psb(0x1000) + tip(0x1000)) * 6000 + psb(0x9000) + tip(0x9000)
        self.options = [self.write("t.pt", 2 * trace), "-s", self.write("sideband", (
            f"1.0 7 0 1000 0 {self.write('code', bytes.fromhex('ffe0'))}\n1.0 7 0 9000 0 /absent"))]
        self.assertEqual(self.outcome(["decode"], 1), self.outcome(["decode"], 3))

    def test_output_that_cannot_be_written_ends_all_threads(self):
        self.generate("none")
        with open("/dev/full", "wb") as full:
            done = run("ptref", "decode", *self.options, "-j", 3, capture_output=False, stdout=full,
                       stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)
        self.assertIn("No space left", done.stderr)

    def test_a_bad_number(self):
        for jobs in "0", "x", "999":
            self.assertIn("from 1 to 256", run("ptref", "dump", "-", "-j", jobs).stderr)


if __name__ == "__main__":
    harness.main()
