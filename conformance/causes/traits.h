/* The traits of one packet, and of one instruction. */
#ifndef PTCONFORM_TRAITS_H
#define PTCONFORM_TRAITS_H

#include "conformance/case/case.h"
#include "conformance/causes/facts.h"

#include <ptref/packet.h>

struct ptc_traits {
    uint16_t of[40];
    unsigned count;
};

static inline void ptc_traits_add(struct ptc_traits *traits, bool holds, unsigned trait)
{
    if (holds && traits->count < G_N_ELEMENTS(traits->of))
        traits->of[traits->count++] = trait;
}

void ptc_add_packet_traits(struct ptc_traits *traits, const struct ptref_packet *packet);

void ptc_add_instruction_traits(struct ptc_traits *traits, const struct ptc_case *test,
                                const struct ptref_insn *insn, unsigned bits);

/* Those of its settings and its records. */
struct ptc_traits ptc_traits_of_recording(const struct ptc_case *test);

#endif
