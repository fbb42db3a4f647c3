"""`ptref calls` on hand-made programs and traces."""
import collections
import json
import os
import random
import re
import subprocess

import harness
from handmade import (DISABLE, OVF, assemble, enable, fup, leave, pip, psb, tip, tnt, tsc)
from harness import run

NESTED = """
    fn main call f; again: jne main; syscall
    fn f call g; call g; ret
    fn g nop; ret
"""
NESTED_TREE = ["main", "main -> f", "    f -> g", "    f+5 -> g", "disabled"]
KERNEL = 0xffffffff81000000


class CallsCase(harness.TestCase):
    def build(self, source, *flags):
        self.program = self.scratch / "program"
        return assemble(self.program, source, *flags)

    def calls(self, trace, *options, status=0):
        image = [] if {"-s", "-e"} & set(options) else ["--elf", self.program]
        self.result = run("ptref", "calls", self.write("trace.pt", trace), *image, *options)
        self.assertEqual(self.result.returncode, status, self.result.stderr)
        return self.result.stdout.splitlines()

    def tree(self, trace, *options, status=0):
        """The OPERATION column."""
        return ["error" if ": error " in line else line if line[0] == "#" else line[32:]
                for line in self.calls(trace, *options, status=status)[1:]]


class NestingTest(CallsCase):
    def test_columns(self):
        at = self.build(NESTED)
        trace = psb(at["main"], tsc(1000) + b"\x02\x03\x20\x00") + tnt("T") + tsc(4200) + \
            tip(at["f"] + 10) + tnt("TN") + DISABLE
        self.assertEqual(self.calls(trace, "--nom-freq", "32"), [
            "TIME      DELTA         INSNs   OPERATION",
            "0.000     [+0.000]      [+   0] frequency 32",
            "                        [+   0] main",
            "                        [+   1] main -> f",
            "                        [+   1]     f -> g",
            "1.000     [+1.000]      [+   3]     f+5 -> g",
            "                        [+   5] disabled"])
        for option, times in [("-t", "3200 [+3200]"), ("-ta", "4200 [+3200]"),
                              ("-a", "1.313 [+1.000]")]:
            self.assertEqual(self.calls(trace, "--nom-freq", "32", option)[-2].split()[:2],
                             times.split())

    def test_a_guests_time_is_put_on_the_hosts_clock(self):
        main = self.build("fn main call f; jmp *%rax\nfn f jmp main + 5")["main"]

        def times(*readings):
            trace = b"".join(psb(main, tsc(ticks) + pip(0xa000, guest)) + tip(main) + tip(main)
                             for ticks, guest in readings)
            return [int(line.split()[0]) for line in self.calls(trace)[1:] if line[0] != " "]
        host = 1 << 45
        for guest in 1 << 20, 1 << 50:
            self.assertEqual(times((host, False), (host + 100, False), (guest, True),
                                   (guest + 50, True), (host + 300, False), (guest + 400, True)),
                             [0, 100, 150, 300, 500])
            self.assertEqual(times((guest, True), (guest + 50, True), (host, False),
                                   (host + 7, False)), [0, 50, 57])
        self.assertEqual(times((host, False), (host + 9, True), (host + 20, False)), [0, 9, 20])

    def test_a_tail_call_takes_its_callers_place(self):
        at = self.build("""
            fn main call f; call leaf; syscall
            fn f jmp g
            fn g call leaf; je leaf; ret
            fn leaf ret""")
        self.assertEqual(self.tree(psb(at["main"]) + tnt("TTTT") + DISABLE), [
            "main", "main -> f", "f => g", "    g -> leaf", "g+5 => leaf", "main+5 -> leaf",
            "disabled"])

    def test_reading_the_ip_and_cold_blocks_are_no_calls(self):
        at = self.build("""
            fn main call 1f; 1: pop %rax; jmp main.cold; back: call leaf; syscall
            fn main.cold jmp back
            fn leaf ret""")
        self.assertEqual(self.tree(psb(at["main"]) + tnt("T") + DISABLE),
                         ["main", "main+8 -> leaf", "disabled"])

    def test_a_retpoline_ends_its_own_frame(self):
        at = self.build("""
            fn main call thunk; back: call leaf; end: syscall
            fn thunk call 1f; pause; 1: ret
            fn leaf ret""")
        trace = psb(at["main"]) + tip(at["leaf"]) + tip(at["back"]) + tip(at["end"]) + DISABLE
        self.assertEqual(self.tree(trace), ["main", "main -> thunk", "    thunk -> thunk+7",
                                            "thunk+7 => leaf", "main+5 -> leaf", "disabled"])

    def test_interrupts_and_system_calls(self):
        at = self.build("""
            fn main call f; call leaf; hlt; jmp *%rax
            fn f nop; here: syscall; after: ret
            fn leaf ret
            fn handler call leaf; iretq
            fn entry call leaf; sysretq""")
        trace = psb(at["main"]) + fup(at["here"]) + tip(at["handler"]) + tnt("T") + \
            tip(at["here"]) + tip(at["entry"]) + tnt("T") + tip(at["after"]) + tnt("TT") + DISABLE
        self.assertEqual(self.tree(trace), [
            "main", "main -> f", "    f+1 -> handler (interrupt)", "        handler -> leaf",
            "    f+1 -> entry", "        entry -> leaf", "main+5 -> leaf", "disabled"])

    def test_a_signal_handler_while_the_kernel_is_not_traced(self):
        at = self.build("""
            fn main call f; syscall
            fn f syscall; after: call leaf; ret
            fn leaf ret
            fn handler call leaf; ret
            fn restorer syscall""")
        trace = psb(at["main"]) + DISABLE + enable(at["handler"]) + tnt("T") + \
            tip(at["restorer"]) + DISABLE + enable(at["after"]) + tnt("T") + \
            tip(at["main"] + 5) + DISABLE
        self.assertEqual([line for line in self.tree(trace) if "abled" not in line], [
            "main", "main -> f", "        handler", "        handler -> leaf", "        restorer",
            "    f+2 -> leaf"])

    def test_longjmp_returns_to_the_activation_that_called_setjmp(self):
        at = self.build("""
            fn main call f; end: syscall
            fn f jne 1f; call setjmp; landing: jne 3f; 1: jne 2f; call f; 2: call longjmp
                 3: call leaf; ret
            fn setjmp ret
            fn longjmp jmp *%rdx
            fn leaf ret""")
        trace = psb(at["main"]) + tnt("NTNN" "TN" "TT") + tip(at["landing"]) + tnt("TT") + \
            tip(at["end"]) + DISABLE
        self.assertEqual(self.tree(trace), [
            "main", "main -> f", "    f+2 -> setjmp", "    f+11 -> f", "        f+11 -> f",
            "            f+16 -> longjmp", "    f+21 -> leaf", "disabled"])

    def test_an_exception_lands_in_a_function_that_has_an_open_call(self):
        at = self.build("""
            fn main call f; hlt; pad: call leaf; syscall
            fn f call throw
            fn throw jmp *%rcx
            fn leaf ret""")
        self.assertEqual(self.tree(psb(at["main"]) + tip(at["pad"]) + tnt("T") + DISABLE)[-2:],
                         ["main+6 -> leaf", "disabled"])

    def test_a_stripped_file_nests_as_one_with_symbols_does(self):
        at = self.build("""
            fn main .cfi_startproc; call f; hlt; pad: call leaf; syscall; .cfi_endproc
            fn f .cfi_startproc; call throw; .cfi_endproc
            fn throw .cfi_startproc; jmp *%rcx; .cfi_endproc
            fn leaf .cfi_startproc; ret; .cfi_endproc""")
        subprocess.run(["strip", self.program], check=True)
        self.assertEqual(self.tree(psb(at["main"]) + tip(at["pad"]) + tnt("T") + DISABLE)[-2],
                         f"{at['pad']:x} -> {at['leaf']:x}")

    def test_processes_keep_their_depth_until_there_are_too_many(self):
        at = self.build("fn main call f\nfn f syscall; back: call g\nfn g syscall")

        def depth_after(others):
            visits = b"".join(pip(cr3 << 13) + enable(at["main"]) + DISABLE
                              for cr3 in range(1, others + 2))
            trace = psb(at["g"]) + DISABLE + visits + pip(2 << 13) + enable(at["back"]) + DISABLE
            return self.tree(trace)[-2]
        self.assertEqual(depth_after(5000), "    f+2 -> g")
        self.assertEqual(depth_after(150000), "f+2 -> g")

    def test_an_exception_passes_through_a_recursion(self):
        at = self.build("""
            fn f jne 1f; call f; 1: call throw; pad: call _Unwind_Resume
            fn throw jmp *%rcx
            fn _Unwind_Resume jmp *%rcx""")
        self.assertEqual(self.tree(psb(at["f"]) + tnt("NT") + 2 * tip(at["pad"]) + DISABLE)[2:-1], [
            "    f+7 -> throw", "    f+12 -> _Unwind_Resume", "f+12 -> _Unwind_Resume"])

    def test_a_call_from_a_cold_block_belongs_to_its_function(self):
        at = self.build("""
            fn main call _Z1fv
            fn _Z1fv jne _Z1fv.cold; call _Z1fv; hlt; pad: call leaf; syscall
            fn leaf ret
            fn _Z1fv.cold call throw
            fn throw jmp *%rcx""")
        self.assertEqual(self.tree(psb(at["main"]) + tnt("NT") + tip(at["pad"]) + tnt("T"))[2:], [
            "    f+2 -> f", "        f.cold -> throw", "        f+8 -> leaf"])

    def test_nesting_survives_errors_and_overflows(self):
        at = self.build("""
            fn main call f; syscall
            fn f call g; back: call leaf; ret
            fn g jne g; ret
            fn hidden nop; inside: call leaf; ret
            fn leaf ret""")
        start, end = psb(at["main"]) + tnt("T"), tnt("T") + tip(at["main"] + 5) + DISABLE
        self.assertEqual(self.tree(start + b"\x02\xff" + psb(at["back"]) + end, status=1)[3:],
                         ["error", "    f+5", "    f+5 -> leaf", "disabled"])
        trace = start + OVF + fup(at["inside"]) + tnt("T") + tip(at["back"]) + end
        self.assertEqual(self.tree(trace)[3:], [
            "        overflow", "            hidden+1", "            hidden+1 -> leaf",
            "    f+5 -> leaf", "disabled"])

    def test_a_callback_from_code_outside_the_filter(self):
        at = self.build("""
            fn main call *%rax; back: call leaf; syscall
            fn compare call leaf; ret
            fn leaf ret""")
        callback = enable(at["compare"]) + tnt("T") + leave(0x9050)
        trace = psb(at["main"]) + leave(0x9000) + 2 * callback + enable(at["back"]) + tnt("T")
        self.assertEqual([line for line in self.tree(trace + DISABLE) if "->" in line], [
            "main -> 9000", *2 * ["        compare -> leaf"], "main+2 -> leaf"])

    def test_an_abort_undoes_calls_and_returns(self):
        at = self.build("""
            fn main call lock; call work; syscall
            fn lock begin: xbegin fallback; ret; fallback: call leaf; ret
            fn work nop; abort: ret
            fn leaf ret""")
        trace = psb(at["main"]) + b"\x99\x21" + fup(at["begin"]) + tnt("T") + b"\x99\x22" + \
            fup(at["abort"]) + tip(at["fallback"]) + tnt("T") + tip(at["main"] + 5) + tnt("T")
        self.assertEqual(self.tree(trace + DISABLE), [
            "main", "main -> lock", "    transaction", "main+5 -> work", "    aborted",
            "    lock+7", "    lock+7 -> leaf", "main+5 -> work", "disabled"])

    def test_endless_recursion_has_short_lines(self):
        at = self.build("fn f jne f; call f")
        lines = self.tree(psb(at["f"]) + tnt("N" * 30000))
        self.assertEqual(lines[29999], " " * 256 + "(depth 29998) f+2 -> f")
        self.build("fn f call f")
        self.assertEqual(self.tree(psb(at["f"]) + tnt("N"), status=1)[-1], "error")

    def test_ptwrite_and_power_events(self):
        at = self.build("fn main ptwrite %eax; nop; syscall")
        ptw, sleep, wake = map(bytes.fromhex, [
            "0212 cdab0000", "02c2 2000000001000000 0222 0010 02e2", "02a2 1101000000"])
        trace = psb(at["main"]) + ptw + sleep + fup(at["main"] + 4) + wake + DISABLE
        self.assertEqual([line.split(" at ")[0] for line in self.tree(trace)[1:-1]], [
            "ptwrite abcd", "mwait hints=0x20 ext=1", "pwre hw=0 cstate=1 substate=0", "exstop",
            "pwrx last=1 deepest=1 wake=0x1"])


