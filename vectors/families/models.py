"""Decoders turn workarounds on by model. So each model that has an erratum shows one, and a
decoder must be right without being asked for that erratum by name."""
from collections.abc import Iterator

from .lib import code, events
from .lib.packets import packet
from .lib.run import PAGE, Run
from .lib.vector import RECOMMENDED, File, vector


def skd022(run: Run) -> None:
    run.needs.add("vmx")
    run.start().step(code.NOP).send_ip("fup", run.ip)
    run.step(code.insn("0f01c3", "vmresume", "far")).disable()


def bdm64(run: Run) -> None:
    """The branch was taken, but its bit says that it was not."""
    run.in_transaction = True
    run.start().step(code.JZ.leading_to(PAGE + 4, PAGE)).send_outcome(False)
    run.place(code.JMP_RAX)
    run.ip = PAGE + 4
    run.place(code.NOP)
    events.abort(run)
    run.leave()


def apl11(run: Run) -> None:
    run.psb().overflow(enabled=False).send_ip("tip.pgd", None)
    run.expect("disabled", optional=1)
    run.enable().step(code.NOP).leave()


def apl12(run: Run) -> None:
    run.start().conditional().overflow(enabled=False).send_ip("fup", PAGE)
    run.report(packet("stop"))
    run.send_status(packet("cbr", ratio=24))
    run.enable(3 * PAGE).step(code.NOP).leave()


# Each erratum, what follows from it, and the processors, as FAMILY-MODEL in hex.
ERRATA = {
    skd022: ("the VM entry at the FUP has run",
             """6-4e 6-5e 6-8e 6-9e 6-a5 6-a6 6-55 6-6a 6-6c 6-8f 6-cf 6-ad 6-ae 6-66 6-7d 6-7e 6-8c
             6-8d 6-a7 6-a8 6-97 6-9a 6-b7 6-ba 6-bf 6-aa 6-ac 6-b5 6-bd 6-c5 6-c6 6-cc 6-d5 12-01
             12-03 13-01"""),
    bdm64: ("the abort shows that the bit is wrong", "6-3d 6-47 6-4f 6-56"),
    apl11: ("a TIP.PGD may follow an OVF", "6-7a 6-86 6-96 6-9c 6-af 6-b6 6-dd"),
    apl12: ("a TraceStop after the FUP of an OVF shows that tracing was off", "6-5f"),
}


def vectors() -> Iterator[str]:
    for show, (effect, processors) in ERRATA.items():
        rule = f"ERR-{show.__name__.upper()}"
        for processor in processors.split():
            family, model = (int(part, 16) for part in processor.split("-"))
            run = Run()
            run.config["cpu"], run.judges_state = f"{family}/{model}", False
            run.needs.add(show.__name__)
            show(run)
            yield vector(f"quirks/model-{processor}",
                         f"Family {family:#x}, model {model:#x} has {rule}, so {effect}.",
                         f"{rule} CFG-5 CFG-6", run, RECOMMENDED)


def files() -> Iterator[File]:
    yield File("errata/models", __doc__, vectors())
