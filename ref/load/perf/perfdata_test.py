"""perf.data as input, in each of its forms."""
import collections
import ctypes
import json
import os
import shutil
import struct
import subprocess
import sys
import unittest

import perf_records as perf
from harness import BIN, OUTSIDE, TestCase, main, needs_outside, run
from perf_records import auxtrace, info, mmap, perf_file, sync, tsc, visit

PID, OTHER = 5000001, 5000002
AT = 0x400000
A, B, C = [AT], [AT, AT + 1], [AT, AT + 1, AT + 2]
SOURCE = """
    .globl _start; .type _start, @function; .type inner, @function
    _start: call inner; int3; .size _start, 6
    inner: nop; syscall; .size inner, 3
"""


class PerfTest(TestCase):
    def setUp(self):
        super().setUp()
        # One to three instructions, so that the flow tells which file was used.
        self.a, self.b, self.c = (self.write(name, b"\x90" * nops + b"\x0f\x05")
                                  for nops, name in enumerate("abc"))

    def ptref(self, command, data, *options):
        return run("ptref", command, self.write("perf.data", data), *options,
                   env={**os.environ, "HOME": str(self.scratch)})

    def assert_flow(self, data, expected, *options, complaint=None):
        result = self.ptref("decode", data, "--ips", *options)
        self.assertEqual([int(ip, 16) for ip in result.stdout.split()], expected, result.stderr)
        self.assertEqual(result.returncode, 1 if complaint else 0, result.stderr)
        self.assertRegex(result.stderr, complaint or "^$")
        return result

    def assert_perf_agrees(self, expected):
        """The installed perf reads the file just decoded in the same way."""
        if shutil.which("perf"):
            listed = subprocess.run(["perf", "script", "-i", self.scratch / "perf.data", "-F", "ip",
                                     "--itrace=i0ns"], capture_output=True, text=True, check=True)
            self.assertEqual([int(ip, 16) for ip in listed.stdout.split()], expected)

    def simple(self):
        return [info(), mmap(PID, AT, self.b), auxtrace(sync() + visit(AT), PID)]


