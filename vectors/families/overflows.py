"""An overflow after each packet of one run, and each packet that may come before the flow goes
on."""
from collections.abc import Callable, Iterator

from .lib import code, events
from .lib.packets import packet
from .lib.run import PAGE, Run
from .lib.vector import File, vector

OUTSIDE = 9 * PAGE
Step = Callable[[Run], object]


def half_an_interrupt(run: Run) -> None:
    """A FUP whose TIP never comes proves nothing (OVF-6)."""
    proven = run.proven
    run.step(code.NOP).send_ip("fup", run.ip)
    run.proven = proven


def optional_enable(run: Run) -> None:
    """A decoder may read the OVF before it reports the TIP.PGE."""
    run.enable(run.fresh(), with_mode=False)
    run.flow[-1] = f"{run.flow[-1]} optional=1"


# Each step goes on from those before it, but the first and the one that is cut in half stand alone.
STEPS: dict[str, tuple[str, Step]] = {
    "psb": ("the first PSB+", Run.start),
    "tnt": ("a TNT", lambda run: run.step(code.NOP).conditional()),
    "tip": ("the TIP of a call",
            lambda run: run.step(code.NOP).branch(code.JMP).branch(code.CALL_RAX)),
    "fup": ("a FUP that waits for its TIP", half_an_interrupt),
    "transfer": ("an asynchronous transfer", lambda run: events.interrupt(run.step(code.NOP))),
    "iret": ("the TIP of an IRET", lambda run: run.step(code.NOP).branch(code.IRET)),
    "second-psb": ("a later PSB+", Run.psb),
    "pgd": ("a TIP.PGD", lambda run: run.conditional().branch(code.RET).leave()),
    "mode": ("a MODE.Exec that waits for its TIP.PGE", lambda run: run.send(run.mode())),
    "pge": ("a TIP.PGE", optional_enable),
}


def finish(run: Run) -> Run:
    if not run.enabled:
        run.enable().expect_mode()
    return run.step(code.NOP).conditional(False).step(code.NOP).branch().leave()


def after(last: str, enabled: bool) -> Run:
    run = Run().filter()
    run.judges_state = False
    if last != "psb":  # Some decoders cannot start at the FUP of a PSB+, and would see no more.
        run.psb().enable()
    for name in list(STEPS)[:list(STEPS).index(last) + 1]:
        if name not in ("psb", "fup") or name == last:
            STEPS[name][1](run)
    if run.enabled:
        run.step(code.NOP).branch(code.JMP)
    return finish(run.overflow(enabled=enabled))


def sleep_outside(run: Run) -> None:
    run.report(packet("mwait", hints=0x21, ext=1), ip=OUTSIDE)
    run.report(packet("pwre", hw=0, cstate=2, substate=1))
    events.pause(run, OUTSIDE)
    run.report(packet("cbr", ratio=21))
    run.report(packet("pwrx", last=5, deepest=6, wake=1))


WHILE_OFF: dict[str, tuple[str, Step]] = {
    "pip": ("a PIP", lambda run: run.report(packet("pip", cr3=0x9000, nr=0))),
    "vmcs": ("a VMCS packet", lambda run: run.report(events.new_vmcs(run))),
    "tsx": ("a MODE.TSX", lambda run: run.report(run.transaction())),
    "exstop": ("an EXSTOP", lambda run: run.report(packet("exstop", ipbit=0))),
    "exstop-fup": ("an EXSTOP and its FUP", lambda run: events.pause(run, OUTSIDE)),
    "sleep": ("a whole sleep", sleep_outside),
    "block": ("a block and its FUP", lambda run: events.block(run, OUTSIDE)),
    "cfe": ("a CFE and its FUP", lambda run: events.bind(
        run, *events.cause(run, events.INTR, 32, ipbit=1), at=OUTSIDE)),
}


def vectors() -> Iterator[str]:
    for name, (text, _) in STEPS.items():
        for state, rules in ("enabled", "OVF-2 FUP-12"), ("disabled", "OVF-3"):
            yield vector(f"overflow/after-{name}-{state}", f"An overflow follows {text}. Tracing "
                         f"is {state} when it ends.",
                         f"{rules} OVF-6 OVF-1 DIS-38" + " DIS-40" * (name == "fup"),
                         after(name, state == "enabled"))
    for name, (text, step) in WHILE_OFF.items():
        run = Run().filter()
        run.judges_state = False
        run.start().step(code.NOP).conditional().step(code.NOP).branch(code.JMP)
        step(run.overflow(enabled=False))
        yield vector(f"overflow/disabled-with-{name}", "An overflow ends outside the filter range. "
                     f"Flow resumes at the TIP.PGE after {text}.", "OVF-3 EN-3", finish(run))


def files() -> Iterator[File]:
    yield File("sync/overflow-places", __doc__, vectors())
