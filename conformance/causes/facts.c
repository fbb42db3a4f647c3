#include "conformance/causes/facts.h"

#include <string.h>

G_STATIC_ASSERT(PTC_FACT_COUNT <= UINT16_MAX);

#define ANYWHERE "any"

static const struct {
    const char *name;
    enum ptc_role role;
    const char *words;
} traits[] = {
#define PTC_TRAIT(id, name, role, words) {name, PTC_ROLE_##role, words},
#include "conformance/causes/traits.def"
#undef PTC_TRAIT
};

static const struct {
    const char *prefix, *words;
} relations[PTC_RELATION_COUNT] = {
    [PTC_HERE] = {"", "at"},
    [PTC_PREVIOUS] = {"previous:", "right after"},
    [PTC_NEXT] = {"next:", "right before"},
    [PTC_PREVIOUS_FLOW] = {"previous-flow:", "when the flow packet before it is"},
    [PTC_NEXT_FLOW] = {"next-flow:", "when the next flow packet is"},
    [PTC_PREVIOUS_INSN] = {"previous-insn:", "just after"},
    [PTC_LAST_IP] = {"last-ip:", "when the last IP came from"},
    [PTC_EARLIER] = {"earlier:", "some time after"},
};

static const char *const class_words[PTREF_CLASS_COUNT] = {
    [PTREF_CLASS_OTHER] = "an instruction that is no branch",
    [PTREF_CLASS_MOV_CR3] = "a MOV to CR3",
    [PTREF_CLASS_VMPTRLD] = "a VMPTRLD",
    [PTREF_CLASS_PTWRITE] = "a PTWRITE",
    [PTREF_CLASS_ENCLAVE] = "an ENCLU",
    [PTREF_CLASS_JUMP] = "a direct jump",
    [PTREF_CLASS_CALL] = "a direct call",
    [PTREF_CLASS_CONDITIONAL] = "a conditional branch",
    [PTREF_CLASS_INDIRECT_JUMP] = "an indirect jump",
    [PTREF_CLASS_INDIRECT_CALL] = "an indirect call",
    [PTREF_CLASS_RETURN] = "a RET",
    [PTREF_CLASS_FAR_JUMP] = "a far jump",
    [PTREF_CLASS_FAR_CALL] = "a far call or system call",
    [PTREF_CLASS_FAR_RETURN] = "a far return",
    [PTREF_CLASS_INTERRUPT] = "a software interrupt",
    [PTREF_CLASS_INTO] = "an INTO",
    [PTREF_CLASS_VM_ENTRY] = "a VM entry",
};

static const char *const cause_words[PTREF_CAUSE_COUNT] = {
    [PTREF_CAUSE_OTHER] = "an error",
    [PTREF_CAUSE_NO_PSB] = "a trace with no PSB",
    [PTREF_CAUSE_BAD_PACKET] = "bytes that are no packet",
    [PTREF_CAUSE_CUT_PACKET] = "a packet that is cut short",
    [PTREF_CAUSE_PACKET_ORDER] = "packets in a forbidden order",
    [PTREF_CAUSE_MISSING_CODE] = "missing code",
    [PTREF_CAUSE_BAD_CODE] = "bytes that are no instruction",
    [PTREF_CAUSE_MISMATCH] = "code that contradicts the trace",
    [PTREF_CAUSE_LOOP] = "an endless loop",
};

static const char *const map_names[PTC_OPCODE_MAPS] = {"",      "0f.",   "0f38.", "0f3a.",
                                                       "map4.", "map5.", "map6.", "map7."};

enum ptc_role ptc_role_of(ptc_fact fact)
{
    unsigned trait = fact % PTC_SITE_TRAIT_COUNT;
    return trait < PTC_IS_PACKET     ? traits[trait].role
           : trait < PTC_IS_CLASS    ? PTC_ROLE_PACKET
           : trait < PTC_IS_CAUSE    ? PTC_ROLE_CODE
           : trait < PTC_IS_TYPE     ? PTC_ROLE_HAPPENING
           : trait < PTC_IS_RULE     ? PTC_ROLE_OF_PACKET
           : trait < PTC_IS_CPU_WITH ? PTC_ROLE_RULE
           : trait < PTC_IS_MAP      ? PTC_ROLE_CONTEXT
                                     : PTC_ROLE_OPCODE;
}

static const char *quirk_id(unsigned trait)
{
    return ptref_rule_info(ptref_quirk_rule(1U << (trait - PTC_IS_CPU_WITH)))->id;
}

