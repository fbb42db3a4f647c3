"""Each adapter that was built passes the suite, but for its explained known failures."""
import os
import re

import harness

LISTS = harness.ROOT / "conformance" / "known-failures"
# ASan would turn a decoder's signal into an exit, which is another signature.
ENVIRONMENT = {**os.environ, "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":handle_segv=0"}
# It starts perf for every request, so `./dev conform` runs the rest.
SELECTION = {"perf-script": ["--only=error", "--only=filter", "--only=loop", "--only=ret",
                             "--only=recordings"]}


class KnownFailures(harness.TestCase):
    def test_each_adapter_passes_with_its_list(self):
        lines = (harness.BIN.parent / "adapters.txt").read_text().splitlines()
        built = [line for line in lines if " " not in line]
        self.assertIn("ref", built)
        for name in built:
            with self.subTest(name):
                result = harness.run("ptconform", "run", "--timeout", 60, "--allow-news",
                                     *SELECTION.get(name, []),
                                     "--known-failures", LISTS / f"{name}.txt",
                                     "--", harness.BIN / f"ptconform-{name}", env=ENVIRONMENT)
                self.assertEqual(result.returncode, 0, result.stdout[-6000:] + result.stderr)

    def test_the_reference_has_none(self):
        self.assertNotRegex((LISTS / "ref.txt").read_text(), r"(?m)^[^#\n]")

    def test_every_entry_is_a_bug_with_a_reason(self):
        for path in LISTS.glob("*.txt"):
            for entry in re.findall(r"(?m)^(?![#*]|versions:)\S.*\n.*", path.read_text()):
                self.assertRegex(entry, r"^bug: .*\n  reason: (?!no reason)", path.name)

    def test_a_bug_that_both_decoders_of_libipt_have_has_the_same_triggers(self):
        def triggers(name):
            entries = (LISTS / name).read_text().split("\nbug: ")[1:]
            return {entry.splitlines()[0]: re.findall("trigger: .*", entry) for entry in entries}
        instructions, blocks = triggers("libipt.txt"), triggers("libipt-block.txt")
        self.assertGreater(len(instructions.keys() & blocks.keys()), 20)
        for title in instructions.keys() & blocks.keys():
            self.assertCountEqual(instructions[title], blocks[title], title)

    def test_every_finding_has_its_entry(self):
        page = (harness.ROOT / "docs" / "findings.md").read_text()
        for number, decoder in re.findall(r"(?m)^\| (\d+) \| `(\S+)` \|", page):
            path = LISTS / f"{decoder}.txt"
            if path.exists():
                self.assertIn(f"reason: Finding {number}.", path.read_text(), path.name)


if __name__ == "__main__":
    harness.main()
