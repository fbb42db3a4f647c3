"""`ptref calls` on perf.data: a real program whose calls are known, and threads that move."""
import json
import re
import shutil
import subprocess
import unittest

import harness
import perf_records as perf
from handmade import DISABLE, assemble, enable, tip, tnt, tsc
from harness import run

PROGRAM = r"""
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#define FUNCTION __attribute__((noipa)) int
static volatile int seen;
static jmp_buf place;
FUNCTION my_leaf(int n) { return seen = n; }
FUNCTION my_tail(int n) { return my_leaf(n); }
FUNCTION my_recursion(int n) { return seen = n ? my_recursion(n - 1) : my_tail(n); }
FUNCTION my_compare(const void *a, const void *b) { return seen = my_leaf(a < b); }
FUNCTION my_thrower(int n) { if (!n) longjmp(place, 1); return seen = my_thrower(n - 1); }
FUNCTION my_catcher(void) { if (!setjmp(place)) my_thrower(2); return seen = my_leaf(0); }
void my_handler(int n) { seen = my_leaf(n); }
int main(int argc, char **argv)
{
    int pair[2] = {0};
    my_recursion(2);
    qsort(pair, 2, sizeof *pair, my_compare);
    if (argc > 1) {
        my_catcher();
        signal(SIGUSR1, my_handler);
        raise(SIGUSR1);
    }
    seen = my_leaf(0);
    return 0;
}
"""


def steps_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def function(label):
    return label.partition("+")[0]


class RecordedTest(harness.TestCase):
    def record(self, flags, *arguments):
        program, self.data = self.scratch / "program", self.scratch / "out" / "perf.data"
        subprocess.run(["gcc", "-O2", "-g", *flags, "-o", program, self.write("p.c", PROGRAM)],
                       check=True)
        result = run("ptconform", "record", "--perf-data", "-o", self.data.parent, "--", program,
                     *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        result = run("ptref", "calls", self.data, "--json")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return steps_of(result)

    def test_the_tree_has_the_programs_calls(self):
        steps = [step for step in self.record([], "with jumps") if "callee" in step]
        base = next(step["depth"] for step in steps if step["callee"] == "main") + 1
        ours = [(step["depth"] - base, function(step["at"]), step["callee"]) for step in steps
                if step["callee"].startswith("my_")]
        # How deep the C library goes is its own affair.
        in_qsort, in_raise = ours[5][0], ours[-2][0]
        self.assertGreater(min(in_qsort, in_raise), 0)
        self.assertEqual(ours, [
            (0, "main", "my_recursion"), (1, "my_recursion", "my_recursion"),
            (2, "my_recursion", "my_recursion"), (3, "my_recursion", "my_tail"),
            (4, "my_tail", "my_leaf"),
            (in_qsort, ours[5][1], "my_compare"), (in_qsort + 1, "my_compare", "my_leaf"),
            (0, "main", "my_catcher"), (1, "my_catcher", "my_thrower"),
            (2, "my_thrower", "my_thrower"), (3, "my_thrower", "my_thrower"),
            (1, "my_catcher", "my_leaf"),
            (in_raise, "my_handler", "my_leaf"),
            (0, "main", "my_leaf")])
        self.assertIn((base, "qsort@plt"), [(step["depth"], step["callee"]) for step in steps])

    @unittest.skipUnless(shutil.which("perf"), "perf is not installed")
    def test_perf_lists_the_same_calls(self):
        steps = self.record(["-static"])
        listed = subprocess.run(["perf", "script", "-i", self.data, "--call-trace", "-F",
                                 "+addr,+flags,-cpu,-time"],
                                capture_output=True, text=True, check=True).stdout
        # Where it knows no name, perf 6.12 prints the address in a field of 16 columns.
        call = r"(?m)^ *program +\d+ +call( +?)( {10}4\w{5}|\S+) +=> +(\w+) (?:\S+\+0x|\[unknown)"
        rows = re.findall(call, listed)
        theirs = [((len(indent) - len(rows[0][0])) // 4, name, int(address, 16))
                  for indent, name, address in rows]
        ours = [(step["depth"], function(step["callee"]), int(step["to"], 16)) for step in steps
                if step["kind"] == "call"]
        self.assertGreater(len(ours), 100)
        # perf has no names for the PLT entries of a static program.
        stubs = {address: name for _, name, address in ours if name.endswith("@plt")}
        self.assertEqual(ours, [(depth, stubs.get(address, name), address)
                                for depth, name, address in theirs])


class ThreadsTest(harness.TestCase):
    def test_threads_keep_their_nesting_as_they_swap_cpus(self):
        program = self.scratch / "program"
        at = assemble(program, """
            fn main call wait; back: call leaf; syscall
            fn other call main
            fn wait syscall; woken: call leaf; ret
            fn leaf ret""")
        wake = enable(at["woken"]) + tnt("T") + tip(at["back"]) + tnt("T") + DISABLE
        records = [perf.info(per_cpu=True, switch_kind=2), perf.comm(7, "one"), perf.comm(8, "two")]
        records += [perf.mmap(pid, 0x401000, program, offset=0x1000) for pid in (7, 8)]
        for cpu, first, start, second in (0, 8, "other", 7), (1, 7, "main", 8):
            trace = perf.sync(100) + enable(at[start]) + DISABLE + perf.sync(300) + tsc(400) + wake
            records += [perf.switch(cpu, first, 50), perf.switch(cpu, first, 200, perf.OUT),
                        perf.switch(cpu, second, 350), perf.auxtrace(trace, cpu=cpu)]

        result = run("ptref", "calls", self.write("perf.data", perf.perf_file(*records)), "--json")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(
            [step.get("name") or (step["depth"], step["at"]) for step in steps_of(result)
             if step["kind"] in ("thread", "call")],
            ["one 7/7", (0, "main"), (1, "wait+2"), (0, "main+5"),
             "two 8/8", (0, "other"), (1, "main"), (2, "wait+2"), (1, "main+5")])


if __name__ == "__main__":
    harness.main()