class Forms(PerfTest):
    def test_file(self):
        self.assert_flow(perf_file(*self.simple()), B)
        self.assert_perf_agrees(B)

    def test_pipe_on_standard_input(self):
        tracing_data = perf.record(66, struct.pack("<II", 16, 0)) + b"\xff" * 16
        result = run("ptref", "decode", "-", "--count", text=False,
                     input=perf.perf_pipe(tracing_data, *self.simple()))
        self.assertEqual((result.returncode, result.stdout), (0, b"2\n"), result.stderr)

    def test_compressed_records_span_one_another(self):
        records = b"".join(mmap(PID, AT + 0x1000 * i, self.b) for i in range(3000))
        last = AT + 0x1000 * 2999
        trace = auxtrace(sync() + visit(AT) + visit(last), PID)
        self.assert_flow(perf_file(info(), perf.compressed(records, 1000), trace),
                         B + [last, last + 1])

    def test_a_packet_spans_padded_pieces_between_other_buffers(self):
        trace = sync() + visit(AT) + visit(AT)
        for cut in range(len(sync()), len(trace)):
            self.assert_flow(perf_file(info(), mmap(PID, AT, self.b), mmap(OTHER, AT, self.c),
                                       auxtrace(trace[:cut], PID),
                                       auxtrace(sync() + visit(AT), OTHER),
                                       auxtrace(trace[cut:], PID, position=cut)), B + B + C)

    def test_lost_trace_is_not_bridged(self):
        before, after = sync() + visit(AT) + visit(AT)[:4], b"\xff" * 9 + sync() + visit(AT)
        start = [info(), mmap(PID, AT, self.b)]
        self.assert_flow(perf_file(*start, perf.buffer_full(PID, len(before)),
                                   auxtrace(before + after, PID)), B + B,
                         complaint=f"trace of thread {PID} was lost: the buffer was full")
        self.assert_flow(perf_file(*start, auxtrace(before, PID),
                                   auxtrace(after, PID, position=4096)), B + B,
                         complaint="a piece is missing")

    def test_snapshots_lose_their_overlap(self):
        trace = b"".join(sync(time) + visit(AT) for time in range(1, 7))
        one = len(trace) // 6
        for end in range(3 * one - 11, 3 * one + 1):
            snapshots = [trace[:end], trace[:end], trace[5:4 * one], trace[5 * one - 3:]]
            self.assert_flow(perf_file(info(snapshot=True), mmap(PID, AT, self.b),
                                       *(auxtrace(data, PID) for data in snapshots)), B * 5)
        self.assert_perf_agrees(B * 5)

    def test_a_snapshot_goes_on_where_the_last_one_ended(self):
        first = sync() + visit(AT)
        self.assert_flow(perf_file(info(snapshot=True), mmap(PID, AT, self.b), auxtrace(first, PID),
                                   auxtrace(visit(AT), PID, position=len(first))), B + B)

    def assert_snapshots(self, expected, *snapshots):
        self.assert_flow(perf_file(info(snapshot=True), mmap(PID, AT, self.b),
                                   *(auxtrace(data, PID, position=at) for at, data in snapshots)),
                         expected)

    def test_early_snapshots_of_one_size_are_not_listed_again_after_a_wrap(self):
        parts = [sync(time) + visit(AT) for time in range(1, 5)]
        one = len(parts[0])
        self.assert_snapshots(B * 4, (0, parts[0]), (one, parts[1]), (2 * one, parts[2]),
                              (8, b"".join(parts)[8:]))

    def test_a_wrapped_snapshot_does_not_go_on_because_its_position_fits(self):
        first = sync(1) + visit(AT)
        half_a_packet = b"\x5a"
        ring = (half_a_packet + sync(2) + visit(AT)).ljust(4096, b"\0")
        self.assert_snapshots(B * 2, (0, first), (len(first), ring))

    def test_padding_does_not_fill_a_hole_before_a_snapshot_that_was_cut_to_size(self):
        first = sync(1) + visit(AT)
        self.assertNotEqual(len(first) % 8, 0)
        cut = (b"\x5a" + sync(2) + visit(AT)).ljust(3000, b"\0")
        self.assert_snapshots(B * 2, (0, first), (len(first) + 1, cut))

    def test_aux_samples_behind_every_other_field(self):
        fields = sum(1 << bit for bit in range(3, 24))
        middle = (perf.words(0, perf.SAMPLER_ID, 0, 0, 1) +  # address to period
                  perf.words(2, 0, 7, 1, 7, 2) + perf.words(2, 7, 7) +  # a group's counts; calls
                  struct.pack("<I12x", 12) + perf.words(1, 7, 7, 7) +  # raw data; branches
                  perf.words(2, 7, 7) + perf.words(8, 7, 8) +  # user registers and stack
                  perf.words(0, 0, 0) + perf.words(2, 7, 7) + perf.words(0, 0, 0, 0))

        def sample(pid, time, trace):
            start = perf.words(perf.SAMPLER_ID, AT, pid << 32 | pid, time)
            trace = perf.padded(trace)
            return perf.record(9, start + middle + perf.words(len(trace)) + trace, perf.USER)

        samples = (sample(PID, 10, b"\xff" + sync(5) + visit(AT)) +
                   sample(PID, 12, sync(5) + visit(AT) * 2) +
                   sample(OTHER, 20, sync(15) + visit(AT)))
        attrs = [perf.attr(), perf.attr(0, 0, fields, read_format=0b1101, registers=0b101)]
        for records in samples, perf.compressed(samples, 64):
            self.assert_flow(perf_file(info(), mmap(PID, AT, self.b), mmap(OTHER, AT, self.c),
                                       records, attrs=attrs), B + B + C)

    def test_cpu_and_filters_come_from_the_file(self):
        code = self.write("code", bytes(0x1000) + bytes.fromhex("eb1e") + b"\x90" * 30 +
                          b"\x0f\x05")
        records = [info(filters=f"filter 0x1000/0x10@{code}"), mmap(PID, AT, code, offset=0x1000),
                   auxtrace(sync() + visit(AT), PID)]
        for wrap in perf_file, perf.perf_pipe:  # ERR-SKL014 ends the flow at the jump
            self.assert_flow(wrap(*records, cpu="6,78,3"), A)
            self.assert_flow(wrap(*records, cpu="6,61,0"), [AT, AT + 0x20])
        self.assert_flow(perf_file(*records, cpu="6,78,3"), [AT, AT + 0x20], "--cpu", "6/61")

    def test_filters_follow_each_process(self):
        code = self.write("code", bytes.fromhex("eb1e") + b"\x90" * 30 + b"\x0f\x05")
        places = [AT + 0x10000 * i for i in range(6)]
        records = [record for i, at in enumerate(places)
                   for record in (mmap(PID + i, at, code), auxtrace(sync() + visit(at), PID + i))]
        self.assert_flow(perf_file(info(filters=f"filter 0/0x10@{code}"), *records, cpu="6,78,3"),
                         places)

    def test_clocks_come_from_the_file(self):
        trace = perf.PSB + tsc(1000) + bytes.fromhex("0273 0000000000 0223 9901 5901") + visit(AT)
        data = perf_file(info(), mmap(PID, AT, self.a), auxtrace(trace, PID),
                         attrs=[perf.attr(config=perf.TSC_ON | 1 << 9 | 3 << 14)])
        lines = self.ptref("decode", data, "--time", "--json").stdout.splitlines()
        times = [line["tsc"] for line in map(json.loads, lines) if line["kind"] == "time"]
        self.assertEqual(int(str(times[-1]), 0), 1000 + 8 * 50)


