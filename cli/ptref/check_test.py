"""`ptref check`: its findings, and that its verdicts are right."""
import collections
import json
import random
import struct

from harness import OUTSIDE, PSB, TestCase, main, needs_outside, run

BASE = 0x401000
START = PSB + "9901 7d001040000000 0223"
SLOT, SLOTS = 16, 48


def program(dice):
    """Slots of: three bytes of plain code, JZ to another slot, four more bytes, JMP RAX."""
    targets = [dice.randrange(SLOTS) for _ in range(SLOTS)]
    return targets, b"".join(
        bytes.fromhex("4801d8 0f84") + struct.pack("<i", SLOT * (target - slot) - 9) +
        bytes.fromhex("4883c001 ffe0 cc") for slot, target in enumerate(targets))


def execution(dice, targets, segments):
    trace, slot = b"", 0
    for _ in range(segments):
        trace += bytes.fromhex(PSB + "9901 7d") + (BASE +
                                                   SLOT * slot).to_bytes(6, "little") + b"\2\x23"
        for _ in range(12):
            outcomes = 1
            for _ in range(dice.randrange(6)):
                outcomes, slot = outcomes << 1 | 1, targets[slot]
            slot = dice.randrange(SLOTS)
            address = struct.pack("<I", BASE + SLOT * slot)
            trace += bytes([outcomes << 2]) + dice.choice([b"\x2d" + address[:2], b"\x4d" +
                                                           address])
    return trace + b"\4\1"


def flipped(dice, data):
    bit = dice.randrange(8 * len(data))
    return data[:bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1:]


class CheckTest(TestCase):
    def setUp(self):
        super().setUp()
        self.dice = random.Random(1)
        targets, self.code = program(self.dice)
        self.trace = execution(self.dice, targets, 12)

    def check(self, trace, code, *options, at=BASE):
        trace, code = (bytes.fromhex(one) if isinstance(one, str) else one for one in (trace, code))
        return run("ptref", "check", self.write("trace", trace), "--raw",
                   f"{self.write('code', code)}:{at:x}", *options)

    def findings(self, result):
        self.assertIn(result.returncode, (0, 1), result.stderr)
        found = collections.defaultdict(list)
        for line in map(json.loads, result.stdout.splitlines()):
            found[line["kind"]].append(line)
        self.assertEqual(result.returncode, int(bool(found["error"])))
        return found["verdict"][0]["verdict"], found

    def judge(self, trace, code, *options, at=BASE):
        return self.findings(self.check(trace, code, "--json", *options, at=at))


