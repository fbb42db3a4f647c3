"""Some instructions take a packet of their own. Such an instruction must be finished once, and
nothing of it may be left to claim the next packet."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .lib import code, events
from .lib.packets import Packet, packet
from .lib.run import PAGE, Ran, Run
from .lib.vector import File, vector

Step = Callable[[Run], object]


@dataclass
class Site:
    text: str
    rules: str
    run: Step
    needs: frozenset[str] = frozenset()


def vm_entry(run: Run) -> None:
    events.far_branch(run, code.VMLAUNCH, events.new_vmcs(run), events.new_space(run), run.mode())


def task_switch(run: Run) -> None:
    events.far_branch(run, code.FAR_JMP, events.new_space(run))


SITES = {
    "mov-cr3": Site("a MOV to CR3 and its PIP", "PIP-1", events.mov_cr3),
    "vmptrld": Site("a VMPTRLD and its VMCS packet", "VMCS-1", events.vmptrld, frozenset({"vmx"})),
    "ptwrite": Site("a PTWRITE with a FUP", "FUP-6", events.ptwrite),
    "bare-ptwrite": Site("a PTWRITE without a FUP", "PTW-1",
                         lambda run: events.ptwrite(run, False)),
    "far-jump": Site("a far jump with a PIP", "PIP-1 INS-8", task_switch),
    "vm-entry": Site("a VM entry with VMCS, PIP and MODE.Exec", "VMCS-1 PIP-1 INS-11", vm_entry,
                     frozenset({"vmx"})),
}


def interrupt_into_other_space(run: Run) -> None:
    events.interrupt(run, events.new_space(run), run.mode())
    run.expect("pip", **run.paging().fields)


def disable_and_switch(run: Run) -> None:
    if any(isinstance(each, Ran) and each.insn is code.MOV_CR3 for each in run.flow[run.proven:]):
        run.conditional()  # or else the TIP.PGD could belong to the MOV (EN-8)
    run.leave().report(events.new_space(run))
    run.enable(run.fresh(), with_mode=False)


def status_then_branch(run: Run) -> None:
    run.send_status(packet("cbr", ratio=33), packet("mnt", payload=0x1d0d01f3230699a1))
    run.conditional()


FLOW: list[Step] = [Run.conditional, Run.branch, events.interrupt, interrupt_into_other_space,
                    events.untraced_interrupt, disable_and_switch,
                    lambda run: events.far_branch(run, code.FAR_JMP, run.mode()),
                    status_then_branch, lambda run: run.psb().conditional()]


def bound(with_fup: bool) -> list[Step]:
    """FUPonPTW is one setting, so a trace has only one of the two kinds of PTWRITE."""
    return [events.aborted_transaction, events.pause, events.sleep, events.mov_cr3, events.vmptrld,
            lambda run: events.ptwrite(run, with_fup), task_switch]


def then_each(site: Site, followers: list[Step], later: bool, branch_after: bool) -> Run:
    run = Run(cr3=0x5000).start()
    run.needs |= site.needs | ({"vmx"} if branch_after else set())
    for follower in followers:
        site.run(run)
        if later:
            run.branch(code.JMP, run.fresh(3 - run.ip // PAGE)).step(code.NOP)
        follower(run)
        if branch_after:
            run.conditional()
    return run.leave()


def then_event() -> Iterator[str]:
    for name, site in SITES.items():
        for distance, where in ("at-once", "at once"), ("later",
                                                        "behind a jump to another section"):
            yield vector(f"sites/{name}-then-flow-{distance}", f"After {site.text}, a branch, an "
                         f"interrupt, a disable or a PSB+ follows {where}.", f"{site.rules} FUP-2",
                         then_each(site, FLOW, distance == "later", False))
            followers = bound(name != "bare-ptwrite")
            yield vector(f"sites/{name}-then-bound-{distance}", f"After {site.text}, a "
                         f"transaction, a pause or another such instruction follows {where}.",
                         f"{site.rules} FUP-2",
                         then_each(site, followers, distance == "later", True))
            if "ptwrite" not in name:
                yield vector(f"sites/{name}-then-bare-ptwrite-{distance}",
                             f"After {site.text}, a PTWRITE without a FUP follows {where}.",
                             f"{site.rules} PTW-1",
                             then_each(site, [SITES["bare-ptwrite"].run], distance == "later",
                                       True))


def leaves_range(run: Run, site: Step) -> None:
    run.filter().start()
    for branch in code.JMP, code.CALL:
        site(run)
        run.leave_range(branch).enable(run.fresh(), with_mode=False)


def after_error(run: Run, site: Step) -> None:
    run.needs |= {"errors", "recovery"}
    site(run.start().conditional())
    run.flow[1:] = ["gap", "error", "gap"]
    run.send(packet("cbr", ratio=33), Packet("", b"\x05", "no packet starts with this byte"))
    for _ in range(3):  # so that the PSB is not the very next flow packet
        run.send_ip("tip", PAGE)
    run.send_ip("tip.pgd", None)
    run.abandon()
    run.psb(enabled=False).enable(run.fresh())


def around_overflow(run: Run, site: Step) -> None:
    site(run.start())
    run.conditional().overflow()


EDGES = {
    "leaves-range": ("After {}, a direct jump or call leaves the filter range, and the same comes "
                     "first when tracing is back.", "EN-7 FLT-3", leaves_range),
    "after-error": ("After {}, the trace has a CBR and a bad byte. After the next PSB+ the same "
                    "kind of instruction takes its packet again.", "END-2", after_error),
    "around-overflow": ("An overflow comes a branch after {}, and ends at the same kind of "
                        "instruction.", "OVF-2", around_overflow),
}


def at_edges() -> Iterator[str]:
    for name, site in SITES.items():
        for edge, (about, rules, play) in EDGES.items():
            run = Run(cr3=0x5000)
            run.judges_state = False
            run.needs |= site.needs
            play(run, site.run)
            site.run(run)
            yield vector(f"sites/{name}-{edge}", about.format(site.text), f"{site.rules} {rules}",
                         run.conditional().leave())


def files() -> Iterator[File]:
    yield File("events/site-then-event", f"{__doc__} Here each is followed by each kind of event.",
               then_event())
    yield File("events/site-edges",
               f"{__doc__} Here it stands where the flow begins, ends or breaks.", at_edges())
