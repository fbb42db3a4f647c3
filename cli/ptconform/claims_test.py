"""No output may be one of the inputs, and no two outputs may be one file, in any command."""
import os
import shutil
import subprocess

import harness
from handmade import DISABLE, assemble, psb
from harness import BIN

ADAPTER = f"#!/bin/sh\nexec {BIN}/ptconform-ref\n"


class Claims(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.write("t.pt", psb(0x1000) + DISABLE)
        self.write("code", b"\x0f\x05")
        self.write("adapter", ADAPTER).chmod(0o755)
        self.write("known.txt", "# none yet\n")
        self.write("packets.txt", "psb; psbend")
        self.ok("ptconform new a/b --rule PSB-1 --out v.yaml packets.txt")

    def shell(self, command):
        return subprocess.run(command, shell=True, cwd=self.scratch, capture_output=True, text=True,
                              env={**os.environ, "PATH": f"{BIN}:{self.scratch}:/usr/bin:/bin"},
                              check=False)

    def ok(self, command):
        done = self.shell(command)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def files(self):
        return {path: path.read_bytes() for path in self.scratch.rglob("*") if path.is_file()}

    def assert_refused(self, *commands):
        for command in commands:
            with self.subTest(command):
                before, done = self.files(), self.shell(command)
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertRegex(done.stderr, "it is (also|an input)")
                self.assertEqual(self.files(), before)

    def test_the_trace_by_any_name(self):
        os.link(self.scratch / "t.pt", self.scratch / "hard")
        (self.scratch / "soft").symlink_to("t.pt")
        (self.scratch / "here").symlink_to(".")
        self.assert_refused(*(f"ptref calls t.pt --raw code:1000 --trace-events {name}"
                              for name in ("t.pt", "./t.pt", "hard", "soft", "here/t.pt", "code")),
                            "ptref calls - --trace-events t.pt < t.pt",
                            "ptref calls t.pt --trace-events /dev/fd/3 3>> t.pt",
                            "ptref dump t.pt >> hard")

    def test_files_that_an_input_names(self):
        main = assemble(self.scratch / "program", "fn main syscall")["main"]
        self.write("sideband", f"1.0 7 0 {main:x} 4096 1000 /elsewhere/program\n")
        self.ok("ptconform generate -o g --perf-data; cp program kcore")
        code = next((self.scratch / "g/perf-code").iterdir())
        self.assert_refused("ptref calls t.pt -s sideband --trace-events sideband",
                            "ptref calls t.pt -s sideband --trace-events program",
                            "ptref calls t.pt --elf program:kcore --trace-events kcore",
                            "ptref calls g/trace.pt --pages g/code --trace-events g/code.dump",
                            f"ptref calls g/perf.data --trace-events {code}")

    def test_the_inputs_of_a_run(self):
        self.assert_refused(*(f"ptconform run --vectors v.yaml {rest}" for rest in (
            "--json v.yaml -- ./adapter", "--known-failures known.txt --html known.txt -- adapter",
            "--junit adapter -- adapter", "--json adapter -- sh adapter",
            "--json adapter -- sh -c 'sh adapter'", "-- ./adapter >> v.yaml",
            "--known-failures known.txt --update-known-failures -- ./adapter --skip=known.txt")))

    def test_two_outputs(self):
        (self.scratch / "here").symlink_to(".")
        self.assert_refused(*(f"ptconform run --vectors v.yaml {rest} -- ./adapter" for rest in (
            "--json new --junit new", "--json new --html here/new", "--json code --html ./code",
            "--json new --known-failures new --update-known-failures", "--json code >> code")))

    def test_other_commands(self):
        self.ok("ptconform run --vectors v.yaml --json r.json -- ./adapter; mkdir e o")
        shutil.copy(self.scratch / "v.yaml", self.scratch / "e/vectors.json")
        shutil.copy("/bin/true", self.scratch / "o/ips.txt")
        shutil.copy("/bin/true", self.scratch / "o/trace.pt.part")
        self.assert_refused("ptconform report r.json --html r.json",
                            "ptconform export --vectors e/vectors.json e",
                            "ptconform record -o o -- o/trace.pt.part",
                            "ptconform fuzz --cases 1 --out e --known-failures known.txt "
                            "--update-known-failures -- ./adapter known.txt")
        (self.scratch / "o/trace.pt.part").unlink()
        self.assert_refused("ptconform record -o o -- o/ips.txt")

    def test_what_loses_nothing_is_allowed(self):
        command = "ptconform run --vectors v.yaml {} -- ./adapter"
        for _ in range(2):
            self.ok(command.format("--json a --junit b --html c"))
        self.ok(command.format("--json /dev/null --junit /dev/null"))
        self.ok(command.format("--known-failures known.txt --update-known-failures"))
        self.assertIn("<testsuite", self.ok(
            command.format("--json /dev/stdout --junit /dev/stdout") + " > log; cat log"))


if __name__ == "__main__":
    harness.main()
