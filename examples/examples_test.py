"""The example adapters are short, and pass the vectors that they claim."""
import os
import re
import sys
import unittest

import harness

EXAMPLES = harness.ROOT / "examples"
C_ADAPTER = harness.BIN.parent / "tests" / "example_adapter"


class Examples(harness.TestCase):
    def check_passes(self, selection, at_least, *adapter):
        only = [word for pattern in selection for word in ("--only", pattern)]
        environment = {**os.environ, "PATH": f"{harness.BIN}{os.pathsep}{os.environ['PATH']}"}
        result = harness.run("ptconform", "run", "--level", "required", "--timeout", 60, *only,
                             "--", *adapter, env=environment)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertGreaterEqual(int(re.search(r"(\d+) passed", result.stdout)[1]), at_least)

    def test_each_is_under_60_lines(self):
        for name in "adapter.c", "adapter.py":
            self.assertLess(len((EXAMPLES / name).read_text().splitlines()), 60, name)

    @unittest.skipUnless(C_ADAPTER.exists(), "libipt is not installed")
    def test_c(self):
        self.check_passes(["tnt", "ret", "branch", "image", "error/missing-*"], 100, C_ADAPTER)

    def test_the_tutorial_shows_what_happens(self):
        tutorial = (harness.ROOT / "docs/tutorial.md").read_text()
        blocks = re.findall(r"^```(sh)?\n(.*?)^```", tutorial, re.M | re.S)
        self.write("toy.py", (EXAMPLES / "toy.py").read_text())
        environment = {**os.environ, "PATH": f"{harness.BIN}{os.pathsep}{os.environ['PATH']}"}
        for is_command, text in blocks[1:]:
            if is_command:
                done = harness.run("/bin/sh", "-c", text, cwd=self.scratch, env=environment)
                self.assertIn(done.returncode, (0, 1), done.stderr)
            for line in [] if is_command else text.splitlines():
                self.assertIn(line, done.stdout)
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_python(self):
        self.check_passes(["tnt", "ret/*compressed", "image/sections-*", "end/cut-tip-2"], 10,
                          sys.executable, EXAMPLES / "adapter.py")


if __name__ == "__main__":
    harness.main()
