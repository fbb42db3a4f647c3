/* bench-edges CPU: takes the edges of a trace whose code has been seen before, with libptref on one
 * and on two threads and with libxdc. Prints the least wall time of each in seconds, and how many
 * edges each counted. */
#include "bench/capture.h"
#include "ref/load/images.h"
#include "ref/split/split.h"

#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* The edges within one piece. That which leads to the next piece is the next one's to count. */
struct edges {
    struct tally tally;
    uint64_t first;  /* the address of the first instruction */
    uint64_t branch; /* that of the last, if it is a branch */
};

static bool add_edge(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    (void)state;
    struct edges *edges = context;
    if (edges->branch) {
        edges->tally.count++;
        edges->tally.sum += edges->branch ^ insns[0].ip;
    } else if (!edges->first) {
        edges->first = insns[0].ip;
    }
    edges->branch = insns[count - 1].class_ >= PTREF_CLASS_JUMP ? insns[count - 1].ip : 0;
    return true;
}

static void join_piece(void *context, const void *data)
{
    struct edges *all = context;
    const struct edges *piece = data;
    if (!piece->first)
        return;
    all->tally.count += piece->tally.count + (all->branch != 0);
    all->tally.sum += piece->tally.sum + (all->branch ? all->branch ^ piece->first : 0);
    all->branch = piece->branch;
}

static void take_piece(void *all, struct ptref_piece *piece)
{
    struct edges edges = {0};
    ptref_decode_piece(piece, 0, &(struct ptref_sink){&edges, add_edge, NULL});
    ptref_in_order(piece, join_piece, all, &edges, sizeof edges);
}

static struct tally our_edges(struct ptref_input *input, unsigned threads)
{
    struct edges all = {0};
    input->jobs = threads;
    ptref_split(input, input->traces->pdata[0], PTREF_FLOW_LAYER, NULL, take_piece, &all);
    return all.tally;
}

int main(int argc, char **argv)
{
    enum { SIDES = 3, ROUNDS = 12 };
    if (argc != 2)
        return 2;
    struct capture capture = open_capture(argv[1]);
    struct ptref_input *input = ptref_input_new();
    input->config.cpu = (struct ptref_cpu){capture.family, capture.model, 0};
    ptref_input_add_trace(input, g_strdup("trace.pt"), capture.trace, capture.trace_size);
    if (!ptref_pages_option(input, "code", NULL))
        errx(2, "cannot read the code");

    double best[SIDES] = {INFINITY, INFINITY, INFINITY};
    struct tally tallies[SIDES];
    for (int round = 0; round < ROUNDS; round++)
        for (unsigned side = 0; side < SIDES; side++) {
            int64_t start = g_get_monotonic_time();
            tallies[side] = side < 2 ? our_edges(input, side + 1) : libxdc_edges(&capture);
            best[side] = fmin(best[side], (double)(g_get_monotonic_time() - start) / 1e6);
        }
    if (tallies[0].count != tallies[1].count || tallies[0].sum != tallies[1].sum)
        errx(1, "two threads give other edges than one");
    printf("%f %f %f %" PRIu64 " %" PRIu64 "\n", best[0], best[1], best[2], tallies[0].count,
           tallies[2].count);
    ptref_input_free(input);
    return 0;
}
