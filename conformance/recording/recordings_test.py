"""Whole recordings: as vectors, from the generator, and under the fuzzer."""
import collections
import json
import os
import sys

from harness import BIN, ROOT, TestCase, main, run

VECTORS = ROOT / "vectors" / "recordings"
VECTOR = """format: 1
vectors:
  - id: mine/one
    about: One thread.
    rules: [REC-1]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf threads=1 tid=7 nom-freq=10
      file name=/bin/one
        90 0f 05
      mmap pid=7 at=0x1000 size=0x1000 name=/bin/one
      trace pid=7
        02 82 * 8
        99 01 3d 00 10 02 23 01
    flow: |
      thread pid=7 tid=7
      insn ip=0x1000
      insn ip=0x1001
"""
# It asks the reference, and takes each thread for the first of its process.
ADAPTER = """import re, subprocess, sys
ref = subprocess.Popen(sys.argv[1], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in sys.stdin:
    print(line, end="", file=ref.stdin, flush=True)
    for reply in ref.stdout:
        if reply.startswith("hello"):
            reply = f"hello name=mine views={sys.argv[2]} features=unfiltered,ret-compression\\n"
        print(re.sub(r"pid=(\\d+) tid=\\d+", r"pid=\\1 tid=\\1", reply), end="", flush=True)
        if reply == "end\\n":
            break
"""


class Vectors(TestCase):
    def run_vector(self, text, **options):
        path = self.write("mine.yaml", text)
        return run("ptconform", "run", "--vectors", path, "--", BIN / "ptconform-ref", **options)

    def test_a_recording_passes_however_it_is_typed_and_leaves_no_file(self):
        temporary = self.scratch / "tmp"
        temporary.mkdir()
        for text in (VECTOR, VECTOR.replace("\n", "\r\n"), VECTOR.replace("mmap pid", "MMAP\tPID"),
                     VECTOR.replace("trace pid=7", "trace  pid=7  # the buffer")):
            result = self.run_vector(text, env={**os.environ, "TMPDIR": str(temporary)})
            self.assertIn("1 passed", result.stdout, result.stderr)
        self.assertEqual(list(temporary.iterdir()), [])

    def test_a_wrong_expectation_fails_and_shows_the_records(self):
        result = self.run_vector(VECTOR.replace("thread pid=7 tid=7", "thread pid=7 tid=8"))
        self.assertEqual(result.returncode, 1)
        self.assertIn("mmap pid=7 at=0x1000", result.stdout)

    def test_without_timing_packets_a_guest_shows_which_thread_of_the_host_runs(self):
        head, *vectors = (VECTORS / "kernel.yaml").read_text().split("  - id: ")
        [guest] = [f"{head}  - id: {each}" for each in vectors if "recordings/guest\n" in each]
        start = "itrace-start time=0x1000 pid=5000000"
        guest = guest.replace(start, f"{start} tid=5000002\n"
                                     "      switch-in time=0x1200 pid=5000000")
        self.assertIn("tid=5000002", guest)
        guest = guest.replace("flow: |\n      thread pid=5000000 tid=5000000\n",
                              "flow: |\n      thread pid=5000000 tid=5000002\n      gap max=1\n"
                              "      thread pid=5000000 tid=5000000\n")
        self.assertIn("1 passed, 0 failed", self.run_vector(guest).stdout)

    def test_each_mistake_is_named_with_its_line(self):
        for old, new, line, message in (
                ("mmap pid", "map pid", 13, "'map' is no kind of record"),
                ("at=0x1000", "at=here", 13, "'at': is no number"),
                ("at=0x1000", "where=0x1000", 13, "'where': is no field"),
                ("threads=1 ", "", 10, "give either cpus= or threads="),
                ("threads=1", "cpus=257", 10, "from 1 to 256"),
                (" nom-freq=10", "", 10, "nom-freq= is missing"),
                ("      perf threads=1 tid=7 nom-freq=10\n", "", 10, "which comes first"),
                ("file name=/bin/one", "file name=/../one", 11, "no '..' in it"),
                ("file name=/bin/one", "comm name=one", 11, "takes no bytes"),
                ("trace pid=7", "trace cpu=1", 14, "cpu= must be below"),
                ("90 0f 05", "90 0f 5", 12, "")):
            with self.subTest(new):
                result = self.run_vector(VECTOR.replace(old, new))
                self.assertEqual(result.returncode, 2)
                self.assertRegex(result.stderr, rf"mine.yaml:{line}: .*{message}")

    def test_files_that_cannot_exist_together_blame_no_decoder(self):
        result = self.run_vector(VECTOR.replace("      mmap", "      file name=/bin\n      mmap"))
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write a recording", result.stderr)

    def test_an_exported_recording_opens_in_ptref(self):
        out = self.scratch / "out"
        run("ptconform", "export", "--vectors", VECTORS, "--only", "recordings/migration", out)
        case = json.loads((out / "vectors.json").read_text())["vectors"][0]["cases"][0]
        result = run("ptref", "decode", "--threads", "--ips", "--sysroot", out / case["root"],
                     out / case["recording"])
        self.assertEqual([[int(word, base) for word, base in zip(line.split(), (10, 16))]
                          for line in result.stdout.splitlines()],
                         [[5000000, ip] for ip in (0x400000, 0x400001, 0x400003, 0x400005)])


