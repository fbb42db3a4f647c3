"""Each type of CFE in each place where it can come."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .lib import code, events
from .lib.code import Insn
from .lib.run import PAGE, Run
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

OUTSIDE = 9 * PAGE
PLACES = ("at a branch target, at the target of the one before, behind a call into another "
          "section, after a PTWRITE, and where it disables tracing")


@dataclass
class Type:
    text: str
    number: int
    vector: int = 0
    feature: str = ""
    insn: Insn | None = None  # if the event is an instruction, with a TIP of its own

    @property
    def is_later(self) -> bool:
        return self.number >= events.UINTR


TYPES = {
    "interrupt": Type("an interrupt", events.INTR, 32),
    "page-fault": Type("a page fault", events.INTR, events.PAGE_FAULT),
    "iret": Type("an IRET", events.IRET, insn=code.IRET),
    "smi": Type("an SMI", events.SMI),
    "vm-entry": Type("a VM entry", events.VMENTRY, feature="vmx", insn=code.VMLAUNCH),
    "vm-exit": Type("a VM exit", events.VMEXIT, feature="vmx"),
    "vm-exit-for-interrupt": Type("a VM exit for an interrupt", events.VMEXIT_INTR, 33, "vmx"),
    "user-interrupt": Type("a user interrupt", events.UINTR, 34, "uintr"),
    "uiret": Type("a UIRET", events.UIRET, feature="uintr", insn=code.UIRET),
    "syscall": Type("a SYSCALL", events.SYSCALL, feature="fred", insn=code.SYSCALL),
}
# These have vectors of their own for when tracing is on.
OTHER_TYPES = [Type("an INIT", events.INIT), Type("a shutdown", events.SHUTDOWN),
               Type("a software interrupt", events.SWINTR, 128, "fred")]


def happen(run: Run, kind: Type, disables: bool = False) -> None:
    if kind.insn and disables:
        events.bind(run, *events.cause(run, kind.number, ipbit=1))
        run.leave_range(kind.insn, OUTSIDE).enable(run.fresh(), with_mode=False)
    elif kind.insn:
        events.traced_instruction(run, kind.number, kind.insn)
    else:
        events.label(run, kind.number, kind.vector)
        run.transfer(None if disables or kind.number == events.SMI else run.fresh())
        if kind.number == events.SMI:  # it turns tracing off until the RSM
            run.report(*events.cause(run, events.RSM))
        if not run.enabled:
            run.abandon()
            run.enable(run.fresh())


def in_each_place(run: Run, kind: Type) -> None:
    happen(run.branch(), kind)
    happen(run, kind)
    happen(run.step(code.NOP).branch(code.CALL, 2 * PAGE).step(code.NOP, code.NOP), kind)
    events.ptwrite(run)
    happen(run, kind)
    happen(run.step(code.NOP, code.NOP), kind, disables=True)


def then_event(run: Run, kind: Type) -> None:
    events.bind(run.step(code.NOP), *events.cause(run, kind.number, ipbit=1))
    events.far_branch(run, kind.insn or code.IRET, run.mode())
    followers: list[Callable[[Run], None]] = [events.interrupt, events.pause]
    for follower in followers:
        happen(run.step(code.NOP), kind)
        follower(run)


def begin(kinds: list[Type]) -> Run:
    run = Run(events=True).filter()
    run.judges_state = False
    run.needs |= {kind.feature for kind in kinds if kind.feature}
    return run.start()


def while_off(kinds: list[Type], in_context: bool) -> Run:
    run = begin(kinds)
    for kind in kinds:
        if in_context:
            events.bind(run.leave_range(), *events.cause(run, kind.number, kind.vector, ipbit=1),
                        at=OUTSIDE + run.number())
        elif kind.vector != events.PAGE_FAULT:  # which sends nothing out of context
            run.leave().report(events.cause(run, kind.number, kind.vector)[-1])
        if not run.enabled:
            run.enable(run.fresh(), with_mode=False)
    return run.leave()


def vectors() -> Iterator[str]:
    for name, kind in TYPES.items():
        later, level = (" PKT-CFE-3", RECOMMENDED) if kind.is_later else ("", REQUIRED)
        run = begin([kind])
        in_each_place(run, kind)
        yield vector(f"event/{name}-in-each-place", f"The CFE of {kind.text} "
                     f"{'owns a FUP' if kind.insn else 'labels a transfer'} {PLACES}.",
                     ("FUP-9 EVT-2 EVT-3" if kind.insn else "FUP-10 EVT-2") + later,
                     run.conditional().leave_range(), level)
        if kind.insn:
            run = begin([kind])
            then_event(run, kind)
            yield vector(f"event/{name}-then-event", f"After the CFE and FUP of {kind.text}, its "
                         "TIP comes with a MODE.Exec, or an interrupt or a pause follows at its "
                         "target.",
                         "FUP-9 EVT-3 FUP-10" + later, run.conditional().leave_range(), level)
    for name, text, later in ("type", "older", ""), ("later-type", "later", " PKT-CFE-3"):
        kinds = [kind for kind in [*TYPES.values(), *OTHER_TYPES] if kind.is_later == bool(later)]
        yield vector(f"event/each-{name}-out-of-range", f"Outside the filter range, a CFE of each "
                     f"{text} type owns a FUP, which starts no walk.", "EVT-3 EN-3 FUP-9" + later,
                     while_off(kinds, True), RECOMMENDED if later else REQUIRED)
        yield vector(f"event/each-{name}-out-of-context", f"Out of context, a CFE of each {text} "
                     "type has IP clear and stands alone.", "EVT-3 EN-3 EVT-5" + later,
                     while_off(kinds, False), RECOMMENDED)


def files() -> Iterator[File]:
    yield File("events/event-types", __doc__, vectors())
