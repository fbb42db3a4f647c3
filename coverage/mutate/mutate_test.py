"""./dev mutate: the faults that it lists, and a run on a suite whose gap is known."""
import json
import shlex
import subprocess
import sys
from pathlib import Path

import baseline
import harness
from faults import faults_in
from harness import BIN, OUTSIDE, PSB, needs_outside, run
from perf_tree import linux_source
from subjects import Subject
from suites import Vectors

SOURCE = """\
#define LIMIT (1 + 2)
struct pair { int a[2]; };
static const int sizes[] = {0};

/* 3 < 4 */
static int clamp(int *x, bool strict)
{
    int low = *x;
    if (low < LIMIT &&
        !strict)
        log("5 + 6",
            low);
    x->seen |= true;
    return low;
}
"""

PARTS = """\
void hurry(void)
{
    step();
}
void walk(void)
{
    hop = 1;
    if (hop) {
        ip = 2;
    } else {
        ip = 3;
    }
    if (hop || ip)
        ip = 4;
    if (ip > 5)
        log(ip);
    if (ip > 6)
        log(ip);
    else
        ip = 7;
    switch (kind) {
    case A:
        if (!never)
            break;
        ip = 8;
    case B:
        ip = 9;
    }
}
"""

# One conditional branch, taken. Nothing here is a return or an overflow.
SUITE = f"""
format: 1
vectors:
  - id: a/taken
    about: A taken branch.
    rules: [INS-2]
    level: required
    needs: [flow]
    origin: rule
    image: [{{at: "0x1000", bytes: 75 01 f4 0f 05}}]
    trace: {PSB} 99 01 3d 00 10 02 23 06 01
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      disabled
"""


