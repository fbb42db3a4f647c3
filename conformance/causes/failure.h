/* A case that a decoder has failed, with what the search for its cause needs. */
#ifndef PTCONFORM_FAILURE_H
#define PTCONFORM_FAILURE_H

#include "conformance/causes/evidence.h"
#include "conformance/judge/probe.h"
#include "conformance/vectors/vector.h"

#include <jansson.h>

struct ptc_failed {
    struct ptc_sample sample; /* first, so that an array of failures is one of samples */
    struct ptc_case *test;
    struct ptc_verdict verdict;
    struct ptc_sites *sites;
    struct ptc_stretch stretch;
    bool given_up_early;

    /* Where it comes from. */
    const struct ptc_vector *vector; /* or NULL */
    char *name;                      /* of a case that was derived from the vector, or NULL */
    GByteArray *choices;             /* the generator's, or NULL */
    uint64_t number;                 /* of the fuzzer's case */

    struct ptc_failed *root;      /* or NULL; see root.h */
    struct ptc_failed *outgrowth; /* of a root: the failure that owns it */

    struct ptc_entry *entry; /* of a list of known failures, if one accounts for it */
    bool is_beside_known;    /* it is new, but a listed bug may have spoilt the case already */
    bool is_fickle;          /* a fresh process answers differently */
    bool is_left_over;       /* so it does in most failures of the cause that this one had */
    bool is_part;            /* of a case, from an experiment */
    bool is_bad_exit;        /* see ptc_failed_exit */
    struct ptc_cause *cause; /* once it is found */
    json_t *shown;           /* see ptc_show_failure */
};

/* For the prober's latest answer. It copies the case. */
struct ptc_failed *ptc_failed_new(const struct ptc_prober *prober, const struct ptc_case *test,
                                  const struct ptc_verdict *verdict);

/* Asks and judges. NULL if the decoder passes. */
struct ptc_failed *ptc_try_case(struct ptc_prober *prober, const struct ptc_case *test,
                                enum ptc_view view, enum ptc_budget budget);

/* Failures are counted references. */
struct ptc_failed *ptc_failed_ref(struct ptc_failed *failed);
void ptc_failed_unref(struct ptc_failed *failed);
typedef struct ptc_failed PtcFailed; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcFailed, ptc_failed_unref)

/* An array that holds a reference to each of its failures. */
GPtrArray *ptc_failures_new(void);

/* Sets `shown` to what ptc_failure_json makes of the prober's latest answer, which must be to it.
 */
void ptc_show_failure(struct ptc_failed *failed, const struct ptc_prober *prober);

/* Asks a fresh process with the full budget and the whole time-out. Returns its failure, which is
 * shown and comes from where the first did, or NULL. */
struct ptc_failed *ptc_try_afresh(struct ptc_prober *prober, const struct ptc_failed *failed);

/* The failure of an adapter that crashed or reported a leak when its input ended, some time after
 * this case. It is shown. */
struct ptc_failed *ptc_failed_exit(struct ptc_prober *prober, const struct ptc_case *test,
                                   const char *report);

/* The trigger's site that is nearest to the failure, or the number of sites if none has a nearness
 * of `least`. */
size_t ptc_nearest_site(const struct ptc_failed *failed, const struct ptc_trigger *trigger,
                        float least);

/* The nearness of that site, or 0. */
float ptc_nearness_in(const struct ptc_failed *failed, const struct ptc_trigger *trigger,
                      float least);

#endif
