"""Programs that are written first and then run, so that their code can run more than once."""
from dataclasses import dataclass

from . import code
from .code import Insn
from .run import PAGE, Run


@dataclass
class Split:
    """A new section starts after each of these numbers of bytes of the next instruction."""
    sizes: tuple[int, ...]


# An instruction, a relative branch with its label, a label, or the address of what follows.
Line = Insn | tuple[Insn, str] | str | int | Split


def split(*sizes: int) -> Split:
    return Split(sizes)


class Program:
    def __init__(self, *lines: Line, bits: int = 64):
        self.run = Run(bits=bits)
        self.run.judges_state, self.run.compresses_addresses = False, True
        self.labels: dict[str, int] = {}
        placed = []
        ip = PAGE
        for line in lines:
            if isinstance(line, str):
                self.labels[line] = ip
            elif isinstance(line, int):
                ip = line
            elif isinstance(line, Split):
                self.run.image.cuts |= {ip + size for size in line.sizes}
            else:
                insn, target = (line, "") if isinstance(line, Insn) else line
                placed.append((ip, insn, target))
                ip += insn.size
        for ip, insn, target in placed:
            self.run.image.put(ip, insn.leading_to(self.labels[target], ip) if target else insn)
        self.run.ip = self.labels.get("start", PAGE)

    def step(self, choices: list[str]) -> None:
        """Runs one instruction. A branch that sends a packet takes the first of the choices: T or
        N, the label of a TIP, `ret` for a compressed RET, or `off`."""
        run = self.run
        insn = run.image.code[run.ip]
        if insn.kind in ("other", "jump", "call"):
            run.step(insn)
            run.ip = insn.target or run.ip
            return
        choice = choices.pop(0)
        if insn.kind == "conditional":
            run.step(insn).send_outcome(choice == "T")
            run.ip = insn.target if choice == "T" else run.ip
        elif choice == "ret":
            run.compressed_return(insn)
        elif choice == "off":
            run.step(insn).disable()
        else:
            run.branch(insn, self.labels[choice])

    def follow(self, choices: str) -> Run:
        """Runs until the choices are used up, after a PSB+ if the trace is still empty."""
        if not self.run.trace:
            self.run.start()
        left = choices.split()
        while left:
            self.step(left)
        return self.run


def repeated(insn: Insn, count: int) -> Insn:
    return Insn(insn.data, insn.text, count=count)


def skip(insn: Insn, label: str) -> list[Line]:
    """A branch over one HLT or, if it can fall through, one NOP."""
    return [(insn, label), code.NOP if insn.kind == "conditional" else code.HLT, label]
