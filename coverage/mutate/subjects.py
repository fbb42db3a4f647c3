"""The decoders in which faults are planted, and the parts of them that do not count."""
import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from faults import Fault

ROOT = Path(__file__).resolve().parents[2]

# What perf's decoder does beside flow and time: the functions of each part, and after the bar the
# state that only it reads. Names drop `intel_pt_`.
PERF_LEFT_OUT = {
    "logging": "log* p_log print_once decoder_log_packet _strerror",
    "sampling by time": "lower_power_of_2 setup_period next_period | continuous_period "
                        "*masked_timestamp mtc_insn INTEL_PT_PERIOD_MTC",
    "estimates for IPC and samples": "cyc_threshold mtc_cyc_cnt_* est_timestamp | ctl "
                                     "timestamp_insn_cnt sample_insn_cnt INTEL_PT_SAMPLE_IPC",
    "quick mode": "hop_trace resample | hop leap",
    "VM time correlation": "vm_* *in_vm translate_vm_* print_vmcs_info *expected_tsc ctc_to_tsc "
                           "ovf_fup_lookahead* tma_lookahead_cb time_in_range set_first_timestamp "
                           "| first_timestamp findnew_vmcs_info last_ctc",
    "32-bit hosts": "get_split_packet | BITS_PER_LONG",
    "buffer overlap search": "find_overlap* next_psb step_psb last_psb next_tsc tsc_cmp "
                             "adj_for_padding",
    "fast-forward": "fast_forward ff_cb | lookahead",
    "emulated PTWRITE": "emulated_ptwrite eptw_lookahead_cb",
    "failed allocations and internal errors": "bug | ENOMEM",
}
# Early exits that are always taken. The rest of their `case` never runs.
PERF_DEAD_ENDS = {
    "sampling by time": r"!= INTEL_PT_PERIOD_MTC\)\s+break;",
    "calibration by TSC, which its source turns off": r"->from_mtc\)\s+return 1;",
}


class Problem(Exception):
    """Why nothing can be measured."""


@cache
def spans_after(early_exit: str, file: Path) -> list[range]:
    return [range(*match.span(1))
            for match in re.finditer(early_exit + r"(.*?)\bcase ", file.read_text(), re.S)]


@dataclass(frozen=True)
class Subject:
    name: str
    adapter: str
    files: list[Path]
    optimisation: str  # at -O0 a large file compiles quickly
    left_out: dict[str, str] = field(default_factory=dict)
    dead_ends: dict[str, str] = field(default_factory=dict)

    def part_of(self, name: str) -> str:
        """The part that is left out to which a function or variable belongs, or nothing."""
        return next((part for part, patterns in self.left_out.items()
                     if any(fnmatchcase(name.removeprefix("intel_pt_"), pattern)
                            for pattern in patterns.split())), "")

    def exclusion(self, fault: Fault) -> str:
        """Why the fault is outside the decoder's flow and time code, or nothing."""
        parts = [self.part_of(name) for name in (fault.function, *fault.names)]
        called = [self.part_of(name) for name in fault.calls]
        dead = [part for part, early_exit in self.dead_ends.items()
                if any(fault.start in span for span in spans_after(early_exit, fault.file))]
        return next(filter(None, parts + dead + (called if all(called) else [])), "")


def perf_files(build: Path, *names: str) -> list[Path]:
    tree = (build / "linux-source.txt").read_text()
    if not tree:
        raise Problem("ptconform-perf is not built, for lack of a kernel tree")
    return [Path(tree, f"tools/perf/util/intel-pt-decoder/intel-pt-{name}.c") for name in names]


def perf(build: Path) -> Subject:
    return Subject("perf", "ptconform-perf", perf_files(build, "decoder"), "-O0", PERF_LEFT_OUT,
                   PERF_DEAD_ENDS)


def perf_parsers(build: Path) -> Subject:
    return Subject("perf-parsers", "ptconform-perf",
                   perf_files(build, "pkt-decoder", "insn-decoder"), "-O0",
                   {"text and sample flags": "*_desc *_name dump_insn insn_type arch_is_*"})


def reference(_build: Path) -> Subject:
    files = [file for part in ("packet", "code", "flow", "tables")
             for file in sorted((ROOT / "ref" / part).glob("*.c"))
             if not file.stem.endswith(("_test", "_fuzz"))]
    return Subject("ref", "ptconform-ref", files, "-O2", {"assertions": "assert"})


SUBJECTS = {"perf": perf, "perf-parsers": perf_parsers, "ref": reference}
