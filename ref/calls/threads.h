/* The threads of one call tree. A trace can name any number of them, so when they take too much
 * memory, those that have not run for longest are ended. One that comes back starts at depth 0. */
#ifndef PTREF_CALLS_THREADS_H
#define PTREF_CALLS_THREADS_H

#include "ref/calls/nesting.h"

struct ptref_thread_state {
    uint64_t key;
    struct ptref_nesting nesting;
    struct ptref_pause pause;
    bool running; /* else `pause` says where it stopped */
    uint64_t frequency;

    GList in_queue;
    size_t size; /* of its memory, when it last stopped running */
};

struct ptref_threads {
    struct ptref_tree *tree;
    GHashTable *by_key;
    GQueue queue; /* the one that ran last is at the tail */
    size_t size;
};

struct ptref_threads ptref_threads_new(struct ptref_tree *tree);

/* Ends every thread's track. */
void ptref_threads_end(struct ptref_threads *threads);

/* Makes it the thread that runs. If it is new, its track has no name yet. */
struct ptref_thread_state *ptref_switch_thread(struct ptref_threads *threads, uint64_t key);

void ptref_change_thread_key(struct ptref_threads *threads, struct ptref_thread_state *thread,
                             uint64_t key);

#endif
