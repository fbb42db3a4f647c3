#include "fuzz/reduce/cause.h"

#include "conformance/judge/pattern.h"

#include <ptref/packet.h>

#define WITH ",with="
#define LOOP "loop="
#define NOTHING_SPECIAL "plain"

/* Ingredients are the things that the plainest cases lack: those have 64-bit code, near branches,
 * one PSB+, TNT and IP packets, and an asynchronous event that disables tracing. */

static bool has(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

static void add(GPtrArray *names, const char *name)
{
    if (!has(names, name))
        g_ptr_array_add(names, g_strdup(name));
}

static const char *packet_ingredient(const struct ptref_packet *packet, bool first)
{
    switch (packet->kind) {
    case PTREF_PSB:
        return first ? NULL : "later-psb";
    case PTREF_TNT:
        return packet->size > 1 ? "long-tnt" : NULL;
    case PTREF_TIP:
    case PTREF_TIP_PGE:
    case PTREF_TIP_PGD:
    case PTREF_FUP:
        return packet->has_ip && packet->value > UINT32_MAX ? "high-address" : NULL;
    case PTREF_TMA: /* these two come and go with other packets */
    case PTREF_CBR:
    case PTREF_PSBEND:
    case PTREF_MODE_EXEC:
        return NULL;
    default:
        return ptref_kind_name(packet->kind);
    }
}

/* Adds the packets up to the end or to bytes that are none. */
static void add_segment(GPtrArray *names, struct ptref_reader *reader, bool first)
{
    struct ptref_packet packet;
    enum ptref_read read;
    bool after_fup = false; /* and before the next flow packet or PSBEND */
    bool in_psb = false;
    for (; (read = ptref_read_packet(reader, &packet)) == PTREF_READ_PACKET; first = false) {
        const char *name = packet_ingredient(&packet, first);
        if (name)
            add(names, name);
        if (packet.kind == PTREF_PSBEND && !after_fup)
            add(names, "psb-while-disabled");
        if (after_fup && packet.kind >= PTREF_TSC && packet.kind <= PTREF_CYC)
            add(names, "timing-after-fup");
        if ((packet.kind >= PTREF_TNT && packet.kind <= PTREF_FUP) || packet.kind == PTREF_PSBEND)
            after_fup = packet.kind == PTREF_FUP;
        if (packet.kind == PTREF_PSB || packet.kind == PTREF_PSBEND || packet.kind == PTREF_OVF)
            in_psb = packet.kind == PTREF_PSB;
    }
    if (in_psb)
        add(names, "unfinished-psb");
    if (read != PTREF_READ_END)
        add(names, read == PTREF_READ_CUT ? "cut-packet" : "bad-packet");
}

static void add_packets(GPtrArray *names, const struct ptc_case *test)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    for (bool first = true;
         (reader.offset = ptref_find_psb(reader.trace, reader.size, reader.offset)) < reader.size;
         first = false)
        add_segment(names, &reader, first);

    static const char pattern[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02";
    const size_t word = 8; /* what a search for a PSB looks at in one step */
    if (reader.size >= word && memmem(pattern, word + 1, reader.trace + reader.size - word, word))
        add(names, "ends-like-psb");
}

/* The bytes at an address, if one section holds them all, or NULL. */
static const uint8_t *code_at(const struct ptc_case *test, uint64_t ip, size_t size)
{
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *code = &g_array_index(test->sections, struct ptref_section, i);
        uint64_t skip = ip - code->address;
        if (skip < code->size && size <= code->size - skip)
            return code->bytes + skip;
    }
    return NULL;
}

/* Joins an instruction that lies across sections. NULL if a byte is missing. */
static const uint8_t *join_code(const struct ptc_case *test, uint64_t ip, size_t size,
                                uint8_t joined[PTREF_MAX_INSN_SIZE])
{
    for (size_t i = 0; i < size; i++) {
        const uint8_t *byte = i < PTREF_MAX_INSN_SIZE ? code_at(test, ip + i, 1) : NULL;
        if (!byte)
            return NULL;
        joined[i] = *byte;
    }
    return size ? joined : NULL;
}

static bool is_prefix(uint8_t byte, bool long_mode)
{
    static const uint8_t legacy[] = {0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65,
                                     0x66, 0x67, 0xf0, 0xf2, 0xf3};
    return memchr(legacy, byte, sizeof legacy) || (long_mode && byte >> 4 == 4);
}

