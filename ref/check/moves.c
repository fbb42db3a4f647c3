/* A file at the wrong address is the commonest fault of an image. Each file is tried at every
 * address that would put one of its pages, or its start, where an error is. Among so many tries,
 * some wrong code fits a few packets by chance, so a move has to earn more belief than that. */
#include "ref/check/trial.h"

enum { PAGE = 4096, REGION_SHIFT = 20, MOST_REGIONS = 8, MOST_WITNESSES = 12 };

/* What building an image costs, in all and for each section. */
enum { IMAGE_COST = 256, SECTION_COST = 32 };

/* Belief is counted in half bits. In wrong code, the next branch is of the kind that a TIP calls
 * for about one time in four, and of the kind that a TNT bit calls for more often than not. */
enum { BELIEF_IN_TIP = 4, BELIEF_IN_TNT = 1, BELIEF_IN_NO_ERROR = 1 << 16, BELIEF_TO_SPARE = 6 };

struct candidate {
    struct ptref_move move;
    struct ptref_range extent; /* of the file, when it has moved */
    struct ptref_fault *fault;
    GHashTable *branches; /* the addresses of those in it that fitted a packet */
    uint64_t belief;
};

struct mover {
    struct trials trials;
    struct ptref_fault *fault;
    GArray *mappings;
    uint64_t tries;
    struct candidate best;
    uint64_t second_best;
};

static struct ptref_image *moved_image(struct mover *mover, struct candidate *candidate)
{
    struct ptref_image *image = ptref_image_new();
    if (!image)
        g_error("out of memory");
    struct ptref_range *extent = &candidate->extent;
    *extent = (struct ptref_range){UINT64_MAX, 0};
    /* The file that moves comes last, so that it hides what is in its way. */
    for (int moves = 0; moves < 2; moves++)
        for (guint i = 0; i < mover->mappings->len; i++) {
            struct ptref_mapping mapping = g_array_index(mover->mappings, struct ptref_mapping, i);
            struct ptref_section *section = &mapping.section;
            if (!section->bytes || (mapping.file == candidate->move.file) != moves)
                continue;
            section->address += moves ? (uint64_t)candidate->move.distance : 0;
            if (ptref_image_add(image, section) && moves)
                *extent =
                    (struct ptref_range){MIN(extent->low, section->address),
                                         MAX(extent->high, section->address + section->size - 1)};
        }
    candidate->move.address = extent->low;
    mover->trials.allowance -= IMAGE_COST + SECTION_COST * (int64_t)mover->mappings->len;
    return image;
}

static bool covers(const struct candidate *candidate, uint64_t address)
{
    return address >= candidate->extent.low && address <= candidate->extent.high;
}

static void note_branch(void *context, const struct ptref_insn *insns, size_t count)
{
    struct candidate *candidate = context;
    const struct ptref_insn *last = &insns[count - 1];
    if (last->class_ < PTREF_CLASS_CONDITIONAL || !covers(candidate, last->ip) ||
        g_hash_table_contains(candidate->branches, &last->ip))
        return;
    g_hash_table_add(candidate->branches, g_memdup2(&last->ip, sizeof last->ip));
    candidate->belief += last->class_ == PTREF_CLASS_CONDITIONAL ? BELIEF_IN_TNT : BELIEF_IN_TIP;
}

/* Whether the segment of the error decodes, but for code that is missing elsewhere. */
static bool cures(struct mover *mover, struct candidate *candidate, struct ptref_image *image,
                  const struct ptref_fault *fault, bool *is_clean)
{
    struct ptref_psb_segment segment = *segment_number(mover->trials.inquiry, fault->segment);
    struct outcome outcome = ptref_try(
        &mover->trials,
        (struct experiment){segment, fault, segment.trace->bytes + segment.start, image,
                            .until = TO_OTHER_ERROR, .see_run = note_branch, .context = candidate});
    *is_clean &= outcome.missing_code == 0;
    return !outcome.other_errors && !outcome.met_fault && outcome.instructions > 0;
}

/* Errors of other segments in the file's new place are witnesses. A few may have other causes. */
static bool holds_up(struct mover *mover, struct candidate *candidate, struct ptref_image *image)
{
    bool is_clean = true;
    if (!cures(mover, candidate, image, mover->fault, &is_clean))
        return false;
    size_t witnesses = 0, against = 0, last = mover->fault->segment;
    for (struct ptref_fault *fault = first_fault(mover->trials.inquiry); fault;
         fault = next_fault(mover->trials.inquiry, fault)) {
        if (fault->segment == last || fault->segment == mover->fault->segment ||
            fault->spot.trace != mover->fault->spot.trace || !covers(candidate, fault->ip))
            continue;
        last = fault->segment;
        against += !cures(mover, candidate, image, fault, &is_clean);
        if (++witnesses == MOST_WITNESSES || against > MOST_WITNESSES / 4)
            break;
    }
    mover->trials.allowance -= mover->trials.inquiry->findings->faults->len / 8;
    candidate->belief += is_clean && !against ? BELIEF_IN_NO_ERROR : 0;
    return against <= witnesses / 4;
}

