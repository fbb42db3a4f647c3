/* libipt at its fastest: cached sections, and no work beside counting. */
#include "bench/capture.h"

#include <err.h>
#include <intel-pt.h>

static struct pt_config config_for(const struct capture *capture)
{
    struct pt_config config;
    pt_config_init(&config);
    config.begin = capture->trace;
    config.end = capture->trace + capture->trace_size;
    config.cpu = (struct pt_cpu){pcv_intel, capture->family, capture->model, 0};
    pt_cpu_errata(&config.errata, &config.cpu);
    return config;
}

static struct pt_image_section_cache *add_code(struct pt_image *image,
                                               const struct capture *capture)
{
    struct pt_image_section_cache *cache = pt_iscache_alloc(NULL);
    pt_iscache_set_limit(cache, UINT64_MAX);
    for (size_t first = 0, count; first < capture->page_count; first += count) {
        count = adjacent_pages(capture, first);
        int section = pt_iscache_add_file(cache, "code.dump", first * PAGE_BYTES,
                                          count * PAGE_BYTES, capture->addresses[first]);
        if (section < 0 || pt_image_add_cached(image, cache, section, NULL) < 0)
            errx(2, "libipt cannot map code.dump");
    }
    return cache;
}

struct tally libipt_blocks(const struct capture *capture)
{
    struct pt_config config = config_for(capture);
    struct pt_block_decoder *decoder = pt_blk_alloc_decoder(&config);
    struct pt_image_section_cache *cache = add_code(pt_blk_get_image(decoder), capture);
    struct tally tally = {0};
    for (int status; (status = pt_blk_sync_forward(decoder)) != -pte_eos;)
        while (status >= 0) {
            struct pt_event event;
            struct pt_block block;
            if (status & pts_event_pending) {
                status = pt_blk_event(decoder, &event, sizeof event);
            } else if (status & pts_eos) {
                break;
            } else {
                block.ninsn = 0;
                status = pt_blk_next(decoder, &block, sizeof block);
                tally.count += block.ninsn;
            }
        }
    pt_blk_free_decoder(decoder);
    pt_iscache_free(cache);
    return tally;
}

struct tally libipt_instructions(const struct capture *capture, void (*each)(uint64_t ip))
{
    struct pt_config config = config_for(capture);
    struct pt_insn_decoder *decoder = pt_insn_alloc_decoder(&config);
    struct pt_image_section_cache *cache = add_code(pt_insn_get_image(decoder), capture);
    struct tally tally = {0};
    for (int status; (status = pt_insn_sync_forward(decoder)) != -pte_eos;)
        while (status >= 0) {
            struct pt_event event;
            struct pt_insn insn;
            if (status & pts_event_pending) {
                status = pt_insn_event(decoder, &event, sizeof event);
            } else if (status & pts_eos) {
                break;
            } else if ((status = pt_insn_next(decoder, &insn, sizeof insn)) >= 0) {
                tally.count++;
                tally.sum += insn.ip;
                if (each)
                    each(insn.ip);
            }
        }
    pt_insn_free_decoder(decoder);
    pt_iscache_free(cache);
    return tally;
}

struct tally libipt_packets(const struct capture *capture)
{
    struct pt_config config = config_for(capture);
    struct pt_packet_decoder *decoder = pt_pkt_alloc_decoder(&config);
    struct tally tally = {0};
    struct pt_packet packet;
    if (pt_pkt_sync_forward(decoder) >= 0)
        for (; pt_pkt_next(decoder, &packet, sizeof packet) >= 0; tally.count++)
            tally.sum += packet.size;
    pt_pkt_free_decoder(decoder);
    return tally;
}
