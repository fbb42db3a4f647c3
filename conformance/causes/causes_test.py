"""Causes and lists of known bugs, on the whole suite and a decoder with planted faults."""
import json
import os
import re
import subprocess
import sys
import unittest

import harness
from harness import BIN, run

FAULTY = BIN.parent / "tests" / "faulty_adapter"
JUMP = "opcode e9"


class CauseCase(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.list, self.report = self.write("known.txt", ""), self.scratch / "report.json"

    def call(self, status, command, faults, *options):
        done = run("ptconform", command, "--known-failures", self.list, *options, "--", FAULTY,
                   env={**os.environ, "FAULT": faults})
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def causes(self, status, faults, *options):
        self.output = self.call(status, "run", faults, "--json", self.report, "--skip", "*000*",
                                *options)
        self.result = json.loads(self.report.read_text())
        return self.result["causes"]

    def fuzz(self, status, faults, *options):
        self.output = self.call(status, "fuzz", faults, "--out", self.scratch / "found",
                                "--cases", 1500, *options)
        return re.findall(r"^NEW +\d+  (.*)", self.output, re.M)


class Causes(CauseCase):
    def test_three_bugs_are_three_causes_with_the_same_names_in_fuzz(self):
        faults = "jump,ratio,after-overflow"
        causes = self.causes(1, faults)
        titles = [cause["title"] for cause in causes]
        for words in JUMP, "ratio= is misread at a CBR", "OVF":
            self.assertEqual(sum(words in title for title in titles), 1, titles)
        self.assertEqual(len(titles), 3)
        sizes = [len(cause["vectors"]) for cause in causes]
        self.assertEqual(sizes, sorted(sizes, reverse=True))
        outcomes = {vector["id"]: vector["result"] for vector in self.result["vectors"]}
        self.assertEqual({name for cause in causes for name in cause["vectors"]},
                         {name for name in outcomes if outcomes[name] == "failed"})
        for cause in causes:
            self.assertIn(cause["example"], cause["vectors"])
            self.assertEqual(outcomes[cause["nearest_pass"]], "passed")
            self.assertIn(cause["title"], self.output)
        self.assertLess(len(self.output.splitlines()), 100)
        self.assertCountEqual(self.fuzz(1, faults), titles)

    def test_a_flow_that_goes_astray_is_traced_to_its_root(self):
        for fault, words, view in ("outcome", "outcomes=", "packets"), ("mode", "bits=", "events"):
            cause = self.causes(1, fault)[0]
            self.assertGreater(len(cause["vectors"]), 0.95 * self.result["totals"]["failed"])
            self.assertIn(words, cause["title"])
            self.assertEqual(cause["failure"]["view"], view)

    def test_a_bug_in_nearly_every_case_does_not_swallow_one_of_another_kind(self):
        for faults, words in ("wrong,abort", "crashes at an OVF"), ("size,after-overflow", "OVF"):
            _, small = self.causes(1, faults)
            self.assertIn(words, small["title"])

    def test_a_bug_in_nearly_every_case_is_not_blamed_on_what_the_example_happens_to_hold(self):
        for fault, words, rule in (("mute", "stops at the very start", "PSB-1"),
                                   ("size", "size= of the record `insn` is wrong at any", "INS-1")):
            (cause,) = self.causes(1, fault)
            self.assertIn(words, cause["title"])
            self.assertEqual(cause["rules"], [rule])

    def test_a_bug_that_some_fresh_processes_miss_is_still_one_cause(self):
        (steady,) = self.causes(1, "jump")
        (cause,) = self.causes(1, "jump,stale")
        self.assertEqual(cause["title"], steady["title"])
        self.assertNotEqual(cause["example"], steady["example"])

    def test_a_listed_bug_is_one_entry_and_hides_no_other(self):
        self.causes(0, "jump", "--update-known-failures")
        self.assertEqual(len(re.findall(r"^\S", self.list.read_text(), re.M)), 1)
        (cause,) = self.causes(0, "jump")
        self.assertTrue(cause["known"])
        self.assertEqual(self.fuzz(0, "jump", "--seed", 2), [])
        (title,) = self.fuzz(1, "jump,tsc", "--seed", 2)
        self.assertIn("TSC", title)
        for faults in "mute", "always,abort":
            self.fuzz(1, faults, "--stop-at-first")

    def test_an_update_lists_more_than_its_own_cases_showed(self):
        faults = "jump,after-overflow"
        (title,) = self.fuzz(0, faults, "--stop-at-first", "--update-known-failures")
        self.assertIn(JUMP, title)
        self.assertRegex(self.output, r"(?s)Looking for other ways.*FAIL case[^\n]*OVF")
        self.assertEqual(self.fuzz(0, faults, "--seed", 2), [])

    def test_a_fix_that_uncovers_the_next_bug(self):
        self.causes(0, "wrong,jump", "--update-known-failures")
        self.assertIn("tested little", self.call(0, "run", "wrong,jump", "--only", "ret"))
        self.causes(1, "jump")
        self.assertRegex(self.output, r"this cause is gone.*\n.*now reach another: cause 1")

    def test_a_listed_bug_that_spoils_most_cases_is_steered_round(self):
        self.fuzz(0, "abort", "--update-known-failures")
        self.fuzz(0, "abort", "--cases", 6000, "--seed", 2)
        self.assertLess(int(re.search(r"known +(\d+)", self.output)[1]), 200)
        self.assertIn(JUMP, self.fuzz(1, "abort,jump", "--seed", 2)[0])

    def test_any_number_of_jobs_gives_the_same_findings(self):
        outputs = []
        for jobs in 1, 3:
            self.fuzz(1, "jump,ratio", "-j", jobs)
            outputs.append(self.output.splitlines()[:-1])
        self.assertEqual(*outputs)

    def test_pins_of_the_first_release_open_and_become_one_entry(self):
        self.causes(1, "jump")
        self.list.write_text("# mine\n* instructions:INS-1:missing:after=start,with=plain # ?\n" +
                             "".join(f"{vector['id']} {failure['signature']}  # stops at a jump\n"
                                     for vector in self.result["vectors"]
                                     for failure in vector["failures"]))
        (cause,) = self.causes(0, "jump")
        self.assertEqual(cause["title"], "stops at a jump")
        self.fuzz(1, "mute", "--stop-at-first")
        self.assertRegex(self.output, r"known.txt:2: .*too vague.*--update-known-failures")
        self.causes(0, "jump", "--update-known-failures")
        self.assertRegex(self.list.read_text(),
                         r"\A# mine\n\*.*\n\nbug: stops at a jump\n(  .*\n)+\Z")
        self.causes(0, "jump")


class Hangs(CauseCase):
    def test_a_decoder_that_always_hangs_has_one_cause(self):
        for fault in "hang", "sleep":
            (cause,) = self.causes(1, f"always,{fault}", "--timeout", 0.3, "--only", "ret")
            self.assertIn("hangs", cause["title"])

    def test_a_busy_machine_adds_no_hang(self):
        options = ["--timeout", 0.3, "--only", "overflow", "--only", "ret"]
        expected = [cause["vectors"] for cause in self.causes(1, "abort", *options)]
        load = [subprocess.Popen([sys.executable, "-c", "while True: pass"])
                for _ in range(4 * len(os.sched_getaffinity(0)))]
        try:
            found = [cause["vectors"] for cause in self.causes(1, "hang", *options)]
        finally:
            for process in load:
                process.kill()
                process.wait()
        self.assertCountEqual(sum(found, []), sum(expected, []))


class Endings(CauseCase):
    def check(self, fault, words):
        options = ["--only", "ret/compressed", "--only", "overflow"]
        (cause,) = self.causes(1, fault, *options)
        self.assertIn(words, self.output)
        self.assertRegex(cause["example"], "^overflow/")
        self.assertEqual(len(self.fuzz(1, fault, "--cases", 300)), 1)
        self.assertIn(words, self.output)

    def test_an_adapter_that_dies_when_its_input_ends_fails(self):
        self.check("die-later", "status 4 when the input ended")
        self.causes(1, "die-later", "--only", "overflow", "--update-known-failures")

    @unittest.skipUnless(b"__asan_init" in FAULTY.read_bytes(), "built without sanitizers")
    def test_a_sanitizers_report_fails(self):
        self.check("leak", "LeakSanitizer")
        self.check("overflow", "signed integer overflow")


if __name__ == "__main__":
    harness.main()
