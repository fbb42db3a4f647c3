"""`ptref check` on the kinds of trouble that people report: it must give the answer they need."""
import struct
import subprocess

from check_test import BASE, SLOT, START, CheckTest, execution, program
from handmade import (DISABLE, OVF, PSBEND, assemble, enable, fup, pip, psb, tip, tnt, tsc)
from harness import PSB, main, run

LIBC, LOADER, PIE = 0x7f0000100000, 0x7f0000900000, 0x555555554000


def texts(found, kind):
    return "\n".join(line["text"] for line in found[kind])


class MissingCode(CheckTest):
    """A program whose libraries are absent, in one segment."""

    def setUp(self):
        super().setUp()
        self.path = self.scratch / "program"
        self.at = at = {name: PIE + address for name, address in assemble(self.path, """
            fn main call work; call *%rax; back: jne main; ret
            fn work .rept 20; nop; .endr; jne work; ret""", "-pie").items()}
        turn = tnt("TNT") + tip(LIBC + 0x500) + tnt("NT") + tip(at["back"])
        self.trace = self.write("t.pt", psb(LOADER) + tnt("TTN") + tip(LIBC) + tnt("T") +
                                tip(at["main"]) + 3 * (turn + tnt("T")) + turn + tnt("N") +
                                tip(LIBC + 9) + DISABLE)
        self.image = ["--elf", f"{self.path}:{PIE:#x}"]

    def test_calls_shows_main(self):
        tree = run("ptref", "calls", self.trace, *self.image).stdout
        self.assertEqual(tree.count("main -> work"), 4)

    def test_every_range_is_named_and_the_summary_says_where_the_rest_went(self):
        verdict, found = self.findings(run("ptref", "check", self.trace, *self.image, "--json"))
        self.assertEqual((verdict, [(one["low"], one["high"]) for one in found["missing-code"]]),
                         ("image", [(hex(LIBC), hex(LIBC + 0x500)), (hex(LOADER), hex(LOADER))]))
        summary = found["summary"][0]
        self.assertEqual(summary["decoded_bytes"] + summary["lost_bytes"]["missing_code"],
                         summary["bytes"])
        self.assertRegex(summary["text"], r"decoded; [1-9][\d.]+% ran in missing code$")
        self.assertEqual(found["load-address"], [])

    def test_the_base_of_the_program_is_found_among_missing_libraries(self):
        for wrong in "", f":{PIE + 0x1000:#x}":
            _, found = self.findings(run("ptref", "check", self.trace, "--json", "--elf",
                                         f"{self.path}{wrong}"))
            self.assertEqual([one["address"] for one in found["load-address"]], [hex(PIE)])

    def test_files_that_lie_on_one_another(self):
        other = self.write("other", self.path.read_bytes())
        self.assertIn(f"overlap: {other} hides part of {self.path}",
                      run("ptref", "check", self.trace, "-e", self.path, "-e", other).stdout)

    def test_code_of_the_kernel_or_of_another_process(self):
        sideband = self.write("sideband", f"1.0 7 a000 {self.at['main']:x} 4096 1000 {self.path}")
        trace = self.write("t.pt", psb(self.at["main"], pip(0xb000)) + tnt("T") +
                           tip(0xffffffff81000000) + DISABLE)
        listing = run("ptref", "check", trace, "-s", sideband).stdout
        self.assertIn("for CR3 0xb000, only for CR3 0xa000", listing)
        self.assertIn("it is kernel code", listing)

    def test_decoding_goes_on_after_a_mismatch(self):
        trace = bytes.fromhex(START) + tnt("TT") + DISABLE + enable(BASE) + tip(LIBC) + DISABLE
        _, found = self.judge(trace, "90 ffd0")
        self.assertEqual([one["cause"] for one in found["error"]], ["mismatch", "missing-code"])


