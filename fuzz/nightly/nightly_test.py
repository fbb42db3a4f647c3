"""The job's logic, mostly with a script in place of a libFuzzer target."""
import os
import re
import signal
import subprocess
import sys

from harness import BIN, TestCase, main, run

# What it does depends on its name.
TARGET = f"#!{sys.executable} -S" + r"""
import os, sys, time
name = os.path.basename(sys.argv[0])
flags = dict(word.split("=", 1) for word in sys.argv[1:] if word.startswith("-"))
paths = [word for word in sys.argv[1:] if not word.startswith("-")]
setting = lambda key: os.environ["PTCONFORM_FUZZ_" + key]
def write(path, text, mode="w"):
    with open(path, mode) as file:
        file.write(text)
if name == "broken":
    sys.exit(1)
if "-merge" in flags:
    write(paths[0] + "/kept", "useful")
elif "-max_total_time" not in flags:
    sys.exit(name == "crashes")
else:
    write(paths[0] + "/useless", "useless")
    write(setting("TALLY"), "cases\t5\n", "a")
    if name in ("finds", "waits") and "bug: It is wrong" not in open(setting("KNOWN")).read():
        vector = setting("OUT") + "/bug.yaml"
        write(vector, "")
        write(vector + ".known", "bug: It is wrong\n")
        write(setting("TALLY"), f"new\t1\tIt is wrong\t20\t{vector}\n", "a")
        if name == "waits":
            write(os.environ["READY"], "ready")
            time.sleep(100)
    if name in ("crashes", "slow"):
        write(flags["-artifact_prefix"] + "timeout-1", "input")
    print("#5 DONE")
"""


class Nightly(TestCase):
    def command(self, *names):
        self.out, self.known = self.scratch / "the out", self.scratch / "known"
        self.known.touch()
        self.write("libfuzzer/fuzzers/targets.tsv", "".join(
            f"{name}\t{name}\t{self.scratch}/seeds\tgenerated\t{self.known}\n" for name in names))
        for name in set(names) - {"absent"}:
            self.write(f"libfuzzer/fuzzers/{name}", TARGET).chmod(0o755)
        return ["--builds", self.scratch, "--out", self.out, "--engine", "libfuzzer",
                "--minutes", "0.001"]

    def night(self, status, *words):
        done = run("ptconform-nightly", *words)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_a_quiet_night_passes_and_merges(self):
        self.night(0, *self.command("quiet"))
        self.assertEqual([path.read_text() for path in self.out.glob("corpus/quiet/*")], ["useful"])
        self.assertIn("| quiet | libfuzzer |", (self.out / "report.md").read_text())

    def test_a_target_that_did_not_run_fails(self):
        output = self.night(1, *self.command("quiet", "broken", "absent")).split("Did not run")[1]
        self.assertIn("broken", output)
        self.assertIn("absent", output)
        self.assertNotIn("quiet", output)

    def test_a_finding_fails_until_it_is_known(self):
        self.assertIn("findings/finds/bug.yaml", self.night(1, *self.command("finds")))
        self.known.write_text("bug: It is wrong\n")
        self.night(0, *self.command("finds"))
        self.assertTrue((self.out / "earlier-findings/finds/bug.yaml").exists())

    def test_findings_can_be_listed(self):
        self.night(0, *self.command("finds"), "--update-known-failures")
        self.assertEqual(self.known.read_text(), "bug: It is wrong\n")

    def test_only_what_reproduces_is_a_finding(self):
        output = self.night(1, *self.command("crashes", "slow"))
        self.assertIn("suspects/crashes/timeout-1", output)
        self.assertNotIn("suspects/slow", output)

    def test_a_stopped_night_resumes_with_its_findings(self):
        command, ready = self.command("waits"), self.scratch / "ready"
        os.mkfifo(ready)
        with subprocess.Popen([BIN / "ptconform-nightly", *command], stderr=subprocess.DEVNULL,
                              env={**os.environ, "READY": str(ready)}) as job:
            ready.read_text()
            self.assertIn("another job", self.night(2, *command))
            job.send_signal(signal.SIGTERM)
        self.assertEqual(job.returncode, 128 + signal.SIGTERM)
        self.assertTrue((self.out / "corpus/waits/useless").exists())
        output = self.night(1, *command)
        self.assertIn("Resuming", output)
        self.assertIn("bug.yaml", output)

    def test_shards_share_out_the_targets(self):
        command = self.command("a", "b", "c")
        ran = [line.split(",")[0] for shard in ("1/2", "2/2")
               for line in self.night(0, *command, "--shard", shard).splitlines()
               if line.endswith(" inputs")]
        self.assertEqual(sorted(ran), ["a", "b", "c"])

    def test_an_adapters_bug_has_the_name_that_run_gives_it(self):
        adapter = ["env", "FAULT=wrong", BIN.parent / "tests/faulty_adapter"]
        title = re.search(r"Cause 1: (.*)", run("ptconform", "run", "--", *adapter).stdout)[1]
        output = self.night(1, "--out", self.scratch, "--engine", "libfuzzer", "--minutes", "0.01",
                            "--only", "adapter-generated", "--", *adapter)
        self.assertRegex(output, r"adapter-generated, libfuzzer: [1-9]")
        self.assertIn(f"| adapter-generated | `{title}` |", output)

    def test_mistakes_are_refused(self):
        command = self.command("a")
        for words in (["--shard", "0/2"], ["--minutes", "nan"], ["--only", "b"], ["-j", "0"],
                      ["--out", self.scratch], ["--", "no-such-adapter"]):
            self.night(2, *command, *words)


main()
