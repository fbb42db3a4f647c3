"""The same code is run several times, so that a decoder which caches what it has read must get the
later visits right from its cache."""
from collections.abc import Iterator

from .lib import events
from .lib.code import (CALL, CALL_RAX, FAR_JMP, HLT, IRET, JMP, JMP_RAX, JZ, NOP, PTWRITE, RET,
                       SYSCALL, SYSENTER, SYSRET, Insn, insn)
from .lib.packets import tnt
from .lib.program import Line, Program, repeated, skip, split
from .lib.run import PAGE, Run
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

JZ_NEAR, JMP_SHORT = insn("0f84", "jz", "conditional", 4), insn("eb", "jmp", "jump", 1)
ADD, CMP = insn("01d8", "add eax, ebx"), insn("83f907", "cmp ecx, 7")
AGAIN: list[Line] = [(JZ_NEAR, "start"), SYSCALL]
Row = tuple[str, str, str, Run]


def turns(*each: str) -> str:
    """The choices for a program that ends with AGAIN, given those of each turn."""
    return " T ".join(each) + " N off"


def prefixed(plain: Insn, size: int) -> Insn:
    return Insn(b"\x3e" * (size - plain.size) + plain.data, plain.text, plain.kind,
                plain.displacement_size)


def each_near_branch(bits: int) -> Run:
    """The load has another length in each mode, and so have the displacements in 16-bit code."""
    load, size = insn("a1" + "11" * (bits // 8), "mov from an absolute address"), bits // 8
    jz, call, jmp = (Insn(each.data[:-4] + bytes(size), each.text, each.kind, size)
                     for each in (JZ_NEAR, CALL, JMP))
    return Program("start", load, (jz, "on"), load, "on", load, (call, "f"), CALL_RAX, load,
                   (jmp, "end"), "f", load, RET, "end", (jz, "start"), SYSENTER,
                   bits=bits).follow(turns(*(f"{bit} ret f ret" for bit in "NTN")))


def branches() -> Iterator[Row]:
    jumps = [JZ, prefixed(JZ, 3), *(prefixed(JZ_NEAR, size) for size in (6, 7, 8, 9, 15))]
    lines = [line for each in jumps for line in skip(each, str(each.size))]
    yield ("conditional-sizes", "Conditional branches of 2 to 15 bytes go both ways on later "
           "visits, whichever way they went first.", "INS-2 INS-19",
           Program("start", *lines, *AGAIN).follow(
               turns("T N T N T N T", "N T N T N T N", "T N T N T N T")))
    calls = [insn(code, "call", "indirect-call") for code in
             ("ffd0", "ff5008", "ff1500100000", "ff94c800100000", "41ff94c800100000")]
    yield ("indirect-call-sizes", "Indirect calls of 2 to 15 bytes push the address after them on "
           "each visit.", "INS-6 RET-2 RET-1",
           Program("start", *calls, prefixed(calls[-1], 9), prefixed(calls[-1], 15), *AGAIN, "f",
                   RET,
                   "g", NOP, RET).follow(turns("f ret " * 7, "g ret " * 7)))
    yield ("direct-calls", "On each visit, forward and backward calls push, and one with "
           "displacement 0 does not.", "INS-4 RET-2 RET-1",
           Program("f", (CALL, "next"), "next", insn("58", "pop rax"), RET, "start", NOP,
                   (CALL, "f"), ADD, (CALL, "g"), *AGAIN, "g", *skip(JMP_SHORT, "on"), (CALL, "f"),
                   insn("c20800", "ret 8", "return")).follow(turns(*["ret ret ret"] * 3)))
    yield ("return-both-ways", "One RET takes a TIP on some visits and a bit on others, and so "
           "does one with a prefix and an operand.", "RET-4 RET-1",
           Program("start", (CALL, "f"), "a", (CALL, "g"), "b", *AGAIN, "f", NOP, RET, "g",
                   insn("f2c20800", "bnd ret 8", "return")).follow(turns("ret b", "a ret",
                                                                         "ret b")))
    far = [FAR_JMP, insn("ff18", "call far [rax]", "far"), insn("cb", "retf", "far"), SYSCALL,
           SYSRET, IRET, JMP_RAX]
    lines = []
    for i, each in enumerate(far):
        lines += [str(i), *[NOP] * (i % 2), each]
    yield ("far-transfers", "Far transfers and an indirect jump take a new TIP on each visit.",
           "INS-8 INS-9 INS-5",
           Program(*lines, "end", SYSRET).follow("1 2 3 4 5 6 6 5 4 3 2 1 0 end off"))
    for bits in 32, 16:
        yield (f"code-{bits}", "A loop with each kind of near branch runs three times in "
               f"{bits}-bit code, where its lengths are not those of 64-bit code.",
               "INS-2 INS-6 RET-1 MODE-1", each_near_branch(bits))
    yield ("overlapping-instructions", "A branch enters the middle of an instruction that ran "
           "before. Both readings run twice.", "INS-19 INS-1",
           Program("whole", insn("b801d801d8", "mov eax, d801d801"), JMP_RAX, "end", SYSCALL,
                   PAGE + 1, "middle", ADD, ADD).follow("middle whole middle end off"))
    yield ("entered-ever-earlier", "Each visit starts before the one before, and runs on into code "
           "that is known by then.", "INS-1 INS-3",
           Program("4", NOP, "3", *skip(JMP_SHORT, "2"), ADD, "1", CMP, "start", NOP, JMP_RAX,
                   "end", SYSCALL).follow("1 2 3 4 4 end off"))


def distances() -> Iterator[Row]:
    for bits, counts in (8, (254, 255, 256, 257, 511, 512)), (10, (1022, 1023, 1024, 1025, 2048)):
        lines: list[Line] = []
        for count in counts:
            lines += [repeated(NOP, count), *skip(JZ, str(count))]
        yield (f"runs-around-{bits}-bit-counts", f"Runs of {', '.join(map(str, counts))} "
               "instructions lead to a branch. Each is walked three times.", "INS-1 INS-2",
               Program("start", *lines, *AGAIN).follow(turns(*["T " * len(counts)] * 3)))
    yield ("run-over-16-bit-count", "A run of 65,537 instructions, which passes a call, is walked "
           "twice.", "INS-1 INS-4",
           Program("start", repeated(NOP, 65533), (CALL, "f"), "end", SYSCALL,
                   "f", NOP, NOP, JMP_RAX).follow("start end off"))
    yield ("jumps-around-16-bit-distances", "Jumps inside one section cover 32,767, 32,768 and "
           "65,540 bytes, and a conditional branch goes all the way back, three times.",
           "INS-3 INS-19",
           Program("start", (JMP, "a"), repeated(HLT, 32762), "a", *skip(JZ, "b"), (JMP, "c"),
                   repeated(HLT, 32763), "c", *skip(JZ, "d"), NOP, (JMP, "e"), repeated(HLT, 65535),
                   "e", *AGAIN).follow(turns(*["T T"] * 3)))
    lines = []
    for name in "abc":
        lines += [NOP, (JMP, name), repeated(HLT, 20000), name]
    yield ("jumps-add-up", "Three jumps of 20,000 bytes follow each other with no packet between, "
           "and a call leads back, three times.", "INS-3 INS-19",
           Program("back", (JZ, "start"), SYSCALL, "start", *lines, NOP, (CALL, "back")
                   ).follow("T T N off"))
    yield ("across-sections", "Three times, a run falls into the next section, and jumps and calls "
           "lead to sections above, below and just behind the last byte.", "CFG-1 INS-3 INS-4",
           Program("below", NOP, (JMP, "back"), 2 * PAGE, "start", NOP, ADD, split(0), CMP,
                   (JMP, "above"), "back", (CALL, "f"), NOP, (JMP_SHORT, "next"), "next", split(0),
                   *AGAIN, 4 * PAGE, "above", NOP, (JMP, "below"), "f", NOP, (JMP_SHORT, "g"), "g",
                   split(0), RET).follow(turns(*["ret"] * 3)))
    yield ("jump-over-a-section", "A jump leaves its section, and the next one comes back to it, "
           "with no packet between, three times.", "CFG-1 INS-3",
           Program("start", NOP, (JMP, "away"), "back", ADD, *AGAIN, 2 * PAGE, "away", CMP,
                   (JMP, "back")).follow(turns("", "", "")))


def split_before_event(with_fup: bool) -> Run:
    program = Program("start", NOP, split(2), CMP, NOP, split(1), (CALL, "f"), SYSCALL, "f",
                      split(2), PTWRITE, ADD, "back", RET, "handler", IRET)
    run = program.follow("")
    for last in False, True:
        while run.ip != program.labels["f"]:
            program.step([])
        events.ptwrite(run, with_fup)
        if not last:
            run.step(ADD).transfer(program.labels["handler"])
            program.follow("back")
        program.follow("ret off" if last else "start")
    return run


def split_code() -> Iterator[Row]:
    yield ("split-direct", "A non-branch, a jump and a call each lie across the edge of a section. "
           "They run three times.", "CFG-1 INS-3 INS-4 RET-2",
           Program("start", NOP, split(1), CMP, NOP, split(2), *skip(JMP, "on"), NOP, split(4),
                   (CALL, "f"), *AGAIN, "f", RET).follow(turns(*["ret"] * 3)))
    yield ("split-traced", "Each kind of branch that takes a packet lies across the edge of a "
           "section. They run three times.", "CFG-1 INS-2 INS-6 INS-7",
           Program("start", NOP, split(3), *skip(JZ_NEAR, "a"), NOP, split(1), CALL_RAX, "b", NOP,
                   split(1), JMP_RAX, "c", NOP, split(1), SYSCALL, "d", (JZ, "start"), SYSRET, "f",
                   split(1), insn("c20800", "ret 8", "return")
                   ).follow(turns("T f ret c d", "N f b c d", "T f ret c d")))
    yield ("split-in-three", "A load, a call and a conditional branch each lie in three sections. "
           "They run twice.", "CFG-1 INS-1 INS-4",
           Program("start", split(1, 6), insn("a11122334455660000", "mov eax, [665544332211]"),
                   split(1, 2), (CALL, "f"), split(1, 5), *AGAIN, "f",
                   RET).follow(turns("ret", "ret")))
    for name, rule, what in ("", "FUP-6", "a FUP"), ("-bare", "PTW-1", "no FUP"):
        yield (f"split-before-event{name}", "The walk passes instructions that lie across the edge "
               f"of a section, and a PTWRITE with {what} that does so too.", f"CFG-1 FUP-2 {rule}",
               split_before_event(not name))


def third_visit(branch: Insn, wrong: str, is_error: bool) -> Run:
    """Two visits go well, and then the packets in `wrong` come. Two PSB+ follow."""
    compressed = branch is RET and wrong[0] in "TN"
    program = (Program((CALL, "start2"), (CALL, "start2"), *[(CALL, "start2")] * (wrong[0] == "N"),
                       NOP,
                       "start2", NOP, RET) if compressed else
               Program("start", NOP, (branch, "start") if branch is JZ else branch, NOP, SYSCALL))
    run = program.follow("ret ret" if compressed else "T T" if branch is JZ else "start start")
    while run.image.code[run.ip].kind in ("other", "call"):
        program.step([])
    after = run.ip + branch.size
    run.lose_track(run.image.code[run.ip])
    run.flow += ["error", "gap"] if is_error else ["gap"]
    run.needs |= {"errors", "recovery"} if is_error else {"recovery"}
    for word in wrong.split():
        if word in "TN":
            run.send(tnt(word))
        else:
            run.send_ip("fup" if word == "fup" else "tip",
                        {"fup": after + 1, "tip": PAGE}.get(word))
    run.send_ip("tip.pgd", None)
    required = len(run.flow)
    run.ip = 9 * PAGE
    del run.start().step(NOP).branch().leave().flow[required:]  # The very next PSB may be missed.
    return run.psb().enable(run.fresh()).step(ADD).conditional().leave()


def errors() -> Iterator[str]:
    branches = {"conditional": ("a conditional branch", JZ, "INS-2"),
                "indirect-jump": ("an indirect jump", JMP_RAX, "INS-5"),
                "indirect-call": ("an indirect call", CALL_RAX, "INS-6"),
                "return": ("a RET", RET, "INS-7")}
    faults = {  # the branches that meet it, what happens, the rules, and the packets
        "meets-tip": ("conditional", "meets a TIP", "INS-20", "tip"),
        "meets-tnt": ("indirect-jump indirect-call", "meets a TNT with no TIP", "INS-20", "T"),
        "meets-not-taken": ("return", "meets a bit that says not taken", "RET-6", "N tip"),
        "with-empty-stack": ("return", "meets a taken bit with no call open", "RET-6", "T tip"),
        "on-the-way-to-fup": (" ".join(branches), "lies on the way to a FUP", "INS-20 FUP-2",
                              "fup tip"),
        "without-address": ("indirect-jump indirect-call return", "meets a TIP with no address",
                            "EN-12 IP-3 END-5", "nowhere tip tip"),
    }
    for fault, (names, what, rules, wrong) in faults.items():
        for name in names.split():
            text, branch, rule = branches[name]
            yield vector(f"visits/{name}-{fault}", f"On its third visit {text} {what}.",
                         f"{rules} {rule}", third_visit(branch, wrong, fault != "without-address"),
                         REQUIRED if rules.startswith("INS-20") else RECOMMENDED)


def files() -> Iterator[File]:
    yield File("flow/repeated-code", __doc__, (
        vector(f"visits/{name}", about, rules, run)
        for name, about, rules, run in (*branches(), *distances(), *split_code())))
    yield File("errors/repeated-code", """Code that decoded well on its first visits meets a packet
        that does not fit on a later one.""", errors())
