"""The adapter for the installed perf, and through it the perf.data writer."""
import json
import os
import subprocess
import time
from pathlib import Path

from harness import BIN, PSB, TestCase, main, run

ADAPTER = "ptconform-perf-script"


def request(code, trace, view="instructions", at=0x1000, bits=64, budget=100, **config):
    start = PSB + "9901 dd" + at.to_bytes(8, "little").hex() + "0223"
    return json.dumps({"request": "decode", "view": view, "trace": (start + trace).replace(" ", ""),
                       "image": [{"at": hex(at), "bytes": code, "bits": bits}], "budget": budget,
                       "config": config}) + "\n"


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class PerfScript(TestCase):
    def answer(self, *args, **options):
        result = run(ADAPTER, input=request(*args, **options), cwd=self.scratch,
                     env={**os.environ, "TMPDIR": str(self.scratch), "HOME": str(self.scratch)})
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(list(self.scratch.iterdir()), [])
        *records, end = result.stdout.splitlines()
        self.assertEqual(end, "end")
        return records

    def stand_in(self, script):
        self.write("perf", "#!/bin/sh\n" + script).chmod(0o755)
        return {**os.environ, "PATH": f"{self.scratch}:{os.environ['PATH']}"}

    def test_instructions_and_branches(self):
        self.assertEqual(self.answer("7401cc0f05", "06 01"), ["insn ip=0x1000", "insn ip=0x1003"])
        self.assertEqual(self.answer("7401cc0f05", "06 01", "branches"),
                         ["branch ip=0x1000 to=0x1003"])

    def test_the_file_of_the_code_gives_the_mode(self):
        self.assertEqual(len(self.answer("4090ffe0", "01", bits=64)), 2)
        self.assertEqual(len(self.answer("4090ffe0", "01", bits=32)), 3)

    def test_kernel_code(self):
        self.assertEqual(self.answer("0f07", "01", at=0xFFFFFFFF81000000),
                         ["insn ip=0xffffffff81000000"])

    def test_the_cpu_and_the_filters_reach_perf(self):
        self.assertEqual(self.answer("cc", "3d0110 01", cpu="6/92"), ["insn ip=0x1000"])
        self.assertRegex(self.answer("cc", "3d0110 01")[-1], "^error")
        self.assertEqual(self.answer("eb70", "217210", filter=["1000-100f"]), ["insn ip=0x1000"])
        self.assertRegex(self.answer("eb70", "217210")[-1], "^error cause=missing-code")

    def test_a_cut_packet_is_not_padded(self):
        self.assertNotIn("insn ip=0x1002", self.answer("ffe0ffe0", "2d0010 2d02"))

    def test_an_overflow(self):
        self.assertIn("ovf", self.answer("0f05", "02f3"))

    def test_the_budget_ends_a_long_answer(self):
        self.assertEqual(len(self.answer("74fe", "fe" * 100000, budget=50)), 50)

    def test_a_failing_perf_is_no_answer(self):
        for script, cause, status in (("echo broken >&2; exit 1", "broken", 2),
                                      ("kill -TERM $$", "Terminated", -15)):
            result = run(ADAPTER, input=request("0f05", "01"), env=self.stand_in(script))
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertIn(cause, result.stderr)

    def test_it_does_not_start_without_perf(self):
        result = run(ADAPTER, "--version", env={**os.environ, "PATH": str(self.scratch)})
        self.assertEqual(result.returncode, 2)
        self.assertIn("install linux-perf", result.stderr)

    def test_perf_dies_with_the_adapter(self):
        os.mkfifo(self.scratch / "pid")
        environment = self.stand_in(f"echo $$ > '{self.scratch}/pid'; exec sleep 600")
        with subprocess.Popen([BIN / ADAPTER], stdin=subprocess.PIPE, text=True,
                              env=environment) as adapter:
            print(request("0f05", "01"), file=adapter.stdin, flush=True)
            pid = int((self.scratch / "pid").read_text())
            adapter.kill()
        while is_running(pid):  # the test's time limit ends this if perf stays
            time.sleep(0.01)


if __name__ == "__main__":
    main()
