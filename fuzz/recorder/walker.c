#include "fuzz/recorder/walker.h"

enum { MOST_FACTS = 1 << 20 }; /* between two PSBs, to bound memory */

bool ptc_walker_is_full(const struct ptc_walker *walker)
{
    const struct ptc_log *log = &walker->tracer->log;
    return log->trace->len >= PTC_SEGMENT_SIZE || log->facts->len >= MOST_FACTS;
}

void ptc_walker_interrupt(struct ptc_walker *walker, struct ptc_instruction *at)
{
    if (walker->tracer->enabled)
        ptc_trace_async(walker->tracer, PTC_INTERRUPT, &at->site, NULL);
}

static void prepare(struct ptc_walker *walker, struct ptc_instruction *instruction)
{
    struct ptc_tracer *tracer = walker->tracer;
    tracer->choices = ptc_choices(ptc_random(&walker->random), 7);
    ptc_trace_background(tracer, tracer->enabled ? &instruction->site : NULL);
    if (!tracer->enabled) {
        ptc_trace_enable(tracer, &instruction->site);
        walker->walk++;
    }
}

void ptc_walker_step(struct ptc_walker *walker, struct ptc_instruction *ran,
                     struct ptc_instruction *next)
{
    struct ptc_site *site = &ran->site;
    prepare(walker, ran);
    /* A trace cannot count the turns of a loop that consumes no packets (LOOP-2), unless each turn
     * is interrupted. The trap of a step is such an interrupt. */
    if (next && site->form.class_ < PTREF_CLASS_CONDITIONAL &&
        next->last_walk[walker->output] == walker->walk) {
        ptc_walker_interrupt(walker, ran);
        prepare(walker, ran);
    }
    ran->last_walk[walker->output] = walker->walk;
    if (site->form.class_ == PTREF_CLASS_INTERRUPT)
        ptc_trace_async(walker->tracer, PTC_SOFTWARE_INTERRUPT, site, NULL);
    else if (!next)
        ptc_trace_instruction(walker->tracer, site, NULL, true);
    else
        ptc_trace_instruction(walker->tracer, site, &next->site,
                              next->site.ip != site->ip + site->form.size);
    walker->walk += site->form.class_ >= PTREF_CLASS_CONDITIONAL;
}
