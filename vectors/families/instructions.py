"""The length and class of each instruction. The instructions are in opcodes.txt and forms.txt."""
import re
from collections.abc import Iterator

from .lib import code, events, table
from .lib.code import Insn
from .lib.encoding import encode
from .lib.packets import packet
from .lib.run import PAGE, Ran, Run
from .lib.vector import REQUIRED, File, vector

RETURNS = ["c3 ret", "f3c3 ret", "f2c3 ret", "c2 iw ret", "f2c2 iw ret"]
RETURNS_64 = ["48c3 ret", "4fc2 iw ret"]


def call_and_return(run: Run, call: Insn) -> None:
    """The forms of RET take turns."""
    forms = RETURNS + RETURNS_64 * (run.bits == 64)
    turn = run.number() % len(forms)
    run.branch(call, 2 * PAGE + 5 * turn).compressed_return(encode(forms[turn], run.bits))


def play(run: Run, insn: Insn) -> None:
    """Runs the instruction, with the packets that it sends."""
    if insn.kind == "conditional":
        insn, target = run.aim(insn, None)
        run.step(insn).send_outcome(True)
        run.ip = target
    elif insn.kind == "indirect-call":
        call_and_return(run, insn)
    elif insn.kind != "other":
        run.branch(insn)
    elif insn.text == "mov to cr3":
        run.step(insn).report(packet("pip", cr3=0x10000 + PAGE * run.number(), nr=0))
        run.conditional(False)
    elif insn.text == "vmptrld with a VMCS":
        run.step(insn).report(events.new_vmcs(run))
        events.interrupt(run.step(code.NOP))
    elif insn.text == "ptwrite with a PTW":
        rex = insn.data[insn.data.index(b"\x0f\xae") - 1]
        events.ptwrite(run, False, wide=rex & 0xf8 == 0x48, insn=insn)
        run.conditional(False)
    else:
        run.step(insn)


def in_a_row(run: Run, instructions: list[Insn]) -> None:
    run.psb().enable()
    for insn in instructions:
        play(run, insn)
    run.conditional().leave()


def each_before_a_fault(run: Run, instructions: list[Insn]) -> None:
    """Each ends a section, and the fetch after it faults."""
    starts = [PAGE + 0x40 * (i + 1) - insn.size for i, insn in enumerate(instructions)]
    run.psb().enable(starts[0])
    for insn, to in zip(instructions, [*starts[1:], 3 * PAGE]):
        run.step(insn).transfer(to, has_code=False)
    run.leave()


def past_invalid(run: Run, instructions: list[Insn]) -> None:
    run.needs.add("errors")
    in_a_row(run, instructions)
    run.flow[1:] = [f"maybe ip={PAGE:#x}", "error", "gap"]


RUNS = {"in-a-row": in_a_row, "each-before-a-fault": each_before_a_fault, "invalid": past_invalid}


def make(name: str, about: str, rules: str, level: str, bits: int, listed: list[str],
         needs: str = "", how: str = "in-a-row") -> str:
    run = Run(bits=bits).filter(PAGE, 4 * PAGE - 1)
    run.judges_state, run.compresses_addresses = False, True
    run.needs |= set(needs.split())
    RUNS[how](run, [encode(text, bits) for text in listed])
    for each in run.flow:
        if isinstance(each, Ran):
            each.fields = f" size={each.insn.size}"
    return vector(name.replace("BITS", str(bits)), about.replace("BITS", str(bits)), rules, run,
                  level)


def from_row(row: table.Row) -> str:
    entries = [re.fullmatch(r"(.*?)(?: \(([\d ]+)\))?", " ".join(text.split()))
               for text in row.values["code"].split(";")]
    return "\n".join(
        make(row.name, row.values["about"], row.rules, row.level, int(bits),
             [entry[1] for entry in entries if entry and bits in (entry[2] or bits)],
             row.values.get("needs", ""), row.values.get("run", "in-a-row"))
        for bits in row.values.get("modes", "64").split())


def addressing() -> Iterator[str]:
    for bits in 16, 32, 64:
        for prefix, suffix, how in ("", "", ""), ("67", "-67", ", with an address-size prefix"):
            has_sib = bits == 64 or (bits == 32) != bool(prefix)
            modrms = [f"{mod << 6 | rm:02x}" for mod in range(4) for rm in range(8)
                      if not (has_sib and rm == 4 and mod != 3)]
            sibs = [f"{mod << 6 | 4:02x}{sib}" for mod in range(3)
                    for sib in "c3 24 25 c5 2d 6c".split()]
            for name, text, forms in ("modrm", "ModRM", modrms), ("sib", "SIB", sibs * has_sib):
                if forms:
                    yield make(f"insn/{name}{suffix}-BITS", f"Each form of {text} byte has its own "
                               f"displacement in BITS-bit code{how}.", "INS-1", REQUIRED, bits,
                               [f"{prefix}8b /{form} mov" for form in forms])


def files() -> Iterator[File]:
    yield File("flow/insn/addressing", "A load with each form of address, in each mode.",
               addressing())
    yield from table.read("opcodes.txt", from_row)
    yield from table.read("forms.txt", from_row)
