/* perf saves the address filters as text: "filter 0x1130/0x40@/bin/ls,tracestop ...". With a file,
 * the numbers are an offset and a size in it; without one, they are kernel addresses. */
#include "ref/load/perf/contents.h"

/* False if there is no room. Ranges that touch are merged. */
static bool add_range(struct ptref_ranges *ranges, uint64_t low, uint64_t size)
{
    struct ptref_range range = {low, low + size - 1};
    if (size == 0 || range.high < low)
        return true;
    for (size_t i = 0; i < ranges->count; i++) {
        struct ptref_range *old = &ranges->range[i];
        if (MAX(old->low, low) - 1 <= MIN(old->high, range.high) || old->low == low) {
            *old = (struct ptref_range){MIN(old->low, low), MAX(old->high, range.high)};
            return true;
        }
    }
    if (ranges->count == PTREF_MAX_RANGES)
        return false;
    ranges->range[ranges->count++] = range;
    return true;
}

static bool add_in_file(const GPtrArray *mappings, struct ptref_ranges *ranges, const char *path,
                        uint64_t offset, uint64_t size)
{
    for (guint i = 0; i < mappings->len; i++) {
        const struct perf_event *event = mappings->pdata[i];
        if (strcmp(event->name, path) != 0)
            continue;
        uint64_t low = MAX(offset, event->offset);
        uint64_t end = MIN(offset + size, event->offset + event->size);
        if (low < end && !add_range(ranges, event->address + low - event->offset, end - low))
            return false;
    }
    return true;
}

/* Ranges only help to place a TIP.PGD (ERR-SKL014), and a partial list would misplace it. */
bool ptref_perf_set_filters(const struct perf_contents *contents, const GPtrArray *mappings,
                            struct ptref_config *config)
{
    config->filter.count = config->stop.count = 0;
    if (!*contents->filter)
        return true;
    g_autoptr(GRegex) pattern = g_regex_new(
        "\\b(filter|tracestop|stop) +(\\w+) */ *(\\w+)(?: *@ *([^ ,]+))?", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    struct ptref_ranges filter = {0}, stop = {0};
    g_regex_match(pattern, contents->filter, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) words = g_match_info_fetch_all(match);
        struct ptref_ranges *ranges = strcmp(words[1], "filter") == 0 ? &filter : &stop;
        uint64_t start = g_ascii_strtoull(words[2], NULL, 0);
        uint64_t size = g_ascii_strtoull(words[3], NULL, 0);
        if (!(words[4] ? add_in_file(mappings, ranges, words[4], start, size)
                       : add_range(ranges, start, size)))
            return false;
    }
    config->filter = filter;
    config->stop = stop;
    return true;
}
