"""Each conditional branch, the order of TNT bits, and the depth of the return stack."""
from collections.abc import Iterator

from .lib import code, packets
from .lib.code import CALL, IRET, JZ, NOP, RET, SYSCALL, Insn, insn
from .lib.program import Program, skip
from .lib.run import PAGE, Run
from .lib.vector import File, vector

MIXED = "TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTTNNTTNNNNNTNTTNT"  # no shift of it reads the same


def ladder(branches: list[Insn], outcomes: str, bits: int = 64) -> Run:
    """Each taken branch skips a NOP."""
    run = Run(bits=bits).filter()
    run.judges_state = False
    run.psb().enable()
    for branch, outcome in zip(branches, outcomes):
        aimed, target = run.aim(branch, None)
        run.step(aimed).send_outcome(outcome == "T")
        run.place(NOP)
        if outcome == "N":
            run.step(NOP)
        run.ip = target
    return run


def opcodes() -> Iterator[str]:
    for bits in 64, 32, 16:
        near = 2 if bits == 16 else 4
        for name, text, codes, size in (
                ("jcc-short", "opcodes 70 to 7f", [f"{0x70 + n:x}" for n in range(16)], 1),
                ("jcc-near", "opcodes 0f 80 to 0f 8f", [f"0f{0x80 + n:x}" for n in range(16)],
                 near),
                ("loop-jcxz", "LOOPNE, LOOPE, LOOP and JrCXZ", ["e0", "e1", "e2", "e3"], 1)):
            for outcome, way in ("T", "taken"), ("N", "not-taken"):
                branches = [insn(each, "jcc", "conditional", size) for each in codes]
                yield vector(f"branch/{name}-{way}-{bits}",
                             f"Each of {text} uses one {way} bit in {bits}-bit code.",
                             "INS-2 INS-19", ladder(branches, outcome * 16, bits).leave())


def in_long_tnts(run: Run, *counts: int) -> Run:
    """Sends the first outcomes of the trace in long TNTs of these sizes, and the rest as they
    come."""
    run.flush()
    places = [at for at, each in enumerate(run.trace) if each.kind == "tnt"]
    outcomes = "".join(run.trace[at].comment.split()[1] for at in places)
    sent = []
    for count in counts:
        sent.append(packets.tnt(outcomes[:count], long=True))
        outcomes = outcomes[count:]
    run.trace[places[0]:places[-1] + 1] = sent + [packets.tnt(outcomes)] * bool(outcomes)
    return run


def bit_order() -> Iterator[str]:
    for outcomes in "T N TN NNT TNTT NTNNT TTNTNN NNNNNN TTTTTT".split():
        yield vector(f"tnt/short-{outcomes.lower()}", f"The outcomes {outcomes} of a short TNT are "
                     "used oldest first.", "PKT-TNT-3 PKT-TNT-1 INS-2",
                     ladder([JZ] * 6, outcomes).leave())
    for count in 1, 7, 31, 32, 33, 47:
        yield vector(f"tnt/long-with-{count}", f"A long TNT with its stop bit at bit {count} is "
                     "used oldest first, with other packets behind it.",
                     "PKT-TNT-2 PKT-TNT-3 PKT-TNT-5",
                     in_long_tnts(ladder([JZ] * 49, MIXED[:count] + "NT"), count).leave())


def interrupted_loop(turn: int, turns: int) -> Run:
    program = Program("start", NOP, "at", NOP, (JZ, "start"), SYSCALL, 2 * PAGE, "handler", NOP,
                      IRET)
    program.run.filter().psb().enable()
    program.follow("T " * (turn - 1)).step(NOP).transfer(program.labels["handler"])
    return program.follow("at " + "T " * (turns - turn) + "N off")


def turns() -> Iterator[str]:
    about = ("An interrupt comes on turn {} of a loop of {}. Its address is passed on every turn, "
             "so the bits before its FUP say which.")
    for turn in 1, 2, 3, 7, 8:
        yield vector(f"async/turn-{turn}", about.format(turn, 8), "FUP-2",
                     interrupted_loop(turn, 8))
    for turn in 1, 2, 6, 7, 8:
        yield vector(f"tnt/interrupt-on-turn-{turn}", about.format(turn, turn + 2),
                     "FUP-2 PKT-TNT-5", interrupted_loop(turn, turn + 2))


def nested(depth: int, choices: str, lost: int = 0) -> Run:
    """Each function calls the next, and returns. `lost` calls that never return come first."""
    lines = [line for n in range(lost) for line in skip(CALL, f"l{n}")]
    lines += [(CALL, "f1"), "end", code.SYSCALL]
    for n in range(1, depth):
        lines += [f"f{n}", (CALL, f"f{n + 1}"), RET]
    return Program(*lines, f"f{depth}", RET).follow(choices + " off")


def depths() -> Iterator[str]:
    yield vector("ret/depth-63", "63 nested calls all return by bits.", "RET-3",
                 nested(63, "ret " * 63))
    yield vector("ret/depth-64", "64 nested calls all return by bits.", "RET-3",
                 nested(64, "ret " * 64))
    yield vector("ret/depth-65", "Of 65 nested calls the newest 64 return by bits and the oldest "
                 "by a TIP.", "RET-3", in_long_tnts(nested(65, "ret " * 64 + "end"), 47, 17))
    yield vector("ret/depth-64-above-1000", "64 nested calls return by bits above 1,000 that never "
                 "return.", "RET-3", in_long_tnts(nested(64, "ret " * 64, 1000), 47, 17),
                 comments=False)


def files() -> Iterator[File]:
    yield File("flow/bits", __doc__, [*opcodes(), *bit_order(), *turns(), *depths()])
