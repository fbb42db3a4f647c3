"""The edits that let a copy of the reference take the choices in freedoms/freedoms.def."""
from reference_copy import at_start, swap

ADAPTER = "conformance/adapters/ref.c"
REJECT = "ptref_reject(flow, PTREF_CAUSE_BAD_PACKET, PTREF_NO_RULE);"
REFUSE = f"return {REJECT}"

ANSWERS = [
    at_start(ADAPTER, "decode", "choose_for(input); sink = rephrase(sink);"),
    swap("conformance/adapters/main/main.c", "ptc_adapter.features", "claimed($)"),
    at_start("decode.c", "ptref_decode", "sink = hold_back(sink);"),
    swap("decode.c", "return flow.summary;", "settle(&flow.state); $"),
]

LISTING = [
    swap("decode.c", "flow.summary.end =", "list_tail(&flow); $"),
    swap("sync.c", "emit(flow, PTREF_RECORD(PTREF_OVF,", "list_tail(flow); $"),
    at_start("branch.c", "ptref_on_stop", "list_tail(flow);"),
    swap("branch.c", "if (interrupts_trace(&packet)) {",
         "$ if (takes(LOST_TIP_ERROR)) report(flow, PTREF_CAUSE_OTHER);"),
    swap("decode.c", "ptref_set_tracing(&flow, TRACING_OFF);",
         "if (takes(CUT_ERROR) && packet.rule == PTREF_PKT_GEN_4)"
         " report(&flow, PTREF_CAUSE_CUT_PACKET); $"),
    at_start("walk.c", "ptref_fail_to_walk",
             "list_offender(flow, &(struct ptref_insn){.ip = flow->state.ip, .size = 1});"),
    at_start("walk.c", "ptref_mismatch", "if (rule != PTREF_RET_6 && rule != PTREF_DEF_6 &&"
             " rule != PTREF_INS_20) list_offender(flow, insn);"),
    swap("walk.h", "!has_looped(check, flow->state.ip, flow->view)", "$ || goes_round_again()"),
    swap("async.c", "walk_to_source(flow, transfer);", "(walk_to_source(flow, transfer) &&"
         " list_before_transfer(flow, &transfer->fup, transfer->aborts));"),
]

ERRORS = [
    at_start("decode.c", "ptref_decode",
             "if (takes(RESUME_AT_EVENT) || takes(RESUME_AT_IP)) options |= PTREF_RESUME_EARLY;"),
    at_start("decode.c", "ptref_reject", "if (carries_on(cause, rule)) return false;"),
    at_start("decode.c", "report_error", "miss_next_psb(flow, cause);"),
    swap("decode.c", "seek_psb(flow); return false;", "if (!stays_in_step(flow, cause)) $"),
    swap("decode.c", "flow->missing_ip = ip;", "$ stays_in_step(flow, PTREF_CAUSE_MISSING_CODE);"),
    at_start("branch.c", "ptref_on_tip",
             "if (takes(RESUME_AT_IP) && flow->tracing == TRACING_UNKNOWN && tip->has_ip)"
             " { ptref_start_at(flow, tip->value, PTREF_END_2); return; }"),
    swap("sync.c", "flow->reader = after_status;",
         "if (takes(PAST_PSB) && !in_step(flow)) return; $"),
    at_start("sync.c", "contradicts_mode", "if (takes(CARRY_ON) || takes(RESUME_AT_IP)) return 0;"),
]

TIME = [
    swap("time.c", "emit(flow, PTREF_RECORD(PTREF_TIME, {PTREF_KEY_TSC, now}));",
         "tell_time(flow, now);"),
    at_start("flow.h", "arrive", "release_time(flow);"),
    at_start("decode.c", "seek_psb", "reset_clock();"),
    at_start("decode.c", "ptref_follow",
             "if (is_any_of(packet->kind, KIND(TNT) | KIND(TIP) | KIND(TIP_PGD)))"
             " read_time_ahead(flow);"),
    swap("decode.c", "ptref_keep_time(flow, packet);", "if (!was_read_ahead(packet)) $"),
    at_start("time.c", "follow_cyc", "if (takes(IGNORE_CYC)) return;"),
    swap("time.c", "clock->room < longest ?", '!lacks("calibration") && $'),
    swap("time.c", "clock->elapsed > limit", "$ || (takes(LATEST_TIME) && limit < longest)"),
    at_start("time.c", "follow_mtc",
             "if (takes(ROUND_EACH) && clock->phase == AFTER_MTC)"
             " { clock->crystal_edge = clock->anchor; clock->ticks = 0; }"
             " if (takes(COUNT_FROM_0) && clock->phase == NO_TSC) return clock->anchor += 100;"),
    swap("time.c", "clock->ticks * clocks->cpuid_15_ebx",
         "$ + (takes(ROUND_UP) ? clocks->cpuid_15_eax - 1 : 0)"),
    at_start("time.c", "ticks_until_mtc",
             "if (takes(SAME_MTC) && clock->phase == AFTER_MTC && payload == clock->ctc)"
             " return 0;"),
]

