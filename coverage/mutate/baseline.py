"""Turns Intel's libipt tests into vectors, to be judged like ours."""
import json
import re
from pathlib import Path
from typing import Any, Iterator

CFE_TYPES = {"interrupt": 1, "iret": 2, "smi": 3, "rsm": 4, "sipi": 5, "init": 6, "vmentry": 7,
             "vmexit": 8, "shutdown": 10, "uintr": 12, "uiret": 13, "swintr": 14, "syscall": 15}
WAKE_REASONS = {"int": 1, "st": 4, "hw": 8}
EVD_TYPES = {"cr2": 0, "vmxq": 1, "vmxr": 2}
# How Intel's ptxed prints an event, and our record for it.
EVENTS = {
    r"disabled, at: (\w+)": r"disabled ip=0x\1",
    r"disabled": "disabled",
    r"(enabled|resumed)\b": "enabled",
    r"interrupt, from: (\w+), to: (\w+)": r"async ip=0x\1 to=0x\2",
    r"interrupt$": "async",
    r"overflow": "ovf",
    r"stopped": "stop",
    r"begin transaction": "mode.tsx intx=1",
    r"committed": "mode.tsx intx=0 abort=0",
    r"aborted": "mode.tsx intx=0 abort=1",
    r"interrupts enabled": "mode.exec if=1",
    r"interrupts disabled": "mode.exec if=0",
    r"exec mode: (\d+)": r"mode.exec bits=\1",
    r"paging, cr3: (\w+), nr": r"pip cr3=0x\1 nr=1",
    r"paging, cr3: (\w+)": r"pip cr3=0x\1 nr=0",
    r"vmcs, base: (\w+)": r"vmcs pointer=0x\1",
    r"cbr: (\w+)": r"cbr ratio=0x\1",
    r"mnt: (\w+)": r"mnt payload=0x\1",
    r"ptwrite: (\w+)": r"ptw payload=0x\1",
    r"mwait (\w+) (\w+)": r"mwait hints=0x\1 ext=0x\2",
    r"exstop": "exstop",
    r"trig (\w+)": r"trig trbv=0x\1",
}


def c_state(number: str) -> int:
    return (int(number) - 1) % 16


def event_records(text: str) -> Iterator[str]:
    place = re.search(r", ip: (\w+)", text)
    ip = f" ip=0x{place[1]}" if place else ""
    for pattern, record in EVENTS.items():
        if match := re.match(pattern, text):
            yield match.expand(record) + ("" if record.startswith("mode") else ip)
            return
    if match := re.match(r"pwre c(\d+)\.(\d+)", text):
        yield f"pwre cstate={c_state(match[1])} substate={c_state(match[2])}"
    elif match := re.match(r"pwrx (\w+): c(\d+) \(c(\d+)\)", text):
        yield (f"pwrx wake={WAKE_REASONS[match[1]]} last={c_state(match[2])} "
               f"deepest={c_state(match[3])}")
    elif (match := re.match(r"(\w+)(?: (\d+)|, intr: (\d+))?", text)) and match[1] in CFE_TYPES:
        for name, payload in sorted(re.findall(r"(cr2|vmxq|vmxr): (\w+)", text)):
            yield f"evd type={EVD_TYPES[name]} payload=0x{payload}"
        vector = match[2] or match[3]
        kind = CFE_TYPES[match[1]] + bool(match[3])
        yield f"cfe type={kind}" + (f" vector={vector}" if vector else "") + ip


def flow(case: dict[str, Any]) -> Iterator[str]:
    speculative = False
    for line in case["flow"]:
        text = re.sub(r"^[0-9a-f]{16} ", "", line.strip("[]"))
        if re.fullmatch(r"(\? )?[0-9a-f]{16}", line):
            if speculative != line.startswith("?"):
                speculative = not speculative
                yield f"mode.tsx intx={speculative:d}"
            yield f"insn ip=0x{line[-16:]}"
        elif "error" in line:
            yield "error"
        elif line.startswith("["):
            yield from event_records(text)
    if case["open_end"]:
        yield "gap"


def free_after_error(records: list[str]) -> list[str]:
    """The offending instruction and the way of resuming are up to the decoder."""
    if "error" not in records:
        return records
    before = records[:records.index("error")]
    if before and before[-1].startswith("insn"):
        before[-1] = before[-1].replace("insn", "maybe")
    return [*before, "error", "gap"]


def vectors(case: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A case with an error is also read up to that error, for a decoder that resumes elsewhere."""
    config = {name.replace("_15_", "-0x15.").replace("_", "-"): value
              for name, value in case.get("timing", {}).items()}
    if "cpu" in case:
        config["cpu"] = case["cpu"]
    if "filter" in case:
        config["filter"] = ["-".join(case["filter"])]
    readings = {"whole": list(flow(case))}
    if case["error"]:
        readings["to-error"] = free_after_error(readings["whole"])
    for reading, records in readings.items():
        yield {
            "id": f"{reading}/{case['name'].replace('_', '-')}", "about": "One of Intel's tests.",
            "rules": ["INS-1"], "level": "required", "origin": "capture", "config": config,
            "needs": ["flow"], "trace": re.sub("(..)", r"\1 ", case["trace"]),
            "image": [{"at": case["base"], "bytes": re.sub("(..)", r"\1 ", case["code"])}]
            if case["code"] else [],
            "flow": "".join(record + "\n" for record in records),
        }


def convert(cases: Path, output: Path) -> None:
    """JSON is YAML, too."""
    listed = [json.loads(line) for line in cases.read_text().splitlines()]
    converted = [vector for case in listed if "flow" in case for vector in vectors(case)]
    output.write_text(json.dumps({"format": 1, "vectors": converted}, indent=1))
