"""A timing or status packet changes nothing but what it states. Each stands in each place, once
with the other state clear and once with it set. The clock and all the state are judged after it."""
from collections.abc import Callable, Iterator

from .lib import code, events
from .lib.clock import Clock, bound_time
from .lib.packets import Packet, cyc, packet
from .lib.run import Run
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

Make = Callable[[Run, Clock], list[Packet]]
PACKETS: dict[str, tuple[str, Make]] = {
    "tsc": ("TSC and TMA", lambda run, clock: clock.next_tsc()),
    "mtc": ("MTC", lambda run, clock: [clock.next_mtc()]),
    "cyc": ("CYC", lambda run, clock: [cyc(13)]),
    "cbr": ("CBR", lambda run, clock: [packet("cbr", ratio=clock.nominal + 3)]),
    "mnt": ("MNT", lambda run, clock: [packet("mnt", payload=0x1d0d01f3230699a1)]),
    "pip": ("PIP", lambda run, clock: [run.paging()]),
    "vmcs": ("VMCS", lambda run, clock: [packet("vmcs", pointer=0x7001000)]),
    "mode": ("MODE.Exec", lambda run, clock: [run.mode()]),
    "tsx": ("MODE.TSX", lambda run, clock: [run.transaction()]),
}
USUAL_STATUS = ["tsc", "cbr", "pip", "mode", "tsx", "fup"]


def begin(is_set: bool, in_transaction: bool) -> tuple[Run, Clock]:
    run, clock = Run(cr3=0x5000, events=is_set), Clock()
    run.config |= clock.config()
    run.enabled, run.in_transaction = True, in_transaction
    run.in_guest = run.interrupt_flag = is_set
    run.needs |= {"vmx"} if is_set else set()
    return run, clock


def psb(run: Run, clock: Clock, last: str = "fup") -> None:
    run.open_psb()
    for name in [*(each for each in USUAL_STATUS if each != last), last]:
        if name == "fup":
            run.send_ip("fup", run.ip)
        elif name == "cbr":
            run.send_status(packet("cbr", ratio=clock.nominal))
        elif name != "tsx" or run.states_transaction or run.in_transaction:
            run.send_status(*PACKETS[name][1](run, clock))
    run.send(packet("psbend"))
    run.expect_state()


def two_branches(run: Run) -> Run:
    return run.step(code.NOP).branch().conditional()


def finish(run: Run, clock: Clock) -> Run:
    """More branches and an MTC, so that a spoiled clock or state shows."""
    dated = [cyc(13)] if any(each.kind == "cyc" for each in run.trace) else []
    two_branches(run).branch().send(*dated, clock.next_mtc())
    run.conditional().branch().step(code.NOP).leave()
    if dated:
        run.send(*dated, clock.next_mtc())
    return bound_time(run)


def while_enabled(run: Run, make: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP).branch().send_status(*make())


def while_disabled(run: Run, make: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP).leave().send_status(*make())
    run.enable(run.fresh())


PLACES: dict[str, tuple[str, str, str, Callable[[Run, Callable[[], list[Packet]]], None]]] = {
    "enabled": ("between two branches", "", "mtc tsc cyc cbr mnt", while_enabled),
    "async": ("between a FUP and its TIP", "FUP-17", "mtc cyc cbr pip mode vmcs",
              lambda run, make: events.interrupt(run.step(code.NOP), *make())),
    "async-pgd": ("between a FUP and its TIP.PGD", "FUP-17", "mtc cyc cbr",
                  lambda run, make: events.untraced_interrupt(run.step(code.NOP), *make())),
    "abort": ("between the FUP and the TIP of an abort", "FUP-17", "mtc cyc",
              lambda run, make: events.abort(run.step(code.NOP), *make())),
    "disabled": ("while tracing is disabled", "EN-3", "mtc tsc cyc cbr pip vmcs mnt",
                 while_disabled),
}
STATES = {"clear": "outside any guest", "set": "in a guest, with IF set"}


def in_flow() -> Iterator[str]:
    for place, (where, rule, names, play) in PLACES.items():
        for name in names.split():
            for state, how in STATES.items():
                # An interrupt or a change of context would abort a transaction.
                inside = place == "abort" or place == "enabled" and state == "set"
                run, clock = begin(state == "set", inside)
                psb(run, clock)
                play(two_branches(run), lambda: PACKETS[name][1](run, clock))
                run.needs |= {"vmx"} if name == "vmcs" else set()
                binds = rule == "FUP-17" and name in ("pip", "mode", "vmcs")
                yield vector(f"kept/{name}-{place}-{state}", f"{PACKETS[name][0]} {where}, {how}.",
                             f"{'FUP-16' if binds else rule} TIME-7", finish(run, clock))


def last_in_psb() -> Iterator[str]:
    for which in "first", "later":
        for name in *PACKETS, "fup":
            for state, how in STATES.items():
                run, clock = begin(state == "set", state == "set")
                run.states_transaction = True
                run.needs |= {"vmx"} if name == "vmcs" else set()
                if which == "later":
                    psb(run, clock)
                    two_branches(run).step(code.NOP)
                psb(run, clock, last=name)
                text = PACKETS[name][0] if name in PACKETS else "its FUP"
                yield vector(f"kept/{which}-psb-ends-with-{name}-{state}",
                             f"The {which} PSB+ ends with {text}, {how}.",
                             "PSB-3 PSB-4 TIME-7" + " PKT-MNT-2" * (name == "mnt"),
                             finish(run, clock), RECOMMENDED if name == "mnt" else REQUIRED)


def files() -> Iterator[File]:
    yield File("events/status-packets", __doc__, in_flow())
    yield File("sync/psb-last-packet", """Each packet of a PSB+ states one thing and leaves the rest
        alone. It comes last here, so that no later packet can put right what it spoils.""",
               last_in_psb())
