/* ptconform-freedoms: the reference's adapter, made to take other legal choices. None of the
 * reference's source is changed. Most choices transform its request or its answer. For the others,
 * the linker puts a function from here in front of one of the reference's (ld --wrap). */
#ifndef PTCONFORM_FREEDOMS_H
#define PTCONFORM_FREEDOMS_H

#include "ref/packet/kinds.h"

#include <glib.h>
#include <ptconform/adapter.h>
#include <ptref/ptref.h>

enum freedom {
#define FREEDOM(constant, ...) constant,
#include "coverage/freedoms/freedoms.def"
#undef FREEDOM
    FREEDOM_COUNT
};

/* Declares `real_NAME`, which is the original, and `other_NAME`, which callers get in its place.
 * CMakeLists.txt lists each such name. */
#define REPLACE(name)                                                                              \
    extern __typeof__(name) real_##name __asm__("__real_" #name);                                  \
    extern __typeof__(name) other_##name __asm__("__wrap_" #name)

/* choose.c. The adapter starts with the choices in the environment variable CHOICES. */
const struct ptc_adapter *choose(const char *choices);

/* Outside the adapter's `decode` there is no request, and no choice is taken. A judge in the same
 * program thus gets the reference as it is. */
bool takes(enum freedom freedom);
bool lacks(const char *feature);
bool lacks_erratum(enum ptref_rule erratum);
const struct ptc_input *request(void);

/* request.c. The input gets a trace and sections of its own, which the caller frees. */
void change_request(struct ptc_input *input);

/* Overwrites a packet of the request's trace with PADs. False if that would harm a PSB. */
bool blank(const struct ptref_packet *packet);

/* The packet of the request's trace at an offset, and the last one before it that is no PAD. */
struct ptref_packet packet_at(uint64_t offset);
struct ptref_packet packet_before(uint64_t offset);

/* answers.c */
struct ptc_sink *rephrase(struct ptc_sink *sink);

/* transcript.c: all that the library told its sink, one instruction or record at a time. */
struct item {
    struct ptref_state state;
    struct ptref_record record; /* of kind `insn` for an instruction, and of none for the end */
    struct ptref_insn insn;
    bool after_error; /* since the last PSB */
};

static inline struct item *item_at(const GArray *items, size_t at)
{
    return &g_array_index(items, struct item, at);
}

static inline enum ptref_kind kind_at(const GArray *items, size_t at)
{
    return item_at(items, at)->record.kind;
}

/* Each inserts before the item at `*at`, and moves `*at` so that it still names that item. */
void insert_instructions(GArray *items, size_t *at, const struct ptref_insn *insns, size_t count);
void insert_error(GArray *items, size_t *at);

/* Drops what a decoder misses that is lost from the item at `from` until the next PSB. */
void drop_until_psb(GArray *items, size_t from);

/* The transforms of a transcript, in the order in which they are applied. */
void change_errors(GArray *items);
void change_listing(GArray *items);
void change_times(GArray *items);

#endif
