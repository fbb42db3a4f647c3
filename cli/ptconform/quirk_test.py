"""A quirk without C: from a capture to a vector that defines its own rule and erratum."""
import json
import re
import sys

from harness import BIN, OUTSIDE, PSB, TestCase, main, needs_outside, run

# The processor sends each TIP twice.
QUIRK = f"""format: 1
defines:
  rules:
    - {{id: ERR-XYZ001, source: "Specification update 123456, XYZ001", text: A TIP comes twice.}}
  errata: [xyz001]
vectors:
  - id: mine/xyz001
    about: The second TIP is no branch.
    rules: [ERR-XYZ001]
    level: required
    needs: [flow, xyz001]
    origin: rule
    config: {{erratum: [XYZ001]}}
    image: [{{at: "0x1000", bytes: ff e0 74 00 0f 05}}]
    trace: {PSB} 9901 3d0010 0223 2d0210 2d0210 06 01
    flow: |
      insn ip=0x1000
      insn ip=0x1002 rule=ERR-XYZ001
      insn ip=0x1004
      disabled
"""
ADAPTER = """import json, sys
for line in sys.stdin:
    request = json.loads(line)
    if request["request"] == "hello":
        print("hello name=mine views=instructions features=unfiltered," + sys.argv[1])
    elif request["config"] == {"erratum": ["XYZ001"]}:
        print("\\n".join("insn ip=0x" + ip for ip in sys.argv[2:]))
    print("end", flush=True)
"""
NEW = ("ptconform", "new", "mine/new", "--code", "1000: 0f 05", "--packets",
       "psb; mode.exec 64; fup 1000; psbend; tip.pgd")


class Defines(TestCase):
    def setUp(self):
        super().setUp()
        self.file = self.write("quirk.yaml", QUIRK)
        self.adapter = (sys.executable, self.write("adapter.py", ADAPTER))

    def run_with(self, *adapter, options=()):
        return run("ptconform", "run", "--vectors", self.file, *options, "--", *adapter)

    def test_a_decoder_that_claims_the_erratum_is_judged(self):
        self.assertIn("1 passed", self.run_with(*self.adapter, "xyz001", 1000, 1002, 1004).stdout)
        report = self.scratch / "report.json"
        result = self.run_with(*self.adapter, "xyz001", 1000, options=("--json", report))
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn("ERR-XYZ001", result.stdout)
        self.assertIn("A TIP comes twice.", result.stdout + report.read_text())

    def test_for_the_reference_it_is_unsupported(self):
        self.file = self.write("both/quirk.yaml", QUIRK).parent
        run(*NEW, "--rule", "INS-1", "--out", self.file / "plain.yaml")
        result = self.run_with(BIN / "ptconform-ref")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, "1 passed.* 1 unsupported")

    def test_an_erratum_can_be_claimed_without_its_file_but_a_misspelt_feature_cannot(self):
        run(*NEW, "--rule", "INS-1", "--out", self.scratch / "plain.yaml")
        self.file = self.scratch / "plain.yaml"
        self.assertEqual(self.run_with(*self.adapter, "xyz001").returncode, 1)
        self.assertIn("unknown feature 'code64'", self.run_with(*self.adapter, "code64").stderr)

    def test_a_c_adapter_is_told_of_it(self):
        request = {"request": "decode", "view": "packets", "trace": "",
                   "config": {"erratum": ["XYZ001", "SKL181", "ABC2"]}}
        result = run("../tests/echo_adapter", input=json.dumps(request))
        self.assertIn("errata XYZ001,ABC2", result.stdout)
        self.assertIn("erratum SKL181", result.stdout)

    def test_lint_rule_show_and_export_know_it(self):
        self.assertEqual(run("ptconform", "lint", self.file).stdout, "1 vector, 0 errors\n")
        result = run("ptconform", "rule", "--vectors", self.file, "err-xyz001")
        self.assertRegex(result.stdout, "(?s)A TIP comes twice.*update 123456.*mine/xyz001")
        self.assertIn("ERR-XYZ001", run("ptconform", "rule", "--vectors", self.file).stdout)
        shown = run("ptconform", "show", "--cases", "--vectors", self.file, "mine/*").stdout
        self.assertEqual(run("ptconform", "lint", self.write("shown.yaml", shown)).returncode, 0)
        run("ptconform", "export", "--vectors", self.file, self.scratch / "data")
        data = json.loads((self.scratch / "data" / "vectors.json").read_text())
        self.assertEqual(data["rules"]["ERR-XYZ001"]["sentence"], "A TIP comes twice.")
        case = data["vectors"][0]["cases"][0]
        self.assertIn("xyz001", case["needs"])
        self.assertEqual(case["config"], {"erratum": ["XYZ001"]})

    def test_new_defines_what_is_new_and_refuses_a_slip(self):
        result = run(*NEW, "--rule", "ERR-XYZ001", "--need", "xyz001", "--config",
                     "erratum=XYZ001", "--text", "It: does #this.", "--source", "123")
        path = self.write("new.yaml", result.stdout)
        self.assertEqual(run("ptconform", "lint", path).stdout, "1 vector, 0 errors\n")
        self.assertIn("It: does #this.", run("ptconform", "rule", "--vectors", path).stdout)
        self.assertEqual(run(*NEW, "--rule", "ERR-XYZ001").returncode, 0)
        self.assertEqual(run(*NEW, "--rule", "RET-99").returncode, 2)
        self.assertEqual(run(*NEW, "--rule", "RET-1", "--need", "tsxx").returncode, 2)

    def test_each_clash_gets_one_line(self):
        other = QUIRK.replace("mine/", "other/")
        for text, words in (
                (other.replace("XYZ001, source", "BDM70, source"), ":4: .*'ERR-BDM70'.* own rule"),
                (other.replace("errata: [xyz001]", "errata: [bdm70]"), r":5: .*'bdm70'.* own feat"),
                (other.replace("twice.", "thrice."), r":4: .*'ERR-XYZ001' is already defined"),
                (other.replace("ERR-XYZ001, s", "my rule, s"), r":4: .*'my rule' is not like"),
                (other.replace("text: A TIP comes twice.", "text: ''"), ":4: .*source and a text"),
                (other.replace("  errata: [xyz001]\n", ""), "'xyz001': no such feature"),
                ("format: 1\n" + other[other.index("vectors:"):], "'ERR-XYZ001': no such rule")):
            with self.subTest(words):
                result = run("ptconform", "lint", self.file, self.write("other.yaml", text))
                self.assertEqual(result.returncode, 2)
                self.assertRegex(result.stderr, words)
                self.assertEqual(len(result.stderr.splitlines()), 1)
        self.assertEqual(run("ptconform", "lint", self.file,
                             self.write("other.yaml", other)).returncode, 0)

    def test_files_of_a_folder_keep_their_order_whatever_they_define(self):
        plain = ("format: 1\n" + QUIRK[QUIRK.index("vectors:"):]).replace("ERR-XYZ001", "RET-1")
        plain = plain.replace(", xyz001", "").replace("{erratum: [XYZ001]}", "{}")
        (self.scratch / "many").mkdir()
        for number in range(10, 40):
            text = plain if number % 3 else QUIRK
            self.write(f"many/{number}.yaml", text.replace("mine/xyz001", f"mine/n{number}"))
        listing = run("ptconform", "list", "--vectors", self.scratch / "many").stdout
        self.assertEqual(re.findall(r"mine/n(\d+)", listing), [str(n) for n in range(10, 40)])
        for number in 20, 30:
            self.write(f"many/{number}.yaml", "format: 2\nvectors: []")
        self.assertRegex(run("ptconform", "list", "--vectors", self.scratch / "many").stderr,
                         r"\A[^\n]*20.yaml:1: [^\n]*\n\Z")


