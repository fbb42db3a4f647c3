"""Instructions, and the image that holds them."""
from collections.abc import Iterator
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Insn:
    data: bytes
    text: str
    # How it is traced: other, jump, call, conditional, indirect-jump, indirect-call, return, far.
    kind: str = "other"
    displacement_size: int = 0  # of a relative branch; `data` ends with room for it
    target: int = 0
    count: int = 1  # of a run of equal instructions

    @property
    def size(self) -> int:
        return len(self.data) * self.count

    def leading_to(self, target: int, ip: int) -> "Insn":
        """This relative branch, as it stands at `ip`."""
        size = self.displacement_size
        displacement = (target - ip - self.size).to_bytes(size, "little", signed=True)
        return replace(self, data=self.data[:-size] + displacement, target=target,
                       text=f"{self.text} {target:x}")


def insn(code: str, text: str, kind: str = "other", displacement_size: int = 0) -> Insn:
    return Insn(bytes.fromhex(code) + bytes(displacement_size), text, kind, displacement_size)


NOP = insn("90", "nop")
HLT = insn("f4", "hlt")
JZ = insn("74", "jz", "conditional", 1)
JMP = insn("e9", "jmp", "jump", 4)
CALL = insn("e8", "call", "call", 4)
JMP_RAX = insn("ffe0", "jmp rax", "indirect-jump")
CALL_RAX = insn("ffd0", "call rax", "indirect-call")
RET = insn("c3", "ret", "return")
FAR_JMP = insn("ff28", "jmp far [rax]", "far")
SYSCALL = insn("0f05", "syscall", "far")
SYSENTER = insn("0f34", "sysenter", "far")
SYSRET = insn("480f07", "sysretq", "far")
IRET = insn("48cf", "iretq", "far")
UIRET = insn("f30f01ec", "uiret", "far")
VMLAUNCH = insn("0f01c2", "vmlaunch", "far")
MOV_CR3 = insn("0f22d8", "mov cr3, rax")
VMPTRLD = insn("0fc730", "vmptrld [rax]")
PTWRITE = insn("f30faee0", "ptwrite eax")
PTWRITE_64 = insn("f3480faee0", "ptwrite rax")
XBEGIN = insn("c7f800000000", "xbegin")
XEND = insn("0f01d5", "xend")
MWAIT = insn("0f01c9", "mwait")
CLI = insn("fa", "cli")
STI = insn("fb", "sti")


@dataclass
class Image:
    """Code by address. A small hole is filled with HLTs, and a larger one ends a section."""
    code: dict[int, Insn] = field(default_factory=dict)
    cuts: set[int] = field(default_factory=set)  # a section starts here, even inside an instruction
    cr3: int = 0

    def put(self, address: int, instruction: Insn) -> None:
        assert self.code.setdefault(address, instruction) == instruction, hex(address)

    def pieces(self) -> Iterator[tuple[int, Insn]]:
        """What the sections hold, in order. Code inside another instruction is left out."""
        end = -1
        for address, instruction in sorted(self.code.items()):
            if address < end:
                continue
            if 0 < address - end <= 8 and end > 0 and address not in self.cuts:
                yield end, replace(HLT, count=address - end)
            end = address + instruction.size
            starts = [address, *sorted(cut for cut in self.cuts if address < cut < end)]
            for start, stop in zip(starts, [*starts[1:], end]):
                text = instruction.text if start == address else "the same instruction goes on"
                yield start, replace(instruction, text=text,
                                     data=instruction.data[start - address:stop - address])

    def sections(self) -> list[list[tuple[int, Insn]]]:
        sections: list[list[tuple[int, Insn]]] = []
        end = -1
        for address, piece in self.pieces():
            if address != end or address in self.cuts:
                sections.append([])
            sections[-1].append((address, piece))
            end = address + piece.size
        return sections
