"""`ptref dump` and `ptref decode`: their forms of output, images, and bad input."""
import json
import os
import pty
import signal
import socket
import struct
import subprocess
import time

import harness
from handmade import DISABLE, assemble, enable, psb, tnt, tsc
from harness import BIN, run

CODE = bytes.fromhex("90 74fd 0f05")  # nop; je back to it; syscall
PROGRAM = "fn main nop; je main; syscall"


def addresses(*values):
    return "".join(f"{value:016x}\n" for value in values)


class PtrefTest(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.trace = self.write("trace.pt", psb(0x1000) + tnt("N") + DISABLE)
        self.code = self.write("code.bin", CODE)
        self.raw = ["--raw", f"{self.code}:1000"]

    def assert_runs_at(self, start, *options, bits=64):
        trace = self.write("at.pt", psb(start, bits=bits) + tnt("N") + DISABLE)
        result = run("ptref", "decode", trace, "--ips", *options)
        self.assertEqual((result.returncode, result.stderr, result.stdout),
                         (0, "", addresses(start, start + 1, start + 3)))

    def assert_refused(self, words, *arguments):
        result = run("ptref", *arguments, stdin=subprocess.DEVNULL)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertEqual(result.stderr.count("\n"), 1, result.stderr)
        self.assertIn(words, result.stderr)

    def test_dump_shows_the_if_bit_only_where_it_is_set(self):
        trace = self.write("if.pt", bytes.fromhex("9905 9901"))
        self.assertEqual(run("ptref", "dump", trace, "--no-sync").stdout.splitlines(),
                         ["mode.exec offset=0x0 size=2 csl=1 csd=0 if=1",
                          "mode.exec offset=0x2 size=2 csl=1 csd=0"])

    def test_dump_starts_at_the_first_psb_unless_told_not_to(self):
        trace = self.write("late.pt", tnt("TN") + psb(0x1000))
        lines = ["psb offset=0x1 size=16", "mode.exec offset=0x11 size=2 csl=1 csd=0",
                 "fup offset=0x13 size=9 ipbytes=6 payload=0x1000 ip=0x1000",
                 "psbend offset=0x1c size=2"]
        self.assertEqual(run("ptref", "dump", trace).stdout.splitlines(), lines)
        self.assertEqual(run("ptref", "dump", trace, "--no-sync").stdout.splitlines(),
                         ["tnt offset=0x0 size=1 outcomes=TN", *lines])

    def test_decode_lists_records_or_counts(self):
        lines = run("ptref", "decode", self.trace, *self.raw).stdout.splitlines()
        self.assertEqual(lines[-4:], ["insn ip=0x1000 size=1 class=other",
                                      "insn ip=0x1001 size=2 class=conditional",
                                      "insn ip=0x1003 size=2 class=far-call", "disabled"])
        self.assertEqual(run("ptref", "decode", self.trace, *self.raw, "--count").stdout, "3\n")

    def test_json_has_the_same_records(self):
        trace = self.write("t.pt", psb(0x1000, tsc(77)) + tnt("TN") + b"\x02\xff")
        for command in ["dump"], ["decode", "--time"]:
            text = run("ptref", *command, trace, *self.raw).stdout.splitlines()
            rebuilt = []
            for line in run("ptref", *command, trace, *self.raw, "--json").stdout.splitlines():
                fields = json.loads(line)
                note = f" # {fields.pop('note')}" if "note" in fields else ""
                rebuilt.append(" ".join([fields.pop("kind"),
                                         *(f"{key}={fields[key]}" for key in fields)]) + note)
            self.assertEqual(rebuilt, text)
        self.assertIn("time tsc=0x4d", text)

    def test_a_damaged_trace_is_reported_and_decoding_goes_on(self):
        good = psb(0x1000) + tnt("N") + DISABLE
        trace = self.write("bad.pt", good + b"\x02\xff" + good)
        result = run("ptref", "decode", trace, *self.raw, "--ips")
        self.assertEqual((result.returncode, result.stdout),
                         (1, 2 * addresses(0x1000, 0x1001, 0x1003)))
        self.assertRegex(result.stderr,
                         r"^ptref: .*bad.pt: offset 0x1f: .* no packet \(PKT-GEN-\d: .*\n$")
        result = run("ptref", "dump", trace)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"\nerror offset=0x1f .*no packet.*\npsb offset=0x21")

    def test_missing_code_is_an_error_with_its_address(self):
        result = run("ptref", "decode", self.trace, "--count")
        self.assertEqual((result.returncode, result.stdout), (1, "0\n"))
        self.assertIn("no code is loaded at 0x1000 (CFG-1)", result.stderr)

    def test_resume_early(self):
        trace = self.write("t.pt", psb(0x9000) + DISABLE + enable(0x1000) + tnt("N") + DISABLE)
        command = ["ptref", "decode", trace, *self.raw, "--count"]
        self.assertEqual(run(*command).stdout, "0\n")
        self.assertEqual(run(*command, "--resume-early").stdout, "3\n")

    def test_raw_forms(self):
        padded = self.write("a b:c.bin", bytes(16) + CODE + bytes(16))
        for value in f"{padded}:10-15:0x1000", f"{padded}:0x10:1000", f"{padded}:FF0":
            self.assert_runs_at(0x1000, "--raw", value)
        self.assert_runs_at(0xffffffff81000000, "--raw", f"{self.code}:ffffffff81000000")
        # The later of two overlapping sections wins, and the rest of the earlier one stays.
        broken = self.write("broken.bin", b"\xc3" + CODE[1:])
        self.assert_runs_at(0x1000, "--raw", f"{broken}:1000", "--raw", f"{self.code}:0-1:1000")

    def test_elf_forms(self):
        path = self.scratch / "program"
        main = assemble(path, PROGRAM)["main"]
        self.assert_runs_at(main, "--elf", path)
        self.assert_runs_at(main - 0x400000 + 0x7000000, "--elf", f"{path}:0x7000000")
        main = assemble(path, PROGRAM, "-pie")["main"]
        self.assert_runs_at(main, "--elf", path)
        self.assert_runs_at(0x555555554000 + main, "--elf", f"{path}:0x555555554000")
        main = assemble(path, PROGRAM, "-m32", "-static")["main"]
        self.assert_runs_at(main, "--elf", path, bits=32)

    def test_a_cut_elf_file_is_named_and_used(self):
        path = self.scratch / "program"
        main = assemble(path, PROGRAM + "; .fill 100")["main"]
        cut = self.write("cut", path.read_bytes()[:0x1010])
        trace = self.write("t.pt", psb(main) + tnt("N") + DISABLE)
        result = run("ptref", "decode", trace, "--elf", cut, "--count")
        self.assertEqual((result.returncode, result.stdout), (1, "3\n"))
        self.assertIn(f"{cut}: the file is cut", result.stderr)
        for size in 3, 40, 64:
            self.write("cut", path.read_bytes()[:size])
            self.assert_refused(f"{cut}: ", "decode", trace, "--elf", cut)

    def test_pages_in_any_order(self):
        self.write("p.addr", struct.pack("<3Q", 0x2000, 0x7000, 0x1000))
        self.write("p.dump", CODE[2:].ljust(8192, b"\0") + CODE[:2].rjust(4096, b"\0"))
        self.assert_runs_at(0x1ffe, "--pages", self.scratch / "p")

    def test_standard_input_as_a_file_and_as_a_pipe(self):
        command = ["ptref", "decode", "-", *self.raw, "--count"]
        with self.trace.open("rb") as file:
            self.assertEqual(run(*command, stdin=file).stdout, "3\n")
        spool = self.scratch / "spool"
        spool.mkdir()
        result = run(*command, input=self.trace.read_bytes() * 10000, text=False,
                     env={**os.environ, "TMPDIR": str(spool)})
        self.assertEqual((result.stdout, list(spool.iterdir())), (b"30000\n", []))

    def test_what_cannot_start_is_one_line(self):
        self.assert_refused("name a command")
        self.assert_refused("frob is no command", "frob")
        self.assert_refused("name a trace", "decode")
        self.assert_refused("absent.pt: No such file", "dump", "absent.pt")
        self.assert_refused(r"a\x0ab\x1b: No such file", "dump", "a\nb\x1b")
        self.assert_refused("Is a directory", "dump", self.scratch)
        self.assert_refused("no PSB", "dump", self.write("junk", b"junk"))
        self.assert_refused("no PSB", "decode", self.write("empty", b""))
        for words, *options in [
                ("--frob", "--frob"), ("--cpu", "--cpu"), ("--cpu 6", "--cpu", "6"),
                ("--filter 9-1", "--filter", "9-1"), ("--mtc-freq 16", "--mtc-freq", "16"),
                ("--erratum x", "--erratum", "x"), ("--count", "--ips", "--count"),
                ("FILE[:FROM-TO]:ADDR", "--raw", self.code),
                ("no bytes", "--raw", f"{self.code}:9-20:0"),
                ("end of the address space", "--raw", f"{self.code}:fffffffffffffffe"),
                ("absent: No such file", "--raw", "absent:1000"),
                ("not an ELF file", "--elf", self.code), ("0xBASE", "--elf", f"{self.code}:400000"),
                ("absent.addr: No such file", "--pages", "absent"),
                ("absent: No such file", "--sideband", "absent"),
                ("no such folder", "--sysroot", "absent")]:
            with self.subTest(options=options):
                self.assert_refused(words, "decode", self.trace, *options)

    def test_a_full_disk_and_a_closed_pipe(self):
        command = [BIN / "ptref", "decode", self.trace, *self.raw]
        for words in command, [BIN / "ptref", "dump", "--help"]:
            with open("/dev/full", "wb") as full:
                result = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertIn(b"No space left", result.stderr)

        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        # Python ignores SIGPIPE, and a child inherits that unless signals are restored.
        for restore, status in (True, -signal.SIGPIPE), (False, 2):
            result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False,
                                    restore_signals=restore)
            self.assertEqual((result.returncode, result.stderr), (status, b""))

    def test_progress_shows_on_a_terminal_and_is_wiped(self):
        """The work becomes long because its output is not read for a while."""
        trace = self.write("long.pt", psb(0x1000) + tnt("T" * 6) * 100000)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        ours, theirs = socket.socketpair()
        with ours, theirs, subprocess.Popen([BIN / "ptref", "decode", trace, *self.raw, "--ips"],
                                            stdout=theirs, stderr=terminal):
            theirs.close()
            os.close(terminal)
            ours.recv(1)
            time.sleep(0.6)
            while ours.recv(1 << 20):
                pass
        shown = b""
        while not shown.endswith(b"\r\033[K"):
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"^\rdecoding: +\d+% of 0.1 MB")

    def test_each_command_has_help_with_an_example(self):
        for command in [], ["dump"], ["decode"], ["calls"]:
            result = run("ptref", *command, "--help")
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stdout, r"Example:\n  ptref ")


class MemoryDumpTest(harness.TestCase):
    def test_a_dump_that_starts_with_an_elf_header_is_no_damaged_file(self):
        page = (harness.BIN / "ptref").read_bytes()[:4094] + bytes.fromhex("0f05")
        dump = self.write("code.dump", page)
        self.write("code.addr", (0x1000).to_bytes(8, "little"))
        trace = self.write("trace.pt", bytes.fromhex(harness.PSB + "9901 3dfe1f 0223 01"))
        for image in (["--pages", self.scratch / "code"], ["--raw", f"{dump}:1000"]):
            result = harness.run("ptref", "calls", trace, *image)
            self.assertEqual((result.returncode, result.stderr), (0, ""))


if __name__ == "__main__":
    harness.main()
