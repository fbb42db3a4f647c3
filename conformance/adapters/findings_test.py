"""The findings page names only rules and vectors that exist, and failures that are listed."""
import re

import harness

PAGE = (harness.ROOT / "docs" / "findings.md").read_text()
LISTS = harness.ROOT / "conformance" / "known-failures"
# The columns Decoder, Rule and Vector of a table.
ROWS = re.findall(r"\| `([a-z-]+)` \| ([A-Z][A-Z0-9-]+) \| `(\S+)` \|", PAGE)


class Findings(harness.TestCase):
    def test_every_vector_exists(self):
        listing = harness.run("ptconform", "list", "--vectors", harness.ROOT / "vectors").stdout
        named = set(re.findall(r"`([a-z-]+/[a-z0-9-]+)`", PAGE))
        self.assertGreaterEqual(named, {vector for _, _, vector in ROWS})
        self.assertEqual(named - set(listing.split()), set())

    def test_every_rule_exists(self):
        rules = (harness.ROOT / "include/ptref/rules.def").read_text()
        named = set(re.findall(r"\b[A-Z]+(?:-[A-Z]+)*-[A-Z]*\d+\b", PAGE))
        self.assertGreaterEqual(named, {rule for _, rule, _ in ROWS})
        self.assertEqual({rule for rule in named if f'"{rule}"' not in rules}, set())

    def test_every_vector_is_a_known_failure_of_its_decoder(self):
        for decoder, _, vector in ROWS:
            with self.subTest(decoder=decoder, vector=vector):
                self.assertIn(f"\n{vector} ", (LISTS / f"{decoder}.txt").read_text())

    def test_the_count_the_summary_and_the_sections_agree(self):
        summary = re.findall(r"(?m)^\| (\d+) \|.* \| (\S+) \| `(\S+)` \| (.*) \|$", PAGE)
        sections = re.findall(r"(?m)^### (\d+)\. (.*)\n\n.*?; (\S+); `(\S+)`\.", PAGE)
        self.assertEqual(summary, [(n, rule, vector, title) for n, title, rule, vector in sections])
        self.assertIn(f" {len(summary)} defects ", PAGE)
        self.assertGreater(len(ROWS), len(summary))


if __name__ == "__main__":
    harness.main()