static void try_move(struct mover *mover, const struct ptref_file *file, uint64_t distance)
{
    struct candidate candidate = {{file, .distance = (int64_t)distance}, .fault = mover->fault};
    if (mover->trials.allowance <= 0 || distance == 0 ||
        (file == mover->best.move.file && candidate.move.distance == mover->best.move.distance))
        return;
    mover->tries++;
    candidate.branches = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    struct ptref_image *image = moved_image(mover, &candidate);
    if (holds_up(mover, &candidate, image)) {
        mover->second_best = MAX(mover->second_best, MIN(candidate.belief, mover->best.belief));
        if (candidate.belief > mover->best.belief)
            mover->best = candidate;
    }
    ptref_image_free(image);
    g_hash_table_unref(candidate.branches);
}

/* The result has no file if none stands out from chance and from the other tries. */
static struct candidate find_move(const struct inquiry *inquiry, struct ptref_fault *fault)
{
    struct mover mover = {ptref_trials(inquiry), .fault = fault};
    mover.trials.allowance /= 2;
    if (!ptref_fault_stands_alone(&mover.trials, fault))
        return mover.best;
    g_autoptr(GArray) mappings = mover.mappings = ptref_map_list(mover.trials.map);
    for (guint i = 0; i < mappings->len; i++) {
        const struct ptref_mapping *mapping = &g_array_index(mappings, struct ptref_mapping, i);
        const struct ptref_section *section = &mapping->section;
        /* A sideband file or a recording has its addresses from the kernel. */
        if (!section->bytes || !(mapping->raw || mapping->symbols))
            continue;
        uint64_t to_start = fault->ip - section->address;
        if (to_start % PAGE)
            try_move(&mover, mapping->file, to_start);
        for (uint64_t page = section->address / PAGE;
             page <= (section->address + section->size - 1) / PAGE && mover.trials.allowance > 0;
             page++)
            try_move(&mover, mapping->file, (fault->ip / PAGE - page) * PAGE);
    }
    uint64_t by_chance = 2 * (uint64_t)g_bit_storage(mover.tries);
    bool stands_out = mover.best.belief >= MAX(by_chance, mover.second_best) + BELIEF_TO_SPARE;
    return stands_out ? mover.best : (struct candidate){0};
}

static uint64_t depth_in_segment(const struct inquiry *inquiry, const struct ptref_fault *fault)
{
    return fault->spot.offset - segment_number(inquiry, fault->segment)->start;
}

struct region {
    uint64_t number, errors;
    struct ptref_fault *fault; /* one that is quick to reach */
};

/* Those of user code come first, since a trace of a program may have more errors in the kernel. */
static int by_promise(const void *left, const void *right)
{
    const struct region *a = *(void *const *)left, *b = *(void *const *)right;
    if (a->fault->ip >> 63 != b->fault->ip >> 63)
        return a->fault->ip >> 63 ? 1 : -1;
    return (a->errors < b->errors) - (a->errors > b->errors);
}

static GPtrArray *regions_with_errors(const struct inquiry *inquiry)
{
    struct trials trials = ptref_trials(inquiry);
    GPtrArray *regions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_number = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        enum ptref_blame blame = ptref_blame_of(fault);
        if (!fault->has_ip || fault->evidence == PTREF_FILE_MISSING ||
            (blame != PTREF_BLAME_IMAGE && blame != PTREF_BLAME_UNKNOWN))
            continue;
        struct region first = {fault->ip >> REGION_SHIFT, .fault = fault};
        struct region *region = g_hash_table_lookup(by_number, &first.number);
        bool is_better =
            !region || (lacks_code(fault) && depth_in_segment(inquiry, fault) <
                                                 depth_in_segment(inquiry, region->fault) / 2);
        if (is_better && ptref_fault_stands_alone(&trials, fault)) {
            if (!region) {
                g_ptr_array_add(regions, region = g_memdup2(&first, sizeof first));
                g_hash_table_add(by_number, region);
            }
            region->fault = fault;
        }
        if (region)
            region->errors += fault->count;
    }
    g_ptr_array_sort(regions, by_promise);
    return regions;
}

/* The errors in the file's new place are the move's to cure, unless damage could explain the one
 * that was tried. */
static void accept_move(const struct inquiry *inquiry, const struct candidate *candidate)
{
    g_array_append_val(inquiry->findings->moves, candidate->move);
    struct trials trials = ptref_trials(inquiry);
    if (!candidate->fault->evidence &&
        (!ptref_fault_stands_alone(&trials, candidate->fault) ||
         ptref_try_flips(&trials, candidate->fault) == ONE_BIT_REPAIRS))
        return;
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault))
        if (covers(candidate, fault->ip) && fault->evidence != PTREF_FILE_MISSING &&
            (!fault->evidence || ptref_blame_of(fault) == PTREF_BLAME_IMAGE))
            fault->evidence = PTREF_MOVE_CURES;
}

void ptref_look_for_moves(const struct inquiry *inquiry)
{
    g_autoptr(GPtrArray) regions = regions_with_errors(inquiry);
    struct candidate found[MOST_REGIONS];
    size_t count = 0;
    for (guint i = 0; i < MIN(regions->len, MOST_REGIONS); i++) {
        struct ptref_fault *fault = ((struct region *)regions->pdata[i])->fault;
        size_t known = 0;
        while (known < count && !covers(&found[known], fault->ip))
            known++;
        struct candidate candidate =
            known < count ? (struct candidate){0} : find_move(inquiry, fault);
        for (known = 0; known < count && found[known].move.file != candidate.move.file;)
            known++;
        if (candidate.move.file && (known == count || candidate.belief > found[known].belief))
            found[known < count ? known : count++] = candidate;
    }
    for (size_t i = 0; i < count; i++)
        accept_move(inquiry, &found[i]);
}