class FormsTest(CallsCase):
    def setUp(self):
        super().setUp()
        self.at = self.build(NESTED, "-g", "-static")
        self.trace = psb(self.at["main"]) + tnt("TTTN") + DISABLE

    def test_loops_nest_and_keep_the_count(self):
        at = self.build("""
            fn main call f; jne main; syscall
            fn f call g; jne f; call h; ret
            fn g ret
            fn h ret""")
        turn = "TT" * 4 + "TN" + "TT"
        trace = psb(at["main"]) + tnt((turn + "T") * 999 + turn + "N") + DISABLE
        self.assertEqual(self.tree(trace, "--loop")[:-1], [
            "main", "loop start 1000 iterations", "main -> f", "    loop start 5 iterations",
            "    f -> g", "    loop end", "    f+7 -> h", "loop end"])
        last = [json.loads(self.calls(trace, "--json", *loop)[-1]) for loop in ([], ["-l"])]
        self.assertEqual(last[0], last[1])

    def test_unfolding_the_loops_gives_the_tree_again(self):
        at = self.build("""
            fn main jne 1f; call f; 1: jne 2f; call g; 2: jmp main
            fn f jne 1f; call g; 1: ret
            fn g ret""")
        generator = random.Random(1)
        turns = ["TT", "NTTT", "NNTTT", "TNT", "NTTNT"]
        outcomes = "".join("".join(generator.choices(turns, k=generator.randint(1, 4))) *
                           generator.randint(1, 5) for _ in range(600))
        trace = psb(at["main"]) + tnt(outcomes)
        bodies, counts, folded = [[]], [], self.calls(trace, "--json", "--loop")
        for step in map(json.loads, folded):
            if step["kind"] == "loop-start":
                bodies.append([])
                counts.append(step["iterations"])
            elif step["kind"] == "loop-end":
                body = bodies.pop()
                bodies[-1] += body * counts.pop()
            else:
                bodies[-1].append((step["depth"], step["at"]))
        plain = [(step["depth"], step["at"])
                 for step in map(json.loads, self.calls(trace, "--json"))]
        self.assertEqual(bodies, [plain])
        self.assertLess(len(folded), len(plain))

    def test_instructions_and_source_lines(self):
        source = f"{self.program}.s"
        self.assertEqual(self.calls(self.trace, "-id")[1:5], [
            f"                        [+   0] main at {source}:3", f"{source}:3",
            "401000 0  call insn: e8 04 00 00 00                     call 0x401009 <f>",
            f"                        [+   1] main -> f at {source}:3"])

    def test_json_lines(self):
        self.assertEqual(json.loads(self.calls(self.trace, "--json")[3]), {
            "kind": "call", "depth": 1, "ip": hex(self.at["f"] + 5), "at": "f+5",
            "to": hex(self.at["g"]), "callee": "g", "instructions": 5})

    def test_trace_events_nest_and_go_forward(self):
        path = self.scratch / "tree.json"
        self.assertEqual(self.calls(self.trace, "--trace-events", path), [])
        events = [event for event in json.loads(path.read_text())["traceEvents"]
                  if event["ph"] in "BE"]
        self.assertEqual([event.get("name", "/") for event in events], "main f g / g / / /".split())
        times = [event["ts"] for event in events]
        self.assertEqual(times, sorted(set(times)))
        self.assertEqual(sorted(os.listdir(self.scratch)),
                         ["program", "program.s", "trace.pt", "tree.json"])
        for path, words in ("/dev/full", "No space"), (self.scratch / "no" / "t.json", "No such"):
            self.calls(self.trace, "--trace-events", path, status=2)
            self.assertIn(words, self.result.stderr)

    def test_trace_events_stay_within_the_255_levels_of_perfetto(self):
        at = self.build("fn f jne 1f; call f; 1: ret")
        trace = psb(at["f"]) + tnt("N" * 600 + "T") + 600 * tip(at["f"] + 7) + DISABLE
        events = json.loads("".join(self.calls(trace, "--trace-events", "-")))["traceEvents"]
        depths, deepest = collections.Counter(), collections.Counter()
        for event in events:
            depths[event["tid"]] += {"B": 1, "E": -1}.get(event["ph"], 0)
            deepest |= depths
        self.assertEqual((list(deepest.values()), set(depths.values())), ([250, 250, 101], {0}))
        self.assertRegex([event["args"]["name"] for event in events if event["ph"] == "M"][-1],
                         "trace.pt, from depth 500$")

    def test_sptdecode_spellings(self):
        trace, expected = self.write("t.pt", self.trace), self.calls(self.trace, "--insn", "--tsc")
        for options in ([f"-ie{self.program}", f"-tp{trace}"],
                        ["--el", self.program, "--in", "--ts", f"--pt={trace}"]):
            self.assertEqual(run("ptref", "calls", *options).stdout.splitlines(), expected)

    def test_symbols_from_one_file_and_code_from_another(self):
        debug, stripped = self.scratch / "debug", self.scratch / "stripped"
        subprocess.run(["objcopy", "--only-keep-debug", self.program, debug], check=True)
        subprocess.run(["strip", "-o", stripped, self.program], check=True)
        self.assertEqual(self.tree(self.trace, "-e", f"{debug}:{stripped}"), NESTED_TREE)
        self.assertEqual(self.tree(self.trace, "-e", stripped)[2], "    401009 -> 401014")

        notes = subprocess.run(["readelf", "-n", stripped], check=True, capture_output=True).stdout
        build_id = notes.split()[-1].decode()
        self.write(f"usr/lib/debug/.build-id/{build_id[:2]}/{build_id[2:]}.debug",
                   debug.read_bytes())
        self.assertEqual(self.tree(self.trace, "-e", stripped, "--sysroot", self.scratch),
                         NESTED_TREE)

    def test_names_are_demangled_and_stay_text(self):
        at = self.build("""
            fn main call _ZN2ns3addEii; call evil_name; syscall
            fn _ZN2ns3addEii ret
            fn evil_name ret""")
        name = b'e\x1b[2J"\n\xff\\'
        self.program.write_bytes(self.program.read_bytes().replace(b"evil_name", name))
        trace = psb(at["main"]) + tnt("TT") + DISABLE
        self.assertEqual(self.tree(trace)[1:3],
                         ["main -> ns::add", 'main+5 -> e\\x1b[2J"\\x0a\\xff\\'])
        self.assertEqual(json.loads(self.calls(trace, "--json")[2])["callee"],
                         'e\\x1b[2J"\\x0a\\xff\\')

    def test_plt_entries_have_names(self):
        at = self.build("fn main call puts@plt", "-shared")
        self.assertEqual(self.tree(psb(at["main"]) + DISABLE)[1], "main -> puts@plt")

    def test_a_file_cut_before_its_symbols_is_named(self):
        self.program.write_bytes(self.program.read_bytes()[:0x1100])
        self.assertEqual(len(self.tree(self.trace, status=1)), len(NESTED_TREE))
        self.assertIn(f"{self.program}: its section headers are cut", self.result.stderr)


