"""One run with a PSB+ before each of its instructions in turn, and the same run decoded from that
PSB+ alone."""
from collections.abc import Iterator

from .lib.code import CALL, HLT, JMP_RAX, JZ, NOP, RET, SYSCALL, insn
from .lib.packets import Packet, ip_packet, packet, tnt
from .lib.program import Program
from .lib.run import PAGE, Run
from .lib.vector import File, vector


def program() -> Program:
    return Program(NOP, "conditional", (JZ, "call"), NOP, "call", (CALL, "callee"),
                   "jump", (insn("eb", "jmp", "jump", 1), "second-conditional"), HLT,
                   "second-conditional", (JZ, "conditional"), "indirect-jump", JMP_RAX,
                   2 * PAGE, "callee", NOP, "return", RET, 3 * PAGE, "target", NOP, "syscall",
                   SYSCALL)


def with_psb(place: str, starts_there: bool) -> Run:
    made, choices = program(), "T jump N target off".split()
    run = made.follow("")
    while run.ip != made.labels[place]:
        made.step(choices)
    if starts_there:
        made = program()
        made.run.ip = run.ip
    made.run.start()
    return made.follow(" ".join(choices))


def vectors() -> Iterator[str]:
    for place, ip in program().labels.items():
        yield vector(f"psb/before-{place}", f"A PSB+ at {ip:x} neither loses nor repeats an "
                     "instruction.", "PSB-6 FUP-13", with_psb(place, False))
        yield vector(f"psb/start-at-{place}", f"Decoding from the PSB+ at {ip:x} gives the rest of "
                     "the same run.", "PSB-7 PSB-5", with_psb(place, True))


INTRUDERS = {"tnt": tnt("T"), "tip": ip_packet("tip", 3, PAGE),
             "pge": ip_packet("tip.pge", 3, PAGE),
             "pgd": ip_packet("tip.pgd", 0), "stop": packet("stop"),
             "ptw": packet("ptw", payload=6),
             "exstop": packet("exstop"), "pwre": packet("pwre", cstate=2),
             "bbp": packet("bbp", type=4), "cfe": packet("cfe", type=1, vector=32)}


def with_intruder(intruder: Packet, later: bool) -> Run:
    run = Run()
    run.judges_state = False
    run.needs.add("recovery")
    if later:
        start = run.start().conditional().ip
        run.step(NOP).lose_track(JZ.leading_to(run.ip + 2, run.ip))
    required = [*run.flow, "error optional=1", "gap"]
    run.open_psb()
    run.send(run.mode(), intruder, *[ip_packet("fup", 3, start)] if later else [], packet("psbend"))
    if later:
        run.send_outcome(True)
        run.leave()
    run.enable(8 * PAGE, with_mode=False).branch().leave()  # so that the PSB is not the very next
    run.flow = required
    return run.psb().enable(9 * PAGE).step(NOP).conditional().leave()


def files() -> Iterator[File]:
    yield File("errors/psb-intruders", """A packet that does not belong in a PSB+. A decoder may
        reject it or carry on, but must be right before it and from a later PSB.""", (
        vector(f"psb/{name}-in-{which}", f"{intruder.kind.upper()} does not belong in a PSB+, here "
               f"{text}.", "PSB-8 END-2 PSB-7", with_intruder(intruder, which == "later"))
        for name, intruder in INTRUDERS.items()
        for which, text in (("first", "the first"), ("later", "one in mid-flow"))))
    yield File("sync/psb-places", __doc__, vectors())
