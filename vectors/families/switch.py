"""A FUP starts a walk only while tracing is enabled. Each way of turning tracing off or on is
followed by events that show which of the two a decoder believes."""
from collections.abc import Callable, Iterator

from .lib import code, events
from .lib.packets import tnt
from .lib.run import PAGE, Run
from .lib.vector import File, vector

OUTSIDE = 9 * PAGE  # of the filter range; there is no code
Step = Callable[[Run], object]


def interrupt_out_of_range(run: Run) -> None:
    events.label(run.start().conditional().step(code.NOP))
    run.transfer(OUTSIDE, disables=True).abandon()


WAYS_OFF: dict[str, tuple[str, Step]] = {
    "direct-jump": ("a direct jump out of the range",
                    lambda run: run.start().conditional().step(code.NOP).leave_range(code.JMP)),
    "direct-call": ("a direct call out of the range",
                    lambda run: run.start().conditional().step(code.NOP).leave_range(code.CALL)),
    "indirect-jump": ("an indirect jump out of the range",
                      lambda run: run.start().conditional().step(code.NOP).leave_range()),
    "interrupt": ("an interrupt to a handler outside the range", interrupt_out_of_range),
    "psb": ("a first PSB+ with no FUP", Run.psb),
    "later-psb": ("a later PSB+ with no FUP",
                  lambda run: run.start().conditional().step(code.NOP).leave_range().psb()),
}


def begin_unseen(run: Run) -> None:
    run.in_transaction = True
    run.report(run.transaction())


WHILE_OFF: dict[str, tuple[str, str, Step]] = {
    "exstop": ("an EXSTOP and its FUP start no walk", "FUP-7",
               lambda run: events.pause(run, OUTSIDE + 0x10)),
    "block": ("a BEP and its FUP start no walk", "FUP-8",
              lambda run: events.block(run, OUTSIDE + 0x10)),
    "cfe": ("a CFE and its FUP start no walk", "FUP-9", lambda run: events.bind(
        run, *events.cause(run, events.INTR, 32, ipbit=1), at=OUTSIDE + 0x10)),
    "tsx": ("a MODE.TSX needs no FUP", "TSX-2", begin_unseen),
}


def off(way: Step, event: str) -> Run:
    run = Run(cr3=0x5000, events=event == "cfe").filter()
    way(run)
    WHILE_OFF[event][2](run)
    run.enable(run.fresh()).step(code.NOP).conditional()
    if run.in_transaction:
        events.commit(run)
    events.interrupt(run.step(code.NOP))
    return run.step(code.NOP).leave()


def meet_missing_code(run: Run) -> Run:
    run.needs |= {"errors", "recovery"}
    run.start().conditional().branch(to=OUTSIDE)
    run.expect("maybe", ip=OUTSIDE)
    run.flow += ["error", "gap"]
    run.send(tnt("T"))
    run.ip = run.fresh(1)
    return run


def psb_after_error(run: Run) -> None:
    meet_missing_code(run).send_ip("tip", run.ip)
    run.psb()


def psb_after_untraced_gap(run: Run) -> None:
    meet_missing_code(run).send_ip("tip.pgd", None)
    run.send_ip("tip.pge", OUTSIDE + 0x10)
    run.send(tnt("T"))
    run.psb()


def pge_after_error(run: Run) -> None:
    meet_missing_code(run).send_ip("tip.pgd", None)
    run.psb(enabled=False).enable()


WAYS_ON: dict[str, tuple[str, str, Step]] = {
    "pge": ("a TIP.PGE", "EN-2", lambda run: run.psb().enable()),
    "overflow": ("an OVF and its FUP", "OVF-2", lambda run: run.start().branch().overflow()),
    "overflow-while-off": ("an OVF that swallowed the TIP.PGE", "OVF-2",
                           lambda run: run.start().leave().overflow()),
    "pge-after-overflow": ("an OVF and a TIP.PGE", "OVF-2",
                           lambda run: run.start().branch().overflow(enabled=False).enable()),
    "psb-after-error": ("an error and a PSB+", "PSB-5", psb_after_error),
    "psb-after-untraced-gap": ("an error, a TIP.PGD, a TIP.PGE into missing code and a PSB+",
                               "PSB-5", psb_after_untraced_gap),
    "pge-after-error": ("an error, a PSB+ with no FUP and a TIP.PGE", "PSB-5", pge_after_error),
}


def transaction(run: Run) -> None:
    events.begin(run)
    events.commit(run.step(code.NOP))


WHILE_ON: dict[str, tuple[str, str, Step]] = {
    "interrupt": ("an interrupt", "FUP-3", events.interrupt),
    "tsx": ("a transaction", "FUP-4", transaction),
    "exstop": ("an EXSTOP", "FUP-7", events.pause),
    "fault": ("a fault with a CFE", "FUP-10", events.fault),
}


def on(way: Step, event: str) -> Run:
    run = Run(cr3=0x5000, events=event == "fault")
    way(run)
    if event == "tsx":
        run.expect("mode.tsx", intx=0)
    WHILE_ON[event][2](run.step(code.NOP, code.NOP))
    return run.step(code.NOP).conditional().leave()


def vectors() -> Iterator[str]:
    for name, (text, way) in WAYS_OFF.items():
        for event, (what, rule, _) in WHILE_OFF.items():
            yield vector(f"switch/off-by-{name}-then-{event}", f"After {text}, {what}.",
                         f"EN-3 {rule}", off(way, event))
    for name, (text, way_rule, way) in WAYS_ON.items():
        for event, (what, rule, _) in WHILE_ON.items():
            yield vector(f"switch/on-by-{name}-then-{event}",
                         f"After {text}, the first packets are those of {what}, and the walk leads "
                         "to it.", f"FUP-2 {rule} {way_rule}", on(way, event))


def files() -> Iterator[File]:
    yield File("context/switch", __doc__, vectors())