/* Such as "e9", "0f.20-23" or "0f38.any". */
static char *opcode_text(unsigned trait)
{
    if (trait < PTC_IS_OPCODE_ROW)
        return g_strconcat(map_names[trait - PTC_IS_MAP], ANYWHERE, NULL);
    unsigned opcode =
        trait < PTC_IS_OPCODE ? 4 * (trait - PTC_IS_OPCODE_ROW) : trait - PTC_IS_OPCODE;
    return g_strdup_printf(trait < PTC_IS_OPCODE ? "%1$s%2$02x-%3$02x" : "%1$s%2$02x",
                           map_names[opcode / 256], opcode % 256, opcode % 256 + 3);
}

static char *trait_name(unsigned trait)
{
    if (trait < PTC_IS_PACKET)
        return g_strdup(traits[trait].name);
    if (trait < PTC_IS_CLASS)
        return g_strconcat("packet=", ptref_kind_name(trait - PTC_IS_PACKET), NULL);
    if (trait < PTC_IS_CAUSE)
        return g_strconcat("class=", ptref_class_name(trait - PTC_IS_CLASS), NULL);
    if (trait < PTC_IS_TYPE)
        return g_strconcat("error=", ptref_cause_name(trait - PTC_IS_CAUSE), NULL);
    if (trait < PTC_IS_RULE)
        return g_strdup_printf("type=%u", trait - PTC_IS_TYPE);
    if (trait < PTC_IS_CPU_WITH)
        return g_strconcat("rule=", ptref_rule_info(trait - PTC_IS_RULE)->id, NULL);
    if (trait < PTC_IS_MAP)
        return g_strconcat("cpu-with=", quirk_id(trait), NULL);
    g_autofree char *opcode = opcode_text(trait);
    return g_strconcat("opcode=", opcode, NULL);
}

char *ptc_packet_words(enum ptref_kind kind)
{
    g_autofree char *name = g_ascii_strup(ptref_kind_name(kind), -1);
    if (kind == PTREF_STOP || kind == PTREF_MODE_EXEC)
        return g_strdup(kind == PTREF_STOP ? "a TraceStop" : "a MODE.Exec");
    bool vowel =
        strchr("EO", *name) || kind == PTREF_MTC || kind == PTREF_MNT || kind == PTREF_MWAIT;
    return g_strconcat(vowel ? "an " : "a ", name, NULL);
}

static char *trait_words(unsigned trait)
{
    if (trait < PTC_IS_PACKET)
        return g_strdup(traits[trait].words);
    if (trait < PTC_IS_CLASS)
        return ptc_packet_words(trait - PTC_IS_PACKET);
    if (trait < PTC_IS_CAUSE)
        return g_strdup(class_words[trait - PTC_IS_CLASS]);
    if (trait < PTC_IS_TYPE)
        return g_strdup(cause_words[trait - PTC_IS_CAUSE]);
    if (trait < PTC_IS_RULE)
        return g_strdup_printf("of type %u", trait - PTC_IS_TYPE);
    if (trait < PTC_IS_CPU_WITH)
        return g_strdup(ptref_rule_info(trait - PTC_IS_RULE)->id);
    if (trait < PTC_IS_MAP)
        return g_strconcat("on a processor with ", quirk_id(trait), NULL);
    g_autofree char *opcode = g_strdelimit(opcode_text(trait), ".", ' ');
    if (trait < PTC_IS_OPCODE_ROW)
        return g_strdup_printf("with any %.*s opcode", (int)strcspn(opcode, " "), opcode);
    return g_strconcat("with the opcode ", opcode, NULL);
}

bool ptc_trigger_add(struct ptc_trigger *trigger, ptc_fact fact)
{
    if (trigger->count == PTC_MOST_FACTS)
        return false;
    size_t at = trigger->count++;
    for (; at && trigger->facts[at - 1] > fact; at--)
        trigger->facts[at] = trigger->facts[at - 1];
    trigger->facts[at] = fact;
    return true;
}

bool ptc_same_trigger(const struct ptc_trigger *a, const struct ptc_trigger *b)
{
    return a->count == b->count && memcmp(a->facts, b->facts, a->count * sizeof(ptc_fact)) == 0;
}

char *ptc_trigger_text(const struct ptc_trigger *trigger)
{
    GString *text = g_string_new(trigger->count ? "" : ANYWHERE);
    for (size_t i = 0; i < trigger->count; i++) {
        g_autofree char *name = trait_name(trigger->facts[i] % PTC_SITE_TRAIT_COUNT);
        g_string_append_printf(text, "%s%s%s", i ? " " : "",
                               relations[trigger->facts[i] / PTC_SITE_TRAIT_COUNT].prefix, name);
    }
    return g_string_free(text, false);
}

