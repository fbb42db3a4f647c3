"""What the tests that run the programs share."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("PTCONFORM_BIN", ROOT / "build" / "bin"))
OUTSIDE = Path(os.environ.get("PTCONFORM_OUTSIDE", ROOT.parent / "shared" / "outside"))
PSB = "0282" * 8
CTEST_SKIPPED = 77

needs_outside = unittest.skipUnless(OUTSIDE.is_dir(), f"no outside data in {OUTSIDE}")


def run(program: str, *args: object, **options: Any) -> "subprocess.CompletedProcess[str]":
    """Runs one of the built programs and captures its output."""
    options = {"capture_output": True, "text": True, "timeout": 240, **options}
    return subprocess.run([str(BIN / program), *map(str, args)], check=False, **options)


class TestCase(unittest.TestCase):
    """A test with a scratch folder."""

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, content: "str | bytes") -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def main() -> None:
    """Runs the calling file's tests, and tells CTest if all of them were skipped."""
    result = unittest.main(exit=False).result
    if not result.wasSuccessful() or result.testsRun == 0:
        sys.exit(1)
    sys.exit(CTEST_SKIPPED if len(result.skipped) >= result.testsRun else 0)