class FaultsTest(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.faults = list(faults_in(self.write("a.c", SOURCE)))

    def test_code_is_changed_and_nothing_else(self):
        self.assertEqual([(fault.function, fault.line, fault.after) for fault in self.faults], [
            ("sizes", 3, "static const int sizes[] = {1};"),
            ("clamp", 9, "if (!(low < LIMIT && !strict))"), ("clamp", 9, "if (0)"),
            ("clamp", 9, "if (low <= LIMIT &&"), ("clamp", 9, "if (low >= LIMIT &&"),
            ("clamp", 9, "if (low < LIMIT ||"), ("clamp", 10, "strict)"), ("clamp", 11, ";"),
            ("clamp", 13, ";"), ("clamp", 13, "x->seen &= true;"),
            ("clamp", 13, "x->seen |= false;"), ("clamp", 14, ";")])

    def test_a_part_is_left_out_with_the_lines_that_only_serve_it(self):
        source = self.write("b.c", PARTS)
        subject = Subject("", "", [source], "", {"logging": "log", "quick": "hurry | hop"},
                          {"dead": r"never\)\s+break;"})
        parts = {(fault.line, subject.exclusion(fault)) for fault in faults_in(source)}
        self.assertEqual(sorted(parts), [
            (3, "quick"), (7, "quick"), (8, "quick"), (9, "quick"), (11, ""), (13, ""), (14, ""),
            (15, "logging"), (16, "logging"), (17, ""), (18, "logging"), (20, ""),
            (23, ""), (24, ""), (25, "dead"), (27, "")])

    def test_later_lines_keep_their_numbers(self):
        for fault in self.faults:
            self.assertEqual(fault.plant(SOURCE).count("\n"), SOURCE.count("\n"))

    def test_ids_differ_and_outlast_edits_elsewhere(self):
        edited = SOURCE.replace("    int low", "    step();\n    step();\n    int low")
        ids = [fault.id for fault in faults_in(self.write("b.c", edited))]
        self.assertEqual(len(set(ids)), len(self.faults) + 2)
        self.assertLess({fault.id for fault in self.faults}, set(ids))


class VectorsTest(harness.TestCase):
    def adapter(self, fault):
        path = self.write(fault, f"#!/bin/sh\nFAULT={fault} exec "
                                 f"{shlex.quote(str(BIN.parent / 'tests/faulty_adapter'))}\n")
        path.chmod(0o755)
        return path

    def test_the_decoders_own_failures_are_no_witness_and_hide_none(self):
        suite = self.write("suite.yaml", SUITE)
        vectors = Vectors(BIN / "ptconform", suite, self.adapter("mute"))
        self.assertEqual(vectors.witness(self.adapter("mute")), "")
        self.assertEqual(vectors.witness(self.adapter("mute,wrong")), "a/taken")


class MutateTest(harness.TestCase):
    def mutate(self, *options):
        suite = self.write("suite/a.yaml", SUITE).parent
        return subprocess.run(
            [sys.executable, Path(__file__).with_name("mutate.py"), "--build", BIN.parent,
             "--out", self.scratch, "--vectors", suite, "--no-baseline", "-j", "1",
             "--test-build", BIN.parent, "--compare-cases", "0", *options],
            capture_output=True, text=True, check=False)

    def find(self, function, before, after, decoder="perf"):
        listed = self.mutate(decoder, "--list", "--faults", "0",
                             "--only", function).stdout.splitlines()
        return next(line.split()[0] for line in listed if line.endswith(f"{before}  =>  {after}"))

    def test_a_fault_is_caught_only_by_a_case_that_shows_it(self):
        if not linux_source():
            self.skipTest("perf's decoder is not built")
        shown = self.find("intel_pt_walk_trace", "if (!decoder->packet.count)",
                          "if (decoder->packet.count)")
        hidden = self.find("intel_pt_overflow", "return -EOVERFLOW;", ";")
        unseen = self.find("intel_pt_overflow", "decoder->pge = false;", "decoder->pge = true;")
        options = ["--fuzz-cases", "0", *(f"--only={name}" for name in (shown, hidden, unseen))]
        result = self.mutate(*options)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"vectors +2 +1 +50.0% +1\n")
        outcomes = {row["fault"]["id"]: (row["outcome"]["dropped"], row["outcome"]["vectors"])
                    for row in json.loads((self.scratch / "perf-1.json").read_text())}
        self.assertEqual(outcomes, {shown: ("", "a/taken"), unseen: ("", ""),
                                    hidden: ("does not compile", None)})

    def test_each_survivor_has_evidence_and_meets_the_unit_tests(self):
        last_rule = "if (rule {} PTREF_RULE_COUNT)"
        mode = "if (context->stated & KIND(MODE_EXEC) && change->bits == flow->state.bits {}"
        faults = [
            self.find("ptref_rule_info", last_rule.format("<"), last_rule.format("<="), "ref"),
            self.find("set_mode", mode.format("&&"), mode.format("||"), "ref"),
            self.find("push", "stack->depth++;", ";", "ref")]
        result = self.mutate("ref", "--fuzz-cases", "0", "--compare-cases", "30",
                             *(f"--only={name}" for name in faults))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"vectors +3 +0 .*\n +vectors, then unit tests +3 +[1-3] ")
        outcomes = {row["fault"]["id"]: row["outcome"]
                    for row in json.loads((self.scratch / "ref-1.json").read_text())}
        self.assertEqual(outcomes[faults[0]]["unit_tests"], "tables_test")
        for name, evidence in zip(faults, [
                "identical .*: all [0-9]+, to the vectors and 30 generated cases",
                "different and accepted by the judge: a/taken, events view",
                "different and rejected by the judge: generated-[0-9]+, instructions view"]):
            self.assertRegex(outcomes[name]["answers"], evidence)

    def test_the_seed_chooses_the_faults(self):
        lists = [self.mutate("ref", "--list", "--seed", seed).stdout for seed in "112"]
        self.assertEqual(lists[0], lists[1])
        self.assertNotEqual(lists[0], lists[2])

    def test_a_selection_of_nothing_is_refused(self):
        result = self.mutate("ref", "--only", "no-such-function")
        self.assertEqual((result.returncode, result.stderr),
                         (2, "mutate: --only matches no fault\n"))

    @needs_outside
    def test_the_reference_lists_the_instructions_of_each_converted_case(self):
        cases, report = OUTSIDE / "intel-cases.jsonl", self.scratch / "report.json"
        baseline.convert(cases, self.scratch / "intel.yaml")
        run("ptconform", "run", "--vectors", self.scratch / "intel.yaml", "--json", report,
            "--skip", "whole/ptxed-resync-*", "--", BIN / "ptconform-ref")
        vectors = json.loads(report.read_text())["vectors"]
        self.assertGreater(len(vectors), 100)
        self.assertEqual([vector["id"] for vector in vectors for failure in vector["failures"]
                          if failure["view"] == "instructions"], [])


if __name__ == "__main__":
    harness.main()
