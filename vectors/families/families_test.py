"""The generated files are current, and every generated vector has a script."""
import sys

import harness

sys.path.insert(0, str(harness.ROOT / "vectors"))
from families.suite import SUITE, generated  # noqa: E402


class Families(harness.TestCase):
    def test_the_files_are_those_that_the_scripts_write(self):
        written = generated()
        stale = [path for path, text in written.items()
                 if not path.exists() or path.read_text() != text]
        self.assertEqual(stale, [], "run ./dev vectors")
        orphans = [path for path in SUITE.rglob("*.yaml") if path not in written and
                   any(mark in path.read_text() for mark in ("origin: script", "# Generated"))]
        self.assertEqual(orphans, [], "no script writes these")


if __name__ == "__main__":
    harness.main()
