"""The suite catches each fault that has shipped, and blames a fitting rule.

Each patch in shipped/ gives one file of the reference such a fault. Above the diff it names vectors
that are enough to catch it, and the rules of which the report must blame one.
"""
import json
import os
import re
import subprocess
from pathlib import Path

import harness
import subjects
from workshop import Workshop

PATCHES = sorted(Path(__file__).with_name("shipped").glob("*.patch"))


class ShippedFaults(harness.TestCase):
    def build(self, workshop, patch):
        name = re.search(r"^\+\+\+ b/(.*)", patch.read_text(), re.M)[1]
        copy = self.write(name, (harness.ROOT / name).read_text())
        applied = subprocess.run(["git", "apply", "-C1", patch], cwd=self.scratch,
                                 capture_output=True, text=True)
        self.assertEqual(applied.returncode, 0, applied.stderr)
        compiled = workshop.compile(harness.ROOT / name, copy.read_text(), self.scratch)
        self.assertTrue(compiled, "the patched file does not compile")
        return workshop.link(compiled)

    def test_each_fault_is_caught_and_named(self):
        self.assertGreaterEqual(len(PATCHES), 24)
        build = harness.BIN.parent
        workshop = Workshop(build, subjects.Subject("ref", "ptconform-ref", [], "-O0"))
        report = self.scratch / "report.json"
        headlines = 0
        for patch in PATCHES:
            with self.subTest(patch.name):
                header = dict(re.findall(r"^(Vectors|Rules|Level): (.*)", patch.read_text(), re.M))
                result = harness.run("ptconform", "run", "--timeout", 60, "--json", report,
                                     "--all-failures", "--vectors",
                                     harness.ROOT / "vectors" / header["Vectors"],
                                     "--", self.build(workshop, patch))
                self.assertEqual(result.returncode, 1, result.stderr)
                results = json.loads(report.read_text())
                headlines += results["causes"][0]["rules"][0] in header["Rules"].split()
                blamed = {failure["rule"] for vector in results["vectors"]
                          for failure in vector["failures"]
                          if failure["level"] == header.get("Level", "required")}
                fitting = blamed & set(header["Rules"].split())
                self.assertTrue(fitting, f"the report blames {sorted(blamed)}")
                self.assertRegex(result.stdout, rf"rule +({'|'.join(fitting)}): ")
        self.assertGreaterEqual(headlines, 20, "too few causes are headed by a fitting rule")


if __name__ == "__main__":
    # Other tests check how these programs use memory. Here a small quarantine saves much time.
    os.environ["ASAN_OPTIONS"] = "quarantine_size_mb=1:malloc_context_size=0"
    harness.main()
