"""Timing packets, and the bounds that they put on each instruction's time (docs/judging.md)."""
import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from .packets import Packet, packet, record
from .run import Ran, Run


@dataclass
class Clock:
    """Makes timing packets that agree with one another."""
    mtc_freq: int = 3
    nominal: int = 24  # the highest non-turbo ratio
    ticks: int = 100  # of the TSC, for each of the crystal clock
    tsc: int = 0x12345678900
    crystal: int = 0x1231
    fast_counter: int = 11

    def config(self) -> dict[str, object]:
        return {"mtc-freq": self.mtc_freq, "nom-freq": self.nominal, "cpuid-0x15.eax": 2,
                "cpuid-0x15.ebx": 2 * self.ticks}

    def advance(self, ticks: int) -> None:
        self.tsc += ticks
        edges, self.fast_counter = divmod(self.fast_counter + ticks, self.ticks)
        self.crystal += edges

    def next_tsc(self, later: int = 222) -> list[Packet]:
        """A TSC and its TMA."""
        self.advance(later)
        return [packet("tsc", tsc=self.tsc),
                packet("tma", ctc=self.crystal & 0xffff, fc=self.fast_counter)]

    def next_mtc(self) -> Packet:
        period = 1 << self.mtc_freq
        self.advance((period - self.crystal % period) * self.ticks - self.fast_counter)
        return packet("mtc", ctc=self.crystal >> self.mtc_freq & 0xff)


@dataclass
class Moment:
    """A TSC or an MTC whose time is known."""
    index: int  # in the trace
    name: str
    earliest: int
    latest: int


def whole(tsc: int, config: dict[str, object]) -> int:
    """The value with these 56 bits that is nearest to the one that a decoder is told (TIME-13)."""
    near = int(str(config.get("tsc-near", tsc)), 0)
    return near + (tsc - near + (1 << 55)) % (1 << 56) - (1 << 55)


def moments(run: Run) -> Iterator[Moment]:
    """Works out the time at each TSC and MTC, and writes the working into the MTC's comment."""
    shift, eax, ebx = (int(str(run.config.get(key, 0)))
                       for key in ("mtc-freq", "cpuid-0x15.eax", "cpuid-0x15.ebx"))
    ratio = Fraction(ebx, eax or 1)
    # A decoder may round at each MTC (TIME-17).
    slack = sum(each.kind == "mtc" for each in run.trace) if ratio.denominator > 1 else 0
    tsc = count = fast_counter = since_tma = crystal = known_bits = 0
    for index, sent in enumerate(run.trace):
        if sent.kind == "tsc":
            tsc, known_bits, count = whole(sent.fields["tsc"], run.config), 0, count + 1
            yield Moment(index, f"TSC {count}", tsc, tsc)
        elif sent.kind == "tma":
            fast_counter, crystal, since_tma = sent.fields["fc"], sent.fields["ctc"], 0
            known_bits = min(shift + 8, 16)  # those that both a TMA and an MTC hold (TIME-6)
        elif sent.kind == "mtc" and known_bits:  # one before its TMA moves nothing (TIME-8)
            since_tma += ((sent.fields["ctc"] << shift) - crystal) % (1 << known_bits)
            crystal, known_bits = sent.fields["ctc"] << shift, shift + 8
            time = tsc - fast_counter + since_tma * ratio  # TIME-7
            run.trace[index] = replace(sent, comment=f"{sent.comment}, at the TSC - {fast_counter} "
                                       f"+ {since_tma} crystal ticks of {ratio}: {int(time):#x}")
            yield Moment(index, f"MTC {sent.fields['ctc']:#x}", math.ceil(time - slack),
                         math.floor(time + slack))


def in_psb(run: Run, index: int) -> bool:
    return [each.kind for each in run.trace[:index] if each.kind.startswith("psb")][-1] == "psb"


def put_bounds(run: Run, bound: Callable[[Ran], str]) -> None:
    """Puts a record before each instruction whose bound is not that of the one before."""
    flow: list[Ran | str] = []
    last = ""
    for item in run.flow:
        if isinstance(item, Ran) and item.kind == "insn" and bound(item) not in ("", last):
            last = bound(item)
            flow.append(last)
        flow.append(item)
    run.flow = flow
    run.needs.add("time")


def bound_time(run: Run, reads_on: bool = False, to_the_end: bool = False) -> Run:
    """Decoders read ahead. So an instruction's time runs from the last TSC or MTC before the flow
    packet that led to it, to the first one after the flow packet that follows its proof.

    With `reads_on`, it runs to the last of the timing packets that stand together there, and
    those in a later PSB+ or before the FUP of an OVF count only from the next branch on. With
    `to_the_end`, a timing packet also bounds the last instructions, which no flow packet follows.
    """
    run.flush()
    known = list(moments(run))
    places = run.flow_packets
    # The FUP of a PSB+ does not stop a decoder that reads ahead.
    stops = [at for at in places if run.trace[at].kind != "fup" or not in_psb(run, at)]
    has_cycles = any(each.kind == "cyc" for each in run.trace)

    def resumes(at: int) -> bool:
        others = [each.kind for each in run.trace[:at]
                  if each.kind not in ("tsc", "tma", "mtc", "cyc")]
        return run.trace[at].kind == "fup" and others[-1] == "ovf"

    def bound(ran: Ran) -> str:
        led_by = places[ran.led_by - 1]
        if reads_on and (led_by not in stops or resumes(led_by)) and ran.led_by > 1:
            led_by = places[ran.led_by - 2]
        before = [each for each in known if each.index < led_by]
        following = [at for at in stops if at > places[ran.proved_by]]
        following = following or [places[ran.proved_by] if to_the_end else len(run.trace)]
        after = [each for each in known if each.index > following[0]]
        if reads_on and following[1:]:
            after = [each for each in after if each.index < following[1]][-1:] or after
        if not before:
            return ""
        low, high = before[-1], after[0] if after else known[-1]
        if has_cycles and not after:
            return f"time min={low.earliest:#x}  # from {low.name} on"
        if low.earliest == high.latest:
            return f"time tsc={low.earliest:#x}  # {low.name}"
        return (f"time min={low.earliest:#x} max={high.latest:#x}  # " +
                (f"{low.name}, rounded either way" if low is high
                 else f"{low.name} to {high.name}"))

    put_bounds(run, bound)
    return run


def bound_cycles(run: Run) -> Run:
    """The count runs from the CYCs before the branch or event that led to an instruction, less
    those sent with tracing off, to all CYCs before the second branch packet after its proof."""
    run.flush()
    counts = [each.fields["cycles"] if each.kind == "cyc" else 0 for each in run.trace]
    sure = list(counts)
    enabled = True
    for index, sent in enumerate(run.trace):
        enabled = sent.kind == "tip.pge" or enabled and sent.kind != "tip.pgd"
        sure[index] *= enabled
    branches = [*(at for at in run.flow_packets if run.trace[at].kind != "fup"),
                *[len(run.trace)] * 3]

    def bound(ran: Ran) -> str:
        led_by = run.flow_packets[ran.led_by - 1]
        low = sum(sure[:run.transfers.get(led_by, led_by)])
        proof = bisect_left(branches, run.flow_packets[ran.proved_by])
        high = sum(counts[:branches[proof + 2]])
        first, last = (sum(map(bool, counts[:end])) for end in (led_by, branches[proof + 2]))
        return ((record("cyc", cycles=low) if low == high else f"cyc min={low} max={high}") +
                f"  # {first} CYCs have come, and a decoder may have read {last}")

    put_bounds(run, bound)
    return run
