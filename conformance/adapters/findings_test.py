"""The findings page says what the decoders that are built here really do."""
import json
import re

import harness

PAGE = (harness.ROOT / "docs" / "findings.md").read_text()
STATUS = r"(?:new in [\d.]+, )?not fixed|fixed in [\d.]+\d"
# Each ends in a decoder, a status, a rule and a vector.
SECTIONS = re.findall(
    rf"(?m)^### (\d+)\. (.*)\n\n`(\S+)`, ({STATUS}); rule (\S+); vector `(\S+)`", PAGE)
ROWS = re.findall(rf"(?m)^\| `(\S+)` \| ({STATUS}) \| (\S+) \| `(\S+)` \|", PAGE)
CLAIMS = [section[2:] for section in SECTIONS] + ROWS


def numbers(version):
    return tuple(map(int, re.findall(r"\d+", version)))


def was_tried(decoder, version):
    listed = re.search(rf"(?m)^\| `{decoder}` \| (.*?) \|", PAGE.partition("## Decoders")[2])[1]
    return listed.startswith("commit") or any(
        re.match(rf"{re.escape(tried)}\b", version) for tried in listed.split(", "))


def has_it(status, version):
    if status.startswith("fixed"):
        return numbers(version) < numbers(status)
    return numbers(version) >= numbers(status)


class Findings(harness.TestCase):
    def test_every_vector_exists(self):
        listing = harness.run("ptconform", "list", "--vectors", harness.ROOT / "vectors").stdout
        named = set(re.findall(r"`([a-z-]+/[a-z0-9-]+)`", PAGE))
        self.assertGreaterEqual(named, {vector for *_, vector in CLAIMS})
        self.assertEqual(named - set(listing.split()), set())

    def test_every_rule_exists(self):
        rules = (harness.ROOT / "include/ptref/rules.def").read_text()
        self.assertEqual({rule for _, _, rule, _ in CLAIMS if f'"{rule}"' not in rules}, set())

    def test_each_version_fails_the_vectors_that_the_page_says(self):
        for decoder in sorted({claim[0] for claim in CLAIMS}):
            adapter, report = harness.BIN / f"ptconform-{decoder}", self.scratch / f"{decoder}.json"
            if not adapter.exists():
                continue
            statuses = {vector: status for name, status, _, vector in CLAIMS if name == decoder}
            harness.run("ptconform", "run", "--timeout", 60, "--json", report,
                        *(f"--only={vector}" for vector in statuses), "--", adapter)
            results = json.loads(report.read_text())
            version = results["decoder"]["version"]
            if not was_tried(decoder, version):
                continue
            for vector in results["vectors"]:
                if vector["result"] != "unsupported":
                    with self.subTest(decoder=decoder, version=version, vector=vector["id"]):
                        self.assertEqual(vector["result"] == "failed",
                                         has_it(statuses[vector["id"]], version))

    def test_the_count_the_tables_and_the_sections_agree(self):
        summary = re.findall(r"(?m)^\| (\d+) \| `(\S+)` \| (.*?) \| (.*?) \| .+ \|$", PAGE)
        self.assertCountEqual(summary, [(number, decoder, status, title)
                                        for number, title, decoder, status, _, _ in SECTIONS])
        self.assertIn(f" {len(SECTIONS)} defects ", PAGE)
        self.assertEqual(len(SECTIONS), PAGE.count("\n### "))
        self.assertEqual(len(ROWS), PAGE.partition("## Missing features")[2].count("\n| `"))


if __name__ == "__main__":
    harness.main()