class Time(PerfTest):
    def two_programs(self, *records, switch_kind=2):
        return perf_file(info(per_cpu=True, switch_kind=switch_kind), mmap(PID, AT, self.a),
                         mmap(OTHER, AT, self.b), *records)

    def test_context_switches(self):
        trace = sync(15) + visit(AT) + tsc(35) + visit(AT) + tsc(55) + visit(AT)
        self.assert_flow(self.two_programs(
            auxtrace(trace, cpu=0), perf.switch(0, PID, 10), perf.switch(0, PID, 20, perf.OUT),
            perf.switch(0, OTHER, 30), perf.switch(0, OTHER, 40, perf.OUT),
            perf.switch(0, PID, 50)),
            A + B + A)
        self.assert_perf_agrees(A + B + A)
        result = run("ptconform", "diff", "perf.data", "--", BIN / "ptconform-ref",
                     cwd=self.scratch)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_tracing_restarts_before_the_switch_is_recorded(self):
        self.assert_flow(self.two_programs(
            auxtrace(sync(5) + visit(AT) + tsc(29) + visit(AT), cpu=0), perf.switch(0, PID, 10),
            perf.switch(0, PID, 20, perf.OUT), perf.switch(0, OTHER, 30)), A + B)

    def test_cpu_wide_switches_past_56_bits_of_tsc(self):
        late = 3 << 56
        trace = sync(15) + visit(AT) + tsc(35) + visit(AT)
        self.assert_flow(self.two_programs(
            auxtrace(trace, cpu=0, reference=late + 99),
            auxtrace(trace, cpu=1, reference=late + 99),
            perf.switch_cpu_wide(0, PID, OTHER, late + 20),
            perf.switch_cpu_wide(1, OTHER, PID, late + 20), switch_kind=3), A + B + B + A)

    def test_a_mapping_changes_while_two_cpus_run(self):
        trace = sync(15) + visit(AT) + tsc(35) + visit(AT)
        self.assert_flow(self.two_programs(
            auxtrace(trace, PID, cpu=0), auxtrace(trace, PID, cpu=1),
            mmap(PID, AT, self.c, time=20)), A + C + A + C)

    def test_a_mapping_holds_although_the_clock_lags(self):
        self.assert_flow(perf_file(info(), auxtrace(sync(5) + visit(AT), PID),
                                   perf.comm(PID, "new", 10, perf.EXEC),
                                   mmap(PID, AT, self.b, time=20), mmap(PID, AT, self.c, time=30)),
                         B)

    def test_fork_inherits_and_exec_replaces(self):
        self.assert_flow(perf_file(
            info(), mmap(PID, AT, self.a), perf.fork(OTHER, PID, 10),
            mmap(PID, AT, self.b, time=12),
            perf.comm(OTHER, "child", 20, perf.EXEC), mmap(OTHER, AT, self.c, time=22),
            auxtrace(sync(15) + visit(AT), PID),
            auxtrace(sync(15) + visit(AT) + tsc(25) + visit(AT), OTHER)), B + A + C)

    def test_without_a_clock_the_last_mapping_holds(self):
        self.assert_flow(perf_file(*self.simple(), mmap(PID, AT, self.c, time=20),
                                   attrs=[perf.attr(config=0)]), C)

    def test_ten_thousand_mappings(self):
        places = [AT + 0x1000 * i for i in range(10000)]
        trace = sync() + b"".join(tsc(2 * i + 3) + visit(at) for i, at in enumerate(places))
        self.assert_flow(perf_file(
            info(), *(mmap(PID, at, self.a, time=2 * i + 2) for i, at in enumerate(places)),
            auxtrace(trace, PID)), places)


