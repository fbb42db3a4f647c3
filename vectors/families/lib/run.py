"""A run of a program, and what a processor sends for it.

A script says what happens, step by step. Each step adds the code that it needs, the packets that
the rules call for, and the records that a decoder must give. So the answer is known without any
decoder.
"""
from dataclasses import dataclass

from . import code, packets
from .code import Image, Insn
from .packets import Packet, packet, record

PAGE = 0x1000
FULL_TNT = 6


@dataclass
class Ran:
    """An instruction in the flow."""
    ip: int
    insn: Insn
    led_by: int  # how many flow packets there are up to the one that led here
    proved_by: int  # the number, from 0, of the flow packet that shows that it ran
    kind: str = "insn"
    fields: str = ""


class Run:
    def __init__(self, ip: int = PAGE, bits: int = 64, cr3: int = 0, events: bool = False):
        """With a `cr3` the kernel is traced. With `events`, event tracing is on."""
        self.ip, self.bits, self.cr3, self.events = ip, bits, cr3, events
        self.image = Image()
        self.other_images: list[Image] = []
        self.trace: list[Packet] = []
        self.flow: list[Ran | str] = []
        self.needs = {"event-trace"} if events else set()
        self.config: dict[str, object] = {}

        self.enabled = self.in_guest = self.in_transaction = self.interrupt_flag = False
        self.states_transaction = False  # whether each PSB+ has a MODE.TSX
        self.judges_state = True  # whether the flow repeats what a PSB+ says
        self.compresses_addresses = False
        self.mode_is_stated = False  # since the last PSB or overflow
        self.calls: list[int] = []  # the return addresses to which a RET may be compressed
        self.last_ip: int | None = 0
        self.outcomes = ""  # of the TNT that has not been sent yet
        self.flow_packets: list[int] = []  # their places in `trace`
        self.transfers: dict[int, int] = {}  # the place of an event's TIP, and that of its FUP
        self.proven = 0  # how much of `flow` a packet has confirmed
        self.ends: dict[int, int] = {}  # of the code on each page
        self.serial = 0

    def number(self) -> int:
        """Another each time, so that no payload can pass for an earlier one."""
        self.serial += 1
        return self.serial

    def filter(self, low: int = PAGE, high: int = 8 * PAGE - 1) -> "Run":
        self.config["filter"] = [f"{low:#x}-{high:#x}"]
        return self

    # Packets.

    def flush(self) -> None:
        """Sends the TNT that is being filled."""
        if self.outcomes:
            self.flow_packets.append(len(self.trace))
            self.trace.append(packets.tnt(self.outcomes))
            self.outcomes = ""

    def send(self, *sent: Packet) -> None:
        self.flush()
        self.trace += sent
        self.mode_is_stated |= any(each.kind == "mode.exec" for each in sent)
        self.needs |= {packets.FEATURES[each.kind] for each in sent
                       if each.kind in packets.FEATURES}

    def report(self, sent: Packet, **more: int) -> None:
        """Sends a packet that is also an event in the flow."""
        self.send(sent)
        self.expect(sent.kind, **sent.fields, **more)

    def expect(self, kind: str, **fields: int) -> None:
        self.flow.append(record(kind, **fields))

    def send_ip(self, kind: str, address: int | None, ipbytes: int = 0) -> None:
        if address is not None:
            short = self.compresses_addresses and self.last_ip is not None
            forms = [ipbytes] if ipbytes else [1, 2, 3, 6] if short else [3, 6]
            ipbytes = next(form for form in forms if address == packets.rebuild(
                form, packets.payload_of(form, address), self.last_ip or 0))
            self.last_ip = address
        self.send(packets.ip_packet(kind, ipbytes, address or 0))
        self.flow_packets.append(len(self.trace) - 1)
        self.proven = len(self.flow)

    def send_outcome(self, taken: bool) -> None:
        for each in self.flow[self.proven:]:
            if isinstance(each, Ran):
                each.proved_by = len(self.flow_packets)
        self.outcomes += "T" if taken else "N"
        self.proven = len(self.flow)
        if len(self.outcomes) == FULL_TNT:
            self.flush()

    # State.

    def mode(self) -> Packet:
        flag = {"if": int(self.interrupt_flag)} if self.events else {}
        return packet("mode.exec", 0, "", csl=int(self.bits == 64), csd=int(self.bits == 32),
                      **flag)

    def paging(self) -> Packet:
        return packet("pip", cr3=self.cr3, nr=int(self.in_guest))

    def transaction(self, abort: bool = False) -> Packet:
        if self.in_transaction or abort:
            self.needs.add("tsx")
        return packet("mode.tsx", intx=int(self.in_transaction), abort=int(abort))

    def expect_mode(self) -> None:
        flag = {"if": int(self.interrupt_flag)} if self.events else {}
        self.expect("mode.exec", bits=self.bits, **flag)

    def expect_state(self) -> None:
        if self.judges_state:
            self.expect_mode()
            if self.cr3:
                self.expect("pip", **self.paging().fields)
            if self.states_transaction or self.in_transaction:
                self.expect("mode.tsx", intx=int(self.in_transaction))

    def open_psb(self) -> None:
        self.send(packet("psb"))
        self.last_ip, self.mode_is_stated = 0, False
        self.calls.clear()

    def psb(self, *first: Packet, enabled: bool | None = None) -> "Run":
        """A PSB+, which starts with the packets given. At the start of a trace, say `enabled`."""
        self.enabled = self.enabled if enabled is None else enabled
        self.open_psb()
        self.send_status(*first)
        if self.cr3:
            self.send(self.paging())
        if self.enabled:
            self.send(self.mode())
            if self.states_transaction or self.in_transaction:
                self.send(self.transaction())
            self.send_ip("fup", self.ip)
            self.expect_state()
        self.send(packet("psbend"))
        return self

    def send_status(self, *sent: Packet) -> None:
        """Sends packets that bind to no instruction. Those that are events go into the flow."""
        for each in sent:
            self.send(each)
            if each.kind in ("cbr", "mnt", "vmcs"):
                repeat = f" * {each.count}" if each.count > 1 else ""
                self.flow.append(record(each.kind, **each.fields) + repeat)

    def start(self, *status: Packet) -> "Run":
        return self.psb(*status, enabled=True)

    def enable(self, at: int | None = None, with_mode: bool = True, ipbytes: int = 0) -> "Run":
        self.ip = self.ip if at is None else at
        if with_mode:
            self.send(self.mode())
        self.send_ip("tip.pge", self.ip, ipbytes)
        self.expect("enabled", ip=self.ip)
        self.expect_state()
        self.enabled, self.proven = True, len(self.flow)
        return self

    # Code.

    def place(self, insn: Insn) -> None:
        self.image.put(self.ip, insn)
        page = self.ip // PAGE
        self.ends[page] = max(self.ends.get(page, 0), self.ip + insn.size)

    def fresh(self, page: int | None = None, after: Insn | None = None) -> int:
        """An address with no code yet, one byte past what is there or about to be put there."""
        page = self.ip // PAGE if page is None else page
        end = self.ends.get(page, page * PAGE - 1)
        return max(end, self.ip + (after.size if after else 0) if page == self.ip // PAGE
                   else 0) + 1

    def step(self, *instructions: Insn) -> "Run":
        """Runs instructions, without their packets."""
        for insn in instructions:
            self.place(insn)
            sent = len(self.flow_packets) + bool(self.outcomes)
            self.flow.append(Ran(self.ip, insn, sent, sent))
            self.ip += insn.size
            if insn.kind == "indirect-call" or insn.kind == "call" and insn.target != self.ip:
                self.calls.append(self.ip)  # RET-2
        return self

    def aim(self, insn: Insn, to: int | None) -> tuple[Insn, int]:
        to = self.fresh(after=insn) if to is None else to
        return insn.leading_to(to, self.ip) if insn.displacement_size else insn, to

    # Transfers.

    def conditional(self, taken: bool = True) -> "Run":
        insn, target = self.aim(code.JZ, None)
        self.step(insn)
        self.send_outcome(taken)
        self.ip = target if taken else self.ip
        return self

    def branch(self, insn: Insn = code.JMP_RAX, to: int | None = None, ipbytes: int = 0) -> "Run":
        """A direct branch, or one that sends a TIP."""
        insn, to = self.aim(insn, to)
        self.step(insn)
        if not insn.displacement_size:
            self.send_ip("tip", to, ipbytes)
        if insn.kind == "return":
            self.calls.clear()  # No real trace compresses a RET to an older call then (RET-5).
        self.ip = to
        return self

    def compressed_return(self, insn: Insn = code.RET) -> "Run":
        self.needs.add("ret-compression")
        self.step(insn)
        self.send_outcome(True)
        self.ip = self.calls.pop()
        return self

    def disable(self, to: int | None = None, ipbytes: int = 0, **fields: int) -> None:
        self.send_ip("tip.pgd", to, ipbytes)
        self.expect("disabled", **fields, **({} if to is None else {"to": to}))
        self.enabled, self.proven = False, len(self.flow)
        self.calls.clear()  # RET-10

    def leave_range(self, insn: Insn = code.JMP_RAX, to: int = 9 * PAGE, ipbytes: int = 0) -> "Run":
        if insn.displacement_size:
            self.needs.add("filter")
        self.step(self.aim(insn, to)[0])
        self.disable(to, ipbytes)
        return self

    def leave(self) -> "Run":
        """Goes to the privilege level that is not traced."""
        if self.in_transaction:
            return self.transfer(None, abort=True)
        self.step(code.SYSRET if self.cr3 else code.SYSCALL if self.bits == 64 else code.SYSENTER)
        self.disable()
        return self

    def transfer(self, to: int | None, *between: Packet, abort: bool = False,
                 disables: bool = False, has_code: bool = True) -> "Run":
        """An event before the next instruction. With no `to` it leaves the traced context."""
        if abort:
            self.in_transaction = False
            self.report(self.transaction(abort=True))
        self.send_ip("fup", self.ip)
        self.send_status(*between)
        if to is None or disables:
            self.disable(to, ip=self.ip)
        else:
            self.send_ip("tip", to)
            self.transfers[self.flow_packets[-1]] = self.flow_packets[-2]
            self.expect("async", ip=self.ip, to=to, abort=int(abort))
            self.proven = len(self.flow)
            if has_code and to != self.ip:
                self.abandon()
            self.ip = to
        return self

    def abandon(self) -> None:
        """The flow goes on elsewhere, but a decoder may still read the instruction here."""
        if self.ip not in self.image.code:
            self.place(code.HLT)

    def lose_track(self, branch: Insn = code.JMP_RAX) -> None:
        """What no packet has confirmed becomes a tail, up to a branch whose packet never comes."""
        self.step(branch)
        tail = [each for each in self.flow[self.proven:] if isinstance(each, Ran)]
        for each in tail:
            each.kind = "maybe"
        self.flow[self.proven:] = tail

    def overflow(self, *between: Packet, enabled: bool = True) -> "Run":
        """An overflow, and whether tracing is on when it ends."""
        if self.enabled:
            self.lose_track()
        self.report(packet("ovf"))
        self.send_status(*between)
        self.calls.clear()  # RET-9
        self.last_ip, self.mode_is_stated = None, False  # Decoders differ on last IP here (IP-6).
        self.ip, self.enabled, self.proven = self.fresh(), enabled, len(self.flow)
        if enabled:
            self.send_ip("fup", self.ip)
            self.expect_state()
        return self