static const char *encoding_ingredient(const uint8_t *code, size_t size, bool long_mode)
{
    size_t prefixes = 0;
    while (prefixes + 1 < size && is_prefix(code[prefixes], long_mode))
        prefixes++;
    uint8_t opcode = code[prefixes];
    if (opcode == 0xc4 || opcode == 0xc5 || opcode == 0x62)
        return "vex";
    /* These alone ignore the mod field, and a known bug in that must not stand for all of 0f. */
    if (opcode == 0x0f && prefixes + 1 < size && (code[prefixes + 1] & 0xfc) == 0x20)
        return "mov-cr-dr";
    return opcode == 0x0f ? "0f-opcode" : opcode == 0x90 ? NULL : "one-byte-opcode";
}

static void add_instruction(GPtrArray *names, const struct ptc_case *test,
                            const struct ptref_record *record)
{
    enum ptref_class class_ = ptref_get(record, PTREF_KEY_CLASS);
    size_t size = ptref_get(record, PTREF_KEY_SIZE);
    uint64_t bits = ptref_get(record, PTREF_KEY_BITS);
    bool long_mode = !bits || bits == 64;
    uint64_t ip = ptref_get(record, PTREF_KEY_IP);
    uint8_t joined[PTREF_MAX_INSN_SIZE];
    const uint8_t *code = size ? code_at(test, ip, size) : NULL;
    if (!code) {
        add(names, "missing-or-split-code");
        code = join_code(test, ip, size, joined);
    }
    if (code && size > 2 && is_prefix(code[0], long_mode) && is_prefix(code[1], long_mode))
        add(names, "stacked-prefixes");
    const char *name = NULL;
    if (class_ == PTREF_CLASS_OTHER)
        name = code ? encoding_ingredient(code, size, long_mode) : NULL;
    else if (class_ < PTREF_CLASS_JUMP || class_ > PTREF_CLASS_RETURN)
        name = ptref_class_name(class_);
    if (name)
        add(names, name);
}

/* A gap with no error before it: the packets are out of order. */
static bool has_disorder(const struct ptc_case *test)
{
    for (size_t i = 0; test->flow && i < test->flow->len; i++) {
        enum ptref_kind kind = ptc_record_at(test->flow, i)->kind;
        if (kind == PTREF_GAP || kind == PTREF_ERROR)
            return kind == PTREF_GAP;
    }
    return false;
}

static void add_flow(GPtrArray *names, const struct ptc_case *test)
{
    const struct ptref_record *last = NULL;
    for (size_t i = 0; i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if (ptc_is_instruction(record)) {
            add_instruction(names, test, record);
            last = record;
        }
        if (record->kind == PTREF_LOOP || record->kind == PTREF_ASYNC || record->kind == PTREF_OVF)
            add(names, ptref_kind_name(record->kind));
        if (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL))
            add(names, "error");
        if (record->kind == PTREF_DISABLED && ptref_get(record, PTREF_KEY_RULE) == PTREF_FUP_19) {
            add(names, "init");
        } else if (record->kind == PTREF_DISABLED && !ptref_find(record, PTREF_KEY_IP) && last) {
            g_autofree char *name =
                g_strconcat(ptref_class_name(ptref_get(last, PTREF_KEY_CLASS)), "-disables", NULL);
            add(names, name);
        }
    }
    if (last && last->kind == PTREF_MAYBE && !has(names, "error") && !has(names, "cut-packet"))
        add(names, "tail");
    if (has_disorder(test))
        add(names, "disorder");
}