class Hosts(PerfTest):
    def test_a_vmcs_packet_does_not_mean_a_guest(self):
        for pointer in "ffffffffff", "3412000000":
            start = perf.PSB + tsc(15) + bytes.fromhex(f"02c8{pointer} 0223 9901")
            self.assert_flow(perf_file(
                info(per_cpu=True, switch_kind=2), mmap(PID, AT, self.a), mmap(OTHER, AT, self.b),
                auxtrace(start + visit(AT) + tsc(35) + visit(AT), cpu=0), perf.switch(0, PID, 10),
                perf.switch(0, PID, 20, perf.OUT), perf.switch(0, OTHER, 30)), A + B)
            self.assert_perf_agrees(A + B)

    def test_a_guest_has_neither_the_code_nor_the_clock_of_the_host(self):
        trace = (sync(15) + perf.pip(0x1000, guest=True) + tsc(35) + visit(AT) + perf.pip(0x2000) +
                 visit(AT))
        self.assert_flow(perf_file(
            info(per_cpu=True, switch_kind=2), mmap(PID, AT, self.a), mmap(OTHER, AT, self.b),
            auxtrace(trace, cpu=0), perf.switch(0, PID, 10), perf.switch(0, OTHER, 30)),
            A, "--resume-early", complaint="a guest: the recording does not say what it mapped")

    def test_the_switches_of_old_kernels(self):
        raw = struct.pack("<I56xI4x", 68, OTHER) + bytes(4)
        sample = perf.record(9, perf.words(perf.SAMPLER_ID, 0, PID << 32 | PID, 20, 0) + raw)
        self.assert_flow(perf_file(
            info(per_cpu=True, switch_kind=1), mmap(PID, AT, self.a), mmap(OTHER, AT, self.b),
            auxtrace(sync(15) + visit(AT) + tsc(35) + visit(AT), cpu=0), sample,
            attrs=[perf.attr(), perf.attr(2, 0, perf.CPU | 1 << 10)]), A + B)

    def test_threads_stay_apart_while_code_is_missing(self):
        """The first deferred TIP makes later ones doubtful, but not to a decode from the PSB."""
        def tip(address):
            return b"\xcd" + perf.words(address)
        code = self.write("code", bytes.fromhex("7400 ffe0 7400 0f05 ffe0"))
        deferring = b"\xd1" + perf.words(AT) + b"\x08" + tip(AT + 4) + b"\x01"
        lost = b"\xd1" + perf.words(AT + 0x1000) + b"\x08"
        trace = (sync(15) + deferring + sync(16) + lost + tsc(25) + tip(AT + 8) + tip(AT + 8) +
                 tsc(35) + tsc(45) + b"\xdd" + perf.words(AT + 8) + b"\x01")
        data = perf_file(info(per_cpu=True), mmap(PID, AT, code), perf.fork(OTHER, PID, 5),
                         perf.fork(OTHER + 1, PID, 6), perf.switch(0, PID, 10),
                         perf.switch(0, OTHER, 20), perf.switch(0, OTHER + 1, 30),
                         auxtrace(trace, cpu=0))
        listed = self.ptref("decode", data, "--threads", "--ips", "--resume-early").stdout
        self.assertEqual(set(listed.split()[::2]) - {str(OTHER)}, {str(PID)})


