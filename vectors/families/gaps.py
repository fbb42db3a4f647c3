"""The code at 2000 is missing. A decoder may wait for the next PSB. If it resumes sooner and states
a time or a mode there, that must be the true one, which the packets that it passed over gave."""
from collections.abc import Callable, Iterator

from .lib import code
from .lib.clock import moments
from .lib.packets import Packet, cyc, ip_packet, packet, tnt
from .lib.run import PAGE, Ran, Run
from .lib.vector import RECOMMENDED, File, vector

TSC, TMA = packet("tsc", tsc=0x10000), packet("tma", ctc=0x13, fc=5)
LATER_TSC, LATER_TMA = packet("tsc", tsc=0x20000), packet("tma", ctc=0x4d, fc=9)
HOST, GUEST = packet("pip", cr3=0x5000, nr=0), packet("pip", cr3=0x6000, nr=1)
OUTSIDE = packet("mode.tsx", intx=0, abort=0)


def mtc(ctc: int) -> Packet:
    return packet("mtc", ctc=ctc)


def enter_gap(run: Run, *status: Packet) -> Run:
    run.judges_state = False
    run.needs |= {"errors", "recovery"}
    run.start(*status).branch(to=2 * PAGE)
    run.flow += ["maybe ip=0x2000", "error"]
    run.send(tnt("T"))
    return run


def may_be_listed(run: Run, steps: Callable[[], object]) -> None:
    start = len(run.flow)
    steps()
    for each in run.flow[start:]:
        if isinstance(each, Ran):
            each.kind = "gap"


def leave_gap(run: Run, *state: str, first: str = "tip") -> Run:
    """Four jumps that a decoder may list, with that state, and then a PSB+."""
    run.flow += state
    run.ip = 3 * PAGE
    run.send_ip(first, run.ip)
    may_be_listed(run, lambda: run.branch().branch().branch().step(code.JMP_RAX))
    run.send_ip("tip.pgd", None)
    run.psb(enabled=False).enable(5 * PAGE).flow.pop()  # After a gap, `enabled` is free.
    return run.step(code.NOP).leave()


TIMES = {
    "tsc": ("A TSC in missing code dates what is listed after it.", "TIME-12", [LATER_TSC]),
    "mtc": ("An MTC in missing code dates what is listed after it.", "TIME-7", [mtc(3)]),
    "two-mtcs": ("Each of two MTCs in missing code moves the time.", "TIME-5", [mtc(3), mtc(4)]),
    "tma": ("An MTC in missing code counts from the TMA just before it.", "TIME-7 TIME-4",
            [LATER_TSC, LATER_TMA, mtc(11)]),
    "tma-alone": ("A TMA in missing code leaves the time at its TSC.", "TIME-4",
                  [LATER_TSC, LATER_TMA]),
    "mtc-before-tma": ("An MTC between a TSC and its TMA in missing code leaves the time at that "
                       "TSC.", "TIME-8", [LATER_TSC, mtc(10), packet("tma", ctc=0x51, fc=9)]),
    "cycles": ("Cycles in missing code are counted, and a TMA holds none.", "TIME-9 TIME-15",
               [cyc(20), LATER_TSC, LATER_TMA, cyc(7)]),
}


def with_time(passed: list[Packet]) -> Run:
    run = enter_gap(Run(), TSC, *[TMA] * (passed != [LATER_TSC]))
    run.config |= {"mtc-freq": 3, "cpuid-0x15.eax": 2, "cpuid-0x15.ebx": 200}
    run.needs.add("time")
    run.send(*passed)
    last = list(moments(run))[-1]
    cycles = [each.fields["cycles"] for each in passed if each.kind == "cyc"]
    return leave_gap(run, f"cyc cycles={sum(cycles)}  # {' + '.join(map(str, cycles))}" if cycles
                     else f"time tsc={last.earliest:#x}  # {last.name}")


def with_space(before: Packet, passed: Packet) -> Run:
    run = enter_gap(Run(), before)
    run.needs |= {"events", "vmx"} if GUEST in (before, passed) else {"events"}
    run.send(passed)
    return leave_gap(run, (passed if passed.kind == "pip" else before).comment)


def with_flag(before: bool, after: bool, guest: bool = False) -> Run:
    run = Run(events=True)
    run.needs |= {"events", "vmx"} if guest else {"events"}
    run.interrupt_flag = before
    enter_gap(run, OUTSIDE, *[GUEST] * guest).interrupt_flag = after
    passed = packet("pip", cr3=0x7000, nr=1) if guest else run.mode()
    run.send(passed)
    return leave_gap(run, *[passed.comment] * guest, f"mode.exec bits=64 if={int(after)}",
                     "mode.tsx intx=0")


