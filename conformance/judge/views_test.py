"""Fuzzers' decoders, as users test them: the views targets and coverage, and warm caches."""
import os
import re
import sys

from harness import BIN, PSB, ROOT, TestCase, main, run

CACHING = BIN.parent / "tests" / "caching_adapter"
CACHE_FAULTS = ("same-path", "last-bit", "long-history", "mid-block", "interrupt", "mode",
                "after-error", "after-overflow", "after-cut")
ONE_EDGE = f"""format: 1
vectors:
  - id: mine/one-edge
    about: A conditional branch is taken.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    image: [{{at: "0x1000", bytes: 74 02 90 90 90 0f 05}}]
    trace: {PSB} 0223 9901 310010 06 3d0510 01
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1004
      disabled ip=0x1005
"""


def planted(fault):
    return {"env": {**os.environ, "PLANTED_FAULT": fault}}


class Maps(TestCase):
    def run_with(self, fault):
        return run("ptconform", "run", "--vectors", self.write("one.yaml", ONE_EDGE), "--",
                   sys.executable, ROOT / "testing" / "map_adapter.py", fault)

    def test_a_right_map_passes(self):
        result = self.run_with("none")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertIn("1 passed", result.stdout)

    def test_a_wrong_cell_is_shown_as_edges(self):
        result = self.run_with("wrong")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"ip=0x1000 to=0x1002 +# made up")
        self.assertRegex(result.stdout, r"ip=0x1000 to=0x1004 +# this taken edge is missing")

    def test_each_bad_answer_is_named_in_one_line(self):
        for fault, words in {
                "out-of-range": "out of range.*map-size=65536.*index=65536",
                "negative": "index=-1", "no-count": "without index= and count=",
                "twice": "index=4 twice", "no-ip": "edge with no ip=.*'targets'.*to=0x1004",
                "changing": "'cells' changes between calls", "no-cells": "asked for 'cells'",
                "silent": "same map for an edge", "constant": "same map for an edge"}.items():
            with self.subTest(fault):
                result = self.run_with(fault)
                self.assertNotEqual(result.returncode, 0)
                self.assertRegex(result.stdout + result.stderr, words)


class Caches(TestCase):
    def test_a_correct_decoder_passes(self):
        result = run("ptconform", "run", "--only", "sync", "--only", "context", "--only", "warm",
                     "--only", "loop/*", "--", CACHING)
        self.assertEqual(result.returncode, 0, result.stdout)
        result = run("ptconform", "fuzz", "--cases", 500, "--out", self.scratch, "--", CACHING)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_the_vectors_show_each_fault(self):
        for fault in CACHE_FAULTS:
            with self.subTest(fault):
                result = run("ptconform", "run", "--vectors", ROOT / "vectors/flow/warm.yaml",
                             "--", CACHING, **planted(fault))
                self.assertEqual(result.returncode, 1, result.stdout)

    def test_a_finding_keeps_the_one_earlier_trace_that_it_needs(self):
        for fault in ("same-path", "interrupt", "after-overflow"):
            with self.subTest(fault):
                out = self.scratch / fault
                result = run("ptconform", "fuzz", "--stop-at-first", "--cases", 5000, "--out", out,
                             "--", CACHING, **planted(fault))
                self.assertEqual(result.returncode, 1, result.stdout)
                vector, = out.glob("*.yaml")
                self.assertEqual(len(re.findall(r"^      - \|", vector.read_text(), re.M)), 1)
                replay = ("ptconform", "run", "--vectors", vector, "--", CACHING)
                self.assertEqual(run(*replay, **planted(fault)).returncode, 1)
                self.assertEqual(run(*replay).returncode, 0)

    def test_reduce_drops_the_earlier_traces_that_do_not_matter(self):
        trace = re.search("trace: (.*)", ONE_EDGE)[1]
        others = f"{PSB} 0223, {PSB} 0223 9901 310410 01"
        vector = ONE_EDGE.replace("    trace:", f"    earlier: [{others}, {trace}, {others}]\n"
                                  "    trace:")
        result = run("ptconform", "reduce", "--out", self.scratch / "small",
                     self.write("big.yaml", vector), "--", CACHING, **planted("same-path"))
        self.assertEqual(result.returncode, 0, result.stderr)
        small, = (self.scratch / "small").glob("*.yaml")
        self.assertEqual(len(re.findall(r"^      - \|", small.read_text(), re.M)), 1)


if __name__ == "__main__":
    main()
