"""LLDB bundles, command lines of ptxed and ptdump, and files that are no trace."""
import gzip
import json
import struct
import subprocess
import tarfile

import harness
from handmade import DISABLE, PSBEND, assemble, enable, leave, psb, tnt, tsc
from harness import PSB, run

SWITCH, SWITCH_CPU_WIDE, MMAP, OUT = 14, 15, 1, 0x2000
BASE = 0x7f0000000000


def record(kind, body, pid, tid, time, misc=0):
    """With the thread and the time at its end, which is sample type 6."""
    body += struct.pack("<iiQ", pid, tid, time)
    return struct.pack("<IHH", kind, misc, 8 + len(body)) + body


class TwoPrograms(harness.TestCase):
    """Both are loaded at BASE, and run one after the other."""

    def setUp(self):
        super().setUp()
        self.entry = BASE + assemble(self.scratch / "one", "fn one syscall", "-pie")["one"]
        assemble(self.scratch / "two", "fn two nop; syscall", "-pie")
        self.visit = b"\x99\x01" + enable(self.entry) + DISABLE
        self.both = bytes.fromhex(PSB) + tsc(1100) + PSBEND + self.visit + tsc(1300) + self.visit

    def ptref(self, *words, status=0):
        self.result = run("ptref", *words, cwd=self.scratch)
        self.assertEqual(self.result.returncode, status, self.result.stderr)
        return self.result.stdout

    def assert_runs(self, offsets, *words, status=0):
        self.assertEqual(self.ptref("decode", "--ips", *words, status=status).split(),
                         [f"{self.entry + offset:016x}" for offset in offsets])


class Bundles(TwoPrograms):
    def bundle(self, trace="../t.pt", uuid=None, **more):
        self.write("t.pt", psb(self.entry) + DISABLE)
        processes = [{"pid": pid, "threads": [{"tid": pid + 1, "iptTrace": trace}],
                      "modules": [{"systemPath": f"/opt/{name}", "file": f"../{name}",
                                   "loadAddress": address, "uuid": uuid}]}
                     for pid, name, address in [(10, "one", BASE), (20, "two", hex(BASE))]]
        return self.write("b/trace.json", json.dumps({
            "type": "intel-pt", "processes": processes, **more,
            "cpuInfo": {"vendor": "GenuineIntel", "family": 6, "model": 85, "stepping": 4}}))

    def test_each_thread_has_the_code_of_its_process(self):
        for name in self.bundle(), "b":
            self.assert_runs([0, 0, 1], name)
        self.assertRegex(self.ptref("calls", "b"),
                         r"(?s)thread one 10/11.* one\n.*two 20/21.* two\n")

    def test_context_switches_say_whose_trace_a_cpu_has(self):
        zero = (1 << 64) - 1001  # exact only as a 64-bit integer
        self.write("b/cpu.pt", self.both)
        self.write("b/switches", record(SWITCH_CPU_WIDE, bytes(8), 10, 11, 98) +
                   record(SWITCH_CPU_WIDE, struct.pack("<ii", 20, 21), 10, 11, 298, OUT) +
                   bytes(99))
        self.bundle(None, cpus=[{"id": 3, "iptTrace": "cpu.pt", "contextSwitchTrace": "switches"}],
                    tscPerfZeroConversion={"timeMult": 1, "timeShift": 0, "timeZero": zero})
        self.assert_runs([0, 0, 1], "b")

    def test_a_kernel(self):
        self.write("b/cpu.pt", psb(0xffffffff81001000) + DISABLE)
        self.write("b/switches", b"")
        self.bundle(processes=[], kernel={"file": "../two"},
                    cpus=[{"id": 0, "iptTrace": "cpu.pt", "contextSwitchTrace": "switches"}],
                    tscPerfZeroConversion={"timeMult": 1, "timeShift": 0, "timeZero": "0"})
        self.assertEqual(self.ptref("decode", "b", "--count"), "2\n")

    def test_the_uuid_must_be_the_build_id(self):
        notes = subprocess.run(["readelf", "-n", self.scratch / "one"], check=True,
                               capture_output=True, text=True).stdout
        build_id = notes.split()[-1].upper()
        self.assert_runs([0], self.bundle(uuid=f"{build_id[:8]}-{build_id[8:]}"), status=1)
        self.assertIn("two: wrong build id", self.result.stderr)

    def test_damage_loses_only_its_own_part(self):
        path = self.bundle()
        whole = path.read_text()
        for old, new, words in [('"../one"', '"gone"', "gone: No such file"),
                                ('"../t.pt"', '"gone.pt"', "gone.pt: No such file"),
                                (str(BASE), '"x"', '"loadAddress" is missing'),
                                ('"pid": 10', '"pid": []', '"pid" is missing')]:
            path.write_text(whole.replace(old, new, 1))
            self.assert_runs([0, 1], path, status=1)
            self.assertIn(words, self.result.stderr)


