"""ptconform fuzz and reduce, as users run them."""
import re
import shlex
import signal
import subprocess
import sys
import unittest

import harness
from harness import BIN, ROOT, run
from perf_tree import UNDONE_FIXES, PerfTree, linux_source

REF = BIN / "ptconform-ref"
# The reference, except that it takes an overflow for the end of the trace.
FAULTY = f"""
import subprocess, sys
child = subprocess.Popen([{str(REF)!r}], stdout=subprocess.PIPE, text=True)
lost = False
for line in child.stdout:
    if line == "end\\n" or not (lost and line.startswith("insn")):
        sys.stdout.write(line)
    lost = line.startswith("ovf") or (lost and line != "end\\n")
    if line == "end\\n":
        sys.stdout.flush()
"""


def trace_sizes(result):
    return [int(size) for size in re.findall(r"(\d+) trace bytes, from case", result.stdout)]


class FuzzTest(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.out = self.scratch / "new findings"
        self.faulty = [sys.executable, self.write("faulty.py", FAULTY)]

    def fuzz(self, status, adapter, *options):
        result = run("ptconform", "fuzz", "--out", self.out, "--timeout", 60, *options, "--",
                     *adapter)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def replay(self, folder, *adapter):
        return run("ptconform", "run", "--vectors", folder, "--", *adapter)

    def test_the_reference_gives_no_finding(self):
        self.assertIn("500 cases", self.fuzz(0, [REF], "--cases", 500).stdout)
        self.assertEqual(list(self.out.iterdir()), [])

    def test_a_finding_is_a_vector_that_a_seed_repeats(self):
        first = self.fuzz(1, self.faulty, "--cases", 200, "--seed", 7)
        (path,) = self.out.iterdir()
        vector = path.read_text()
        signature = re.search(r"signature +\w+:[^:]+(\S+)", first.stdout)[1]
        self.assertEqual(run("ptconform", "lint", path).returncode, 0)
        self.assertIn(signature, self.replay(self.out, *self.faulty).stdout)
        self.assertEqual(self.replay(self.out, REF).returncode, 0)

        vector += "# my notes\n"
        path.write_text(vector)
        second = self.fuzz(1, self.faulty, "--cases", 200, "--seed", 7)
        self.assertEqual(first.stdout.splitlines()[:-1], second.stdout.splitlines()[:-1])
        self.assertEqual(path.read_text(), vector)

    def test_a_list_from_one_seed_serves_another(self):
        known = self.write("known.txt", "# mine\n")
        self.fuzz(0, self.faulty, "--cases", 500, "--known-failures", known,
                  "--update-known-failures")
        self.assertRegex(known.read_text(), r"\A# mine\n\nbug: .*OVF.*\n(  .*\n)+\Z")
        result = self.fuzz(0, self.faulty, "--cases", 300, "--seed", 2, "--known-failures", known)
        self.assertRegex(result.stdout, r"known +[1-9]")

    def test_bad_usage_cannot_test(self):
        for options in (["--cases", 0], ["--seconds", 0], ["--seconds", "nan"], ["--seed", "-1"],
                        ["--level", "all"], ["-j", 0], ["--update-known-failures"], ["stray"],
                        ["--known-failures", self.scratch / "absent"],
                        ["--out", self.write("file", "")]):
            with self.subTest(options):
                self.assertEqual(len(self.fuzz(2, [REF], *options).stderr.splitlines()), 1)
        self.fuzz(2, [self.scratch / "no-adapter"], "--cases", 1)

    def test_an_adapter_that_shows_nothing_is_no_pass(self):
        for claims, status in (("views=edges", 2), ("views=edges edges=async", 1),
                               ("views=instructions", 1)):
            script = (f"read -r line; printf 'hello name=x features=unfiltered {claims}\\nend\\n'; "
                      "exec sed -u 's/.*/end/'")
            with self.subTest(claims):
                done = run("ptconform", "fuzz", "--out", self.out, "--cases", 300,
                           "--stop-at-first", "--", "sh", "-c", script)
                self.assertEqual(done.returncode, status, done.stdout + done.stderr)

    def test_an_adapter_may_be_slow_to_start_and_to_give_its_first_answer(self):
        script = (f"sleep 3; {{ read -r line; echo \"$line\"; read -r line; sleep 1.5; "
                  f"echo \"$line\"; exec cat; }} | {shlex.quote(str(REF))}")
        done = run("ptconform", "fuzz", "--out", self.out, "--cases", 50, "--", "sh", "-c", script)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_an_interrupt_keeps_what_was_found(self):
        known = self.scratch / "known.txt"
        with subprocess.Popen([BIN / "ptconform", "fuzz", "--seconds", "200", "--timeout", "60",
                               "--out", self.out, "--known-failures", known,
                               "--update-known-failures", "--", *self.faulty],
                              stdout=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            self.assertIn("NEW", process.stdout.read())
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertIn("bug: ", known.read_text())

    def test_an_interrupt_neither_waits_for_the_adapter_nor_blames_it(self):
        script = ("read -r line; printf 'hello name=stuck views=packets\\nend\\n'; "
                  "read -r line; kill -INT $PPID; sleep 600")
        result = self.fuzz(-signal.SIGINT, ["sh", "-c", script], "--timeout", 600)
        self.assertIn("0 new findings", result.stdout)
        self.assertEqual(list(self.out.iterdir()), [])

    def test_reduce_cuts_a_vector_down(self):
        turns = 200
        big = self.write("big.yaml", f"""format: 1
vectors:
  - id: big/overflow
    about: A long way to an overflow, and on.
    rules: [OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - {{at: "0x1000", bytes: "90 ff e0"}}
      - {{at: "0x8000", bytes: "cc cc"}}
    trace: |
      {harness.PSB} 99 01 3d 00 10 02 23
      2d 01 10 00 * {turns}
      02 f3 7d 01 10 00 00 00 00
      2d 01 10 * {turns}
    flow: |
      insn ip=0x1000
      insn ip=0x1001 * {turns}
      maybe ip=0x1001
      ovf
      insn ip=0x1001 * {turns}
      maybe ip=0x1001
""")
        result = run("ptconform", "reduce", "--out", self.out, big, "--", *self.faulty)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertLess(int(re.search(r"to (\d+) trace bytes", result.stdout)[1]), 40)
        (path,) = self.out.iterdir()
        self.assertNotIn("0x8000", path.read_text())
        self.assertEqual(run("ptconform", "lint", path).returncode, 0)
        self.assertIn(result.stdout.split()[1], self.replay(path, *self.faulty).stdout)
        self.assertEqual(self.replay(path, REF).returncode, 0)
        passing = run("ptconform", "reduce", "--out", self.out, big, "--", REF)
        self.assertEqual(passing.returncode, 2)

    @unittest.skipUnless(linux_source(), "perf's decoder is not built")
    def test_each_fix_to_perf_is_missed_when_undone(self):
        known = ROOT / "conformance/known-failures/perf.txt"
        options = ["--cases", 2000, "--stop-at-first", "--known-failures", known]
        tree = PerfTree(self.scratch)
        self.fuzz(0, [tree.build()], *options)
        for fix, rule in (("loop", "LOOP-3"), ("nlip", "ERR-NLIP"), ("last-ip", "IP-3")):
            with self.subTest(fix), tree.edited(UNDONE_FIXES[fix]):
                result = self.fuzz(1, [tree.build()], *options)
                self.assertRegex(result.stdout, rf"{rule}, \d+ trace bytes")
                self.assertLessEqual(max(trace_sizes(result)), 64)


if __name__ == "__main__":
    harness.main()
