"""The commands that read and write vectors: list, show, rule, lint, new and export."""
import json
import re
import resource
import shlex
import textwrap

import harness
import jsonschema
from harness import BIN, PSB, ROOT, run

EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/vectors.md").read_text(), re.S)[1]
SINGLE = """format: 1
vectors:
  - {id: p/one, about: A packet., rules: [BLK-2], level: required, needs: [packets], origin: rule,
     packet: %s, context: {%s}, packets: %s}
"""


class VectorCase(harness.TestCase):
    def lint(self, text):
        return run("ptconform", "lint", self.write("v.yaml", text))

    def changed(self, old, new):
        self.assertIn(old, EXAMPLE)
        return EXAMPLE.replace(old, new, 1)

    def export(self, text):
        path = self.write("in put.yaml", text)
        done = run("ptconform", "export", "--vectors", path, self.scratch / "out")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads((self.scratch / "out/vectors.json").read_text())

    def cases(self, text):
        return self.export(text)["vectors"][0]["cases"]

    def assert_clean_and_passes(self, text):
        self.assertRegex(self.lint(text).stdout, r"^\d+ vectors?, 0 errors\n$")
        done = run("ptconform", "run", "--vectors", self.scratch / "v.yaml", "--",
                   BIN / "ptconform-ref")
        self.assertIn(" 0 failed, 0 known, 0 unsupported", done.stdout)


