"""Packets that do not steer the flow, put between those that do. Their payloads read as TNTs and a
flow packet follows each, so a decoder that takes one for the wrong size loses the flow."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .lib import code, events
from .lib.clock import Clock
from .lib.packets import Packet, cyc, packet
from .lib.run import PAGE, Run
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

SIXES = 0x0606060606060606  # each byte is a TNT with one taken bit
TSC, TMA = packet("tsc", tsc=SIXES >> 8), packet("tma", ctc=0x606, fc=0x106)
PIP, VMCS = packet("pip", cr3=0x6060606060000, nr=0), packet("vmcs", pointer=0x606060606000)
MWAIT = packet("mwait", reserved="00000006060600060606", hints=6, ext=1)
PWRX = packet("pwrx", reserved="00000000060606", last=0, deepest=6, wake=1)
EXSTOP = packet("exstop", ipbit=0)
ALL, NOT_AFTER_FUP = "between-tnts before-tip after-fup while-off in-psb", \
    "between-tnts before-tip while-off in-psb"


@dataclass
class Passer:
    text: str
    rules: str
    packets: list[Packet]
    places: str = ALL
    needs_clocks: bool = False


def narrow_item(item: int) -> Packet:
    return packet("bip", size=5, id=item, payload=SIXES >> 32)


PASSERS = {
    "pad": Passer("A PAD", "PKT-PAD-1", [packet("pad")]),
    "pads": Passer("A run of PADs", "PKT-PAD-1 DIS-33", [replace(packet("pad"), count=11)]),
    "cbr": Passer("A CBR", "PKT-CBR-1 TIME-10", [packet("cbr", reserved="00000006", ratio=6)]),
    "mnt": Passer("An MNT", "PKT-MNT-1", [packet("mnt", payload=SIXES)], NOT_AFTER_FUP),
    "tsc": Passer("A TSC", "PKT-TSC-1", [TSC], NOT_AFTER_FUP),
    "tma": Passer("A TSC with its TMA", "PKT-TMA-1", [TSC, TMA], NOT_AFTER_FUP, True),
    "mtc": Passer("An MTC", "PKT-MTC-1", [packet("mtc", ctc=0xc2)], ALL, True),
    "cyc-1": Passer("A one-byte CYC", "PKT-CYC-1", [cyc(13)], ALL, True),
    "cyc-2": Passer("A two-byte CYC", "PKT-CYC-2", [cyc(3 << 5 | 13)], ALL, True),
    "cyc-5": Passer("A five-byte CYC", "PKT-CYC-2", [cyc(0xd5555555)], ALL, True),
    "pip": Passer("A PIP", "PKT-PIP-1", [PIP], "while-off in-psb"),
    "vmcs": Passer("A VMCS packet", "PKT-VMCS-1", [VMCS], "while-off in-psb"),
    "exstop": Passer("An EXSTOP with no FUP", "PKT-EXSTOP-1 PWR-3", [EXSTOP],
                     "between-tnts before-tip while-off"),
    "sleep": Passer("A sleep from PWRE to PWRX", "PKT-PWRX-1 PKT-PWRE-1",
                    [packet("pwre", cstate=5, substate=1), EXSTOP, packet("cbr", ratio=6), PWRX],
                    "while-off"),
    "block-8": Passer("A block of eight-byte items", "PKT-BIP-1 PKT-BBP-1 BLK-2",
                      [packet("bbp", sz=0, type=4), packet("bip", id=1, payload=SIXES),
                       packet("bep", ipbit=0)], "while-off"),
    "block-4": Passer("A block of four-byte items", "PKT-BIP-1 PKT-BBP-1 BLK-2",
                      [packet("bbp", sz=1, type=4), narrow_item(1), narrow_item(2),
                       packet("bep", ipbit=0)], "while-off"),
    "cfe": Passer("An EVD with its CFE", "PKT-EVD-1 PKT-CFE-1",
                  [packet("evd", type=0, payload=SIXES), packet("cfe", type=1, vector=14)],
                  "while-off"),
}
PLACES = {"between-tnts": ("between two TNTs", ""), "before-tip": ("between a TNT and a TIP", ""),
          "after-fup": ("between a FUP and its TIP", "FUP-17"),
          "while-off": ("while tracing is off", "EN-3"),
          "in-psb": ("in a PSB+ in mid-flow", "PSB-4 PSB-8")}


def begin(*status: Packet) -> Run:
    run = Run().filter()
    run.judges_state, run.compresses_addresses = False, True
    return run.psb(*status).enable()


def send(run: Run, sent: list[Packet]) -> None:
    for each in sent:
        if each.kind in ("pip", "exstop", "pwrx", "cfe", "evd"):
            run.report(each)
        elif each.kind == "bip":
            run.report(each, type=4)
        elif each.kind == "pwre":  # Decoders lose the fields of one with no MWAIT (DIS-21).
            run.send(each)
            run.expect("pwre")
        else:
            run.send_status(each)


def passing(passer: Passer, place: str) -> Run:
    """If a PSB+ states the time, all do."""
    has_tsc = passer.packets[0] is TSC
    clock = Clock(ticks=300, tsc=TSC.fields["tsc"] - 0x606, crystal=0x600, fast_counter=0x106)
    timed = (clock.next_tsc(0) if passer.needs_clocks else
             [packet("tsc", tsc=clock.tsc)] if has_tsc else [])
    run = begin(*timed, *[packet("cbr", ratio=24)] * passer.needs_clocks)
    run.config |= clock.config() if passer.needs_clocks else {}
    run.conditional()
    if place == "in-psb":
        run.psb(*([] if has_tsc or not timed else clock.next_tsc(300)), *passer.packets)
    if place == "between-tnts":
        send(run, passer.packets)
    run.conditional(False).step(code.NOP)
    if place == "before-tip":
        send(run, passer.packets)
    run.branch(to=2 * PAGE).step(code.NOP)
    if place == "after-fup":
        run.transfer(3 * PAGE, *passer.packets)
    if place == "while-off":
        send(run.leave_range() if passer.packets == [PIP] else run.leave(), passer.packets)
        run.enable(3 * PAGE, with_mode=False)
    return run.leave()


def unbound() -> Iterator[str]:
    for name, passer in PASSERS.items():
        for place in passer.places.split():
            where, rule = PLACES[place]
            # A processor sets the IP bit of an EXSTOP while tracing is on.
            doubt = ("PKT-MNT-2" if (name, place) == ("mnt", "in-psb") else
                     "FUP-7 PWR-4" if name == "exstop" and place != "while-off" else "")
            yield vector(f"skipped/{name}-{place}",
                         f"{passer.text} {where} leaves the flow as it is.",
                         f"{passer.rules} {rule} {doubt}", passing(passer, place),
                         RECOMMENDED if doubt else REQUIRED)


def trigger(run: Run, **count: int) -> None:
    run.step(code.NOP).send(packet("trig", 5 if count else 3, "", icntv=len(count), trbv=6,
                                   **count))
    run.expect("trig", trbv=6)


BOUND: dict[str, tuple[str, str, Callable[[Run], object]]] = {
    "pip": ("A PIP", "PKT-PIP-1", lambda run: run.step(code.MOV_CR3).report(PIP)),
    "vmcs": ("A VMCS packet", "PKT-VMCS-1", lambda run: run.step(code.VMPTRLD).report(VMCS)),
    "ptw-4": ("A four-byte PTW", "PKT-PTW-1", lambda run: events.ptwrite(run, False, SIXES >> 32)),
    "ptw-8": ("An eight-byte PTW", "PKT-PTW-1",
              lambda run: events.ptwrite(run, False, SIXES, True)),
    "sleep": ("A sleep from MWAIT to PWRX", "PKT-MWAIT-1 PKT-PWRE-1 PKT-PWRX-1",
              lambda run: events.sleep(run, MWAIT, packet("pwre", cstate=0, substate=6), PWRX)),
    "block": ("A block, after which 04 is a TNT again,", "BLK-2 PKT-BIP-1 PKT-BEP-1",
              lambda run: events.block(run.step(code.NOP), payload=SIXES, item=0)),
    "trig-3": ("A TRIG without a count", "PKT-TRIG-1 DIS-8", trigger),
    "trig-5": ("A TRIG with a count", "PKT-TRIG-1 DIS-8", lambda run: trigger(run, icnt=1)),
}


def bound() -> Iterator[str]:
    for name, (text, rules, happen) in BOUND.items():
        run = begin().conditional()
        happen(run)
        yield vector(f"skipped/{name}-in-flow",
                     f"{text} between two TNTs leaves the flow as it is.", rules,
                     run.conditional(False).step(code.NOP).leave(), RECOMMENDED if "trig" in name
                     else REQUIRED)


def files() -> Iterator[File]:
    yield File("flow/passing-packets", __doc__, [*unbound(), *bound()])
