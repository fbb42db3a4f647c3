/* A cause: one bug of a decoder, known by what sets it off and what then goes wrong. */
#ifndef PTCONFORM_CAUSE_H
#define PTCONFORM_CAUSE_H

#include "conformance/causes/failure.h"

enum { PTC_MOST_RULES_OF_A_CAUSE = 3 };

struct ptc_cause {
    GArray *triggers; /* struct ptc_trigger: any may set it off. None if none was found. */
    struct ptc_trigger headline; /* a sharper one for the title; it may have no facts */
    GArray *effects;             /* struct ptc_effect */
    char *title;
    enum ptref_rule rules[PTC_MOST_RULES_OF_A_CAUSE + 1]; /* ends at the first PTREF_NO_RULE */

    char *reason;             /* set if it is known */
    struct ptc_entry *listed; /* its entry in a list of known failures, or NULL */

    GPtrArray *failures;
    struct ptc_failed *reduced; /* one of them, made as small as it can be; or NULL */
    bool spoils_all;            /* next to nothing passes, so its trigger says nothing */
    bool is_confirmed;          /* its example passes once the trigger is taken out */
    bool keeps_title;           /* even as more failures join it */
    bool acts_from_afar;        /* its trigger may come long before the failure */
    const char *nearest_pass;   /* the id of a vector, or NULL */
};

struct ptc_cause *ptc_cause_new(void);

/* An array of struct ptc_cause *, which frees them. */
GPtrArray *ptc_causes_new(void);

/* The one that the title names, or NULL. */
const struct ptc_trigger *ptc_main_trigger(const struct ptc_cause *cause);

/* Whether an update would make it a bug of the list. A pin for any case stays as it is. */
bool ptc_awaits_entry(const struct ptc_cause *cause);

/* Makes each cause forget what a search has taught it, and its entry will not say. */
void ptc_keep_what_a_list_holds(const GPtrArray *causes);

/* Takes a reference. */
void ptc_cause_add(struct ptc_cause *cause, struct ptc_failed *failed);

/* Each adds nothing that the cause has already. */
void ptc_cause_add_effect(struct ptc_cause *cause, struct ptc_effect effect);
void ptc_cause_add_trigger(struct ptc_cause *cause, const struct ptc_trigger *trigger);

/* The nearest trigger of the cause that can be behind the failure, or NULL. */
const struct ptc_trigger *ptc_suspect_in(const struct ptc_cause *cause,
                                         const struct ptc_failed *failed);

/* The first site with any of its triggers, or the number of sites. */
size_t ptc_find_cause(const struct ptc_cause *cause, const struct ptc_sites *sites);

/* The smallest of its failures that shows its main trigger. A vector's own case comes first. */
struct ptc_failed *ptc_example_of(const struct ptc_cause *cause);

/* Of these failures, or of their roots. */
enum ptc_harm ptc_commonest_harm(const GPtrArray *failures);

/* Whether nearly all of the answers end, or give an error, before their first record. */
bool ptc_mostly_list_nothing(const GPtrArray *failures);

/* Sets `title`, unless there is one to keep, and `rules`. */
void ptc_name_cause(struct ptc_cause *cause);

#endif
