"""A short notation for runs with timing packets. The words of a scenario are:

    J, jump         a NOP and an indirect jump; a direct jump
    TTN             conditional branches, in one TNT; `calls:4` and `returns:4` are alike
    off, on         a branch that turns tracing off; a TIP.PGE
    tsc:1000        that packet. Others are `tsc:+294`, which counts from the first TSC,
                    `tma:CTC/FC`, `mtc:CTC`, `cyc:CYCLES`, `cbr:RATIO`, `pip`, `pad` and `mnt`.
                    Clock values are in hex, and cycles, ratios and differences in decimal.
    psb( ... )      a PSB+ with those packets, then its MODE.Exec and FUP, or these at `here`
    interrupt( ... ), interrupt-off( ... ), overflow( ... )
                    with those packets between its FUP and TIP, or its OVF and FUP
    transaction, ptw
    8( ... )        eight times what is inside
"""
import re
from collections.abc import Iterator

from . import code, events
from .packets import Packet, cyc, packet
from .run import Run


def written_out(scenario: str) -> str:
    return re.sub(r"\b(\d+)\( ((?:[^()]|\([^()]*\))*?) \)",
                  lambda match: " ".join([match[2]] * int(match[1])), " ".join(scenario.split()))


def status_packet(run: Run, word: str, first_tsc: int) -> Packet:
    kind, _, value = word.partition(":")
    if kind == "tsc":
        return packet("tsc", tsc=first_tsc + int(value) if value[0] in "+-" else int(value, 16))
    if kind == "tma":
        ctc, fast_counter = value.split("/")
        return packet("tma", ctc=int(ctc, 16), fc=int(fast_counter, 16))
    if kind == "mtc":
        return packet("mtc", ctc=int(value, 16))
    if kind == "cyc":
        return cyc(int(value))
    if kind == "cbr":
        return packet("cbr", ratio=int(value))
    if kind == "mnt":
        return packet("mnt", payload=0x1d0d01f3230699a1)
    return run.paging() if kind == "pip" else packet(kind)


def psb(run: Run, inside: list[Packet | None]) -> None:
    run.open_psb()
    for each in inside if None in inside or not run.enabled else [*inside, None]:
        if each:
            run.send_status(each)
        else:
            run.send(run.mode())
            run.send_ip("fup", run.ip)
    run.send(packet("psbend"))


def play_word(run: Run, word: str) -> bool:
    """False if the word is a packet."""
    name, _, count = word.partition(":")
    if word == "J":
        run.step(code.NOP).branch()
    elif word == "jump":
        run.branch(code.JMP)
    elif not word.strip("TN"):
        for outcome in word:
            run.conditional(outcome == "T")
        run.flush()
    elif name == "calls":
        for _ in range(int(count)):
            run.branch(code.CALL, run.fresh(run.ip // 0x1000 + 1))
    elif name == "returns":
        for _ in range(int(count)):
            run.compressed_return()
    elif word == "off":
        run.step(code.NOP).leave()
    elif word == "on":
        run.enable(run.fresh())
    elif word == "transaction":
        events.committed_transaction(run)
    elif word == "ptw":
        events.ptwrite(run)
    else:
        return False
    return True


def inside(words: Iterator[str]) -> list[str]:
    return list(iter(lambda: next(words), ")"))


def play(scenario: str, config: dict[str, object]) -> Run:
    scenario = written_out(scenario)
    run = Run(cr3=0x5000 if "pip" in scenario.split() else 0)
    run.config, run.judges_state = config, False
    first_move = re.search(r"\b(on|off|J|[TN]+)\b", scenario)
    run.enabled = not first_move or first_move[0] != "on"
    first = re.search(r"tsc:(\w+)", scenario)
    first_tsc = int(first[1], 16) if first else 0
    words = iter(scenario.split())
    for word in words:
        if word == "psb(":
            psb(run, [None if each == "here" else status_packet(run, each, first_tsc)
                      for each in inside(words)])
        elif word.endswith("("):
            between = [status_packet(run, each, first_tsc) for each in inside(words)]
            if word == "overflow(":
                run.overflow(*between)
            else:
                to = {"interrupt(": run.step(code.NOP).fresh(), "interrupt-off(": None}[word]
                run.transfer(to, *between)
        elif not play_word(run, word):
            run.send_status(status_packet(run, word, first_tsc))
    return run
