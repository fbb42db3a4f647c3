"""The suite catches each fault that has shipped, and blames a fitting rule."""
import json

import harness
from reference_copy import ReferenceCopy, swap
from shipped import SHIPPED


class ShippedFaults(harness.TestCase):
    def run_suite(self, adapter, *parts):
        report = self.scratch / "report.json"
        options = [f"--vectors={harness.ROOT / 'vectors' / part}" for part in parts]
        result = harness.run("ptconform", "run", "--timeout", 60, *options, "--json", report,
                             "--", adapter)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        vectors = json.loads(report.read_text())["vectors"]
        return result, {(failure["rule"], failure["level"])
                        for vector in vectors for failure in vector["failures"]}

    def test_each_fault_is_caught_and_named(self):
        copy = ReferenceCopy(self.scratch)
        result, _ = self.run_suite(copy.build())
        self.assertEqual(result.returncode, 0, result.stdout[-6000:])
        for shipped in SHIPPED:
            with self.subTest(shipped.fault):
                result, blamed = self.run_suite(copy.build([shipped.edit]), shipped.vectors)
                fitting = [rule for rule in shipped.rules.split()
                           if (rule, shipped.level) in blamed]
                self.assertTrue(fitting, f"the report blames {sorted(blamed)}")
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stdout, rf"rule +({'|'.join(fitting)}): ")

    def test_an_edit_that_does_not_apply_is_refused(self):
        with self.assertRaisesRegex(ValueError, "matches 0 times"):
            ReferenceCopy(self.scratch).build([swap("reader.c", "no such text", "")])


if __name__ == "__main__":
    harness.main()