class WhatWasMet(CheckTest):
    def test_an_error_says_so(self):
        for trace, code, words in [
                (START + "06 01", "90" * 32 + "ffd0",
                 "a TNT bit, but the next branch is an indirect call at 0x401020"),
                (START + "2d0010 01", "7400",
                 "a TIP, but the next branch is a conditional branch at 0x401000"),
                (START + "06 01", "cc", "the next branch is a software interrupt or breakpoint"),
                (START + "01 06 06", "0f05", "a TNT bit while tracing is off"),
                (PSB + "9901 71001040000000", "0f05", "a TIP.PGE inside a PSB+")]:
            self.assertIn(words, self.check(trace, code).stdout)
            self.assertIn(words, run("ptref", "decode", self.scratch / "trace", "--raw",
                                     f"{self.scratch}/code:{BASE:x}").stdout)

    def test_an_unknown_instruction_is_not_blamed_on_the_image(self):
        trace = 2 * (PSB + "0223 9901 71001040000000 01")
        verdict, found = self.judge(trace, "0f 39 00 0f05")
        self.assertEqual(verdict, "unknown")
        self.assertIn("the bytes are 0f 39 00", texts(found, "error"))
        self.assertEqual(self.judge(trace, "06 0f05")[0], "image")

    def test_an_address_that_is_wrong_in_several_bits_is_not_blamed_on_the_image(self):
        good = psb(BASE) + 4 * tip(BASE)
        for address, verdict in (BASE ^ 0x5a0000, "unknown"), (0x1234 << 48, "trace"), \
                (0x7f3a5c7e9b10, "image"):
            self.assertEqual(self.judge(good + psb(BASE) + tip(address) + 2 * tip(BASE), "ffe0")[0],
                             verdict)

    def test_a_stray_last_byte(self):
        for byte in "0a", "55":
            self.assertIn("its last byte is", self.check(START + "01" + byte, "0f05").stdout)


class WithoutErrors(CheckTest):
    def test_overflows(self):
        trace = psb(BASE) + b"".join(tsc(1000 * i) + tip(BASE) + OVF + tsc(1000 * i + 700) +
                                     fup(BASE + 2) + tip(BASE) for i in range(1, 31))
        verdict, found = self.judge(trace, "ffe0 ffe0")
        self.assertEqual((verdict, len(found["overflow"])), ("overflow", 30))
        self.assertIn("from 0x401000 until 0x401002 is lost, at most 700 TSC ticks",
                      found["overflow"][29]["text"])
        self.assertRegex(texts(found, "verdict"), "30 overflows lost part of the run.* filters")

    def test_instructions_outside_the_filter(self):
        trace = PSB + "9901 7d001000000000 0223 01 71051000000000 01"
        code = bytes.fromhex("e8fb0f0000 0f05").ljust(0x1000, b"\xcc") + bytes.fromhex("90c3")
        verdict, found = self.judge(trace, code, "--filter", "1000-1fff", at=0x1000)
        self.assertEqual((verdict, found["filter"][0]["low"], found["erratum"][0]["rule"]),
                         ("erratum", "0x2000", "ERR-SKL014"))
        _, found = self.judge(trace, code, "--filter", "1000-1fff",
                              *found["filter"][0]["option"].split(), at=0x1000)
        self.assertEqual((found["filter"], found["summary"][0]["instructions"]), ([], 2))

    def test_a_filter_that_is_too_narrow(self):
        verdict, found = self.judge(self.trace, self.code, "--filter", f"{BASE:x}-{BASE + SLOT:x}")
        self.assertEqual((verdict, found["filter"][0]["option"]),
                         ("settings", "--filter 401000-401fff"))
        self.assertEqual(self.judge(self.trace, self.code, "--filter=401000-401fff")[0], "none")
        self.assertEqual(self.judge(START + "01", "9090 0f05", "--filter=401000-401000")[0], "none")

    def clocked(self, frequency, ratio):
        trace, now = b"", 0x123456
        for _ in range(12):
            tma = b"\x02\x73" + struct.pack("<HxH", now & 0xffff, 0)
            later = now + self.dice.randrange(5 << frequency, 20 << frequency)
            trace += psb(BASE, tsc(now * ratio) + tma) + b"".join(
                bytes([0x59, period & 0xff]) + tip(BASE)
                for period in range((now >> frequency) + 1, (later >> frequency) + 1))
            now = later
        return trace

    def test_clocks_that_do_not_fit(self):
        trace = self.clocked(3, 84)

        def judge(frequency, ebx):
            verdict, found = self.judge(trace, "ffe0", "--mtc-freq", frequency,
                                        "--cpuid-0x15.eax", 2, "--cpuid-0x15.ebx", ebx)
            return verdict, texts(found, "clock")
        self.assertEqual(judge(3, 168), ("none", ""))
        for frequency, ebx, words in [(4, 168, "steps back .*; --mtc-freq 3 would fit"),
                                      (9, 168, "steps back .*; --mtc-freq 3 would fit"),
                                      (0, 168, "; --mtc-freq 3 would fit"),
                                      (3, 300, "steps back .* --cpuid-0x15.ebx 168 would fit"),
                                      (3, 100, "falls behind .* --cpuid-0x15.ebx 168 would fit")]:
            verdict, text = judge(frequency, ebx)
            self.assertEqual(verdict, "settings")
            self.assertRegex(text, words)
        verdict, found = self.judge(trace, "ffe0")
        self.assertEqual((verdict, found["clock"][0]["option"]),
                         ("none", "--mtc-freq 3 --cpuid-0x15.eax 2 --cpuid-0x15.ebx 168"))

    def test_one_step_back_is_enough(self):
        trace = psb(BASE, tsc(1000) + bytes.fromhex("0273 0000 00 0000")) + \
            bytes.fromhex("5901 5902 5903") + tip(BASE) + tsc(5000) + tip(BASE)
        verdict, found = self.judge(trace, "ffe0", "--mtc-freq", 6, "--cpuid-0x15.eax", 1,
                                    "--cpuid-0x15.ebx", 100)
        self.assertEqual((verdict, found["clock"][0]["option"]), ("settings", "--mtc-freq 3"))

    def test_one_tsc_packet_is_enough_to_tell_the_frequency(self):
        trace = self.clocked(3, 84)
        _, found = self.judge(trace[:trace.index(bytes.fromhex(PSB), 1)], "ffe0", "--mtc-freq", 6,
                              "--cpuid-0x15.eax", 2, "--cpuid-0x15.ebx", 168)
        self.assertEqual(found["clock"][0]["option"], "--mtc-freq 3")

    def test_parts_out_of_order_and_a_guests_clock(self):
        def judge(guest):
            return self.judge(b"".join(psb(BASE, tsc(time) + pip(0xa000, guest and time == 5)) +
                                       tip(BASE) for time in (100, 200, 5, 300)), "ffe0")[0]
        self.assertEqual((judge(False), judge(True)), ("trace", "none"))

    def test_nothing_was_traced(self):
        verdict, found = self.judge(bytes.fromhex(PSB) + tsc(5) + PSBEND + bytes(99), "0f05")
        self.assertEqual(verdict, "empty")
        self.assertIn("CR3", texts(found, "verdict"))

    def test_tnt_packets_were_turned_off(self):
        verdict, found = self.judge(psb(BASE) + 20 * tip(BASE), "7400 ffe0")
        self.assertEqual(verdict, "settings")
        self.assertIn("--dis-tnt 1", texts(found, "verdict"))
        _, found = self.judge(psb(BASE) + 20 * tip(BASE), "7400 ffe0", "--dis-tnt", 1)
        self.assertEqual(found["error"], [])
        self.assertIn("cannot be followed without TNT", texts(found, "summary"))


