/* Resuming before the next PSB (END-2, END-4), for PTREF_RESUME_EARLY.
 *
 * When the code is missing or wrong, the packets are still sound, and each address in them is one
 * at which the processor really was. So the decoder passes over TNT bits, which it cannot place,
 * and goes on at the next TIP, TIP.PGE or FUP.
 *
 * The one doubt is a deferred TIP. It comes after a TNT that holds bits from both sides of its
 * branch (DEF-1). Going on from it with the bits of the next TNT would list code that never ran. */
#include "ref/flow/handlers.h"

/* Whether the TIPs right after this TNT may have been deferred past some of its bits. */
static bool may_hold_back_tips(const struct flow *flow, const struct ptref_packet *tnt)
{
    unsigned bits = 63 - __builtin_clzll(tnt->value);
    if (bits == 1) /* a TIP is held only behind a bit, so none can lie after it */
        return false;
    enum ptref_deferral deferral = ptref_cpu_deferral(flow->config->cpu);
    if (flow->has_deferred || deferral != PTREF_MAY_DEFER)
        return flow->has_deferred || deferral == PTREF_DEFERS;

    /* A processor that defers sends a TNT when it is full, or when another packet forces it out
     * (DEF-3). If it is not full and only TIPs come before the next TNT, the last of them did that,
     * and was not held. If no TNT comes, no bit can be misplaced. */
    struct ptref_reader ahead = flow->reader;
    bool is_full = bits == (tnt->size == 1 ? 6 : 47);
    return is_full &&
           ptref_look_past(&ahead, UNBOUND_PACKETS | CONTEXT_PACKETS | KIND(TIP)) == PTREF_TNT;
}

/* A TNT or a TIP has come while the decoder is lost. */
void ptref_try_to_resume(struct flow *flow, const struct ptref_packet *packet)
{
    if (packet->kind == PTREF_TNT) {
        flow->tips_in_doubt = may_hold_back_tips(flow, packet);
    } else if (!flow->tips_in_doubt) {
        ptref_start_at(flow, packet->value, PTREF_END_2);
        flow->after_near_branch = true; /* as far as we know */
    }
}