class CommandLines(TwoPrograms):
    def test_a_range_of_the_file(self):
        one = bytes.fromhex(PSB) + PSBEND + self.visit
        self.write("t:1.pt", b"\x02\xff" + one + one + b"\x02\xff")
        image = ["--elf", f"one:{BASE:#x}"]
        self.assert_runs([0], "--pt", f"t:1.pt:2-{2 + len(one)}", *image)
        self.assert_runs([0, 0], f"t:1.pt:0x2-{2 + 2 * len(one):#x}", *image)
        self.assertIn(f"error offset={len(one):#x}",
                      self.ptref("dump", f"t:1.pt:{2 + len(one)}", status=1))
        for suffix, words in ("9-9", "no bytes"), ("0x999", "no bytes"), ("1f", "FILE:FROM[-TO]"):
            self.ptref("dump", f"t:1.pt:{suffix}", status=2)
            self.assertIn(words, self.result.stderr)

    def test_filters_and_the_options_that_shape_the_output_of_ptxed(self):
        self.write("t.pt", psb(0x1000) + DISABLE)
        self.write("code", bytes.fromhex("e8fb0f0000").ljust(0x1000) + bytes.fromhex("90c3"))
        words = ("decode --cpu 6/78 --att --offset --block:show-blocks --iscache-limit 0 -v "
                 "--event:tick --pt t.pt --raw code:0x1000 --stat --quiet --filter:addr2_b 8191 "
                 "--filter:addr2_a 0x1000").split()
        self.assertEqual(self.ptref(*words), "3\n")
        self.assertEqual(self.ptref(*words, "--filter:addr2_cfg", "1"), "1\n")
        self.assertEqual(self.ptref(*words, "--filter:addr2_cfg", "1", "--cpu", "none"), "3\n")
        for option in "--filter:addr2_cfg=3", "--filter:addr0_a=1f":
            self.ptref(*words, option, status=2)
            self.assertIn(option.replace("=", " "), self.result.stderr)

    def test_the_options_of_ptdump(self):
        self.write("t.pt", psb(0x1000, tsc(5)) + b"\0\x0b" + tnt("T") + leave(0))

        def kinds(*options):
            lines = self.ptref("dump", "--lastip", "--time", "--raw", *options, "t.pt").splitlines()
            return {line.split()[0] for line in lines}
        self.assertEqual(kinds() - kinds("--no-pad", "--no-cyc"), {"pad", "cyc"})
        self.assertEqual(kinds() - kinds("--no-timing"), {"tsc", "cyc"})
        self.assertEqual(kinds("--quiet"), set())

    def test_a_sideband_of_perf_events(self):
        def mmap(pid, name):
            body = struct.pack("<iiQQQ", pid, pid, BASE, 0x2000, 0) + name.ljust(8, b"\0")
            return record(MMAP, body, pid, pid, 10, misc=2)
        self.write("t.pt", self.both)
        self.write("own", mmap(10, b"/one") + record(SWITCH, b"", 10, 10, 50) +
                   record(SWITCH, b"", 10, 10, 200, OUT) + record(SWITCH, b"", 20, 20, 210))
        self.write("other", mmap(20, b"[vdso]") + record(SWITCH, b"", 10, 10, 250))
        words = ("--pevent:time-zero 0xfffffffffffffc18 --pevent:time-mult 2 --pevent:time-shift 1 "
                 "--pevent:primary own --pevent:secondary other --pevent:sysroot . "
                 "--pevent:vdso-x64 two --pt t.pt").split()
        self.assert_runs([0, 0, 1], "--pevent:sample-type", "6", *words)
        self.assert_runs([0, 1, 0, 1], "--pevent:sample-config", "0:6",
                         "--pevent:tsc-offset", "150", *words)
        self.ptref("decode", *words, status=2)
        self.assertIn("--pevent:sample-type", self.result.stderr)


class NoTrace(TwoPrograms):
    def test_the_message_says_what_the_file_is_and_what_was_expected(self):
        trace = self.write("t.pt", psb(0x1000))
        with tarfile.open(self.scratch / "t.tar", "w") as archive:
            archive.add(trace)
        for content, words in [(gzip.compress(trace.read_bytes(), 0), "gzip"),
                               ((self.scratch / "t.tar").read_bytes(), "tar archive"),
                               ((self.scratch / "one").read_bytes(), "ELF file"),
                               (PSB, "it is text"), ('{"traceEvents": []}', "it is JSON"),
                               (b"\x06\x86\x01", "--no-sync")]:
            self.ptref("check", self.write("input", content), status=2)
            self.assertIn(words, self.result.stderr)
            self.assertIn("perf.data", self.result.stderr)
        for content, words in (bytes(9000), "zeros"), ('{\n"type": ,', "input:2: not valid JSON"):
            self.ptref("check", self.write("input", content), status=2)
            self.assertIn(words, self.result.stderr)


if __name__ == "__main__":
    harness.main()
