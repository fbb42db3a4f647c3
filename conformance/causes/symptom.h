/* What goes wrong in a failing case, and where. */
#ifndef PTCONFORM_SYMPTOM_H
#define PTCONFORM_SYMPTOM_H

#include "conformance/judge/judge.h"

enum ptc_harm {
    PTC_HARM_PACKETS,
    PTC_HARM_FLOW,
    PTC_HARM_EVENT, /* also state, and a size, class or count */
    PTC_HARM_TIME,
    PTC_HARM_CRASH,
    PTC_HARM_HANG,
    PTC_HARM_COUNT
};

/* The part of a symptom that one bug always shows. A wrong flow may be a wrong, missing or extra
 * instruction or a false error, by the code around the bug, so those are one effect. */
struct ptc_effect {
    enum ptc_harm harm;
    enum ptref_kind subject; /* the event, or the packet that has a wrong field */
    enum ptref_key key;      /* that field */
};

static inline bool ptc_same_effect(struct ptc_effect a, struct ptc_effect b)
{
    return a.harm == b.harm && a.subject == b.subject && a.key == b.key;
}

/* Whether a bug with the first effect may also show as the second. */
bool ptc_effect_covers(struct ptc_effect known, struct ptc_effect seen);

/* As a list of known failures has it: "flow", "event=pwre" or "packet=pwrx/wake"; to g_free. */
char *ptc_effect_text(struct ptc_effect effect);
bool ptc_parse_effect(const char *text, struct ptc_effect *effect);

struct ptc_symptom {
    struct ptc_effect effect;
    enum ptc_view view;
    enum ptc_failure failure;
    /* Records of the case's expectation: from the last that the answer had right, to the first
     * that it had wrong. If the answer tells nothing of the place, they span it all. */
    size_t first, last;
    enum ptref_cause error; /* that of a false error */
    unsigned complaint; /* a hash of what the decoder said there, such as the words of its error */
};

struct ptc_symptom ptc_symptom_of(const struct ptc_case *test, const struct ptc_verdict *verdict,
                                  const struct ptc_capabilities *capabilities,
                                  const struct ptc_answer *answer);

/* For a failure in a gap: the row up to which the answer was right, or else the gap's first. */
size_t ptc_last_right_row_in_gap(const GArray *flow, const struct ptc_verdict *verdict,
                                 const GArray *answer);

#endif
