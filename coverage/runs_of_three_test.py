"""Each run of three branches and events in the real captures is in a required vector."""
import json

import harness
import runs_of_three
from harness import OUTSIDE, needs_outside

# The largest capture has six million instructions, and this much of its trace is quick to list.
MOST_BYTES = 60_000


class Runs(harness.TestCase):
    def test_steps(self):
        records = ["insn ip=0x10 size=2 class=conditional", "insn ip=0x12 size=1 class=other",
                   "insn ip=0x13 size=2 class=conditional", "disabled ip=0x20", "enabled ip=0x20",
                   "insn ip=0x20 size=1 class=return", "error offset=0x30"]
        self.assertEqual(list(runs_of_three.steps(records)),
                         ["not-taken", "taken", "disabled-by-event", "enabled", "return", ""])

    @needs_outside
    def test_the_captures(self):
        seen = set()
        for line in (OUTSIDE / "captures.jsonl").read_text().splitlines():
            capture = json.loads(line)
            folder = OUTSIDE / "captures" / capture["name"]
            trace = self.write("trace.pt", (folder / "trace.pt").read_bytes()[:MOST_BYTES])
            seen |= runs_of_three.runs_in(trace, "--pages", folder / "code", *capture["args"][2:])
        self.assertGreater(len(seen), 150)
        self.assertEqual(sorted(seen - runs_of_three.runs_in_vectors()), [])


if __name__ == "__main__":
    harness.main()
