"""Builds perf.data files for the tests, from the kernel's description and apart from our writer."""
import ctypes
import struct
from collections.abc import Sequence

PSB = bytes.fromhex("0282" * 8)
PMU, PT_ID, SAMPLER_ID = 8, 1, 2
IP, TID, TIME, CPU, IDENTIFIER = 1 << 0, 1 << 1, 1 << 2, 1 << 7, 1 << 16
USER, KERNEL, EXEC, OUT = 2, 1, 1 << 13, 1 << 13
TSC_ON = 1 << 10
NOBODY = 0xFFFFFFFF


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}Q", *values)


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 8)


def text(value: object) -> bytes:
    return padded(str(value).encode() + b"\0")


def record(kind: int, body: bytes, misc: int = 0) -> bytes:
    return struct.pack("<IHH", kind, misc, 8 + len(body)) + body


def event(kind: int, body: bytes, pid: int, time: int, cpu: int = 0, misc: int = 0) -> bytes:
    return record(kind, body + struct.pack("<IIQQQ", pid, pid, time, cpu, PT_ID), misc)


def mmap(pid: int, address: int, path: object, size: int = 0x1000, offset: int = 0, time: int = 0,
         build_id: bytes = b"", misc: int = USER) -> bytes:
    identity = struct.pack("<I20sII", len(build_id), build_id, 5, 2)
    body = struct.pack("<IIQQQ", pid, pid, address, size, offset) + identity + text(path)
    return event(10, body, pid, time, misc=misc | (1 << 14 if build_id else 0))


def comm(pid: int, name: str, time: int = 0, misc: int = 0) -> bytes:
    return event(3, struct.pack("<II", pid, pid) + text(name), pid, time, misc=misc)


def fork(pid: int, parent: int, time: int) -> bytes:
    return event(7, struct.pack("<IIIIQ", pid, parent, pid, parent, time), parent, time)


def switch(cpu: int, pid: int, time: int, misc: int = 0) -> bytes:
    return event(14, b"", pid, time, cpu, misc)


def switch_cpu_wide(cpu: int, pid: int, successor: int, time: int) -> bytes:
    return event(15, struct.pack("<II", successor, successor), pid, time, cpu, OUT)


def without_time(kernel_record: bytes) -> bytes:
    """As `perf record --per-thread` writes it, with neither time nor CPU."""
    kind, misc = struct.unpack_from("<IH", kernel_record)
    return record(kind, kernel_record[8:-24] + kernel_record[-8:], misc)


def pause(pid: int, position: int) -> bytes:
    return event(11, words(0, position, 0), pid, 1)


def buffer_full(pid: int, position: int) -> bytes:
    return event(11, words(0, position, 1), pid, 1)


def auxtrace(data: bytes, tid: int = NOBODY, cpu: int = NOBODY, position: int = 0,
             reference: int = 1) -> bytes:
    data = padded(data)
    buffer = tid if cpu == NOBODY else cpu
    fields = struct.pack("<QQQIIII", len(data), position, reference, buffer, tid, cpu, 0)
    return record(71, fields) + data


def compressed(records: bytes, piece: int) -> bytes:
    """One zstd stream, cut into records of `piece` bytes."""
    zstd = ctypes.CDLL("libzstd.so.1")
    room = ctypes.create_string_buffer(len(records) + 1024)
    size = zstd.ZSTD_compress(room, ctypes.c_size_t(len(room)), records,
                              ctypes.c_size_t(len(records)), 3)
    stream = room.raw[:size]
    return b"".join(record(81, stream[at:at + piece]) for at in range(0, size, piece))


def info(per_cpu: bool = False, snapshot: bool = False, filters: str = "",
         switch_kind: int = 0) -> bytes:
    """A tick of the TSC is a nanosecond."""
    fields = words(1, PMU, 0, 1, 0, 1, TSC_ON, 1 << 11, switch_kind, snapshot, per_cpu, 1 << 9,
                   0xF << 14, 100, 2, 2, 10, len(filters))
    return record(70, fields + (text(filters) if filters else b""))


def attr(kind: int = PMU, config: int = TSC_ON, fields: int = CPU, read_format: int = 0,
         registers: int = 0, timed: bool = True) -> bytes:
    flags = 1 << 18 | 1 << 26  # sample_id_all, context_switch
    sample_type = IP | TID | IDENTIFIER | fields | (TIME if timed else 0)
    start = struct.pack("<II", kind, 112) + words(config, 1, sample_type, read_format, flags)
    return start + words(0, 0, 0, 0, registers, 0, registers, 0)


def build_id_entry(path: object, build_id: bytes, kind: int = 0) -> bytes:
    return record(kind, struct.pack("<i24s", -1, build_id) + text(path), USER)


def string(value: str) -> bytes:
    return struct.pack("<I", len(text(value))) + text(value)


def perf_file(*records: bytes, attrs: Sequence[bytes] = (attr(),), cpu: str = "6,85,4",
              build_ids: bytes = b"", release: str = "0") -> bytes:
    data = b"".join(records)
    ids = words(*range(1, len(attrs) + 1))
    table = b"".join(one + words(104 + 8 * i, 8) for i, one in enumerate(attrs))
    start = 104 + len(ids) + len(table)
    features = {2: build_ids, 4: string(release), 6: string("x86_64"),
                9: string("GenuineIntel," + cpu)}
    spans, at = b"", start + len(data) + 16 * len(features)
    for body in features.values():
        spans += words(at, len(body))
        at += len(body)
    header = b"PERFILE2" + words(104, 128, 104 + len(ids), len(table), start, len(data), 0, 0,
                                 sum(1 << bit for bit in features), 0, 0, 0)
    return header + ids + table + data + spans + b"".join(features.values())


def perf_pipe(*records: bytes, cpu: str = "6,85,4", release: str = "0") -> bytes:
    return (b"PERFILE2" + words(16) + record(80, words(9) + string("GenuineIntel," + cpu)) +
            record(80, words(4) + string(release)) +
            record(64, attr() + words(PT_ID)) + b"".join(records))


def tsc(time: int) -> bytes:
    return b"\x19" + words(time)[:7]


def pip(cr3: int, guest: bool = False) -> bytes:
    return b"\x02\x43" + words(cr3 >> 4 | guest)[:6]


def sync(time: int = 1) -> bytes:
    return PSB + tsc(time) + bytes.fromhex("0223 9901")


def visit(address: int) -> bytes:
    """TIP.PGE, TIP.PGD: runs from the address to the first branch that needs a packet."""
    return b"\xd1" + words(address) + b"\x01"
