/* Files that take their names together, when all of them are complete. Until then each is
 * NAME.part, so a failure or a signal leaves earlier files as they were. */
#ifndef PTCONFORM_BATCH_H
#define PTCONFORM_BATCH_H

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

struct ptc_batch {
    const char *name;   /* of the folder that holds them */
    GPtrArray *paths;   /* of the files */
    GPtrArray *folders; /* that were created for them, parents first */
    int error;          /* errno of the first step that failed */
    char *refusal;      /* why one of the files must not be written (claims.h) */
};

/* From now on a signal that would end the program only makes ptc_batch_is_well false. */
void ptc_batch_begin(struct ptc_batch *batch, const char *name);

/* False once a step has failed or a signal has come. */
bool ptc_batch_is_well(const struct ptc_batch *batch);

/* The signal that has come, or 0. */
int ptc_batch_signal(void);

/* For a caller that stops its work at a signal, but keeps what it has, and then obeys it itself. */
void ptc_batch_forget_signal(void);

/* Notes errno if the caller's own step did not succeed. */
void ptc_batch_check(struct ptc_batch *batch, bool succeeded);

/* Adds a file, and its folders. The caller closes it. NULL if the batch is not well. */
FILE *ptc_batch_open(struct ptc_batch *batch, const char *path);

void ptc_batch_write(struct ptc_batch *batch, const char *path, const void *bytes, size_t size);

/* With `keep`, and if all is well, names the files. Otherwise it removes what it made, says why,
 * and obeys the signal. Returns whether it kept them. */
bool ptc_batch_end(struct ptc_batch *batch, bool keep);

#endif