class Loading(VectorCase):
    def test_the_documented_example(self):
        self.assert_clean_and_passes(EXAMPLE)
        [case] = self.cases(EXAMPLE)
        self.assertEqual(case["trace"], PSB + "99017d00100000000002230601")
        self.assertEqual(case["needs"], ["flow", "unfiltered", "ret-compression"])
        self.assertEqual(case["flow"][0],
                         {"kind": "insn", "ip": "0x1000", "size": 5, "class": "call"})

    def test_files_as_people_type_them(self):
        clean = self.export(EXAMPLE)
        for text in ("\ufeff" + EXAMPLE.replace("\n", "\r\n"), EXAMPLE.replace("\n", " \n\n"),
                     self.changed("e8 02 00 00 00", "0xE8, 0x2,\t0X00 0000"), EXAMPLE.rstrip(),
                     self.changed("insn ip=0x1007", "INSN\tip=0X1007"),
                     self.changed('"0x1000"', "1000"), self.changed("RET-4", "ret-4"),
                     self.changed(" ".join(["02 82"] * 8), "02 82 * 8")):
            with self.subTest(text):
                self.assertEqual(self.export(text), clean)

    def test_a_bad_file_gives_its_line_and_cause(self):
        for old, new, line, cause in [
            ("format: 1", "format: 2", 1, "only format 1"),
            ("ret/compressed", "ret/../x", 3, "not topic/name"),
            ("    level", "    about: again\n    level", 6, "'about' is repeated"),
            ("RET-4", "RET-99", 5, "no such rule"), ("required", "&a required", 6, "anchors"),
            ("required", "must", 6, "one of required"), ("    level", "\tlevel", 6, "a tab"),
            ("[flow,", "[flo,", 7, "no such feature"), ("origin", "source", 8, "unknown key"),
            ("    origin: rule\n", "", 3, "'origin' is missing"),
            ("    image:", "    config: {cpu: x}\n    image:", 9, "cpu"),
            ("0x1000\"", "0xffffffffffffffff\"", 10, "end of the address space"),
            ("    trace", "      - {at: 0x1007, bytes: 90}\n    trace", 10, "overlap at 0x1007"),
            ("0f 05", "0f 5", 13, "odd number"), ("0f 05", "0f\u00a005", 13, "not hex"),
            ("0f 05", "0x0f05", 13, "byte order"), ("trace: |", "trace: >", 15, "after '|'"),
            ("99 01", "99 01 * 0", 17, "repeat"), ("99 01", "99 * 99999999999", 17, "64 MiB"),
            ("ip=0x1007", "ip=zz", 24, "expected a number"), (" ip=0x1007", "", 24, "needs ip="),
            ("disabled", "tnt", 26, "is a packet"), ("disabled", "ovf * 1000001", 26, "1,000,000"),
            ("    trace", "      - {at: 0x1007, cr3: 0x20, bytes: 90}\n    trace", 25, "several"),
        ]:
            with self.subTest(new):
                done = self.lint(self.changed(old, new))
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, rf"^ptconform: \S+:{line}: .*{re.escape(cause)}.*\n$")

    def test_limits(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

        for text, cause in [("[" * 1000000, "nested"), ("", "empty"),
                            (EXAMPLE.encode("utf-16"), "UTF-16"),
                            (b"a: \xff", "not UTF-8"), (EXAMPLE + "---\na: b", "second"),
                            ("".join(f"k{i}: 1\n" for i in range(100000)), "32 keys")]:
            done = run("ptconform", "lint", self.write("v.yaml", text), preexec_fn=cap)
            self.assertIn(cause, done.stderr)
        self.assertIn("larger than 64 MiB", run("ptconform", "lint", "/dev/zero").stderr)

    def test_a_repeated_id(self):
        self.write("other.yaml", EXAMPLE)
        self.write("v.yaml", EXAMPLE)
        self.assertEqual(run("ptconform", "lint", self.scratch).returncode, 1)
        self.assertIn("already used", run("ptconform", "list", "--vectors", self.scratch).stderr)


class Derived(VectorCase):
    def derived(self, *parts):
        self.assert_clean_and_passes(SINGLE % parts)
        return {case["id"].rpartition("/")[2]: case for case in self.cases(SINGLE % parts)}

    def test_a_packet_that_keeps_its_block(self):
        cases = self.derived("02 03 ff 00", "keeps: true", "cbr ratio=255")
        self.assertEqual(list(cases), ["followed", "last", "cut-1", "cut-2", "cut-3",
                                       "outside-block", "in-block8", "in-block4"])
        self.assertEqual(cases["cut-3"]["trace"], PSB + "0223" + "0203ff")
        self.assertEqual([record["kind"] for record in cases["in-block4"]["packets"]],
                         "psb psbend bbp cbr bip mtc mtc bep".split())
        self.assertIn("blocks", cases["outside-block"]["needs"])

    def test_a_packet_that_has_no_place_in_a_block(self):
        cases = self.derived("06", "", "tnt outcomes=T")
        self.assertEqual(cases["in-block8"]["level"], "unspecified")

    def test_bytes_that_depend_on_the_block(self):
        self.assertNotIn("in-block4", self.derived("04", "", "tnt outcomes=N"))
        cases = self.derived("0401000000", "before: block4, after: block4", "bip id=0 payload=1")
        self.assertEqual([name for name in cases if "block" in name], ["in-block4"])

    def test_bytes_that_are_no_packet(self):
        self.assertEqual(list(self.derived("02 ff", "", "error")), ["followed", "last"])

    def test_a_failure_names_its_case_and_counts_once(self):
        path = self.write("v.yaml", SINGLE % ("02 03 ff 00", "keeps: true", "cbr ratio=1"))
        output = run("ptconform", "run", "--vectors", path, "--", BIN / "ptconform-ref").stdout
        self.assertRegex(output, r"case +followed")
        self.assertIn("0 passed, 1 failed", output)

    def test_one_list_of_known_failures_serves_both_levels(self):
        """The filter changes an instruction inside a gap, which is only recommended."""
        path = self.write("v.yaml", self.changed("insn ip=0x1007", "gap ip=0x1007"))
        script = f"{shlex.quote(str(BIN / 'ptconform-ref'))} | sed -u 's/ip=0x1007/ip=0x1008/'"
        known = ["--known-failures", self.scratch / "known"]
        required = ["--level", "required"]
        for status, options in [(1, []), (0, required), (0, known + ["--update-known-failures"]),
                                (0, known), (0, known + required)]:
            done = run("ptconform", "run", "--vectors", path, *options, "--", "sh", "-c", script)
            self.assertEqual(done.returncode, status, done.stdout)


class Lint(VectorCase):
    def test_findings(self):
        for old, new, cause in [
            ("# psbend", "# ovf", ":19: .*bytes are 'psbend'"), ("tnt T", "tnt N", ":20: "),
            ("fup 1000", "fup 1001", ":18: "), ("64-bit", "csl=0", ":17: "),
            ("7d 00 10 00 00 00 00", "7d 00 10 00 00 00", "inside this packet"),
            ("02 23", "02 ff", "no packet"), ("1005: sys", "1004: sys", ":13: .*at 1005"),
            ("c3 ", "90 ", "bytes are '1007: nop'"),
            ("[RET-1, RET-4]", "[BLK-4]", "rests on BLK-4"),
            ("[flow,", "[packets,", "expects none"),
        ]:
            with self.subTest(new):
                done = self.lint(self.changed(old, new))
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stdout, cause)

    def test_a_trace_that_no_processor_sends(self):
        text = self.changed("99 01", "99 01  # mode.exec\n      99 01")
        done = self.lint(text)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r":3: ret/compressed: no processor .* offset 0x12.*PSB-4")
        text = text.replace("level: required", "level: recommended")
        self.assertRegex(self.lint(text).stdout, "warning: .*no processor")
        self.assertNotIn("no processor", self.lint(text.replace("RET-4]", "RET-4, PSB-4]")).stdout)

    def test_wording_is_free(self):
        self.assert_clean_and_passes(self.changed("tnt T", "short TNT: the return"))

    def test_an_unstated_need_is_a_warning(self):
        done = self.lint(self.changed("      02 23", "      59 00\n      02 23"))
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stdout, "warning: .*needs timing")


