"""Faults that decoders have shipped with, as edits to the reference.

They are known from public fixes and reports. Where the reference is built differently, the edit
gives it the same symptom.
"""
from dataclasses import dataclass

from perf_tree import Edit
from reference_copy import at_start, swap

REJECT = "return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_NO_RULE);"


@dataclass(frozen=True)
class Shipped:
    decoder: str
    fault: str
    vectors: str  # a file or folder under vectors/ that is enough to catch it
    rules: str  # the report must blame one of these
    edit: Edit
    level: str = "required"


def packet_size(kind: str, right: int, wrong: int) -> Edit:
    return swap("layouts.c", f"PKT_{kind}_1, {right})", f"PKT_{kind}_1, {wrong})")


def before_block_state(statement: str) -> Edit:
    return swap("reader.c", "reader->offset += packet->size;", statement + " $")


SHIPPED = [
    Shipped("WinAFL", "TMA taken as 8 bytes", "packets/timing.yaml", "PKT-TMA-1",
            packet_size("TMA", 7, 8)),
    Shipped("WinAFL", "PWRX taken as 8 bytes", "packets/power.yaml", "PKT-PWRX-1",
            packet_size("PWRX", 7, 8)),
    Shipped("WinAFL", "VMCS taken as 8 bytes", "packets/state.yaml", "PKT-VMCS-1",
            packet_size("VMCS", 7, 8)),
    Shipped("simple-pt", "MNT taken as 10 bytes", "flow/passing-packets.yaml", "PKT-MNT-1",
            packet_size("MNT", 11, 10)),
    Shipped("simple-pt", "the cursor not moved past VMCS", "packets/state.yaml", "PKT-VMCS-1",
            before_block_state("if (packet->kind == PTREF_VMCS) return PTREF_READ_PACKET;")),
    Shipped("ptcov", "long TNT parsed only when last in the buffer", "flow/tnt.yaml", "PKT-TNT-2",
            before_block_state("if (packet->kind == PTREF_TNT && packet->size == 8 && left > 8)"
                               " return refuse(packet, PTREF_NO_RULE);")),
    Shipped("ptcov", "the FUP in PSB+ does not set the IP", "sync/psb.yaml", "PSB-5",
            swap("sync.c", "ptref_start_at(flow, status->fup.value,",
                 "ptref_start_at(flow, flow->state.ip,")),
    Shipped("kAFL", "a suppressed IP read as the last IP", "flow/last-ip", "IP-3",
            swap("reader.c", "if (ipbytes == 0) return;", "")),
    # The bits are queued, and the TIP.PGD takes effect before the last one is used.
    Shipped("kAFL", "TNT bits left over across TIP.PGD", "context/enable.yaml", "EN-4",
            swap("branch.c", "const uint64_t outcomes = tnt->value;", """
                static uint64_t left_over;
                struct ptref_reader ahead = flow->reader;
                uint64_t outcomes = tnt->value;
                if (left_over && flow->summary.outcome == 0 && flow->state.listed)
                    outcomes = (outcomes & ~(1ULL << (63 - __builtin_clzll(outcomes)))) |
                               left_over << (63 - __builtin_clzll(outcomes));
                left_over = 0;
                if (ptref_look_past(&ahead, UNBOUND_PACKETS) == PTREF_TIP_PGD &&
                    ptref_look_past(&ahead, ~KIND(TNT)) == PTREF_TNT)
                    left_over = 2 | (outcomes & 1);""")),
    Shipped("libxdc", "kernel-half addresses cut short by a compressed TIP", "flow/last-ip",
            "PKT-TIP-2", swap("reader.c", "rest = reader->last_ip",
                              "$ & 0xffffffffffff")),
    Shipped("libipt", "IPBytes read as two bits", "flow/last-ip", "PKT-TIP-2",
            swap("reader.c", "packet->bytes[0] >> 5;", "packet->bytes[0] >> 5 & 3;")),
    Shipped("libipt", "a full IP demanded after PSB", "flow/last-ip", "IP-4",
            swap("reader.c", "rebuild_ip(reader, packet, left);",
                 "if (!reader->last_ip && 0x16 >> (packet->bytes[0] >> 5) & 1)"
                 " return refuse(packet, PTREF_NO_RULE); $")),
    Shipped("libipt", "CALL +0 pushed", "flow/ret.yaml", "RET-2",
            swap("walk.h", "&& run->target != run->next", "")),
    Shipped("libipt", "far CALL and RET use the return stack", "flow/ret.yaml", "RET-7",
            at_start("branch.c", "follow_tip",
                     "if (branch->class_ == PTREF_CLASS_FAR_CALL)"
                     " push_return(flow, branch->ip + branch->size);"
                     " if (branch->class_ == PTREF_CLASS_FAR_RETURN) pop_return(flow);")),
    Shipped("libipt", "an event applied before cached TNT bits are used", "flow/async.yaml",
            "FUP-2",
            swap("branch.c", "; bit;) {", """$
                struct ptref_reader ahead = flow->reader;
                if (ptref_look_past(&ahead, UNBOUND_PACKETS) == PTREF_FUP &&
                    ptref_can_reach(flow, ahead.last_ip, 256))
                    return;""")),
    Shipped("libipt", "a bad packet swallows the start of a PSB", "sync/damage.yaml",
            "END-2 PSB-1",
            swap("decode.c", "reader->size, flow->resume_from)",
                 "reader->size, reader->offset + 2 * (flow->summary.errors > 0))"), "recommended"),
    Shipped("yk", "a FUP owned by MODE.TSX taken for an interrupt", "context/tsx.yaml", "FUP-4",
            swap("async.c", "!transfer.aborts || flow->tracing", "flow->tracing")),
    Shipped("yk", "the CALL +0 rule applied to indirect calls", "flow/ret.yaml", "RET-2",
            swap("branch.c", "track_returns(",
                 "if (class_ != PTREF_CLASS_INDIRECT_CALL || target != next) $")),
    Shipped("yk", "PSB+ status taken for events", "sync/psb.yaml", "PSB-3",
            at_start("sync.c", "ptref_on_psb", "if (flow->tracing == TRACING_ON) return;")),
    Shipped("perf", "CBR refused between FUP and TIP", "events/between.yaml", "FUP-17",
            at_start("async.c", "read_transfer", "struct ptref_reader ahead = flow->reader;"
                     f" if (ptref_look_past(&ahead, KIND(PAD)) == PTREF_CBR) {REJECT}")),
    Shipped("perf", "a long CYC held in too narrow a type", "packets/timing.yaml",
            "PKT-CYC-2 PKT-CYC-3",
            swap("reader.c", "byte >> 1 << shift", "(uint32_t)($)")),
    Shipped("perf", "MTC time wrong for periods above 8", "time/mtc-periods.yaml", "TIME-6",
            swap("time.c", "n < 8 ? n + 8 : 16", "n + 8")),
    Shipped("perf", "a branch reported twice after CBR", "events/between.yaml", "TIME-10 PKT-CBR-1",
            swap("conformance/adapters/ref.c", "case PTREF_ERRATUM:",
                 "case PTREF_CBR: return !session->branch.size ||"
                 " emit_transfer(session, session->branch.ip, ptref_branch_target("
                 "&session->branch, 64)); $")),
    Shipped("perf", "the event of EXSTOP + FUP lost while still walking", "events/power.yaml",
            "FUP-7",
            swap("events.c", "if (!reach_owned_fup(flow, &last, PTREF_FUP_7, &fup))",
                 "uint64_t listed = flow->state.listed;"
                 " if (!reach_owned_fup(flow, &last, PTREF_FUP_7, &fup) ||"
                 " flow->state.listed > listed)")),
]