class Buffers(CheckTest):
    def ring(self, timed):
        """A buffer that a longer trace has gone round, and the offset of its oldest byte."""
        targets, self.code = program(self.dice)
        segments = execution(self.dice, targets, 12).split(bytes.fromhex(PSB))[1:]
        whole = b"".join(bytes.fromhex(PSB) + (tsc(100 * (i + 1)) if timed else b"") + segment
                         for i, segment in enumerate(segments))[:-2]
        size, wrap = 600, self.dice.randrange(200, 400)
        return whole[-wrap:] + whole[-size:-wrap], wrap

    def test_a_ring_that_was_not_rotated(self):
        named = 0
        for timed in 15 * [True, False]:
            ring, wrap = self.ring(timed)
            verdict, found = self.judge(ring, self.code)
            named += verdict == "wrap"
            self.assertTrue(verdict == "wrap" or not timed, found)
            for one in found["wrap"]:
                self.assertEqual(one["oldest"], ring.index(bytes.fromhex(PSB), wrap))
                self.assertTrue(wrap - 16 <= one["offset"] <= one["oldest"], (wrap, one))
        self.assertGreater(named, 25)

    def test_the_command_that_is_offered_puts_it_in_order(self):
        ring, _ = self.ring(True)
        _, before = self.judge(ring, self.code)
        self.write("FILE", ring)
        subprocess.run(texts(before, "wrap").split("order: ")[1], shell=True, check=True,
                       cwd=self.scratch)
        _, after = self.judge((self.scratch / "NEW").read_bytes(), self.code)
        self.assertEqual((after["wrap"], after["time"]), ([], []))
        self.assertGreater(after["summary"][0]["instructions"],
                           before["summary"][0]["instructions"])

    def test_a_trace_that_has_no_psb(self):
        trace = b"\x99\x01" + enable(BASE) + tnt("N") + DISABLE
        self.assertIn("--no-sync", self.check(trace, "7400 0f05").stderr)
        verdict, found = self.judge(trace, "7400 0f05", "--no-sync")
        self.assertEqual((verdict, found["summary"][0]["instructions"]), ("none", 2))
        for command, words in ("decode", "insn ip=0x401002"), ("calls", "enabled at 401000"):
            self.assertIn(words, run("ptref", command, self.scratch / "trace", "--no-sync", "--raw",
                                     f"{self.scratch}/code:{BASE:x}").stdout)


if __name__ == "__main__":
    main()
