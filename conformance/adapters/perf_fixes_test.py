"""With one of perf's fixes undone, the suite fails in spite of perf's known failures."""
import json
import unittest

import harness
from perf_tree import UNDONE_FIXES, PerfTree, linux_source

KNOWN = harness.ROOT / "conformance" / "known-failures" / "perf.txt"
# The other topics only add time.
SELECTION = ["--only=loop", "--only=quirks", "--only=last-ip"]
# The rule to blame, and the kind of failure.
SYMPTOMS = {
    "loop": ("LOOP-3", "hang"),
    "nlip": ("ERR-NLIP", "false-error"),
    "last-ip": ("IP-3", "wrong"),
}


@unittest.skipUnless(linux_source(), "ptconform-perf is not built")
class PerfFixes(harness.TestCase):
    def run_suite(self, adapter):
        report = self.scratch / "report.json"
        result = harness.run("ptconform", "run", "--timeout", 60, "--known-failures", KNOWN,
                             "--json", report, *SELECTION, "--", adapter)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        failed = [v for v in json.loads(report.read_text())["vectors"] if v["result"] == "failed"]
        return result, {(f["rule"], f["kind"]) for vector in failed for f in vector["failures"]}

    def test_each_undone_fix_is_caught_and_named(self):
        tree = PerfTree(self.scratch, "-DCMAKE_BUILD_TYPE=None")
        result, _ = self.run_suite(tree.build())
        self.assertEqual(result.returncode, 0, result.stdout[-6000:])
        for name, edit in UNDONE_FIXES.items():
            with self.subTest(name), tree.edited(edit):
                result, failures = self.run_suite(tree.build())
                self.assertEqual(result.returncode, 1)
                self.assertIn(SYMPTOMS[name], failures)
                self.assertRegex(result.stdout, rf"rule +{SYMPTOMS[name][0]}: ")


if __name__ == "__main__":
    harness.main()