class Drafts(TestCase):
    def capture(self, middle):
        turns = "06 2d0010" * 3000
        trace = f"{PSB} 9901 3d0010 0223 {turns} {middle} {turns} 04 01"
        return (self.write("trace.pt", bytes.fromhex(trace)), "--raw",
                f"{self.write('code', bytes.fromhex('74020f05ffe0') + bytes(4000))}:0x1000")

    def check_draft(self, result, most_bytes):
        path, = self.scratch.glob("out/draft-*.yaml")
        self.assertIn(str(path), result.stdout)
        self.assertEqual(run("ptconform", "lint", path).returncode, 0)
        run("ptconform", "export", "--vectors", path, self.scratch / "data")
        data = json.loads((self.scratch / "data/vectors.json").read_text())
        case = data["vectors"][0]["cases"][0]
        self.assertIn("new001", case["needs"])
        self.assertLessEqual(len(case["trace"]) // 2, most_bytes)
        self.assertLess(sum(len(section["bytes"]) for section in case["image"]) // 2, 400)
        return case["trace"]

    def test_a_repeated_tip_is_cut_out_with_what_follows(self):
        result = run("ptconform", "draft", *self.capture("2d0010"), "--out", self.scratch / "out")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue(self.check_draft(result, 45).endswith("2d0010062d001006"))

    def test_check_offers_it_only_where_there_is_one(self):
        self.assertIn("ptconform draft", run("ptref", "check", *self.capture("2d0010")).stdout)
        self.assertNotIn("draft", run("ptref", "check", *self.capture("06 2d0090 06")).stdout)

    def test_diff_cuts_out_bytes_that_are_no_packet(self):
        result = run("ptconform", "diff", *self.capture("02ff"), "--out", self.scratch / "out",
                     "--", BIN / "ptconform-ref")
        self.assertIn("02ff", self.check_draft(result, 50))

    def test_a_sound_capture_and_missing_code_give_none(self):
        for middle in "", "06 2d0090 06":
            result = run("ptconform", "draft", *self.capture(middle), "--out", self.scratch / "out")
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertFalse((self.scratch / "out").exists())

    @needs_outside
    def test_one_stray_packet_in_a_real_capture(self):
        folder = OUTSIDE / "captures" / "unzip"
        whole = (folder / "trace.pt").read_bytes()
        listing = run("ptref", "dump", folder / "trace.pt").stdout.splitlines()
        tips = [line for line in listing if line.startswith("tip ")]
        at = int(tips[len(tips) // 2].split("offset=")[1].split()[0], 0)
        spoiled = self.write("trace.pt", whole[:at] + b"\x04" + whole[at:at + 9] + whole[at:])
        result = run("ptconform", "draft", spoiled, "--pages", folder / "code", "--out",
                     self.scratch / "out")
        self.check_draft(result, 80)


if __name__ == "__main__":
    main()
