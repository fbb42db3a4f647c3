"""Output that cannot be finished gives a right exit status, and leaves nothing half done."""
import re
import resource
import signal
import subprocess
import time

import harness
from harness import ROOT, run

VECTORS = ROOT / "vectors" / "flow" / "ret.yaml"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def limit_files():
    """Leaves room for each raw file, but not for vectors.json."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))


class Export(harness.TestCase):
    def export(self, *words, **options):
        return run("ptconform", "export", "--vectors", VECTORS, *words, self.scratch / "a/b",
                   **options)

    def assert_fails_and_changes_nothing(self, cause, **options):
        before = contents(self.scratch)
        done = self.export(**options)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, f"^ptconform: cannot write to .*: {cause}\n$")
        self.assertEqual(contents(self.scratch), before)

    def test_a_failed_write_leaves_no_folder(self):
        self.assert_fails_and_changes_nothing("File too large", preexec_fn=limit_files)

    def test_a_failed_write_keeps_an_earlier_export(self):
        self.assertEqual(self.export("--only", "ret/compressed").returncode, 0)
        self.write("a/b/raw/ret/compressed.pt", "an older trace")
        self.assert_fails_and_changes_nothing("File too large", preexec_fn=limit_files)

    def test_a_folder_in_the_way_changes_nothing(self):
        self.write("a/b/vectors.json/mine", "my work")
        self.assert_fails_and_changes_nothing("Is a directory")

    def test_other_files_links_and_modes_are_kept(self):
        mine, target = self.write("a/b/raw/mine", "my work"), self.write("target.json", "")
        target.chmod(0o600)
        (self.scratch / "a/b/vectors.json").symlink_to(target)
        self.assertEqual(self.export().returncode, 0)
        self.assertEqual(mine.read_text(), "my work")
        self.assertIn("ret/compressed", target.read_text())
        self.assertEqual(target.stat().st_mode & 0o777, 0o600)
        self.assertEqual(list(self.scratch.rglob("*.part")), [])

    def test_a_signal_leaves_no_file(self):
        with subprocess.Popen([harness.BIN / "ptconform", "export", self.scratch]) as process:
            while process.poll() is None and not any(self.scratch.iterdir()):
                time.sleep(0.005)
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual(contents(self.scratch), {})


class Help(harness.TestCase):
    def test_help_to_a_full_disk_fails(self):
        listing = re.search(r"Commands:\n(.*?)\n\n", run("ptconform", "--help").stdout, re.S)[1]
        commands = [[line.split()[0], "--help"] for line in listing.splitlines()]
        for words in (*commands, ["--help"], ["--version"], ["help", "run"], ["run", "-h"]):
            with self.subTest(words), open("/dev/full", "wb") as full:
                done = run("ptconform", *words, capture_output=False, stdout=full,
                           stderr=subprocess.PIPE)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, "^ptconform: cannot write the output: No space.*\n$")


if __name__ == "__main__":
    harness.main()
