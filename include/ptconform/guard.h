/* Hands a decoder its trace and code with an unreadable page right behind each, so that reading
 * past the end crashes even in a library that was built without sanitizers. */
#ifndef PTCONFORM_GUARD_H
#define PTCONFORM_GUARD_H

#include <ptconform/adapter.h>

/* Keeps its mappings from one input to the next. */
struct ptc_guard;

struct ptc_guard *ptc_guard_new(void);
void ptc_guard_free(struct ptc_guard *guard);

/* A guarded copy, valid until the next call and for as long as `input` is. A warm input gets the
 * sections of the last call. NULL if memory ran out. */
const struct ptc_input *ptc_guard_input(struct ptc_guard *guard, const struct ptc_input *input);

#endif
