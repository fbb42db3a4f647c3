"""The clock. Each scenario says which packets come, and lib/clock.py works out the bounds.

The scenarios that follow a pattern are here, and the others in timing.txt.
"""
from collections.abc import Iterator

from .lib import table
from .lib.clock import bound_cycles, bound_time
from .lib.scenario import play
from .lib.vector import RECOMMENDED, REQUIRED, File, vector

TSC = "tsc:12345678900"


def clocks(mtc_freq: int = 3) -> dict[str, object]:
    """100 TSC ticks for each crystal tick, and one for each cycle at a CBR of 24."""
    return {"mtc-freq": mtc_freq, "nom-freq": 24, "cpuid-0x15.eax": 2, "cpuid-0x15.ebx": 200}


def timed(name: str, about: str, rules: str, scenario: str, config: dict[str, object],
          level: str = REQUIRED, **options: bool) -> str:
    return vector(f"time/{name}", about, rules, bound_time(play(scenario, config), **options),
                  level)


def periods() -> Iterator[str]:
    for shift in range(16):
        period = 1 << shift
        late = (0x1b5 << shift | 0x5a6d & period - 1 | (shift > 0)) & 0xffff
        yield timed(f"period-{shift}-first", f"With MTC frequency {shift}, the first MTC counts "
                    "from the TMA's place in its period.", "TIME-6 TIME-7 TIME-16 CFG-3",
                    f"psb( {TSC} tma:{late:x}/25 cbr:24 ) mtc:b6 on off", clocks(shift))
        before_wrap = (0x2ff << shift | 0xa592 & period - 1) & 0xffff
        yield timed(f"period-{shift}-wrap", f"With MTC frequency {shift}, the payload wraps just "
                    "after the TMA, and a later MTC is dropped.", "TIME-6 TIME-5 TIME-16",
                    f"psb( {TSC} tma:{before_wrap:x}/3a cbr:24 ) mtc:0 mtc:1 mtc:3 on off",
                    clocks(shift))


def in_flow() -> Iterator[str]:
    later = "tsc:+719945 tma:2e54/38"
    kinds = {"mtc": ("Two MTCs come", "TIME-7 TIME-3", "mtc:47 mtc:48",
                     "mtc:47 tsc:+294 tma:1238/5 mtc:48"),
             "tsc": ("A TSC comes", "TIME-12 TIME-3", later, later),
             "tsc-and-mtc": ("A TSC and an MTC come", "TIME-6 TIME-12", *[f"{later} mtc:cb"] * 2)}
    places = {"before-tip": ("before a TIP", "", "J {0} J"),
              "before-tnt": ("before a TNT", "", "J J {0}"),
              "while-off": ("while tracing is off", "", "J off {0} on J"),
              "in-later-psb": ("in a later PSB+", "PSB-4", "J psb( {1} cbr:24 ) J"),
              "after-ovf": ("between an OVF and its FUP", "OVF-2", "J overflow( {0} ) J")}
    for kind, (what, rules, *timing) in kinds.items():
        for place, (where, rule, scenario) in places.items():
            old_tma = kind == "mtc" and place == "after-ovf"
            yield timed(f"{kind}-{place}", f"{what} {where}. What runs later has that time.",
                        f"{'TIME-11' * old_tma} {rules} {rule}",
                        f"psb( {TSC} tma:1235/b cbr:24 ) {scenario.format(*timing)} T J off",
                        clocks(), RECOMMENDED if old_tma else REQUIRED, reads_on=True)


def within_tnt() -> Iterator[str]:
    for kind, rule, timing in ("mtc", "TIME-7", "mtc:47"), ("tsc", "TIME-15",
                                                            "tsc:+222 tma:1233/21"):
        for name, what, before, bits in (("taken", "taken branches", "", "TTTT"),
                                         ("not-taken", "branches that are not taken", "", "NNNN"),
                                         ("returns", "compressed RETs", "calls:4", "returns:4")):
            yield timed(f"{kind}-before-{name}", f"One TNT after the {kind.upper()} holds several "
                        f"{what}. What runs after the first of them is not older than that packet.",
                        f"TIME-3 {rule}",
                        f"psb( {TSC} tma:1231/b cbr:24 pip ) J {before} J {timing} {bits} J off",
                        clocks())