class Findings(CheckTest):
    def test_a_sound_trace_points_to_the_decoder(self):
        result = self.check("ffff" + START + "01", "90 0f05")
        self.assertEqual(result.returncode, 0)
        self.assertEqual(result.stdout.splitlines(), [
            "verdict: nothing is wrong; if your decoder disagrees, suspect your decoder",
            "summary: 5 packets, 2 instructions, 0 errors, 93.3% of the trace decoded; "
            "6.6% lies before the first PSB"])

    def test_a_broken_rule_has_its_offset_and_sentence(self):
        result = self.check(START + "05", "0f05")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout,
                         r"^offset 0x1b: bad-packet.* PKT-GEN-2: .*match no")
        self.assertIn("verdict: the trace is at fault", result.stdout)
        self.assertIn(", 1 error, ", result.stdout)

    def test_a_forbidden_order_is_the_fault_of_the_trace(self):
        verdict, found = self.judge(START + "01 06", "0f05")
        self.assertEqual((verdict, found["error"][0]["cause"]), ("trace", "packet-order"))

    def test_bad_bytes_behind_a_mismatch_are_found(self):
        verdict, found = self.judge(START + "06 06 06 05", "0f05")
        self.assertEqual([error["blame"] for error in found["error"]], ["trace", "trace"])

    def test_one_mismatch_could_be_either(self):
        self.assertEqual(self.judge(START + "06 01", "0f05")[0], "unknown")

    def test_the_same_mismatch_twice_is_the_fault_of_the_image(self):
        self.assertEqual(self.judge((START + "06 01" + PSB + "0223 9901 71001040000000 06 01"),
                                    "0f05")[0], "image")

    def test_a_cut_explains_only_itself(self):
        self.assertEqual(self.judge(START + "2d00", "ffe0")[0], "trace")
        self.assertEqual(self.judge(START + "06 06 2d00", "0f05")[0], "unknown")

    def test_an_overflow_is_no_error(self):
        verdict, found = self.judge(START + "02f3 7d001040000000 01", "0f05")
        self.assertEqual((verdict, found["overflow"][0]["offset"]), ("overflow", 27))

    def test_missing_code_is_grouped_by_range(self):
        trace = "".join(PSB + "0223 9901 d1" + struct.pack("<Q", address).hex() + "01"
                        for address in (0x7F0000002010, 0x7F0000002000, 0x7F0000003000, 0x99000000))
        verdict, found = self.judge(trace, "0f05")
        self.assertEqual([(one["low"], one["high"], one["count"]) for one in found["missing-code"]],
                         [("0x99000000", "0x99000000", 1), ("0x7f0000002000", "0x7f0000003000", 3)])
        self.assertEqual(verdict, "image")

    def test_long_lists_are_cut_unless_all_is_given(self):
        trace = (START + "05") * 25
        self.assertIn("... and 5 more", self.check(trace, "0f05").stdout)
        self.assertEqual(self.check(trace, "0f05", "--all").stdout.count("PKT-GEN-2"), 25)

    def test_the_suggested_option_cures_an_erratum(self):
        for rule, trace, code in (("ERR-NLIP", START + "3d0110 01", "cc"),
                                  ("ERR-SKD010", START + "02f3 6d001040000000 01", "0f05"),
                                  ("ERR-APL11", START + "02f3 01", "0f05")):
            verdict, found = self.judge(trace, code)
            option = {one["rule"]: one["option"] for one in found["erratum"]}[rule]
            self.assertEqual((verdict, option.split()[0]), ("erratum", "--cpu"))
            verdict, found = self.judge(trace, code, *option.split())
            self.assertEqual((found["error"], found["erratum"][0]["applied"]), ([], True))

    def test_an_erratum_that_the_cpu_lacks_is_only_mentioned(self):
        verdict, found = self.judge(START + "3d0110 01", "cc", "--cpu", "6/85")
        self.assertEqual((verdict, found["erratum"][0]["option"]), ("unknown", "--erratum nlip"))

    def test_a_wrong_load_address_is_the_fault_of_the_image(self):
        first_segment = self.trace[:self.trace.index(bytes.fromhex(PSB), 1)]
        for trace in self.trace, first_segment:
            for at in 0, BASE + 0x1000, BASE - 0x100000, BASE + 0x21:
                verdict, found = self.judge(trace, self.code, at=at)
                self.assertEqual(verdict, "image", hex(at))
                self.assertEqual(int(found["load-address"][0]["distance"], 16), BASE - at)

    def test_a_flipped_address_is_the_fault_of_the_trace(self):
        good = START + "2d0010 2d0010 01"
        self.assertEqual(self.judge(good + PSB + "0223 9901 71001040000000 2d0090 01", "ffe0")[0],
                         "trace")


class Flips(CheckTest):
    def verdicts(self, damage):
        counts = collections.Counter(self.judge(*damage())[0] for _ in range(300))
        print(dict(counts), flush=True)
        return counts

    def test_flips_in_the_trace_never_blame_the_image(self):
        self.assertEqual(self.judge(self.trace, self.code)[0], "none")
        verdicts = self.verdicts(lambda: (flipped(self.dice, self.trace), self.code))
        self.assertEqual(verdicts["image"], 0, verdicts)
        self.assertGreater(verdicts["trace"], 120, verdicts)

    def test_flips_in_the_code_never_blame_the_trace(self):
        verdicts = self.verdicts(lambda: (self.trace, flipped(self.dice, self.code)))
        self.assertEqual(verdicts["trace"], 0, verdicts)
        self.assertGreater(verdicts["image"], 60, verdicts)


@needs_outside
class Captures(CheckTest):
    def test_icelake_shows_bdm70(self):
        result = run("ptref", "check", "trace.pt", "--pages", "code", "--json",
                     cwd=OUTSIDE / "captures/icelake")
        verdict, found = self.findings(result)
        self.assertEqual((verdict, found["erratum"][0]["rule"]), ("erratum", "ERR-BDM70"))
        self.assertEqual(found["summary"][0]["instructions"], 15)

    def test_pages_at_the_wrong_address(self):
        for name in "icelake", "unzip":
            folder = OUTSIDE / "captures" / name
            pages = struct.iter_unpack("<Q", (folder / "code.addr").read_bytes())
            self.write("code.addr", b"".join(struct.pack("<Q", page + 0x3000) for page, in pages))
            self.write("code.dump", (folder / "code.dump").read_bytes())
            result = run("ptref", "check", folder / "trace.pt", "--pages", self.scratch / "code")
            self.assertIn("verdict: the image is at fault", result.stdout)
            self.assertIn("is loaded 0x3000 lower", result.stdout)

    def test_missing_files_are_named(self):
        result = run("ptref", "check", OUTSIDE / "perf-data/skylake.data", "--json", "--sysroot",
                     self.scratch)
        verdict, found = self.findings(result)
        self.assertEqual(verdict, "image")
        self.assertLessEqual({f"{self.scratch}/lib64/ld-2.23.so", "[kernel.kallsyms]",
                              f"{self.scratch}/lib64/libc-2.23.so"},
                             {one.get("file") for one in found["missing-code"]})


if __name__ == "__main__":
    main()
