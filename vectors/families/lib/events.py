"""Events, and the instructions that have packets of their own (SDM 35.7)."""
from . import code
from .code import Insn
from .packets import Packet, packet
from .run import Run

# Types of CFE (PKT-CFE-2 and PKT-CFE-3).
INTR, IRET, SMI, RSM, SIPI, INIT, VMENTRY, VMEXIT, VMEXIT_INTR, SHUTDOWN = range(1, 11)
UINTR, UIRET, SWINTR, SYSCALL = range(12, 16)
PAGE_FAULT = 14


def bind(run: Run, *sent: Packet, at: int | None = None) -> None:
    """Sends packets of which the last owns a FUP, and which all take that FUP's address."""
    at = run.ip if at is None else at
    for each in sent:
        run.report(each, ip=at)
    run.send_ip("fup", at)


def cause(run: Run, kind: int, vector: int = 0, ipbit: int = 0) -> list[Packet]:
    """A CFE, after the EVDs that it needs (EVT-1)."""
    data = ([1, 2] if kind in (VMEXIT, VMEXIT_INTR) else
            [0] if kind == INTR and vector == PAGE_FAULT else [])
    return [*(packet("evd", type=each, payload=0x7f1122330000 + run.number()) for each in data),
            packet("cfe", 0, "", ipbit=ipbit, type=kind, **({"vector": vector} if vector else {}))]


def label(run: Run, kind: int = INTR, vector: int = 32) -> None:
    """With event tracing, the CFE that comes before the FUP of a transfer (FUP-10)."""
    for each in cause(run, kind, vector) if run.events else []:
        run.report(each, ip=run.ip)


def interrupt(run: Run, *between: Packet) -> None:
    label(run)
    run.transfer(run.fresh(), *between)


def fault(run: Run) -> None:
    label(run, INTR, PAGE_FAULT)
    run.transfer(run.fresh())


def untraced_interrupt(run: Run, *between: Packet) -> None:
    """The handler is not traced, and returns to another place."""
    label(run)
    run.transfer(None, *between).abandon()
    run.enable(run.fresh())


def traced_instruction(run: Run, kind: int = IRET, insn: Insn = code.IRET) -> None:
    """An instruction whose CFE has a FUP of its own, before the instruction's TIP (EVT-3)."""
    bind(run, *cause(run, kind, ipbit=1))
    run.branch(insn)


def change_interrupt_flag(run: Run) -> None:
    """The FUP names the instruction after the CLI or STI (FUP-11)."""
    run.step(code.CLI if run.interrupt_flag else code.STI)
    run.interrupt_flag = not run.interrupt_flag
    run.send(run.mode())
    run.expect_mode()
    run.send_ip("fup", run.ip)


def begin(run: Run) -> None:
    run.in_transaction = True
    run.report(run.transaction())
    run.send_ip("fup", run.ip)
    run.step(code.XBEGIN)


def commit(run: Run) -> None:
    run.in_transaction = False
    run.report(run.transaction())
    run.send_ip("fup", run.ip)
    run.step(code.XEND)


def abort(run: Run, *between: Packet) -> None:
    run.transfer(run.fresh(), *between, abort=True)


def committed_transaction(run: Run) -> None:
    begin(run)
    commit(run)


def aborted_transaction(run: Run) -> None:
    begin(run)
    abort(run)


def ptwrite(run: Run, with_fup: bool = True, payload: int = 0, wide: bool = False,
            insn: Insn | None = None) -> None:
    at = run.ip
    run.step(insn or (code.PTWRITE_64 if wide else code.PTWRITE))
    run.report(packet("ptw", size=10 if wide else 6, ipbit=int(with_fup), payloadbytes=int(wide),
                      payload=payload or 0xa1b2c300 + run.number()), ip=at)
    if with_fup:
        run.send_ip("fup", at)


def pause(run: Run, at: int | None = None) -> None:
    bind(run, packet("exstop", ipbit=1), at=at)


def sleep(run: Run, *entry_and_exit: Packet) -> None:
    """The FUP names the MWAIT, which ends after the CBR and PWRX of the wake (PWR-1).

    Intel's decoder gives PWRE and PWRX no place, so none is asked for.
    """
    state = 1 + run.number() % 5
    mwait, pwre, pwrx = entry_and_exit or (
        packet("mwait", hints=state << 4 | 1, ext=1),
        packet("pwre", hw=0, cstate=state, substate=1),
        packet("pwrx", last=state, deepest=6, wake=1))
    run.report(mwait, ip=run.ip)
    run.report(pwre)
    pause(run)
    run.report(packet("cbr", ratio=20 + state))
    run.report(pwrx)
    run.step(code.MWAIT)


def block(run: Run, at: int | None = None, payload: int = 0, item: int = 1) -> None:
    """A PEBS record with one item."""
    at = run.ip if at is None else at
    run.send(packet("bbp", sz=0, type=4))
    run.report(packet("bip", id=item, payload=payload or 0x8470605040302000 + run.number()),
               type=4, ip=at)
    run.send(packet("bep", ipbit=1))
    run.send_ip("fup", at)


def new_space(run: Run) -> Packet:
    run.cr3 = 0x10000 + 0x1000 * run.number()
    return run.paging()


def mov_cr3(run: Run) -> None:
    run.step(code.MOV_CR3)
    run.report(new_space(run))


def new_vmcs(run: Run) -> Packet:
    return packet("vmcs", pointer=0x7000000 + 0x1000 * run.number())


def vmptrld(run: Run) -> None:
    run.step(code.VMPTRLD)
    run.report(new_vmcs(run))


def far_branch(run: Run, insn: Insn, *state: Packet) -> None:
    """A far branch with packets of state before its TIP. They hold from its target on."""
    to = run.fresh(after=insn)
    run.step(insn)
    for each in state:
        run.send(each)
        if each.kind == "mode.exec":
            run.expect_mode()
        else:
            run.expect(each.kind, **each.fields)
    run.send_ip("tip", to)
    run.ip = to
