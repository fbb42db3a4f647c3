"""`ptconform run` and `report`, against adapters that misbehave in every way we know."""
import html.parser
import json
import os
import pty
import shlex
import signal
import subprocess
import sys
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import harness
from harness import BIN, PSB, run

MOCK = [sys.executable, "-S", str(harness.ROOT / "testing/mock_adapter.py")]
HOSTILE = "<script>alert(1)</script>]]>&\"'\x1b[2J"


def vector(name, end="", level="required", needs="flow", about="Two instructions."):
    return f"""
  - id: {name}
    about: {json.dumps(about)}
    rules: [RET-1]
    level: {level}
    needs: [{needs}]
    origin: rule
    image: [{{at: "0x1000", bytes: 90 0f 05}}]
    trace: |
      {PSB} 99 01 7d 00 10 00 00 00 00 02 23 01
      {end}
    flow: |
      insn ip=0x1000
      insn ip=0x1001
"""


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


class RunCase(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.report = self.scratch / "report.json"
        self.use(vector("a/first"), vector("a/odd", "00"), vector("b/last"))

    def use(self, *vectors):
        self.vectors = self.write("my vectors/v.yaml", "format: 1\nvectors:" + "".join(vectors))

    def command(self, mock, *options):
        return ["run", "--vectors", self.vectors.parent, "--json", self.report, *options,
                "--", *MOCK, *mock]

    def expect(self, status, mock, *options):
        done = run("ptconform", *self.command(mock, *options))
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def results(self):
        return [item["result"] for item in json.loads(self.report.read_text())["vectors"]]

    def failure(self, index=1):
        return json.loads(self.report.read_text())["vectors"][index]["failures"][0]


class Adapters(RunCase):
    def test_right_answers_pass_however_they_are_spelt(self):
        for fault in "none", "windows", "chatty", "stream":
            with self.subTest(fault):
                self.assertIn("3 passed, 0 failed", self.expect(0, [fault]).stdout)

    def test_a_fault_costs_one_case(self):
        for fault, kind, detail in [
            ("signal", "crash", "signal 9"), ("exit", "crash", "status 1 before 'end'"),
            ("exit", "crash", "out of cheese"), ("junk", "crash", "unknown key at 'at=7'"),
            ("marker", "crash", "only expectations"), ("two-ends", "crash", "after 'end'"),
            ("debug", "missing", "my own message"),
            ("flood", "hang", "budget"), ("flood-line", "crash", "65535 bytes"),
        ]:
            with self.subTest(fault):
                self.expect(1, [fault])
                self.assertEqual(self.results(), ["passed", "failed", "passed"])
                self.assertEqual(self.failure()["kind"], kind)
                self.assertIn(detail, self.failure()["detail"])

    def test_fail_fast_ends_at_the_first_new_failure(self):
        for jobs in 1, 3:
            self.expect(1, ["signal"], "--fail-fast", "-j", jobs)
            self.assertEqual(self.results(), ["passed", "failed"])
        self.expect(0, ["none"], "--fail-fast")
        self.assertEqual(self.results(), ["passed"] * 3)

    def test_silence_costs_a_time_out(self):
        for fault, detail in [("hang", "no 'end' in 0.5 s"), ("no-end", "no 'end'"),
                              ("flood-blank", "no 'end'"), ("flood-errors", "noise")]:
            with self.subTest(fault):
                self.expect(1, [fault], "--timeout", 0.5, "--only", "a/odd")
                self.assertEqual(self.failure(0)["kind"], "hang")
                self.assertIn(detail, self.failure(0)["detail"])

    def test_many_records_earn_no_long_silence(self):
        self.use(vector("a/odd", "00") + "      insn ip=0x1000 * 30000\n")
        done = run("ptconform", *self.command(["long-no-end"], "--timeout", 0.5), timeout=100)
        self.assertEqual(done.returncode, 1)  # each record's 0.1 ms would add up to 140 s
        self.assertIn("printed no 'end'", self.failure(0)["detail"])

    def test_the_run_goes_on_after_a_time_out(self):
        self.expect(1, ["hang"], "--timeout", 1, "--skip", "a/first")
        self.assertEqual(self.results(), ["failed", "passed"])

    def test_an_adapter_that_never_reads_cannot_block_a_long_request(self):
        self.use(vector("a/long", "00 * 200000"))
        self.expect(1, ["deaf"], "--timeout", 0.1)
        self.assertIn("did not read", self.failure(0)["detail"])

    def test_a_large_trace_goes_through_a_file(self):
        self.use(vector("a/long", "00 * 1100000"))
        self.expect(1, ["wrong"])
        self.assertEqual(self.failure(0)["kind"], "wrong")

    def assert_all_gone(self, pids):
        for pid in pids.read_text().split():
            self.assertTrue(wait_for(lambda: not is_alive(pid)))

    def test_children_are_not_left_behind(self):
        for fault, status in ("child", 0), ("child-and-exit", 1):
            pids = self.scratch / fault
            self.expect(status, [fault, pids])
            self.assert_all_gone(pids)
        self.assertEqual(self.failure()["kind"], "crash")

    def test_a_flood_of_distinct_records_is_cut_off_before_the_budget(self):
        self.use(vector("a/odd", "00") + "      insn ip=0x1000 * 30000\n")  # a budget of 1,445,200
        self.expect(1, ["flood-distinct"], "--timeout", 200)
        failure = self.failure(0)
        self.assertEqual(failure["kind"], "hang")
        self.assertLess(int(failure["actual"]["lines"][0].strip("( ").split()[0]), 1300000)

    def test_endless_errors_get_less_room_than_a_loop(self):
        self.use(vector("a/odd", "00") + "      gap\n")  # a budget of over 600,000
        self.expect(1, ["flood-error-records"])
        failure = self.failure(0)
        self.assertEqual(failure["kind"], "hang")
        self.assertIn("errors without end", failure["detail"])

    def test_an_interrupt_leaves_no_process_and_no_report(self):
        pids = self.write("pids", "")
        words = self.command(["child-and-hang", pids], "--timeout", 200)
        with subprocess.Popen([BIN / "ptconform", *map(str, words)]) as process:
            self.assertTrue(wait_for(pids.read_text))
            process.send_signal(signal.SIGTERM)
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assert_all_gone(pids)
        self.assertFalse(self.report.exists())

    def test_a_long_note_is_cut(self):
        self.expect(1, ["wrong", "n" * 5000])
        self.assertIn("insn ip=0x2000 # " + "n" * 200, self.failure()["actual"]["lines"])

    def test_left_over_state_is_named(self):
        self.assertIn("state is left over", self.expect(1, ["state"]).stdout)
        self.assertNotIn("state is left over", self.expect(1, ["wrong"]).stdout)

    def test_an_adapter_that_cannot_be_used_stops_the_run(self):
        for mock, cause in [
            (["hello", "Starting up"], "expected 'hello"),
            (["hello", "hello name=x views=insns"], "unknown view 'insns'"),
            (["hello", "hello name=x"], "no views="),
            (["hello", "hello name=my decoder views=packets"], "cannot hold spaces"),
            (["never-flush"], "does not flush"), (["no-flush"], "does not flush"),
        ]:
            with self.subTest(mock):
                self.assertIn(cause, self.expect(2, mock, "--timeout", 0.5).stderr)
        done = run("ptconform", "run", "--vectors", self.vectors, "--", self.scratch / "absent")
        self.assertEqual((done.returncode, len(done.stderr.splitlines())), (2, 1))


class Selection(RunCase):
    def test_only_skip_and_level(self):
        self.use(vector("a/first"), vector("a/odd", "00", "recommended"),
                 vector("b/open", "00", "unspecified"), vector("b/other", "00", needs="tsx"))
        self.expect(1, ["wrong"])
        self.assertEqual(self.results(), ["passed", "failed", "passed", "unsupported"])
        self.expect(0, ["wrong"], "--level", "required")
        self.assertEqual(self.results(), ["passed", "passed", "unsupported"])
        self.expect(0, ["wrong"], "--only", "a", "--skip", "*/odd")
        self.assertEqual(self.results(), ["passed"])
        self.expect(1, ["exit"], "--only", "b/open")

    def test_a_file_may_name_its_topic(self):
        self.use(vector("a/first"), vector("b/odd", "00"))
        self.vectors.write_text("topic: mine\n" + self.vectors.read_text())
        self.expect(0, ["wrong"], "--only", "mine", "--skip", "b")
        report = json.loads(self.report.read_text())
        self.assertEqual([(each["id"], each["topic"]) for each in report["vectors"]],
                         [("a/first", "mine")])

    def test_a_run_that_tests_nothing_is_no_pass(self):
        self.use(vector("a/other", needs="tsx"))
        self.assertIn("a/other needs tsx", self.expect(2, ["right"]).stderr)
        self.assertEqual(self.results(), ["unsupported"])
        entry = "a/other instructions:RET-1:crash:exit  # mine\n"
        known = self.write("known.txt", entry)
        self.expect(2, ["right"], "--known-failures", known, "--update-known-failures")
        self.assertEqual(known.read_text(), entry)

    def test_a_decoder_that_may_give_up_and_does_has_tested_nothing(self):
        self.use(vector("a/odd", "00").replace("flow: |", "flow: |\n      ovf"))
        self.assertIn("a/odd requires nothing that", self.expect(2, ["error"]).stderr)

    def test_an_excerpt_says_how_much_of_the_trace_follows(self):
        self.use(vector("a/odd", "19 01 02 03 04 05 06 07 " * 9 + "00"))
        self.expect(1, ["wrong"])
        *_, last, ending = self.failure(0)["trace"]["lines"]
        self.assertIn("tsc", last)
        self.assertEqual(ending, f"({28 + 9 * 8 + 1 - int(last[:4], 16) - 8} more bytes)")

    def test_an_optional_record_is_not_shown_as_the_missing_one(self):
        hello = "hello name=mock views=targets edges=direct,start features=unfiltered"
        done = run("ptconform", "run", "--only", "quirks/skl014-clean-syscall", "--", *MOCK,
                   "hello", hello)
        self.assertRegex(done.stdout, r"  target ip=0x1000 # optional\n +> target ip=0x1003\n")

    def test_a_missing_folder_is_named_before_the_run(self):
        done = self.expect(2, ["right"], "--html", self.scratch / "absent/r.html")
        self.assertEqual(done.stdout, "")
        self.assertIn("there is no folder", done.stderr)

    def test_bad_usage(self):
        for options in (["--only", "nothing"], ["--only", "a", "--only", "bb"], ["--skip", "c"],
                        ["--level", "high"], ["-j", 0], ["--timeout", 0],
                        ["--update-known-failures"], ["--known-failures", self.scratch / "absent"],
                        ["--frob"], ["stray"], ["--junit", self.scratch / "absent/r.xml"]):
            with self.subTest(options):
                self.assertEqual(len(self.expect(2, [], *options).stderr.splitlines()), 1)
        self.assertEqual(run("ptconform", "run").returncode, 2)

    def test_jobs_change_nothing(self):
        self.use(*(vector(f"t{i % 3}/v{i}", "00" * (i % 4 == 0)) for i in range(11)))
        outputs = [(self.expect(1, ["wrong"], jobs).stdout, self.report.read_text())
                   for jobs in ("-j1", "-j3")]
        self.assertEqual(*outputs)

    def test_a_failure_explains_itself_and_can_be_rerun(self):
        output = self.expect(1, ["wrong", "it's $HOME"]).stdout
        for part in ("FAIL a/odd", "RET-1: A near return", "> insn ip=0x1001", "> insn ip=0x2000",
                     "7d 00 10 00 00 00 00"):
            self.assertIn(part, output)
        rerun = next(line for line in output.splitlines() if line.startswith("  rerun"))
        again = subprocess.run(rerun.split(None, 1)[1], shell=True, capture_output=True, text=True)
        self.assertIn("it's $HOME", again.stdout)
        self.assertIn("0 passed, 1 failed", again.stdout)


class KnownFailures(RunCase):
    def setUp(self):
        super().setUp()
        self.expect(1, ["wrong"])
        self.entry = f"a/odd {self.failure()['signature']}  # my reason\n"

    def with_list(self, status, fault, text, *options):
        self.list = self.write("known list.txt", text)
        return self.expect(status, [fault], "--known-failures", self.list, *options)

    def test_known_stale_and_new(self):
        typed = "\ufeff# title\r\n\r\n\t" + self.entry.upper().replace(" ", "\t")
        self.with_list(0, "wrong", typed)
        self.assertEqual(self.results(), ["passed", "known", "passed"])
        self.assertIn("list.txt:1: a/odd", self.with_list(1, "none", self.entry).stdout)
        self.assertIn("another way", self.with_list(1, "error", self.entry).stdout)
        self.assertEqual(self.results()[1], "failed")
        self.assertIn("no such vector", self.with_list(1, "none", "a/gone x:y\n").stdout)
        self.assertIn("list.txt:2:", self.with_list(2, "none", "\na/odd\n").stderr)

    def test_a_fuzz_finding_excuses_no_vector_and_is_never_stale(self):
        finding = self.entry.replace("a/odd", "*")
        self.with_list(1, "wrong", finding)
        self.with_list(0, "none", finding)

    def test_entries_outside_the_selection_are_not_stale(self):
        self.with_list(0, "none", self.entry + "ret/compressed x:y\n", "--skip", "a/odd")

    def test_update(self):
        kept = "# title\n\n* x:y # a finding\nb/last x:y # outside\n"
        self.with_list(0, "wrong", kept + "a/first x:y # stale\n" + self.entry,
                       "--update-known-failures", "--only", "a/*")
        self.assertEqual(self.list.read_text(), kept + self.entry)

        self.with_list(0, "error", self.entry.replace("\n", "\r\n"), "--update-known-failures")
        self.assertRegex(self.list.read_bytes().decode(),
                         r"^a/odd \S+false-error\S+  # my reason\r\n$")
        self.expect(0, ["error"], "--known-failures", self.list)

    def test_update_keeps_what_others_write_meanwhile(self):
        self.list = self.write("known list.txt", "a/first x:y # stale\n")
        script = 'echo "# a colleague was here" >> "$LIST"; exec "$@"'
        done = run("ptconform", "run", "--vectors", self.vectors, "--known-failures", self.list,
                   "--update-known-failures", "-j1", "--", "sh", "-c", script, "sh", *MOCK, "wrong",
                   env={**os.environ, "LIST": str(self.list)})
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(self.list.read_text(), r"\A(# a colleague was here\n)+a/odd .*\n\Z")

    def test_a_bug_as_people_type_it(self):
        bug = ("versions: 1, 2\nBug: It's #1: wrong\n\n  # mine\n\tSymptom : flow\n"
               "  trigger: any\nwitness: a/odd\n")
        self.assertIn("It's #1: wrong", self.with_list(0, "wrong", bug).stdout)
        self.assertIn("this cause is gone", self.with_list(1, "none", bug).stdout)
        self.with_list(1, "wrong", bug + "since: 1.1\n")
        self.with_list(0, "none", bug + "fixed-in: 1\n")
        self.with_list(1, "none", bug, "--allow-news")
        other_version = bug.replace("1, 2", "0.9")
        self.assertIn("NEWS", self.with_list(0, "none", other_version, "--allow-news").stdout)
        for typo, cause in (("trigger: packet=tpi", "'packet=tpi' is no fact"),
                            ("sympton: flow", "'sympton:' is unknown"),
                            ("bug: other", "needs a line 'witness"), ("| format: 2", "witness")):
            with self.subTest(typo):
                message = self.with_list(2, "none", bug + typo).stderr
                self.assertIn("list.txt:8:", message)
                self.assertIn(cause, message)

    def test_update_creates_the_list_and_follows_a_link(self):
        target, link = self.scratch / "new.txt", self.scratch / "link.txt"
        self.expect(0, ["wrong"], "--known-failures", target, "--update-known-failures")
        self.assertIn("a/odd", target.read_text())
        link.symlink_to(target)
        self.expect(0, ["none"], "--known-failures", link, "--update-known-failures")
        self.assertEqual((link.is_symlink(), target.read_text()), (True, ""))


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.ids |= {"#" + value for key, value in attrs if key == "id"}
        self.links |= {value for key, value in attrs if key in ("href", "src")}

    def handle_data(self, data):
        self.text += data


class Reports(RunCase):
    def test_text_stays_text(self):
        self.use(vector("a/first"), vector("a/odd", "00", about=HOSTILE),
                 vector("b/other", needs="tsx"))
        junit, page = self.scratch / "r.xml", self.scratch / "r.html"
        done = self.expect(1, ["wrong", HOSTILE + "\udcff"], "--junit", junit, "--html", page)
        self.assertNotIn("\x1b", done.stdout + done.stderr + page.read_text())

        suites = ElementTree.parse(junit).getroot()
        self.assertEqual([suites.get(key) for key in ("tests", "failures", "skipped")],
                         ["3", "1", "1"])
        self.assertIn(HOSTILE[:-4], suites.find(".//testcase[@name='a/odd']/failure").text)

        parsed = Page(page.read_text())
        self.assertNotIn("script", parsed.tags)
        self.assertIn(HOSTILE[:-4], parsed.text)
        self.assertLessEqual(parsed.links, parsed.ids)

    def test_report_compares_runs(self):
        self.expect(1, ["wrong"])
        first = self.report.rename(self.scratch / "first.json")
        self.expect(2, ["hello", "hello name=<b>other views=packets"])
        page = self.scratch / "both.html"
        done = run("ptconform", "report", first, self.report, "--html", page)
        rows = [line.split() for line in done.stdout.splitlines()]
        for row in ["topic", "mock", "<b>other"], ["a", "1/1/0/0", "0/0/0/2"], \
                ["total", "2/1/0/0", "0/0/0/3"]:
            self.assertIn(row, rows)
        for part in "<b>other", "insn ip=0x2000", "A near return":
            self.assertIn(part, Page(page.read_text()).text)
        old = json.loads(first.read_text())
        del old["causes"], old["vectors"][1]["failures"][0]["cause"]
        run("ptconform", "report", self.write("old.json", json.dumps(old)), "--html", page)
        self.assertIn("insn ip=0x2000", Page(page.read_text()).text)
        for text in "{", "[]", '{"format":1,"decoder":{"name":"x"},"vectors":[3]}':
            self.assertEqual(run("ptconform", "report", self.write("bad", text)).returncode, 2)

    def test_colour_on_a_terminal(self):
        ours, theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
        run("ptconform", *self.command(["wrong"]), capture_output=False, stdout=theirs,
            env=environment)
        self.assertIn(b"\x1b[31mFAIL", os.read(ours, 100))
        os.close(ours)
        os.close(theirs)

    def test_a_full_disk(self):
        self.assertIn("No space", self.expect(2, [], "--html", "/dev/full").stderr)
        words = shlex.join(map(str, [BIN / "ptconform", *self.command([])]))
        done = subprocess.run(words + " >/dev/full", shell=True, capture_output=True)
        self.assertEqual(done.returncode, 2)


class CheckAdapter(harness.TestCase):
    def test_the_reference_has_no_problem(self):
        done = run("ptconform", "check-adapter", "--", BIN / "ptconform-ref")
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("ok      trace_file", done.stdout)

    def test_a_bug_of_the_decoder_is_no_problem_of_the_adapter(self):
        done = run("ptconform", "check-adapter", "--", BIN.parent / "tests/faulty_adapter",
                   env={**os.environ, "FAULT": "after-overflow,jump"})
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("ok      trace_file", done.stdout)

    def test_a_tool_that_reads_only_recordings_is_sent_no_bare_trace(self):
        hello = "s/^hello .*/hello name=tool views=threads features=errors,recovery/"
        done = run("ptconform", "check-adapter", "--vectors", harness.ROOT / "vectors/recordings",
                   "--", "sh", "-c", f'"$0" | sed -u "{hello}"', BIN / "ptconform-ref")
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("ok      view threads", done.stdout)
        self.assertIn("ok      a repeated request", done.stdout)

    def test_problems_are_named(self):
        for mock, cause in [(["no-flush"], "does not flush"), (["none"], "view instructions"),
                            (["hello", "hello name=x views=edges"], "edges= go together")]:
            done = run("ptconform", "check-adapter", "--timeout", 0.5, "--", *MOCK, *mock)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stdout, "PROBLEM.*" + cause)

    def test_false_claims_are_named(self):
        """The filter hides one kind of event, and the code of all but 64-bit sections."""
        script = ("sed -u -E 's/\"bits\":32,\"bytes\":\"[0-9a-f]*/\"bytes\":\"f4/g' | "
                  f"{shlex.quote(str(BIN / 'ptconform-ref'))} | sed -u '/^async/d'")
        done = run("ptconform", "check-adapter", "--", "sh", "-c", script)
        self.assertIn("PROBLEM feature code32", done.stdout)
        self.assertIn("PROBLEM event async", done.stdout)
        self.assertIn("ok      feature tsx", done.stdout)

        # A bug that spoils the simplest trace may as well be what spoils those of a feature.
        done = run("ptconform", "check-adapter", "--", "sh", "-c",
                   script + " | sed -u '/^insn ip=0x100d/d'")
        self.assertRegex(done.stdout, "note +feature code32.*check again")
        self.assertNotIn("PROBLEM feature", done.stdout)


if __name__ == "__main__":
    harness.main()
