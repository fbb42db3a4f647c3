"""Each adapter that was built passes the suite, but for its explained known failures."""
import os

import harness

LISTS = harness.ROOT / "conformance" / "known-failures"
# ASan would turn a decoder's signal into an exit, which is another signature.
ENVIRONMENT = {**os.environ, "ASAN_OPTIONS": "handle_segv=0"}
# It starts perf for every request, so `./dev conform` runs the rest.
SELECTION = {"perf-script": ["--only=error", "--only=filter", "--only=loop", "--only=ret",
                             "--only=recordings"]}


def entries(path):
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


class KnownFailures(harness.TestCase):
    def test_each_adapter_passes_with_its_list(self):
        lines = (harness.BIN.parent / "adapters.txt").read_text().splitlines()
        built = [line for line in lines if " " not in line]
        self.assertIn("ref", built)
        for name in built:
            with self.subTest(name):
                result = harness.run("ptconform", "run", "--timeout", 60, "--allow-news", *SELECTION.get(name, []),
                                     "--known-failures", LISTS / f"{name}.txt",
                                     "--", harness.BIN / f"ptconform-{name}", env=ENVIRONMENT)
                self.assertEqual(result.returncode, 0, result.stdout[-6000:] + result.stderr)

    def test_the_reference_has_none(self):
        self.assertEqual(entries(LISTS / "ref.txt"), [])

    def test_every_entry_gives_its_reason(self):
        for path in LISTS.glob("*.txt"):
            for line in entries(path):
                reason = line.partition("#")[2]
                self.assertGreater(len(reason.split()), 3, f"{path.name}: {line}")
                self.assertNotIn("TODO", reason, f"{path.name}: {line}")


if __name__ == "__main__":
    harness.main()