class Generated(TestCase):
    def test_the_reference_agrees_with_the_truth(self):
        result = run("ptconform-agree", "--recordings", 0, 300)
        self.assertEqual(result.stdout, "300 cases, 0 disagreements\n")

    def generate(self, out, *options):
        result = run("ptconform", "generate", "-o", out, "--system", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.splitlines()[-1].split()

    def test_the_printed_command_lists_what_the_truth_requires(self):
        for features in ("cpus,cpu-wide", "guest,patches", "compressed,kernel,per-thread,aslr"):
            command = self.generate(self.scratch, "--features", features)
            result = run(*command, "--ips")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            required, listed = collections.Counter(), collections.Counter()
            truth = (self.scratch / "truth.txt").read_text()
            for kind, *fields in map(str.split, truth.splitlines()):
                if kind == "thread":
                    tid = fields[1].removeprefix("tid=")
                elif kind == "insn":
                    required[tid, int(fields[0].removeprefix("ip="), 16)] += 1
            for tid, ip in map(str.split, result.stdout.splitlines()):
                listed[tid, int(ip, 16)] += 1
            self.assertGreater(required.total(), 500)
            self.assertEqual(required - listed, {})

    def test_nothing_is_left_of_an_earlier_run(self):
        def files(folder):
            return {path.relative_to(folder): path.is_file() and path.read_bytes()
                    for path in folder.rglob("*")}
        used = self.scratch / "used"
        for number, options in enumerate((["--system", "--features", "guest"], ["--vector"],
                                          ["--system", "--features", "kernel"], ["--system"], [])):
            fresh = self.scratch / str(number)
            for out in used, fresh:
                self.assertEqual(run("ptconform", "generate", "-o", out, *options).returncode, 0)
            self.assertEqual(files(used), files(fresh))

    def test_wrong_options_are_refused(self):
        for options, message in ((["--features", "tsx"], "unknown feature 'tsx' for --system"),
                                 (["--features", "per-thread,cpu-wide"], "does not go with"),
                                 (["--size", "2M"], "at most 1M"), (["--cpu", "6/92"], "--cpu")):
            result = run("ptconform", "generate", "-o", self.scratch / "out", "--system", *options)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_a_vector_is_reduced(self):
        self.generate(self.scratch / "big", "--vector", "--size", "2K")
        adapter = ["--", sys.executable, self.write("adapter.py", ADAPTER), BIN / "ptconform-ref",
                   "threads"]
        big, out = self.scratch / "big" / "case.yaml", self.scratch / "small"
        result = run("ptconform", "reduce", "--timeout", 60, "--out", out, big, *adapter)
        [small] = out.glob("*.yaml")
        self.assertLess(small.stat().st_size, big.stat().st_size / 2, result.stdout)
        self.check_finding(out, adapter)

    def check_finding(self, folder, adapter):
        self.assertEqual(run("ptconform", "run", "--vectors", folder, *adapter).returncode, 1)
        self.assertEqual(run("ptconform", "run", "--vectors", folder, "--",
                             BIN / "ptconform-ref").returncode, 0)

    def test_the_fuzzer_finds_and_reduces_a_confusion_of_threads(self):
        for views in ("threads", "instructions,threads"):
            out = self.scratch / views
            adapter = ["--", sys.executable, self.write("adapter.py", ADAPTER),
                       BIN / "ptconform-ref", views]
            result = run("ptconform", "fuzz", "--cases", 400, "--stop-at-first", "--timeout", 60,
                         "--out", out, *adapter)
            self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
            [finding] = out.glob("*.yaml")
            self.assertLess(len(finding.read_text().splitlines()), 80)
            self.check_finding(out, adapter)


if __name__ == "__main__":
    main()
