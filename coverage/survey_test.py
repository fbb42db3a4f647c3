"""The rule table's marks for "seen on hardware", against what real captures show."""
import json

import harness
from harness import OUTSIDE, run

# What only other published captures show. They come with binaries, so they are not at hand here.
# LLDB's deferred TIP, at offset 0xe48, comes from code that its bundle lacks, so it was found by
# reading the packets; ptconform-survey found all the rest.
SEEN_ELSEWHERE = {
    "LLDB, intelpt-trace-multi-file": "PKT-TNT-2 DEF-1 DEF-2 DEF-3 DEF-4 DEF-5",
    "DynamoRIO, 64-bit":
        "PKT-CYC-1 PKT-CYC-2 INS-9 RET-1 RET-2 RET-7 RET-8 RET-10 "
        "EN-8 EN-10 TIME-9 TIME-14 TIME-18",
    "MemGaze": "PKT-PTW-1 FUP-6 EN-11",
    "DynamoRIO, 32-bit": "INS-10 INS-17",
    "vmpt": "INS-11 FUP-16 MODE-1 PIP-3 VMCS-1 TIME-2",
    "simple-pt": "PIP-2",
}


class Survey(harness.TestCase):
    def survey(self, *arguments):
        done = run("ptconform-survey", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return {name: int(count) for _, name, count in map(str.split, done.stdout.splitlines())}

    def test_it_counts_rules_and_orders(self):
        """A call, an interrupt that leaves the context, and the RET with a TIP."""
        trace = self.write("t.pt", bytes.fromhex(
            harness.PSB + "9901 3d0010 0223 3d0710 5901 01 310710 2d0510 01"))
        code = self.write("code", bytes.fromhex("e802000000 0f05 c3"))
        counts = self.survey(trace, "--raw", f"{code}:0x1000")
        for name in "FUP-17", "EN-6", "EN-8", "INS-4", "INS-9", "RET-4", "fup,mtc":
            self.assertEqual(counts[name], 1, name)
        self.assertFalse({"RET-1", "EN-7", "OVF-1", "mtc,fup"} & set(counts))

    @harness.needs_outside
    def test_the_marks_are_what_the_captures_show(self):
        shown = set(self.survey(OUTSIDE / "perf-data" / "skylake.data"))
        shown |= set(self.survey(OUTSIDE / "perf-data" / "skylake-piped.data"))
        for folder in (OUTSIDE / "captures").iterdir():
            shown |= set(self.survey(folder / "trace.pt", "--pages", folder / "code"))
        run("ptconform", "export", self.scratch, "--only", "ret/compressed")
        rules = json.loads((self.scratch / "vectors.json").read_text())["rules"]
        self.assertEqual({name for name, rule in rules.items() if rule["seen_on_hardware"]},
                         shown & set(rules) | set(" ".join(SEEN_ELSEWHERE.values()).split()))

    def orders(self, *arguments):
        return {name: count for name, count in self.survey(*arguments).items() if "," in name}

    @harness.needs_outside
    def test_profiles_resemble_the_captures(self):
        """Nearly every two packets in a row in the one are found in the other."""
        for profile, capture in [("kernel", "perf-data/skylake.data"),
                                 ("fuzzer", "captures/mruby/trace.pt")]:
            run("ptconform", "generate", "-o", self.scratch, "--profile", profile, "--size", "40K",
                "--no-truth")
            made, real = self.orders(self.scratch / "trace.pt"), self.orders(OUTSIDE / capture)
            for these, those, least in (real, made, 0.99), (made, real, 0.9):
                shared = sum(count for order, count in these.items() if order in those)
                self.assertGreater(shared / sum(these.values()), least, profile)

    def test_rule_prints_the_mark(self):
        self.assertIn("Level: required\nSeen on hardware: yes\n",
                      run("ptconform", "rule", "FUP-3").stdout)
        self.assertIn("Level: recommended\nSeen on hardware: no\n",
                      run("ptconform", "rule", "IP-6").stdout)


if __name__ == "__main__":
    harness.main()
