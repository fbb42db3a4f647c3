"""ptconform record, on small programs that are built here and on a dynamically linked one."""
import collections
import json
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

# Threads that share a lock, one that spins until another lets it go, and a child that execs.
THREADS = r"""
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static volatile int total, go;
static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
static void add(int n) { pthread_mutex_lock(&lock); total += n; pthread_mutex_unlock(&lock); }
static void *work(void *n) { for (int i = 0; i < 3; i++) add(fib((long)n)); go = 1; return n; }
static void *spin(void *n) { while (!go); return n; }
int main(int argc, char **argv)
{
    if (argc > 1)
        return fib(3);
    pthread_t threads[3];
    for (long i = 0; i < 3; i++)
        pthread_create(&threads[i], 0, i ? work : spin, (void *)(6 + i));
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], 0);
    if (!fork())
        execl(argv[0], argv[0], "child", NULL);
    wait(0);
    return total != 3 * (13 + 21);
}"""


def by_thread(pairs):
    threads = collections.defaultdict(list)
    for tid, item in pairs:
        threads[int(tid)].append(item)
    return threads


def addresses(text):
    return by_thread((tid, int(ip, 16)) for tid, ip in map(str.split, text.splitlines()))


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

    def perf_script(self, *options):
        return subprocess.run(["perf", "script", "-i", self.scratch / "out/perf.data", *options],
                              capture_output=True, text=True, check=True).stdout

    def record_all(self, program, options=()):
        """Returns each thread's addresses, after checking that perf.data decodes to them."""
        self.record(program, options=["--perf-data", *options])
        threads = addresses((self.scratch / "out/threads.txt").read_text())
        decoded = run("ptref", "decode", "--threads", "--ips", self.scratch / "out/perf.data")
        self.assertEqual((decoded.returncode, decoded.stderr), (0, ""))
        self.assertTrue(addresses(decoded.stdout) == threads)
        if shutil.which("perf"):
            script = self.perf_script("--itrace=i0nse", "-F", "tid,ip")
            self.assertTrue(addresses(script) == threads)
        return list(threads.values())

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

    def test_threads_and_children_make_the_same_calls_in_ptref_and_perf(self):
        program = self.scratch / "threads"
        subprocess.run(["cc", "-static", "-pthread", "-o", program, self.write("t.c", THREADS)],
                       check=True)
        self.assertEqual(len(self.record_all(program)), 5)
        self.assertNotRegex(self.result.stderr, "status|signal")
        listed = run("ptref", "calls", "--json", self.scratch / "out/perf.data")
        self.assertEqual((listed.returncode, listed.stderr), (0, ""))
        calls = []
        for line in map(json.loads, listed.stdout.splitlines()):
            if line["kind"] == "thread":
                tid = line["tid"]
            elif line["kind"] == "call":
                calls.append((tid, (int(line["ip"], 16), int(line["to"], 16))))
        self.assertEqual(listed.stdout.count('"callee":"fib"'), 3 * (41 + 67) + 5)
        if shutil.which("perf"):
            script = self.perf_script("--itrace=c", "-F", "tid,flags,ip,addr")
            rows = map(str.split, script.splitlines())
            self.assertTrue(by_thread(calls) == by_thread(
                (row[0], (int(row[2], 16), int(row[4], 16))) for row in rows if row[1] == "call"))

    def test_code_that_changes_is_kept_in_perf_data(self):
        """The second version has another length, and reaches into the next page."""
        code = f"""mov eax, 10; mov edi, {BASE}; mov esi, 8192; mov edx, 7; syscall
                   call 1f; mov word ptr 1f[rip], 0xc031; call 1f; {EXIT}
                   .org 4095; 1: nop; nop; ret"""
        [ips] = self.record_all(self.build(code), ["--features", "ret-compression,psb,cycles"])
        self.assertEqual([ip - BASE for ip in ips if ip >= BASE + 4095],
                         [4095, 4096, 4097, 4095, 4097])
        self.assertIn("trace.pt ends there", self.result.stderr)

    def test_a_second_thread_execs(self):
        code = f"""cmp qword ptr [rsp], 1; jne 2f; mov rbx, 8[rsp]; push 0; push rbx; push rbx
                   mov eax, 56; mov edi, 0x10f00; mov rsi, rsp; syscall; test eax, eax; 1: jnz 1b
                   mov eax, 59; mov rdi, rbx; mov rsi, rsp; xor edx, edx; syscall; 2: {EXIT}"""
        first, second = self.record_all(self.build(code))
        self.assertEqual((first.count(BASE), len(second)), (2, 7))

    def test_exec_leads_into_a_dynamically_linked_program(self):
        program = self.build("""mov eax, 59; lea rdi, 1f[rip]; lea rsi, 8[rsp]; xor edx, edx
                                syscall; 1: .asciz "/bin/true" """)
        ips = self.record(program, options=["--perf-data"])
        self.assertGreater(len(ips), 10000)
        if shutil.which("perf"):
            script = self.perf_script("--itrace=i0nse", "-F", "ip")
            self.assertTrue([int(ip, 16) for ip in script.split()] == ips)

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