class SidebandTest(CallsCase):
    def setUp(self):
        super().setUp()
        self.build(NESTED, "-pie")
        self.trace = psb(0x51000, pip(0xa000)) + tnt("TTTN") + DISABLE
        self.line = f"1.5 7 a000 51000 4096 1000\t{self.program}\n"

    def with_sideband(self, text, trace=None, *options, status=0):
        return self.tree(trace or self.trace, "-s", self.write("sideband", text),
                         "--sysroot", self.scratch, *options, status=status)

    def test_each_form_of_mapping(self):
        spaced = self.write("my program", self.program.read_bytes())
        for text in [self.line, f"0.0 7 a000 51000 00001000 4096 \t{self.program}",
                     f"1.5 7 a000 51000 4096 {spaced}", "1.5 7 A001 0x51000 4096 1000 /program",
                     "1.5 7 a000 51000 4096 1000 /elsewhere/program",
                     f"1.5 7 a000 51000 4096 1000 {spaced}:{self.program}",
                     "\ufeffmeta family 6\r\n\r\n" + self.line.replace("\n", " \r\n")]:
            with self.subTest(text=text):
                self.assertEqual(self.with_sideband(text), NESTED_TREE)

    def test_clocks_come_from_the_file_and_options_win(self):
        sideband = self.write("sideband", self.line +
                              "meta nom_freq 20\nmeta mtc_freq 4\nmeta tsc_ratio 2 100\n")
        tma, mtc = bytes.fromhex("0273 0000 00 0000"), b"\x59\x05"
        trace = psb(0x51000, tsc(1000) + tma) + tnt("T") + mtc + tip(0x51013) + tnt("TN") + DISABLE
        self.assertEqual(self.calls(trace, "-s", sideband)[-2][:6], "1.000 ")
        self.assertEqual(self.calls(trace, "--nom-freq", "40", "-s", sideband)[-2][:6], "0.500 ")

    def test_code_and_symbols_go_by_cr3(self):
        other = self.scratch / "other"
        assemble(other, "fn start nop; call work; syscall\nfn work ret", "-pie")
        trace = self.trace + pip(0xc000) + enable(0x51000) + tnt("T") + DISABLE
        tree = self.with_sideband(self.line + f"2.5 8 c000 51000 4096 1000 {other}\n", trace)
        self.assertEqual([line for line in tree if "->" in line],
                         [*NESTED_TREE[1:4], "start+1 -> work"])

    def test_a_missing_library_is_named_once_and_decoding_goes_on(self):
        self.build("fn main call *%rax; call f; jmp main\nfn f ret", "-pie")
        turn = tip(0x70000) + tnt("TNT") + tip(0x70100) + DISABLE + enable(0x51002) + tnt("T")
        tree = self.with_sideband(self.line + "2.0 7 a000 70000 0 1000 /lib/absent.so\n",
                                  psb(0x51000) + 3 * turn, status=1)
        self.assertEqual([line for line in tree[1:] if "abled" not in line],
                         3 * ["main -> 70000", "error", "main+2", "main+2 -> f"])
        self.assertRegex(self.result.stderr, r"^ptref: /lib/absent.so: No such file[^\n]*\n$")

    def test_another_build_of_a_library_is_refused(self):
        self.build(".data; .fill 0x4000; .text" + NESTED, "-pie")
        for shape, difference in [("51000 8192 1000", "code at offset 0x2000"),
                                  ("50000 0", "code at offset 0x0"),
                                  ("51000 0", "code at offset 0x0"),
                                  ("51000 4096 2000", "0x2000 bytes of code, not 0x1000")]:
            line = f"1.5 7 a000 {shape} {self.program}"
            self.assertEqual(self.with_sideband(line, status=1)[0], "error")
            self.assertIn(f"not the file that was traced, which had {difference}",
                          self.result.stderr)

    def test_the_right_build_is_found_behind_another(self):
        other = self.write("lib/program", b"")
        assemble(other, ".fill 0x2000", "-pie")
        self.assertEqual(self.with_sideband(f"1.5 7 a000 51000 4096 1000 {other}"), NESTED_TREE)

    def test_a_missing_file_matters_only_if_the_trace_enters_it(self):
        for name in "/memfd:x (deleted)", "/absent/a:b.so", "/lib/absent.so":
            for length in "", "1000":
                sideband = f"{self.line}2.0 7 a000 40000 0 {length} {name}\n"
                self.assertEqual(self.with_sideband(sideband), NESTED_TREE)
                self.with_sideband(sideband, psb(0x40800) + DISABLE, status=1)
                self.assertTrue(self.result.stderr.startswith(f"ptref: {name}: No such file"))

    def test_elf_gives_the_code_and_symbols_of_a_missing_file(self):
        self.assertEqual(self.with_sideband("1.5 7 a000 51000 4096 1000 /absent", None, "-e",
                                            f"{self.program}:0x50000"), NESTED_TREE)

    def test_bad_lines_are_named_and_the_rest_is_used(self):
        text = "meta model x\n" + self.line + "x" * 20000 + "\n1.5 7 a0"
        self.assertEqual(self.with_sideband(text, status=1), NESTED_TREE)
        self.assertEqual(re.findall(r"sideband:(\d): ", self.result.stderr), ["1", "3", "4"])
        self.with_sideband(self.line.encode("utf-16"), status=2)
        self.assertIn("UTF-8", self.result.stderr)

    def test_the_kernel_comes_from_its_image_or_from_proc(self):
        image = self.scratch / "vmlinux"
        assemble(image, NESTED, "-static", f"-Wl,-Ttext={KERNEL:#x}")
        trace = psb(KERNEL) + tnt("TTTN") + DISABLE
        self.assertEqual(self.with_sideband(self.line, trace, "-k", image), NESTED_TREE)
        self.assertEqual(self.with_sideband(self.line, trace, status=1)[0], "error")
        self.assertIn("proc/kcore: No such file", self.result.stderr)

        self.write("proc/kcore", image.read_bytes())
        self.write("proc/kallsyms", f"{KERNEL:x} T main\n{KERNEL + 9:x} t f\n"
                                    f"{KERNEL + 12:x} d data\n{KERNEL + 20:x} t g\t[module]\n")
        self.assertEqual(self.with_sideband(self.line, trace), NESTED_TREE)


if __name__ == "__main__":
    harness.main()