RETURNS = [
    swap("flow.h", "RETURN_STACK_SIZE = 64", "RETURN_STACK_SIZE = 1024"),
    swap("walk.h", "stack->depth < RETURN_STACK_SIZE",
         "stack->depth < (takes(DEEP_STACK) ? RETURN_STACK_SIZE : 64)"),
    swap("sync.c", "flow->returns.depth = 0; flow->returns.missed_calls",
         "if (status->end.kind == PTREF_PSBEND) forget_context(flow); if (!takes(KEEP_STACK)) $"),
    swap("sync.c", "flow->returns.depth = 0; /* RET-9 */", "if (!takes(KEEP_STACK)) $"),
    at_start("branch.c", "ptref_disable", "if (takes(DROP_STACK)) flow->returns.depth = 0;"),
    swap("walk.h", "class_ == PTREF_CLASS_RETURN", "$ && !takes(NO_POP)"),
]

BINDING = [
    at_start("branch.c", "follow_deferred_tip",
             'if (lacks("deferred-tip") || (takes(STRICT_DEFERRAL) && comes_after(flow,'
             f" UNBOUND_PACKETS | TARGET_STATE_PACKETS, PTREF_TIP))) {REFUSE}"),
    at_start("events.c", "reach_owned_fup",
             "if (takes(STRICT_OWNER) && ptref_packet_field(owner, PTREF_KEY_IPBIT) &&"
             f" comes_after(flow, TIMING_PACKETS, PTREF_FUP)) {REFUSE}"),
    at_start("async.c", "ptref_on_mode_tsx",
             "if (takes(STRICT_OWNER) && comes_after(flow, TIMING_PACKETS, PTREF_FUP))"
             f" {{ {REJECT} return; }}"),
    swap("branch.c", "return !pgd->has_ip;", "return !pgd->has_ip || takes(CR3_WITH_ADDRESS);"),
    swap("decode.c", ".state.bits = 64", ".state.bits = takes(START_32) ? 32 : 64"),
    swap("events.c", "CFE_IRET | CFE_UIRET | CFE_VMENTRY", "(takes(IRET_LABELS) ? 0 : $)"),
    at_start("events.c", "ptref_on_ptw",
             "if (takes(UNPLACED_PTW) && !ptref_packet_field(ptw, PTREF_KEY_IPBIT))"
             " { emit(flow, ptref_event(ptw, NULL)); return; }"),
    swap("events.c", "KIND(PWRX) | KIND(TRIG)",
         "$ | (takes(EVENT_IN_BLOCK) ? KIND(CFE) | KIND(EVD) : 0)"),
]

PACKETS = [
    swap("reader.c", "if (reader->block && !is_any_of(",
         "if (refuses(reader, packet)) return refuse(packet, PTREF_PKT_GEN_2);"
         " if (packet->kind == PTREF_OVF && takes(OVERFLOW_RESETS_IP)) reader->last_ip = 0; $"),
    swap("reader.c", "is_any_of(packet->kind, IN_BLOCK_PACKETS",
         "$ | (takes(EVENT_IN_BLOCK) ? KIND(CFE) | KIND(EVD) : 0)"),
    swap("reader.c", "if (packet->value < 2)",
         "if (packet->value < 2 && takes(EMPTY_TNT)) packet->kind = PTREF_PAD; else $"),
    at_start("reader.c", "ptref_packet_field",
             "if (key == PTREF_KEY_HW && takes(PWRE_BIT_3)) return packet->bytes[2] >> 3 & 1;"),
    swap("reader.c", "size - end >= 2", "!takes(FIRST_PSB) && $"),
]

CODE = [
    at_start("runs.c", "fill_run", "bits = bits_of_file(run->ip, bits);"),
    swap("runs.c", "if (code != PTREF_CODE_OK)",
         "code = know_fewer(window + start, bits, insn, code); $"),
    swap("runs.c", "ptref_branch_target(insn, bits)",
         "ptref_branch_target(insn, takes(NO_WRAP) ? 64 : bits)"),
]

ERRATA = [
    at_start("errata.c", "applies", "symptom = symptom && !lacks_workaround(flow, erratum);"),
    at_start("errata.c", "suspect", "possible = possible && !lacks_workaround(flow, erratum);"),
    swap("cpu.c", "config->quirks | ptref_cpu_quirks(config->cpu)", "known_quirks($)"),
    swap("errata.c", "has_quirk(flow, PTREF_QUIRK_SKL014)", "($ || takes(SKL014_ALWAYS))"),
    swap("sync.c", "status.fup.kind = PTREF_NO_KIND;",
         "{ $ if (takes(STRAY_FUP_UNUSED)) flow->reader.last_ip = 0; }"),
]

# The other features are taken away in freedoms/packets.c and answers.c.
FEATURES = [
    at_start("branch.c", "follow_compressed_ret", f'if (lacks("ret-compression")) {REFUSE}'),
    at_start("branch.c", "disables_at",
             'if (is_in_class(run->class_, DIRECT_BRANCHES) && lacks("filter")) return false;'
             ' if (run->class_ == PTREF_CLASS_CONDITIONAL && lacks("filter"))'
             " { ptref_mismatch(flow, branch_of(run), PTREF_INS_20); return true; }"),
    at_start("context.c", "ptref_use_image",
             'if (lacks("address-spaces")) state->space.cr3 = 0;'
             ' if (lacks("vmx")) state->space.vmcs = 0;'),
    swap("context.c", "ptref_take(flow, KIND(FUP), &fup)", '!lacks("event-trace") && $'),
]

EDITS = ANSWERS + LISTING + ERRORS + TIME + RETURNS + BINDING + PACKETS + CODE + ERRATA + FEATURES
