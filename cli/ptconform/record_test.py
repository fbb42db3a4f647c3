"""ptconform record, on small programs that are built here and on a dynamically linked one."""
import os
import platform
import shutil
import signal
import subprocess
import unittest

import harness
from harness import run

START = ".intel_syntax noprefix; .globl _start; _start:"
EXIT = "mov eax, 60; xor edi, edi; syscall;"
BASE = 0x401000
# Installs `handler` for the signal in edi, with SA_RESTORER and SA_NODEFER.
CATCH = """mov eax, 13; lea rsi, action[rip]; xor edx, edx; mov r10d, 8; syscall; jmp 1f;
           action: .quad handler, 0x44000000, restorer, 0; restorer: mov eax, 15; syscall; 1:"""
TIMER = """mov eax, 38; xor edi, edi; lea rsi, 2f[rip]; xor edx, edx; syscall; jmp 3f;
           2: .quad 0, 0, 0, 50000; 3:"""
WRITABLE = "mov eax, 10; mov edi, 0x401000; mov esi, 4096; mov edx, 7; syscall;"


@unittest.skipUnless(platform.machine() == "x86_64", "needs x86-64")
class Record(harness.TestCase):
    def build(self, code):
        source, program = self.write("program.s", f"{START} {code}\n"), self.scratch / "program"
        subprocess.run(["cc", "-nostdlib", "-static", f"-Wl,-Ttext={BASE:#x}", "-o", program,
                        source], check=True)
        return program

    def record(self, *command, options=()):
        """Returns the stepped addresses, after checking that the trace decodes to them."""
        out = self.scratch / "out"
        self.result = run("ptconform", "record", "-o", out, *options, "--", *command)
        if "does not allow ptrace" in self.result.stderr:
            self.skipTest("ptrace is not allowed here")
        self.assertEqual(self.result.returncode, 0, self.result.stderr)
        decoded = run("ptref", "decode", out / "trace.pt", "--pages", out / "code", "--ips")
        self.assertEqual(decoded.returncode, 0, decoded.stderr)
        self.assertTrue(decoded.stdout == (out / "ips.txt").read_text())
        return [int(ip, 16) for ip in decoded.stdout.split()]

    def offsets(self, code):
        return [ip - BASE for ip in self.record(self.build(code))]

    def assert_refused(self, program, cause):
        result = run("ptconform", "record", "-o", self.scratch / "refused", "--", program)
        self.assertEqual(result.returncode, 2)
        self.assertIn(cause, result.stderr)
        self.assertFalse((self.scratch / "refused").exists())

    def test_a_rep_instruction_counts_once(self):
        code = f"mov ecx, 50; mov rsi, rsp; rep lodsb; {EXIT}"
        self.assertEqual(self.offsets(code), [0, 5, 8, 10, 15, 17])

    def test_a_branch_to_itself_counts_each_time(self):
        self.assertEqual(self.offsets(f"mov ecx, 3; 1: loop 1b; {EXIT}"), [0, 5, 5, 5, 7, 12, 14])

    def test_a_fault_does_not_complete_its_instruction(self):
        self.assertEqual(self.offsets("nop; ud2"), [0])
        self.assertIn("ended by signal 4", self.result.stderr)
        self.assertEqual(self.offsets("xor eax, eax; jmp rax"), [0, 2])

    def test_a_handler_runs_and_returns(self):
        code = f"jmp 4f; handler: ret; 4: mov edi, 5; {CATCH} int3; int3; {EXIT}"
        self.assertEqual(self.offsets(code).count(2), 2)

    def test_a_signal_ends_a_loop_that_consumes_no_packets(self):
        for loop in ("5: nop; jmp 5b", "jmp ."):
            code = f"jmp 4f; handler: {EXIT} 4: mov edi, 14; {CATCH} {TIMER} {loop}"
            self.assertEqual(self.offsets(code)[-3:], [2, 7, 9])

    def test_an_ignored_signal_restarts_a_system_call(self):
        code = f"""jmp 4f; 5: syscall; {EXIT} .set handler, 1; 4: mov edi, 14; {CATCH} {TIMER}
                   mov eax, 35; lea rdi, 6f[rip]; xor esi, esi; jmp 5b; 6: .quad 0, 300000000"""
        offsets = self.offsets(code)
        self.assertEqual(offsets[offsets.index(2):][-4:], [2, 4, 9, 11])
        self.assertEqual(offsets.count(4), 1)

    def test_code_may_be_written_until_it_has_run(self):
        self.record(self.build(f"{WRITABLE} mov word ptr 1f[rip], 0x9090; 1: ud2; {EXIT}"))
        self.assertNotIn("signal", self.result.stderr)
        program = self.build(f"{WRITABLE} 1: nop; mov byte ptr 1b[rip], 0xfc; jmp 1b")
        self.assert_refused(program, "changed after it had run")

    def test_a_step_that_passes_two_instructions_is_refused(self):
        self.assert_refused(self.build(f"mov eax, ss; mov ss, eax; nop; nop; {EXIT}"),
                            "does not lead")

    def test_the_program_never_sees_the_trap_flag(self):
        """The child is not stepped, so it would die if it got the flag from its parent's stack."""
        code = """pushf; mov eax, 57; syscall; popf; nop; mov edi, 0; test eax, eax; jz 1f
                  push 0; mov eax, 61; mov edi, -1; mov rsi, rsp; xor edx, edx; xor r10d, r10d
                  syscall; pop rdi; 1: mov eax, 60; syscall"""
        self.record(self.build(code))
        self.assertNotRegex(self.result.stderr, "status|signal")

    def test_a_signal_just_before_popf_sets_no_trap_flag(self):
        for action in ("handler: ret", ".set handler, 1"):
            self.offsets(f"""jmp 4f; {action}; 4: mov edi, 14; {CATCH} pushf; mov eax, 39; syscall
                             mov edi, eax; mov esi, 14; mov eax, 62; syscall; popf; nop; {EXIT}""")
            self.assertNotRegex(self.result.stderr, "status|signal")

    def test_stepping_leaves_sigtrap_as_the_program_set_it(self):
        mask = "mov eax, 14; mov edi, {}; lea rsi, 7f[rip]; xor edx, edx; mov r10d, 8; syscall;"
        send = "mov eax, 39; syscall; mov edi, eax; mov esi, 5; mov eax, 62; syscall;"
        start, end = f"jmp 4f; handler: ret; 4: mov edi, 5; {CATCH}", f"{EXIT} 7: .quad 16"
        for code in (f"{start} {mask.format(0)} nop; {mask.format(1)} int3; {end}",
                     f"{start} {mask.format(0)} {send} nop; {mask.format(1)} {end}"):
            self.assertEqual(self.offsets(code).count(2), 1)
            self.assertNotIn("signal", self.result.stderr)
        self.record(self.build(f".set handler, 1; mov edi, 5; {CATCH} nop; {send} {EXIT}"))
        self.assertNotIn("signal", self.result.stderr)

    def test_an_interrupted_recording_is_kept(self):
        announce = "mov eax, 1; mov edi, 1; mov rsi, rsp; mov edx, 1; syscall;"
        out = self.scratch / "out"
        for code in "1: dec eax; jmp 1b", "mov eax, 34; syscall":
            command = [harness.BIN / "ptconform", "record", "-o", out, "--",
                       self.build(announce + code)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                  start_new_session=True) as process:
                process.stdout.read(1)
                os.killpg(process.pid, signal.SIGINT)
                self.assertIn(b"interrupted; the recording holds", process.stderr.read())
            self.assertEqual(process.returncode, -signal.SIGINT)
            decoded = run("ptref", "decode", out / "trace.pt", "--pages", out / "code", "--ips")
            self.assertEqual(decoded.stdout, (out / "ips.txt").read_text())
            self.assertGreaterEqual(len(decoded.stdout.split()), 4)

    def test_an_earlier_run_leaves_nothing_behind(self):
        run("ptconform", "generate", "-o", self.scratch / "out", "--perf-data")
        self.offsets(EXIT)
        self.assertEqual({path.name for path in (self.scratch / "out").iterdir()},
                         {"trace.pt", "code.addr", "code.dump", "ips.txt"})

    def test_a_child_is_not_recorded(self):
        self.assertEqual(self.offsets(f"mov eax, 57; syscall; {EXIT}"), [0, 5, 7, 12, 14])
        self.assertIn("only its first thread", self.result.stderr)

    def test_exec_leads_into_a_dynamically_linked_program(self):
        program = self.build("""mov eax, 59; lea rdi, 1f[rip]; lea rsi, 8[rsp]; xor edx, edx
                                syscall; 1: .asciz "/bin/true" """)
        ips = self.record(program, options=["--perf-data"])
        self.assertGreater(len(ips), 10000)
        if shutil.which("perf"):
            script = subprocess.run(["perf", "script", "-i", self.scratch / "out/perf.data",
                                     "--itrace=i0nse", "-F", "ip"], capture_output=True, text=True)
            self.assertTrue([int(ip, 16) for ip in script.stdout.split()] == ips)

    def test_the_vdso_keeps_its_symbols(self):
        self.record("date", options=["--perf-data"])
        calls = run("ptref", "calls", self.scratch / "out" / "perf.data")
        self.assertEqual((calls.returncode, calls.stderr), (0, ""))
        self.assertIn("__vdso_clock_gettime", calls.stdout)

    def test_every_encoding_holds_the_same_run(self):
        program = self.build(f"""mov ebx, 2000; lea rbp, 2f[rip]; 1: call rbp; dec ebx; jnz 1b
                                 {EXIT} 2: test bl, 1; jz 3f; nop; 3: ret""")
        features = "ret-compression,deferred-tip,ip-forms,tnt-groups,padding,psb,cycles"
        self.assertEqual(self.record(program, options=["--features", features]),
                         self.record(program, options=["--features", "none"]))

    def test_a_missing_program_is_named(self):
        self.assert_refused(self.scratch / "absent", "absent")
        self.assertIn("after '--'", run("ptconform", "record", "-o", self.scratch).stderr)


if __name__ == "__main__":
    harness.main()
