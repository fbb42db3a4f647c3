/* The vocabulary of triggers. A fact is a trait, such as "a TIP.PGD" or "with no address", of a
 * site or of one of its neighbours. It can be worked out without the decoder under test. */
#ifndef PTCONFORM_FACTS_H
#define PTCONFORM_FACTS_H

#include <glib.h>
#include <ptref/config.h>
#include <ptref/record.h>

/* The opcode maps of x86: 0 for one byte, 1 for 0f, 2 for 0f 38, 3 for 0f 3a, the rest for EVEX. */
enum { PTC_OPCODE_MAPS = 8, PTC_TYPE_VALUES = 32 };

enum ptc_site_trait {
#define PTC_TRAIT(name, ...) PTC_IS_##name,
#include "conformance/causes/traits.def"
#undef PTC_TRAIT
    /* Each of these starts a family: add the kind, class, cause and so on. */
    PTC_IS_PACKET,
    PTC_IS_CLASS = PTC_IS_PACKET + PTREF_KIND_COUNT,
    PTC_IS_CAUSE = PTC_IS_CLASS + PTREF_CLASS_COUNT,
    PTC_IS_TYPE = PTC_IS_CAUSE + PTREF_CAUSE_COUNT,
    PTC_IS_RULE = PTC_IS_TYPE + PTC_TYPE_VALUES,
    PTC_IS_CPU_WITH = PTC_IS_RULE + PTREF_RULE_COUNT, /* the number of a quirk */
    PTC_IS_MAP = PTC_IS_CPU_WITH + PTREF_QUIRK_COUNT,
    PTC_IS_OPCODE_ROW = PTC_IS_MAP + PTC_OPCODE_MAPS, /* four opcodes: (map * 256 + opcode) / 4 */
    PTC_IS_OPCODE = PTC_IS_OPCODE_ROW + PTC_OPCODE_MAPS * 64,
    PTC_SITE_TRAIT_COUNT = PTC_IS_OPCODE + PTC_OPCODE_MAPS * 256
};

/* Whose trait it is. */
enum ptc_relation {
    PTC_HERE,
    PTC_PREVIOUS, /* packet, PADs aside */
    PTC_NEXT,
    PTC_PREVIOUS_FLOW, /* TNT, IP packet, PSB or OVF */
    PTC_NEXT_FLOW,
    PTC_PREVIOUS_INSN,
    PTC_LAST_IP, /* the packet that set it */
    PTC_EARLIER, /* any site before this one */
    PTC_RELATION_COUNT
};

typedef uint16_t ptc_fact;
enum { PTC_FACT_COUNT = PTC_RELATION_COUNT * PTC_SITE_TRAIT_COUNT };

static inline ptc_fact ptc_fact_of(enum ptc_relation relation, unsigned trait)
{
    return relation * PTC_SITE_TRAIT_COUNT + trait;
}

/* The part that a trait plays in a title. */
enum ptc_role {
    PTC_ROLE_OPCODE,
    PTC_ROLE_CODE,
    PTC_ROLE_CODE_GROUP,
    PTC_ROLE_OF_CODE,
    PTC_ROLE_PACKET,
    PTC_ROLE_PACKET_GROUP,
    PTC_ROLE_OF_PACKET,
    PTC_ROLE_HAPPENING,
    PTC_ROLE_RULE,
    PTC_ROLE_CONTEXT,
    PTC_ROLE_COUNT
};

enum ptc_role ptc_role_of(ptc_fact fact);

/* Facts that hold together at one site, in rising order. With none, it holds everywhere. */
enum { PTC_MOST_FACTS = 4 };
struct ptc_trigger {
    ptc_fact facts[PTC_MOST_FACTS];
    uint8_t count;
};

/* False if it is full. */
bool ptc_trigger_add(struct ptc_trigger *trigger, ptc_fact fact);
bool ptc_same_trigger(const struct ptc_trigger *a, const struct ptc_trigger *b);

/* As a list of known failures has it: "packet=tip.pgd no-address previous:packet=tnt". */
char *ptc_trigger_text(const struct ptc_trigger *trigger);

/* Returns NULL, or what is wrong, to g_free. */
char *ptc_parse_trigger(const char *text, struct ptc_trigger *trigger);

/* As a title has it: "at a TIP.PGD with no address, right after a TNT". */
char *ptc_trigger_words(const struct ptc_trigger *trigger);

/* Such as "an OVF". */
char *ptc_packet_words(enum ptref_kind kind);

#endif