def with_transaction(exit_to: int | None) -> Run:
    run = enter_gap(Run().filter(), OUTSIDE)
    run.needs |= {"events", "tsx"}
    run.send_ip("tip.pgd", exit_to)
    run.send(packet("mode.tsx", intx=1, abort=0))
    return leave_gap(run, "mode.tsx intx=1", first="tip.pge")


def rows() -> Iterator[tuple[str, str, str, Run]]:
    for name, (about, rules, passed) in TIMES.items():
        yield name, about, rules, with_time(passed)
    yield ("guest-entered", "A VM entry in missing code makes what is listed after it guest code.",
           "PIP-3", with_space(HOST, GUEST))
    yield ("guest-left", "A VM exit in missing code makes what is listed after it host code.",
           "PIP-3", with_space(GUEST, HOST))
    yield ("host-after-cbr", "A CBR in missing code does not make what is listed after it guest "
           "code.", "TIME-10", with_space(HOST, packet("cbr", ratio=25)))
    yield ("guest-kept", "A PIP in missing code changes neither the interrupt flag nor the "
           "transaction state.", "PIP-1", with_flag(True, True, guest=True))
    for name, verb, flag in ("on", "sets", True), ("off", "clears", False):
        yield (f"interrupts-{name}", f"A far transfer in missing code {verb} the interrupt flag.",
               "MODE-1", with_flag(not flag, flag))
    yield ("tsx-restated", "A MODE.TSX before a TIP.PGE in missing code gives the state there.",
           "TSX-2", with_transaction(9 * PAGE))
    yield ("tsx-while-off", "Missing code leaves the range by a conditional branch, and a "
           "transaction begins before the next TIP.PGE.", "TSX-2", with_transaction(None))


def owned(*sent: Packet) -> list[Packet]:
    return [*sent, ip_packet("fup", 3, 2 * PAGE + 4)]


PASSED = {
    "pad": ("PADs", [packet("pad")] * 3),
    "cbr": ("a CBR", [packet("cbr", ratio=33)]),
    "mnt": ("an MNT", [packet("mnt", payload=0x1d0d01f3230699a1)]),
    "timing": ("timing packets", [cyc(13), mtc(3), LATER_TSC, LATER_TMA]),
    "pip": ("a PIP", [HOST]),
    "vmcs": ("a VMCS packet", [packet("vmcs", pointer=0x7000)]),
    "mode": ("a MODE.Exec", [packet("mode.exec", csl=1)]),
    "tsx": ("a transaction", owned(packet("mode.tsx", intx=1)) + owned(OUTSIDE)),
    "ptw": ("a PTW and its FUP", owned(packet("ptw", ipbit=1, payload=0xa1b2c3d4))),
    "sleep": ("a sleep", [*owned(packet("mwait", hints=0x21, ext=1), packet("pwre", cstate=2),
                                 packet("exstop", ipbit=1)),
                          packet("cbr", ratio=21), packet("pwrx", last=2, deepest=2, wake=1)]),
    "block": ("a block", owned(packet("bbp", type=4), packet("bip", payload=0x11),
                               packet("bep", ipbit=1))),
    "cfe": ("a page fault", owned(packet("evd", payload=0x7f1122334455),
                                  packet("cfe", type=1, vector=14))),
}


def passing(name: str, passed: list[Packet]) -> Run:
    """The PSB+ that ends the gap has a FUP, so the flow after it is required."""
    timed = name == "timing"
    run = enter_gap(Run().filter(), *[TSC, TMA] * timed)
    run.config |= {"mtc-freq": 3, "cpuid-0x15.eax": 2, "cpuid-0x15.ebx": 200} if timed else {}
    run.needs |= {"tsx"} if name == "tsx" else set()
    run.send(*passed)
    run.ip = 3 * PAGE
    if name == "cfe":
        run.expect("async", ip=2 * PAGE + 4, to=run.ip)
    elif any(each.kind == "fup" for each in passed):
        run.flow.append("gap ip=0x2004  # a decoder may resume at the FUP, and list what it lacks")
    run.send_ip("tip", run.ip)
    may_be_listed(run, lambda: run.step(code.NOP).branch().step(code.NOP).conditional().branch())
    return run.psb(*[packet("tsc", tsc=0x20064), packet("tma", ctc=0x4e, fc=9)] * timed).leave()


def files() -> Iterator[File]:
    yield File("errors/packets-in-gap", """The code at 2000 is missing, and its packets include one
        of each kind. What a decoder lists before the next PSB must really have run.""", (
        vector(f"recovery/gap-with-{name}", f"The packets of missing code include {text}. What is "
               "listed after them really ran.", "END-2 END-4", passing(name, passed), RECOMMENDED)
        for name, (text, passed) in PASSED.items()))
    yield File("errors/state-in-gap", __doc__, (
        vector(f"recovery/state-{name}", about, f"END-2 {rules} END-4", run, RECOMMENDED)
        for name, about, rules, run in rows()))