class New(VectorCase):
    def new(self, *arguments, **options):
        return run("ptconform", "new", "my/one", "--rule", "RET-1", *arguments, **options)

    def test_it_gives_the_documented_example(self):
        about = 'A "quote": # and \\ more'
        text = self.new("--code", "1000: e8 02 00 00 00 0f 05 c3", "--about", about, "--packets",
                        "psb; mode.exec 64; fup 1000; psbend; tnt T; tip.pgd").stdout
        self.assertRegex(text, r"c3 +# 1007: ret")
        self.assert_clean_and_passes(text)
        [ours], [theirs] = self.cases(text), self.cases(EXAMPLE)
        self.assertEqual(ours["trace"], theirs["trace"])
        self.assertEqual(ours["flow"][-4:], theirs["flow"])
        self.assertNotRegex(text, r"(?m)^ +psb$")
        self.assertEqual(self.export(text)["vectors"][0]["about"], about)

    def test_packets_alone(self):
        text = self.new("-", "--config", "cpu=6/92", input=textwrap.dedent("""\
            \ufeffpsb\r
            psbend  # a comment; with a semicolon
            tip 0x8000000000001000; tip ipbytes=1 ip=0x8000000000002000
            bbp sz=1; bip payload=7; bep
            bytes 02 ff""")).stdout
        self.assert_clean_and_passes(text)
        self.assertEqual(self.cases(text)[0]["trace"],
                         PSB + "0223 cd0010000000000080 2d0020 026380 0407000000 0233 02ff"
                         .replace(" ", ""))

    def test_refusals(self):
        for packets, cause in [("psb\ncbr ratio=256", ":2: 'cbr ratio=256'"), ("tnt T", "no PSB"),
                               ("psb; cbr tsc=1", "cannot hold that tsc="),
                               ("insn ip=1", "no packet"),
                               ("psb; tip ipbytes=1 ip=0x10000", "cannot hold that ip=")]:
            done = self.new("--packets", packets)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)
        mine = self.write("mine.yaml", "my work")
        self.assertEqual(self.new("--packets", "psb", "--out", mine).returncode, 2)
        self.assertEqual(mine.read_text(), "my work")


class Suite(VectorCase):
    def test_every_vector_lints(self):
        done = run("ptconform", "lint", ROOT / "vectors")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_each_file_names_its_folder_as_its_topic_and_the_readme_lists_them(self):
        suite = ROOT / "vectors"
        topics = re.findall(r"^\| \[(\w+)\]", (suite / "README.md").read_text(), re.M)
        for path in suite.rglob("*.yaml"):
            folder = path.relative_to(suite).parts[0]
            self.assertIn(folder, topics)
            self.assertTrue(f"\ntopic: {folder}\n" in path.read_text(), path)

    def test_every_rule_that_a_trace_can_show_has_a_vector(self):
        rules = [line.split()[0] for line in run("ptconform", "rule").stdout.splitlines()]
        texts = run("ptconform", "rule", *rules).stdout.split("\n\n")
        self.assertEqual(len(texts), len(rules))
        self.assertEqual([text.partition(":")[0] for text in texts
                          if text.rstrip().endswith("Vectors: none")], [])

    def test_browsing(self):
        self.assertRegex(run("ptconform", "list", "--only", "ret").stdout,
                         r"ret/compressed +required")
        self.assertIn("ret/compressed", run("ptconform", "rule", "ret-1").stdout)
        self.assert_clean_and_passes(run("ptconform", "show", "ret/compressed").stdout)
        for command in "show", "rule":
            self.assertEqual(run("ptconform", command, "absent").returncode, 2)

    def test_export_fits_its_schema_and_its_raw_files_decode(self):
        out = self.scratch / "out"
        run("ptconform", "export", "--only", "ret", "--only", "space", "--only", "quirks/s*",
            "--only", "time/m*", "--only", "packets/cyc*", out)
        document = json.loads((out / "vectors.json").read_text())
        jsonschema.validate(document, json.loads((out / "schema.json").read_text()))
        [case] = {item["id"]: item["cases"] for item in document["vectors"]}["ret/compressed"]
        [code] = case["image"]
        ips = run("ptref", "decode", out / case["trace_file"], "--ips",
                  "--raw", f"{out / code['file']}:{code['at']}").stdout
        self.assertEqual([int(ip, 16) for ip in ips.split()], [0x1000, 0x1007, 0x1005])

    def test_each_command_has_help_with_an_example(self):
        commands = re.search(r"Commands:\n(.*?)\n\n", run("ptconform", "--help").stdout, re.S)[1]
        for command in (line.split()[0] for line in commands.splitlines()):
            self.assertRegex(run("ptconform", command, "--help").stdout,
                             rf"(?s)Examples?:.*ptconform {command}")
        self.assertRegex(run("ptconform", "--version").stdout, r"^ptconform \d")


if __name__ == "__main__":
    harness.main()
