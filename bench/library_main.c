/* bench-library WORK CPU: times libptref beside a peer in one process. Prints the least CPU time of
 * each in seconds, and how many items each counted. */
#include "bench/capture.h"

#include <inttypes.h>
#include <math.h>
#include <ptref/ptref.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static struct ptref_config config_for(const struct capture *capture)
{
    return (struct ptref_config){.cpu = {capture->family, capture->model, 0}};
}

static struct ptref_image *image_of(const struct capture *capture)
{
    struct ptref_image *image = ptref_image_new();
    for (size_t first = 0, count; first < capture->page_count; first += count) {
        count = adjacent_pages(capture, first);
        ptref_image_add(image, &(struct ptref_section){capture->addresses[first],
                                                       capture->pages + first * PAGE_BYTES,
                                                       .size = count * PAGE_BYTES});
    }
    return image;
}

static bool add_instructions(void *context, const struct ptref_state *state,
                             const struct ptref_insn *insns, size_t count)
{
    struct tally *tally = context;
    uint64_t sum = tally->sum;
    (void)state;
    for (size_t i = 0; i < count; i++)
        sum += insns[i].ip;
    *tally = (struct tally){tally->count + count, sum};
    return true;
}

static struct tally our_instructions(const struct capture *capture)
{
    struct tally tally = {0};
    struct ptref_config config = config_for(capture);
    struct ptref_image *image = image_of(capture);
    ptref_decode(capture->trace, capture->trace_size, image, &config, 0,
                 &(struct ptref_sink){&tally, add_instructions, NULL});
    ptref_image_free(image);
    return tally;
}

static struct tally their_instructions(const struct capture *capture)
{
    return libipt_instructions(capture, NULL);
}

static struct tally our_packets(const struct capture *capture)
{
    struct tally tally = {0};
    struct ptref_config config = config_for(capture);
    struct ptref_reader reader = ptref_reader(capture->trace, capture->trace_size, &config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;
         tally.count++)
        tally.sum += packet.size;
    return tally;
}

static const struct work {
    const char *name;
    struct tally (*sides[2])(const struct capture *capture);
} works[] = {
    {"instructions", {our_instructions, their_instructions}},
    {"packets", {our_packets, libipt_packets}},
};

static void compare(const struct work *work, const struct capture *capture)
{
    enum { LEAST_ROUNDS = 3, MOST_ROUNDS = 200 };
    double best[2] = {INFINITY, INFINITY};
    struct tally tallies[2];
    for (int round = 0;
         round < LEAST_ROUNDS || (round < MOST_ROUNDS && clock() < CLOCKS_PER_SEC / 2); round++)
        for (int side = 0; side < 2; side++) {
            clock_t start = clock();
            tallies[side] = work->sides[side](capture);
            best[side] = fmin(best[side], (double)(clock() - start) / CLOCKS_PER_SEC);
        }
    printf("%f %f %" PRIu64 " %" PRIu64 "\n", best[0], best[1], tallies[0].count, tallies[1].count);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 3 && i < sizeof works / sizeof *works; i++)
        if (strcmp(argv[1], works[i].name) == 0) {
            struct capture capture = open_capture(argv[2]);
            compare(&works[i], &capture);
            return 0;
        }
    return 2;
}