class FewTimingPackets(PerfTest):
    """The flow must show where a change took effect."""

    def setUp(self):
        super().setUp()
        self.branches = self.write("branches", bytes.fromhex("7401 90 0f05"))
        self.branching = b"\xd1" + perf.words(AT) + b"\x06\x01"  # takes its branch

    def per_thread(self, *records):
        return perf_file(info(), *map(perf.without_time, records[:-1]), records[-1],
                         attrs=[perf.attr(fields=0, timed=False)])

    def test_each_program_of_a_thread_without_time(self):
        places = [AT, AT + 0x10000, AT + 0x20000]
        records = [record for name, at in zip(("env", "taskset", "prog"), places)
                   for record in (perf.comm(PID, name, misc=perf.EXEC), mmap(PID, at, self.a))]
        data = self.per_thread(*records, auxtrace(sync() + b"".join(map(visit, places)), PID))
        self.assert_flow(data, places)
        self.assert_perf_agrees(places)
        self.assertRegex(self.ptref("calls", data).stdout, "(?s)env.*taskset.*prog")

    def test_code_that_replaces_other_code_without_time(self):
        jumps = self.write("jumps", bytes.fromhex("ffe0 0f05"))
        jumping = b"\xd1" + perf.words(AT) + b"\xcd" + perf.words(AT + 2) + b"\x01"
        trace = auxtrace(sync() + jumping * 2 + self.branching, PID)
        for between in [], [perf.comm(PID, "new", misc=perf.EXEC)]:
            self.assert_flow(self.per_thread(mmap(PID, AT, jumps), *between,
                                             mmap(PID, AT, self.branches), trace),
                             [AT, AT + 2] * 2 + [AT, AT + 3])

    def test_pauses_put_the_trace_in_order_with_the_records(self):
        first = sync() + visit(AT)
        self.assert_flow(self.per_thread(mmap(PID, AT, self.b), perf.pause(PID, len(first)),
                                         mmap(PID, AT, self.c), auxtrace(first + visit(AT), PID)),
                         B + C)

    def test_switches_with_no_timing_packet_between_them(self):
        far = AT + 0x10000
        trace = sync(15) + visit(AT) + visit(far) + visit(AT + 1) + tsc(99)
        data = perf_file(
            info(per_cpu=True, switch_kind=3), mmap(PID, AT, self.b), mmap(OTHER, far, self.a),
            auxtrace(trace, cpu=0), perf.switch_cpu_wide(0, PID, 0, 20),
            perf.switch_cpu_wide(0, 0, OTHER, 30), perf.switch_cpu_wide(0, OTHER, PID, 40))
        self.assert_flow(data, B + [far, AT + 1])

    def test_a_thread_of_the_same_code_shows_by_where_it_resumes(self):
        trace = sync(15) + visit(AT) + visit(AT + 0x1000) + tsc(99)
        data = perf_file(
            info(per_cpu=True, switch_kind=3), perf.comm(PID, "parent"), mmap(PID, AT, self.a),
            mmap(PID, AT + 0x1000, self.a), perf.fork(OTHER, PID, 10), auxtrace(trace, cpu=0),
            perf.switch_cpu_wide(0, PID, OTHER, 20))
        self.assertRegex(self.ptref("calls", data).stdout, f"(?s){PID}/{PID}.*{OTHER}/{OTHER}")

    def test_a_thread_that_was_on_another_cpu_may_resume_anywhere(self):
        trace = sync(15) + visit(AT) + tsc(55) + visit(AT + 0x1000)
        turns = (0, PID, 10), (1, PID, 30), (0, PID, 50), (0, OTHER, 70)
        data = perf_file(
            info(per_cpu=True, switch_kind=2), mmap(PID, AT, self.a),
            mmap(PID, AT + 0x1000, self.a), perf.fork(OTHER, PID, 5), auxtrace(trace, cpu=0),
            *(perf.switch(cpu, pid, time) for cpu, pid, time in turns),
            *(perf.switch(cpu, pid, time + 10, perf.OUT) for cpu, pid, time in turns))
        listed = self.ptref("decode", data, "--threads", "--ips").stdout
        self.assertEqual(listed.split()[::2], [str(PID)] * 2)