/* Those that no packet shows. */
static void add_features(GPtrArray *names, uint64_t needs)
{
    const uint64_t hidden = PTC_BIT(PTC_CODE32) | PTC_BIT(PTC_CODE16) | PTC_BIT(PTC_MODE_EXEC) |
                            PTC_BIT(PTC_RET_COMPRESSION) | PTC_BIT(PTC_DEFERRED_TIP) |
                            PTC_BIT(PTC_ADDRESS_SPACES) | PTC_BIT(PTC_UINTR) | PTC_BIT(PTC_FRED) |
                            PTC_BIT(PTC_APX) | ~(PTC_BIT(PTC_BDM70) - 1);
    for (unsigned feature = 0; feature < PTC_FEATURE_COUNT; feature++)
        if (needs & hidden & PTC_BIT(feature))
            add(names, ptc_list_name(PTC_LIST_FEATURES, feature));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Some symptoms are narrow enough to name a bug: a loop, a packet's field, a packet's event. An
 * event's address comes from another packet. */
static bool needs_no_ingredients(const struct ptc_verdict *verdict)
{
    const char *shape = strrchr(verdict->signature, ':') + 1;
    enum ptref_kind subject = ptref_kind_named(shape, strcspn(shape, ","));
    if (verdict->view == PTC_VIEW_PACKETS && strstr(shape, "field="))
        return !strstr(shape, "field=offset") && subject > PTREF_FUP;
    return strstr(shape, LOOP) || strcmp(shape, "resumed-at-fup") == 0 ||
           strcmp(verdict->signature, PTC_UNREPEATABLE) == 0 ||
           (verdict->view == PTC_VIEW_EVENTS && verdict->failure < PTC_CRASH &&
            subject >= PTREF_MNT && subject <= PTREF_TRIG && !g_str_has_suffix(shape, "field=ip"));
}

char *ptc_finding_signature(const struct ptc_case *test, const struct ptc_verdict *verdict)
{
    /* An event left over from packets out of order says nothing of that event in a valid trace. */
    bool left_over = verdict->failure == PTC_EXTRA && has_disorder(test);
    if (needs_no_ingredients(verdict) && !left_over)
        return g_strdup(verdict->signature);

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    add_packets(names, test);
    if (verdict->view != PTC_VIEW_PACKETS) {
        add_flow(names, test);
        add_features(names, test->needs);
    }
    if (!names->len)
        add(names, NOTHING_SPECIAL);
    g_ptr_array_sort(names, by_name);
    g_ptr_array_add(names, NULL);
    g_autofree char *joined = g_strjoinv("+", (char **)names->pdata);
    return g_strconcat(verdict->signature, WITH, joined, NULL);
}

char *ptc_symptom_text(const char *signature)
{
    enum { VIEW, RULE, FAILURE, SHAPE, PARTS };
    g_auto(GStrv) parts = g_strsplit(signature, ":", PARTS);
    if (g_strv_length(parts) < PARTS || !*parts[SHAPE])
        return g_strdup(signature);
    g_auto(GStrv) words = g_strsplit(parts[SHAPE], ",", 3);
    const char *field = words[1] && g_str_has_prefix(words[1], "field=") ? words[1] : NULL;

    /* Every view that lists instructions walks a loop alike. */
    bool walks = strcmp(parts[VIEW], "events") == 0 || strcmp(parts[VIEW], "time") == 0;
    if (strstr(parts[SHAPE], LOOP))
        return g_strdup_printf("%s %s loop", walks ? "instructions" : parts[VIEW],
                               g_str_has_prefix(parts[SHAPE], LOOP) ? "endless" : "silent");
    if (strcmp(parts[FAILURE], "hang") == 0 || strcmp(parts[FAILURE], "crash") == 0)
        return g_strdup_printf("%s %s", parts[VIEW], parts[FAILURE]);
    if (strcmp(parts[VIEW], "packets") == 0)
        return field && strcmp(field, "field=offset") != 0
                   ? g_strdup_printf("packets %s %s", words[0], field)
                   : g_strdup("packets");
    return strchr(words[0], '=') ? g_strdup(parts[VIEW])
                                 : g_strdup_printf("%s %s", parts[VIEW], words[0]);
}

void ptc_cause_init(struct ptc_cause *cause, const char *signature)
{
    g_autofree char *text = g_ascii_strdown(signature, -1);
    const char *with = strstr(text, WITH), *loop = strstr(text, LOOP);
    cause->verdict = with ? g_strndup(text, with - text) : g_strdup(text);
    cause->symptom = ptc_symptom_text(cause->verdict);
    const char *list = with ? with + strlen(WITH) : loop ? loop + strlen(LOOP) : "";
    cause->ingredients = g_strsplit(list, "+", -1);
}

void ptc_cause_clear(struct ptc_cause *cause)
{
    g_free(cause->verdict);
    g_free(cause->symptom);
    g_strfreev(cause->ingredients);
}

/* A bug in following the flow also strikes inside a gap, and one that shows in the instructions
 * may show in any other flow view. */
static bool has_symptom(const struct ptc_cause *failure, const char *symptom)
{
    const char *own = failure->symptom, *detail = strchrnul(own, ' ');
    if (strcmp(own, symptom) == 0)
        return true;
    if ((*detail && strcmp(detail, " in-gap") != 0) || g_str_has_prefix(own, "packets"))
        return false;
    return strcmp(symptom, "instructions") == 0 ||
           (strlen(symptom) == (size_t)(detail - own) && g_str_has_prefix(own, symptom));
}

bool ptc_cause_explains(const struct ptc_cause *bug, const struct ptc_cause *failure)
{
    if (!has_symptom(failure, bug->symptom))
        return false;
    /* A vector's entry has no ingredients, and so says nothing about other cases. */
    if (!*bug->ingredients)
        return !*failure->ingredients;
    /* Every case has what a plain one has, so that alone explains only a failure just like it. */
    if (strcmp(*bug->ingredients, NOTHING_SPECIAL) == 0 &&
        strcmp(bug->verdict, failure->verdict) == 0)
        return true;
    for (char **ingredient = bug->ingredients; *ingredient; ingredient++)
        if (!g_strv_contains((const char *const *)failure->ingredients, *ingredient))
            return false;
    return true;
}
