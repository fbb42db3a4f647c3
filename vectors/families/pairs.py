"""Every ordered pair of events that bring a FUP. Nothing of the first may be left to claim the FUP,
the TIP or the payload of the second."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .lib import code, events
from .lib.run import Run
from .lib.vector import File, vector


@dataclass
class Event:
    text: str
    rule: str
    happen: Callable[[Run], object]
    # Older decoders lack blocks and event tracing, so those events get vectors of their own.
    is_newer: bool = False
    needs_event_tracing: bool = False


EVENTS = {
    "interrupt": Event("an interrupt", "FUP-3", events.interrupt),
    "commit": Event("a committed transaction", "FUP-4", events.committed_transaction),
    "abort": Event("an aborted transaction", "FUP-5", events.aborted_transaction),
    "ptw": Event("a PTW", "FUP-6", events.ptwrite),
    "exstop": Event("an EXSTOP", "FUP-7", events.pause),
    "sleep": Event("a sleep", "PWR-1", events.sleep),
    "block": Event("a block", "FUP-8", events.block, True),
    "iret": Event("an IRET with a CFE", "FUP-9", events.traced_instruction, True, True),
    "fault": Event("a fault with a CFE", "FUP-10", events.fault, True, True),
    "interrupt-flag": Event("a change of IF", "FUP-11", events.change_interrupt_flag, True, True),
    "disable": Event("an interrupt that is not traced", "EN-6", events.untraced_interrupt),
    "psb": Event("a PSB+", "FUP-13", Run.psb),
}
SECONDS = {"older": "each kind of transfer, transaction, PTW, power event or PSB+",
           "newer": "a block or each kind of traced event"}
DISTANCES = {"at-once": "at once", "after-one": "one instruction later"}


def pairs(first: Event, newer: bool, apart: bool) -> Run:
    run = Run(cr3=0x5000, events=newer or first.needs_event_tracing)
    run.states_transaction = True
    run.start()
    for second in EVENTS.values():
        if second.is_newer == newer:
            first.happen(run)
            if apart:
                run.step(code.NOP)
            second.happen(run)
            run.conditional()
    return run.leave()


def files() -> Iterator[File]:
    yield File("events/pairs", __doc__, (
        vector(f"pairs/{name}-{age}-{distance}", f"After {first.text}, {seconds} follows {when}.",
               f"{first.rule} FUP-1 FUP-2", pairs(first, age == "newer", distance == "after-one"))
        for name, first in EVENTS.items() for age, seconds in SECONDS.items()
        for distance, when in DISTANCES.items()))