class Scale(PerfTest):
    def test_thirty_thousand_forks_in_little_memory(self):
        children = range(PID + 1, PID + 30001)
        records = [mmap(PID, AT + 0x1000 * i, self.a) for i in range(10)]
        for child in children:
            time = 10 * (child - PID)
            records += [perf.fork(child, PID, time), perf.switch(0, child, time + 1)]
            records += [mmap(child, AT, self.b, time=time + 2)] * (child % 2)
        trace = sync() + b"".join(tsc(10 * (child - PID) + 5) + visit(AT) for child in children)
        path = self.write("perf.data", perf_file(info(per_cpu=True, switch_kind=2), *records,
                                                 auxtrace(trace, cpu=0)))
        # A child starts with the memory of its parent, so a small one must measure it.
        measure = ("import resource as r, subprocess, sys; subprocess.run(sys.argv[1:]);"
                   "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)")
        count, kibibytes = subprocess.check_output(
            [sys.executable, "-c", measure, BIN / "ptref", "decode", path, "--count"],
            env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=4"}).split()
        self.assertEqual(int(count), 45000)
        self.assertLess(int(kibibytes), 256 << 10)


class Binaries(PerfTest):
    ID, PATH = bytes(range(1, 21)), "/nowhere/my program"
    FLOW = [AT, AT + 6, AT + 7]

    def link(self, name, build_id=ID):
        path = self.write(name, "")
        subprocess.run(["cc", "-nostdlib", "-static", "-x", "assembler", "-", "-o", path,
                        "-Wl,-z,separate-code,--build-id=0x" + build_id.hex()],
                       input=SOURCE, text=True, check=True)
        return path

    def recordings(self, path=PATH, build_id=ID):
        """The id in the header, in the mapping, and in a pipe's record."""
        trace, mapping = auxtrace(sync() + visit(AT), PID), mmap(PID, AT, path, offset=0x1000)
        return [perf_file(info(), mapping, trace, build_ids=perf.build_id_entry(path, build_id)),
                perf_file(info(), mmap(PID, AT, path, offset=0x1000, build_id=build_id), trace),
                perf.perf_pipe(info(), mapping, trace, perf.build_id_entry(path, build_id, 67))]

    def test_by_path_with_a_short_id(self):
        for data in self.recordings(self.link("program", self.ID[:8]), self.ID[:8]):
            self.assert_flow(data, self.FLOW)

    def test_under_the_sysroot(self):
        self.link("root" + self.PATH)
        self.assert_flow(self.recordings()[0], self.FLOW, "--sysroot", self.scratch / "root")

    def test_the_wrong_build_is_refused_until_the_cache_has_the_right_one(self):
        recordings = self.recordings(self.link("program", b"\xab" * 20))
        for data in recordings:
            self.assert_flow(data, [], complaint=f"program: wrong build id.*{self.ID.hex()}.*abab")
        self.link(f".debug/.build-id/01/{self.ID[1:].hex()}/elf")
        self.assert_flow(recordings[0], self.FLOW)

    def test_a_debug_file_gives_symbols_but_never_code(self):
        full, root = self.link("full"), self.scratch / "root"
        debug = self.write(f"root/usr/lib/debug/.build-id/01/{self.ID[1:].hex()}.debug", "")
        subprocess.run(["objcopy", "--only-keep-debug", full, debug], check=True)
        data = self.recordings()[0]
        self.assert_flow(data, [], "--sysroot", root, complaint="my program: No such file")
        subprocess.run(["objcopy", "--strip-all", full, self.write("root" + self.PATH, "")],
                       check=True)
        self.assertRegex(self.ptref("calls", data, "--sysroot", root).stdout, "_start.* -> inner")

    def test_the_kernel_is_found_by_id_and_moved(self):
        start = 0xFFFFFFFF9A000000
        self.link(f".debug/.build-id/01/{self.ID[1:].hex()}/elf")
        kernel = mmap(perf.NOBODY, start, "[kernel.kallsyms]_text", offset=start, misc=perf.KERNEL)
        self.assert_flow(perf_file(info(), kernel, auxtrace(sync() + visit(start), PID),
                                   build_ids=perf.build_id_entry("[kernel.kallsyms]", self.ID)),
                         [start, start + 6, start + 7])

    def test_the_kernel_is_found_by_its_release(self):
        start = 0xFFFFFFFF9A000000
        self.link("root/boot/vmlinux-6.1.0")
        kernel = mmap(perf.NOBODY, start, "[kernel.kallsyms]_text", offset=start, misc=perf.KERNEL)
        self.assert_flow(perf.perf_pipe(info(), kernel, auxtrace(sync() + visit(start), PID),
                                        release="6.1.0"),
                         [start, start + 6, start + 7], "--sysroot", self.scratch / "root")

    @unittest.skipUnless(os.uname().machine == "x86_64", "needs x86-64")
    def test_the_vdso_of_this_kernel_needs_no_build_id(self):
        libc, at = ctypes.CDLL(None), 0x7FFF00000000
        libc.getauxval.restype = ctypes.c_void_p
        base = libc.getauxval(33)
        entry = ctypes.cast(ctypes.CDLL("linux-vdso.so.1")["__vdso_time"], ctypes.c_void_p).value
        ip = at + entry - base
        records = [info(), mmap(PID, at, "[vdso]", size=0x2000),
                   auxtrace(sync() + visit(ip), PID)]
        for wrap in perf_file, perf.perf_pipe:
            result = self.ptref("decode", wrap(*records, release=os.uname().release), "--ips")
            self.assertEqual((result.stdout.split()[:1], result.stderr), ([f"{ip:016x}"], ""))
            self.assert_flow(wrap(*records, release="2.6.0"), [],
                             complaint=r"\[vdso\]: .*another kernel release")

    def test_a_saved_kcore_gives_the_kernel(self):
        start = 0xFFFFFFFFC0000000
        header = struct.pack("<4sBBB9xHHIQQQIHHHHHH", b"\x7fELF", 2, 1, 1, 4, 62, 1, 0, 64, 0, 0,
                             64,
                             56, 1, 0, 0, 0)
        segment = struct.pack("<II6Q", 1, 7, 120, start, 0, 3, 3, 1)
        self.write("folder/kcore_dir/kcore", header + segment + self.b.read_bytes())
        self.write("folder/data", perf_file(info(), auxtrace(sync() + visit(start), PID)))
        result = run("ptref", "decode", self.scratch / "folder", "--ips")
        self.assertEqual((result.stdout, result.stderr), (f"{start:x}\n{start + 1:x}\n", ""))

    def test_a_missing_file_is_named_once_and_decoding_goes_on(self):
        trace = (sync() + visit(0x9000)) * 3 + sync() + visit(AT)
        result = self.assert_flow(
            perf_file(info(), mmap(PID, 0x9000, "/nowhere/\x1blib.so"),
                      mmap(PID, 0, "/nowhere/unused"),
                      mmap(PID, AT, self.b), auxtrace(trace, PID)), B, complaint="No such file")
        self.assertEqual(result.stderr.count("/nowhere/\\x1blib.so"), 1)
        self.assertNotIn("unused", result.stderr)

    def test_an_option_supplies_a_missing_file(self):
        self.assert_flow(self.recordings()[0], C, "--raw", f"{self.c}:{AT:x}")

    def test_a_fifo_is_not_opened(self):
        os.mkfifo(self.scratch / "fifo")
        self.assert_flow(self.recordings(self.scratch / "fifo")[0], [],
                         complaint="fifo: not a regular file")


class Damage(PerfTest):
    def test_every_cut_is_named(self):
        data = perf_file(*self.simple())
        trace_end = data.index(visit(AT)) + len(visit(AT))
        for size in [*range(8, len(data), 13), trace_end]:
            result = self.ptref("decode", data[:size], "--count")
            self.assertIn(result.returncode, (1, 2), size)
            self.assertRegex(result.stderr, r"perf\.data: .*cut", size)
            if size >= trace_end:
                self.assertEqual(result.stdout, "2\n", size)

    def test_an_unfinished_recording(self):
        data = perf_file(*self.simple())
        start, size = struct.unpack_from("<QQ", data, 40)
        self.assert_flow(data[:48] + bytes(8) + data[56:start + size], B,
                         complaint="did not finish")

    def test_reading_goes_on_after_a_damaged_record(self):
        first, *rest = self.simple()
        name = perf.comm(PID, "name")
        for damaged in b"\xff" * 21, name[:6] + b"\0\0" + name[8:], name[:6] + b"\x60\0" + name[8:]:
            self.assert_flow(perf_file(first, damaged, *rest), B,
                             complaint=r"perf\.data: damaged: the bytes at offset 0x")

    def test_bad_compressed_records(self):
        bomb = perf.compressed(perf.record(68, b"") * (1 << 20), 60000)
        for records, cause in (perf.record(81, b"not zstd"), "Unknown frame"), (bomb, "1024 times"):
            self.assert_flow(perf_file(*self.simple(), records), B,
                             complaint="compressed records: .*" + cause)

    def test_lost_records_are_reported(self):
        self.assert_flow(perf_file(*self.simple(), perf.event(2, perf.words(1, 7), PID, 1)), B,
                         complaint="lost 7 records")

    def test_files_without_a_trace(self):
        for data, cause in ((perf_file(perf.comm(PID, "name")), "holds no Intel PT"),
                            (perf_file(info()), "empty"), (b"2ELIFREP" + bytes(200), "big-endian")):
            result = self.ptref("dump", data)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, rf"perf\.data: .*{cause}")


@needs_outside
class RealRecordings(TestCase):
    def packets(self, name):
        result = run("ptref", "dump", OUTSIDE / "perf-data" / name)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        counts = collections.Counter(line.split()[0] for line in result.stdout.splitlines())
        return [counts[kind] for kind in ("tnt", "tip", "mtc", "pip", "fup", "tsc", "psb")]

    def test_packet_counts_are_those_of_perf(self):
        self.assertEqual(self.packets("skylake.data"), [69516, 12039, 2802, 441, 149, 24, 10])
        self.assertEqual(self.packets("skylake-piped.data"), [69470, 11878, 3050, 428, 144, 21, 10])

    def test_only_code_is_missing(self):
        for path in sorted((OUTSIDE / "perf-data").glob("*.data")):
            result = run("ptref", "decode", path, "--json", "--resume-early", "--sysroot",
                         self.scratch)
            records = map(json.loads, result.stdout.splitlines())
            self.assertEqual({one["cause"] for one in records if one["kind"] == "error"},
                             {"missing-code"})
            self.assertEqual(result.stderr.count("/lib64/ld-2.23.so"), 1)


if __name__ == "__main__":
    main()