/* PTC_FACT_COUNT if there is none. */
static ptc_fact fact_named(const char *word)
{
    enum ptc_relation relation = PTC_RELATION_COUNT - 1;
    while (g_ascii_strncasecmp(word, relations[relation].prefix,
                               strlen(relations[relation].prefix)) != 0)
        relation--;
    for (unsigned trait = 0; trait < PTC_SITE_TRAIT_COUNT; trait++) {
        g_autofree char *name = trait_name(trait);
        if (g_ascii_strcasecmp(word + strlen(relations[relation].prefix), name) == 0)
            return ptc_fact_of(relation, trait);
    }
    return PTC_FACT_COUNT;
}

char *ptc_parse_trigger(const char *text, struct ptc_trigger *trigger)
{
    *trigger = (struct ptc_trigger){0};
    if (g_ascii_strcasecmp(text, ANYWHERE) == 0)
        return NULL;
    g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        ptc_fact fact = fact_named(*word);
        if (fact == PTC_FACT_COUNT)
            return g_strdup_printf("'%.60s' is no fact of a trigger", *word);
        if (!ptc_trigger_add(trigger, fact))
            return g_strdup_printf("a trigger has at most %d facts", PTC_MOST_FACTS);
    }
    return trigger->count ? NULL : g_strdup("the trigger is empty");
}

/* The words of one relation's facts by role, those of one role joined. */
struct phrases {
    char *of[PTC_ROLE_COUNT];
};

/* "And" joins only phrases of one form. Otherwise a clause with a verb comes last. */
static char *joined(const char *first, const char *second)
{
    bool is_noun = g_str_has_prefix(first, "a ") || g_str_has_prefix(first, "an ");
    if (is_noun || strncmp(first, second, strcspn(first, " ") + 1) == 0)
        return g_strconcat(first, " and ", second, NULL);
    bool is_clause = g_str_has_prefix(first, "that ") || g_str_has_prefix(first, "whose ");
    return g_strjoin(" ", is_clause ? second : first, is_clause ? first : second, NULL);
}

static struct phrases phrases_of(const struct ptc_trigger *trigger, enum ptc_relation relation)
{
    struct phrases phrases = {0};
    for (size_t i = 0; i < trigger->count; i++) {
        if (trigger->facts[i] / PTC_SITE_TRAIT_COUNT != relation)
            continue;
        char **phrase = &phrases.of[ptc_role_of(trigger->facts[i])];
        g_autofree char *before = *phrase,
                        *words = trait_words(trigger->facts[i] % PTC_SITE_TRAIT_COUNT);
        *phrase = before ? joined(before, words) : g_steal_pointer(&words);
    }
    return phrases;
}

static void append(GString *out, const char *joint, const char *phrase)
{
    if (phrase)
        g_string_append_printf(out, "%s%s", out->len ? joint : "", phrase);
}

/* Such as "a conditional branch that is taken, with a TNT in its long form". */
static GString *thing_in(char *const of[PTC_ROLE_COUNT])
{
    GString *thing = g_string_new(NULL);
    const char *code = of[PTC_ROLE_CODE] ? of[PTC_ROLE_CODE] : of[PTC_ROLE_CODE_GROUP];
    const char *packet = of[PTC_ROLE_PACKET] ? of[PTC_ROLE_PACKET] : of[PTC_ROLE_PACKET_GROUP];
    if (code || of[PTC_ROLE_OPCODE] || of[PTC_ROLE_OF_CODE])
        append(thing, "", code ? code : "an instruction");
    append(thing, " ", of[PTC_ROLE_OPCODE]);
    append(thing, " ", of[PTC_ROLE_OF_CODE]);
    if (packet || of[PTC_ROLE_OF_PACKET])
        append(thing, strstr(thing->str, " that ") ? " and sends " : " that sends ",
               packet ? packet : "a packet");
    append(thing, " ", of[PTC_ROLE_OF_PACKET]);
    g_string_replace(thing, "a PSB of a PSB+ ", "a PSB ", 1);
    append(thing, " and ", of[PTC_ROLE_HAPPENING]);
    return thing;
}

char *ptc_trigger_words(const struct ptc_trigger *trigger)
{
    GString *words = g_string_new(trigger->count ? "" : "in any trace");
    for (enum ptc_relation relation = 0; relation < PTC_RELATION_COUNT; relation++) {
        struct phrases phrases = phrases_of(trigger, relation);
        g_autoptr(GString) thing = thing_in(phrases.of);
        if (phrases.of[PTC_ROLE_RULE])
            g_string_append_printf(thing, "%s under %s", thing->len ? "" : "a step",
                                   phrases.of[PTC_ROLE_RULE]);
        if (thing->len) {
            append(words, ", ", relations[relation].words);
            append(words, " ", thing->str);
        }
        append(words, " ", phrases.of[PTC_ROLE_CONTEXT]);
        for (enum ptc_role role = 0; role < PTC_ROLE_COUNT; role++)
            g_free(phrases.of[role]);
    }
    return g_string_free(words, false);
}
