#include "ref/calls/threads.h"

/* Enough for tens of thousands of threads with stacks of a usual depth. */
enum { MEMORY_FOR_THREADS = 48 << 20 };

struct ptref_threads ptref_threads_new(struct ptref_tree *tree)
{
    return (struct ptref_threads){tree, .by_key = g_hash_table_new(g_int64_hash, g_int64_equal)};
}

static void end_oldest(struct ptref_threads *threads)
{
    struct ptref_thread_state *thread = g_queue_pop_head_link(&threads->queue)->data;
    ptref_end_track(threads->tree->sink, &thread->nesting.track);
    g_hash_table_remove(threads->by_key, &thread->key);
    threads->size -= thread->size;
    ptref_nest_clear(&thread->nesting);
    g_free(thread);
}

void ptref_threads_end(struct ptref_threads *threads)
{
    while (threads->queue.length > 0)
        end_oldest(threads);
    g_hash_table_unref(threads->by_key);
}

struct ptref_thread_state *ptref_switch_thread(struct ptref_threads *threads, uint64_t key)
{
    struct ptref_thread_state *last = g_queue_peek_tail(&threads->queue);
    if (last) {
        size_t size = sizeof *last + ptref_nest_size(&last->nesting);
        threads->size += size - last->size;
        last->size = size;
    }

    struct ptref_thread_state *thread = g_hash_table_lookup(threads->by_key, &key);
    if (thread) {
        g_queue_unlink(&threads->queue, &thread->in_queue);
    } else {
        thread = g_new(struct ptref_thread_state, 1);
        *thread = (struct ptref_thread_state){key, .nesting.tree = threads->tree,
                                              .in_queue.data = thread};
        g_hash_table_insert(threads->by_key, &thread->key, thread);
    }
    while (threads->size > MEMORY_FOR_THREADS && threads->queue.length > 1)
        end_oldest(threads);
    g_queue_push_tail_link(&threads->queue, &thread->in_queue);
    return thread;
}

void ptref_change_thread_key(struct ptref_threads *threads, struct ptref_thread_state *thread,
                             uint64_t key)
{
    g_hash_table_remove(threads->by_key, &thread->key);
    thread->key = key;
    g_hash_table_insert(threads->by_key, &thread->key, thread);
}
