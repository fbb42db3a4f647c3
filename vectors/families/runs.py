"""Every run of three branches and events that a processor can trace, in the configurations that
people record. Each step is one of the kinds below, and each is followed by code that has not run.

A vector holds the runs that have its own kind of step and only earlier kinds beside it. So a new
kind, added at the end of a list, makes one new vector and changes none. The traces are long and
have no comments; `ptconform show --cases ID` prints one with them.
"""
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .lib import code, events
from .lib.clock import Clock
from .lib.code import Insn
from .lib.packets import Packet, cyc, packet
from .lib.run import PAGE, Run
from .lib.vector import File, vector

DEEPEST = 3  # No run of three returns from more calls than this.


class State(NamedTuple):
    """What decides which steps can come next."""
    enabled: bool = True
    calls: int = 0  # to which a RET may be compressed
    in_transaction: bool = False


# A run that is possible at all is possible from one of these.
RICHEST = State(calls=DEEPEST), State(calls=DEEPEST, in_transaction=True), State(enabled=False)


class Machine:
    def __init__(self, run: Run, timed: bool):
        self.run, self.clock = run, Clock() if timed else None
        self.turns: dict[str, int] = {}

    def in_turn(self, *forms: Insn) -> Insn:
        """Forms that are traced alike take turns."""
        turn = self.turns[forms[0].text] = self.turns.get(forms[0].text, -1) + 1
        return forms[turn % len(forms)]

    def call(self, insn: Insn) -> None:
        """The callee lies on a page to which no RET leads, so the code after the call stays
        free."""
        run = self.run
        del run.calls[:1 - DEEPEST]
        page = min(set(range(1, DEEPEST + 2)) - {ip // PAGE for ip in (*run.calls, run.ip)})
        run.branch(insn, run.fresh(page))

    def status(self) -> list[Packet]:
        return [*self.clock.next_tsc(), packet("cbr", ratio=24)] if self.clock else []

    def timing(self) -> list[Packet]:
        """By turns nothing, a CYC, and a CYC with an MTC."""
        turn = self.run.number() % 5
        return [cyc(7 * turn), *[self.clock.next_mtc() for _ in range(turn // 4)]
                ] if self.clock and turn % 2 == 0 else []


@dataclass(eq=False)
class Kind:
    text: str
    rule: str
    play: Callable[[Machine], object]
    # What it needs of the state, where that matters, and what it leaves.
    enabled: bool | None = True
    in_transaction: bool | None = False
    calls: int | None = 0  # how many it adds; None if no older call can be compressed after it
    leaves_enabled: bool | None = None
    leaves_transaction: bool | None = None

    @functools.cache
    def after(self, state: State) -> State | None:
        calls = 0 if self.calls is None else min(state.calls + self.calls, DEEPEST)
        if (calls < 0 or self.enabled not in (None, state.enabled) or
                self.in_transaction not in (None, state.in_transaction)):
            return None
        return State(state.enabled if self.leaves_enabled is None else self.leaves_enabled, calls,
                     state.in_transaction if self.leaves_transaction is None
                     else self.leaves_transaction)


def near(text: str, rule: str, play: Callable[[Machine], object], calls: int | None = 0) -> Kind:
    return Kind(text, rule, play, in_transaction=None, calls=calls)


def disabling(text: str, rule: str, play: Callable[[Machine], object]) -> Kind:
    return Kind(text, rule, play, calls=None, leaves_enabled=False)


def leaving(text: str, *forms: Insn) -> Kind:
    return disabling(f"{text} out of the range", "EN-7",
                     lambda m: m.run.leave_range(m.in_turn(*forms)))


def far(text: str, rule: str, *forms: Insn) -> Kind:
    return Kind(text, rule, lambda m: m.run.branch(m.in_turn(*forms)))


KINDS = {
    "conditional": near("a conditional branch", "INS-2",
                        lambda m: m.run.conditional(m.run.number() % 7 < 4)),
    "taken": near("a taken branch", "INS-2", lambda m: m.run.conditional()),
    "not-taken": near("a branch that is not taken", "INS-2", lambda m: m.run.conditional(False)),
    "jump": near("a direct jump", "INS-3",
                 lambda m: m.run.branch(code.insn("eb", "jmp", "jump", 1))),
    "call": near("a direct call", "INS-4", lambda m: m.call(code.CALL), 1),
    "indirect-jump": near("an indirect jump", "INS-5", lambda m: m.run.branch()),
    "indirect-call": near("an indirect call", "INS-6", lambda m: m.call(code.CALL_RAX), 1),
    "return": near("a RET with a TIP", "RET-4", lambda m: m.run.branch(code.RET), None),
    "compressed-return": near("a compressed RET", "RET-1", lambda m: m.run.compressed_return(), -1),
    "psb": Kind("a PSB+", "PSB-6", lambda m: m.run.psb(*m.status()), None, None, None),
    "enable": Kind("a TIP.PGE", "EN-2", lambda m: m.run.enable(with_mode=not m.run.mode_is_stated),
                   enabled=False, leaves_enabled=True),
    "system-call": disabling("a system call that is not traced", "EN-10", lambda m: m.run.leave()),
    "untraced-interrupt": disabling("an event whose handler is not traced", "EN-6",
                                    lambda m: m.run.transfer(None, *m.timing())),
    "interrupt": Kind("an interrupt", "FUP-3", lambda m: events.interrupt(m.run, *m.timing())),
    "far": far("a far transfer", "INS-8", code.IRET, code.SYSCALL, code.SYSRET),
    "far-call": far("a system call", "INS-9", code.SYSCALL),
    "far-return": far("an IRET or a SYSRET", "INS-8", code.IRET, code.SYSRET),
    "mov-cr3": Kind("a MOV to CR3", "PIP-1", lambda m: events.mov_cr3(m.run)),
    "exit": leaving("an indirect branch", code.JMP_RAX, code.CALL_RAX, code.RET),
    "indirect-jump-out": leaving("an indirect jump", code.JMP_RAX),
    "indirect-call-out": leaving("an indirect call", code.CALL_RAX),
    "return-out": leaving("a RET", code.RET),
    "interrupt-out": disabling("an interrupt to a handler outside the range", "EN-6",
                               lambda m: m.run.transfer(9 * PAGE, disables=True)),
    "direct-exit": leaving("a direct branch", code.JMP, code.CALL),
    "jump-out": leaving("a direct jump", code.JMP),
    "call-out": leaving("a direct call", code.CALL),
    "overflow": Kind("an overflow", "OVF-2", lambda m: m.run.overflow(), None, False, None, True),
    "overflow-off": Kind("an overflow that ends with tracing off", "OVF-3",
                         lambda m: m.run.overflow(enabled=False), None, False, None, False),
    "begin": Kind("an XBEGIN", "FUP-4", lambda m: events.begin(m.run), leaves_transaction=True),
    "commit": Kind("an XEND", "FUP-4", lambda m: events.commit(m.run), in_transaction=True,
                   leaves_transaction=False),
    "abort": Kind("an abort", "FUP-5", lambda m: events.abort(m.run, *m.timing()),
                  in_transaction=True, leaves_transaction=False),
}

# Kinds that need a feature come last, so that a decoder without it still gets the other vectors.
NEAR = "conditional indirect-jump indirect-call return compressed-return"
CONTEXTS = {
    "user": ("only user code is traced", f"{NEAR} enable system-call untraced-interrupt psb"),
    "kernel": ("the kernel is traced too",
               f"{NEAR} interrupt far mov-cr3 enable untraced-interrupt psb"),
    "filtered": ("one range of user code is traced",
                 f"{NEAR} enable exit system-call untraced-interrupt interrupt-out psb "
                 "direct-exit"),
}
OVERFLOWS = "overflow overflow-off"
# With RET compression and no timing, each of these is told apart into its forms, and transactions
# come too. The other three configurations would only repeat that.
FORMS = {"conditional": "taken not-taken jump call", "far": "far-call far-return",
         "exit": "indirect-jump-out indirect-call-out return-out",
         "direct-exit": "jump-out call-out",
         "overflow-off": "overflow-off begin commit abort"}
VARIANTS = {"": "RET compression", "-timed": "RET compression and timing",
            "-plain": "no RET compression", "-plain-timed": "timing and no RET compression"}


def follow(state: State | None, names: Sequence[str]) -> State | None:
    for name in names:
        state = KINDS[name].after(state) if state else None
    return state


def route(state: State, wanted: Callable[[State], bool], names: Sequence[str]) -> list[str] | None:
    """The fewest steps to a state that is wanted."""
    routes: dict[State, list[str]] = {state: []}
    for here in (queue := [state]):
        if wanted(here):
            return routes[here]
        for name in names:
            if (there := KINDS[name].after(here)) and there not in routes:
                routes[there] = [*routes[here], name]
                queue.append(there)
    return None


def sequence(names: Sequence[str], elsewhere: set[str]) -> list[str]:
    """Steps that hold each possible run of three with the last of these kinds, unless all of it is
    `elsewhere`. One run overlaps the next wherever it can."""
    left = dict.fromkeys(run for run in itertools.product(names, repeat=3) if names[-1] in run and
                         not elsewhere >= set(run) and any(follow(state, run) for state in RICHEST))
    steps: list[str] = []
    state = State()
    while left:
        further = ([name] for name in names if (*steps[-2:], name) in left)
        overlapping = (list(rest) for rest in itertools.product(names, repeat=2)
                       if (*steps[-1:], *rest) in left)
        choices = itertools.chain(further, overlapping)
        more = next((each for each in choices if follow(state, each)), None)
        if more is None:
            run = next(iter(left))
            del left[run]
            way = route(state, lambda state: bool(follow(state, run)), names)
            more = [] if way is None else [*way, *run]
        for name in more:
            steps.append(name)
            state = follow(state, [name]) or state
            left.pop(tuple(steps[-3:]), None)
    return steps


def play(context: str, timed: bool, steps: list[str]) -> Run:
    run = Run(cr3=0x5000 if context == "kernel" else 0)
    run.judges_state, run.compresses_addresses = False, True
    machine = Machine(run.filter() if context == "filtered" else run, timed)
    run.config |= machine.clock.config() if machine.clock else {}
    run.psb(*machine.status()).enable()
    for name in steps:
        # A CYC dates the packet after it, so none comes while a TNT is being filled.
        if not run.outcomes:
            run.send(*machine.timing())
        KINDS[name].play(machine)
    if not run.enabled:
        KINDS["enable"].play(machine)
    if run.in_transaction:
        events.commit(run)
    return run.conditional().leave()


def kinds(context: str, variant: str) -> list[str]:
    names = [name for name in f"{CONTEXTS[context][1]} {OVERFLOWS}".split()
             if name != "compressed-return" or "plain" not in variant]
    return names if variant else [form for name in names for form in FORMS.get(name, name).split()]


def vectors(context: str, variant: str) -> Iterator[str]:
    names, how = kinds(context, variant), CONTEXTS[context][0]
    # The long list of forms is not gone through again where the context changes nothing.
    elsewhere = set(kinds("user", "") if context != "user" and not variant else [])
    for count, name in enumerate(names, 1):
        if steps := sequence(names[:count], elsewhere):
            yield vector(f"runs/{context}{variant}/{name}", f"Each run of three that has "
                         f"{KINDS[name].text}, when {how}, with {VARIANTS[variant]}.",
                         f"{KINDS[name].rule} EN-1", play(context, "timed" in variant, steps),
                         comments=False)


def files() -> Iterator[File]:
    for context in CONTEXTS:
        yield File(f"flow/runs/{context}", __doc__.split("\n\n")[0],
                   [each for variant in VARIANTS for each in vectors(context, variant)])