def core_speeds() -> Iterator[str]:
    for name, ratio in ("nominal", 24), ("turbo", 48), ("slow", 6):
        def cycs(template: str) -> str:
            """Turns each `@N`, a number of TSC ticks, into the CYC that takes as long."""
            return " ".join(f"cyc:{int(word[1:]) * ratio // 24}" if word[0] == "@" else word
                            for word in template.split())
        start, speed = f"psb( {TSC} tma:1230/c cbr:{ratio} )", f"With a CBR of {ratio}, CYCs date"
        yield timed(f"cyc-{name}", f"{speed} eight branches between two MTCs.",
                    "TIME-18 TIME-9 TIME-10 TIME-14",
                    cycs(f"{start} @788 mtc:47 @800 mtc:48 8( @96 J ) @12 off @20 mtc:49"),
                    clocks(), to_the_end=True)
        yield timed(f"cyc-{name}-before-first-mtc", f"{speed} branches before any MTC has come to "
                    "calibrate them.", "TIME-10 TIME-18 TIME-9",
                    cycs(f"{start} 8( @88 J ) @56 off @28 mtc:47"), clocks(), to_the_end=True)
        yield timed(f"cyc-{name}-between-tscs", f"{speed} branches between two TSCs, with no MTCs.",
                    "TIME-10 TIME-18 TIME-9", cycs(f"psb( {TSC} cbr:{ratio} ) 8( @1000 J ) @200 "
                                                   f"off psb( @120 tsc:+8320 cbr:{ratio} )"),
                    {"nom-freq": 24}, to_the_end=True)


def changes_of_speed() -> Iterator[str]:
    places = {"enabled": ("between two branches", "J cbr:{}"),
              "async": ("between a FUP and its TIP", "interrupt( cbr:{} )"),
              "disabled": ("while tracing is off", "off cbr:{} on")}
    for place, (where, change) in places.items():
        for name, old, new in ("speeds-up", 12, 36), ("slows-down", 36, 12):
            ticks = 7200 * 24 // old + (720 + 7200 + 720) * 24 // new
            yield timed(f"{name}-{place}", f"The CBR goes from {old} to {new} {where}.",
                        "TIME-10 TIME-18 TIME-9",
                        f"psb( {TSC} cbr:{old} pip ) J J cyc:7200 {change.format(new)} cyc:720 J "
                        f"cyc:7200 J J T J off cyc:720 tsc:+{ticks}", {"nom-freq": 24})


def from_row(row: table.Row) -> str:
    items = (item.split("=") for item in row.values.get("config", "").split())
    run = play(row.values["run"],
               {key: int(text) if text.isdigit() else text for key, text in items})
    run.needs |= set(row.values.get("needs", "").split())
    judged = row.values.get("judged", "time").split()
    if "time" in judged:
        bound_time(run, reads_on="reads-on" in judged, to_the_end="to-the-end" in judged)
    if "cycles" in judged:
        bound_cycles(run)
    return vector(row.name, row.values["about"], row.rules, run, row.level)


def files() -> Iterator[File]:
    yield File("time/mtc-periods", """The time at an MTC, for every MTC frequency. All flow comes
        after the last timing packet, so its time is exact.""", periods())
    yield File("time/places", """Timing packets at each place in a flow. An instruction's time may
        be anything between the timing packets around it, and is exact after the last.""",
               in_flow())
    yield File("time/within-tnt", """The clock must move on between the bits of one TNT, and not
        only when they are used up.""", within_tnt())
    yield File("time/speed", """A CBR gives the length of the cycles after it, and of no others.
        Branches come shortly before an MTC or a TSC, which an estimate must not pass.""",
               [*core_speeds(), *changes_of_speed()])
    yield from table.read("timing.txt", from_row)
