"""Each packet that may come at any time stands in each place between two packets of the flow."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .lib import code, events
from .lib.clock import Clock
from .lib.packets import Packet, cyc, packet
from .lib.run import PAGE, Run
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

MANY = 80_000
PAD = packet("pad")
MNT = packet("mnt", payload=0x1d0d01f3230699a1)  # its bytes read as flow packets


@dataclass
class Filler:
    text: str
    rule: str
    make: Callable[[Run, Clock], list[Packet]]
    is_timing: bool = False


FILLERS = {
    "pad": Filler("PADs", "PKT-PAD-1", lambda run, clock: [replace(PAD, count=3)]),
    "cbr": Filler("a CBR", "TIME-10", lambda run, clock: [packet("cbr", ratio=20 + run.number())]),
    "mnt": Filler("an MNT", "PKT-MNT-1", lambda run, clock: [MNT]),
    "mtc": Filler("an MTC", "TIME-3", lambda run, clock: [clock.next_mtc()], True),
    "cyc": Filler("two CYCs", "TIME-9", lambda run, clock: [cyc(13), cyc(198)], True),
    "tsc": Filler("a TSC and its TMA", "TIME-3", lambda run, clock: clock.next_tsc(), True),
}


def begin(is_timing: bool = False) -> tuple[Run, Clock]:
    run, clock = Run().filter(), Clock()
    if is_timing:
        run.config |= clock.config()
        return run.start(*clock.next_tsc(), packet("cbr", ratio=clock.nominal)), clock
    return run.psb().enable(), clock


def while_enabled(run: Run, fill: Callable[[], list[Packet]]) -> None:
    steps: list[Callable[[Run], object]] = [
        Run.conditional, Run.conditional, Run.branch, lambda run: run.branch(code.CALL_RAX),
        lambda run: run.branch(code.RET), events.interrupt, lambda run: run.branch(code.IRET),
        Run.leave]
    for step in steps:
        run.send_status(*fill())
        step(run.step(code.NOP))


def before_async_tip(run: Run, fill: Callable[[], list[Packet]]) -> None:
    events.interrupt(run.step(code.NOP), *fill())
    run.step(code.NOP).branch(code.IRET).conditional().leave()


def before_async_pgd(run: Run, fill: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP).transfer(None, *fill()).enable(with_mode=False).conditional().leave()


def after_overflow(run: Run, fill: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP).conditional().overflow(*fill())
    run.step(code.NOP).conditional(False).leave_range()


def after_overflow_disabled(run: Run, fill: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP).conditional().overflow(*fill(), enabled=False).enable()
    run.step(code.NOP).conditional(False).leave_range()


def before_async_fup(run: Run, fill: Callable[[], list[Packet]]) -> None:
    run.step(code.NOP, code.NOP).send_status(*fill())
    events.interrupt(run)
    run.step(code.NOP).leave()


PLACES = {
    "while-enabled": ("The flow is the same with {} before each TNT, TIP, FUP and TIP.PGD.",
                      "{} INS-2 INS-5", while_enabled),
    "before-async-tip": ("A FUP and its TIP stay bound across {}.", "FUP-17", before_async_tip),
    "before-async-pgd": ("A FUP and its TIP.PGD stay bound across {}.", "FUP-17 EN-6",
                         before_async_pgd),
    "after-overflow": ("The FUP that ends an overflow comes after {}.", "OVF-2 OVF-4",
                       after_overflow),
    "after-overflow-disabled": ("The TIP.PGE after an overflow comes after {}.", "OVF-3 OVF-4",
                                after_overflow_disabled),
    "before-async-fup": ("The FUP of an interrupt is not owned by {} just before it.", "FUP-3 {}",
                         before_async_fup),
}


def each_in_each_place() -> Iterator[str]:
    for name, filler in FILLERS.items():
        for place, (about, rules, play) in PLACES.items():
            run, clock = begin(filler.is_timing)
            play(run, lambda: filler.make(run, clock))
            # The SDM does not say that an MNT can come inside a compound event.
            doubtful = name == "mnt" and place not in ("while-enabled", "before-async-fup")
            yield vector(f"between/{name}-{place}", about.format(filler.text),
                         rules.format(filler.rule) + " PKT-MNT-2" * doubtful +
                         " DIS-15" * (name == "tsc" and rules.startswith("FUP-17")), run,
                         RECOMMENDED if doubtful else REQUIRED)


def long_rows() -> Iterator[str]:
    """More packets in a row than a decoder could keep in a queue of fixed size."""
    for name, rule, one in ("cbr", "TIME-10", packet("cbr", ratio=21)), ("mnt", "PKT-MNT-1", MNT):
        run = begin()[0].conditional()
        run.send(replace(one, count=MANY))
        run.flow.append(f"{one.comment} * {MANY if name == 'mnt' else 1}")  # CBRs that repeat drop
        yield vector(f"between/80000-{name}", f"80,000 {name.upper()}s lie between two bits.", rule,
                     run.conditional().branch().leave())
    for name, rule, one in ("cyc", "TIME-9", cyc(13)), ("pad", "PKT-PAD-1", PAD):
        run = begin(name == "cyc")[0]
        before_async_tip(run, lambda: [replace(one, count=MANY)])
        yield vector(f"between/80000-{name}",
                     f"80,000 {name.upper()}s lie between a FUP and its TIP.", f"FUP-17 {rule}",
                     run)
    run = begin()[0].leave_range()
    run.send(replace(events.new_space(run), count=MANY), events.new_space(run))
    yield vector("between/80000-pip", "80,000 PIPs come while tracing is disabled.", "PIP-2 EN-3",
                 run.enable(2 * PAGE, with_mode=False).step(code.NOP).leave())


def files() -> Iterator[File]:
    yield File("events/between", __doc__, [*each_in_each_place(), *long_rows()])
