"""Each form of address in each IP packet (PKT-TIP-2)."""
from collections.abc import Iterator

from .lib import code, packets
from .lib.run import Run
from .lib.vector import File, single, vector

KINDS = {"tip": "tip", "pge": "tip.pge", "pgd": "tip.pgd", "fup": "fup"}
REPLACED = {1: "replaces the low 16 bits of", 2: "replaces the low 32 bits of",
            3: "is sign-extended, and keeps nothing of", 4: "replaces the low 48 bits of",
            6: "replaces all of"}
USER, KERNEL, WIDE = 0x7f5ba5c35a00, 0xffffa5c35a3da500, 0xab5a3dc3a55a00
SPACES = {"user": ("a user address", USER), "kernel": ("a kernel address", KERNEL),
          "57-bit": ("an address above 48 bits", WIDE)}


def far_target(ipbytes: int, start: int) -> int:
    """An address that this form can reach, and that differs from last IP in each byte it
    carries."""
    if ipbytes == 6:
        return (WIDE if start == KERNEL else 0xffff80a45a3ca500) + 0x20
    opposite = (start ^ (1 << 64) - 0x100) + 0x20
    if ipbytes == 4 and start >> 47 in (0, 0x1ffff):  # bit 47 stays, so that it is canonical
        opposite ^= 1 << 47
    return packets.rebuild(ipbytes, packets.payload_of(ipbytes, opposite), start)


def with_fup(ipbytes: int, start: int) -> tuple[Run, int]:
    """A direct jump leads to the FUP's address. To change bit 32, it starts just below 4 GiB."""
    start = start if ipbytes < 3 else start | 0xe0000000
    target = ((start ^ 0xff00 | 0x20) if ipbytes == 1 else (start ^ 0x7fffff00 | 0x20)
              if ipbytes == 2 else ((start >> 32) + 1 << 32 | 0x3fffa520))
    run = Run(start).psb().enable().branch(code.JMP, target - 1).step(code.NOP)
    run.send_ip("fup", target, ipbytes)
    run.abandon()
    return run, target


def against_last_ip(kind: str, ipbytes: int, start: int) -> Run:
    """The packet after this one is compressed against it, which shows the result once more."""
    run, target = Run(start).psb().enable(), far_target(ipbytes, start)
    if kind == "fup":
        run, target = with_fup(ipbytes, start)
    elif kind == "tip":
        run.branch(to=target, ipbytes=ipbytes)
    elif kind == "pge":
        run.leave().enable(target, False, ipbytes)
    else:
        run.leave_range(to=target, ipbytes=ipbytes)
    after = target ^ 0x4400
    if kind == "fup":
        run.send_ip("tip", after, 1)
        run.expect("async", ip=target, to=after)
        run.ip = after
    elif kind == "pgd":
        run.enable(after, False, 1)
    else:
        run.branch(to=after, ipbytes=1)
    return run.leave()


def in_flow() -> Iterator[str]:
    for kind, full_name in KINDS.items():
        for ipbytes, effect in REPLACED.items():
            for space, (text, start) in SPACES.items():
                if (kind, ipbytes, space) == ("fup", 3, "57-bit"):  # no jump is that long
                    continue
                crosses = ipbytes == 6 and space == "kernel" and kind != "fup"
                yield vector(f"last-ip/{kind}-{ipbytes}-{space}{'-to-57-bit' * crosses}",
                             f"A {full_name.upper()} with IPBytes {ipbytes} {effect} last IP, here "
                             f"{text}. The next address builds on the result.",
                             "IP-2 " * (kind == "pgd") + "PKT-TIP-2 IP-1 IP-7 IP-2" +
                             " IP-9" * (space == "kernel" and ipbytes < 3) +
                             " IP-5" * (kind == "pge"), against_last_ip(kind, ipbytes, start))


PAYLOADS = {"": ("whose bytes all differ", 0x1807f6e5d4c3b2a1),
            "-largest": ("of all ones", (1 << 64) - 1),
            "-zero": ("of zero, which is still an address", 0),
            "-positive": ("with bit 47 clear", 0x75e4d3c2b1a0)}


def alone() -> Iterator[str]:
    for kind, full_name in KINDS.items():
        title, rules = full_name.upper(), f"PKT-{kind.upper()}-1 PKT-TIP-2"
        yield single(f"{kind}-no-address", f"A {title} with IPBytes 0 is one byte long and has no "
                     "address.", f"{rules} IP-3", packets.ip_packet(full_name, 0).data,
                     f"{full_name} ipbytes=0")
        for ipbytes in REPLACED:
            for suffix, (text, value) in PAYLOADS.items():
                payload = packets.payload_of(ipbytes, value)
                whole = {"ip": packets.rebuild(ipbytes, payload, 0)} if ipbytes in (3, 6) else {}
                if suffix != "-positive" or ipbytes == 3:
                    yield single(f"{kind}-ipbytes-{ipbytes}{suffix}",
                                 f"A {title} with IPBytes {ipbytes} and a payload {text}.", rules,
                                 packets.ip_packet(full_name, ipbytes, payload).data,
                                 packets.record(full_name, ipbytes=ipbytes, payload=payload,
                                                **whole))
        for ipbytes in 5, 7:
            yield single(f"{kind}-ipbytes-{ipbytes}", f"IPBytes {ipbytes} is reserved, so this "
                         f"{title} has no size.", "PKT-TIP-3",
                         bytes([ipbytes << 5 | packets.IP_OPCODES[full_name]]) + bytes(8), "error")


def files() -> Iterator[File]:
    yield File("flow/last-ip/forms", f"{__doc__} Last IP lies in each part of the address space.",
               in_flow())
    yield File("packets/ip", __doc__, alone())
