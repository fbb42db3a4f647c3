#include "ref/text/names.h"

#include <ptref/rules.h>
#include <string.h>

static const char *const kinds[PTREF_KIND_COUNT] = {
    [PTREF_NO_KIND] = "none",      [PTREF_PAD] = "pad",
    [PTREF_TNT] = "tnt",           [PTREF_TIP] = "tip",
    [PTREF_TIP_PGE] = "tip.pge",   [PTREF_TIP_PGD] = "tip.pgd",
    [PTREF_FUP] = "fup",           [PTREF_MODE_EXEC] = "mode.exec",
    [PTREF_MODE_TSX] = "mode.tsx", [PTREF_PIP] = "pip",
    [PTREF_VMCS] = "vmcs",         [PTREF_CBR] = "cbr",
    [PTREF_TSC] = "tsc",           [PTREF_MTC] = "mtc",
    [PTREF_TMA] = "tma",           [PTREF_CYC] = "cyc",
    [PTREF_OVF] = "ovf",           [PTREF_PSB] = "psb",
    [PTREF_PSBEND] = "psbend",     [PTREF_STOP] = "stop",
    [PTREF_MNT] = "mnt",           [PTREF_PTW] = "ptw",
    [PTREF_EXSTOP] = "exstop",     [PTREF_MWAIT] = "mwait",
    [PTREF_PWRE] = "pwre",         [PTREF_PWRX] = "pwrx",
    [PTREF_BBP] = "bbp",           [PTREF_BIP] = "bip",
    [PTREF_BEP] = "bep",           [PTREF_CFE] = "cfe",
    [PTREF_EVD] = "evd",           [PTREF_TRIG] = "trig",
    [PTREF_INSN] = "insn",         [PTREF_BRANCH] = "branch",
    [PTREF_EDGE] = "edge",         [PTREF_ENABLED] = "enabled",
    [PTREF_DISABLED] = "disabled", [PTREF_ASYNC] = "async",
    [PTREF_TIME] = "time",         [PTREF_ERRATUM] = "erratum",
    [PTREF_ERROR] = "error",       [PTREF_MAYBE] = "maybe",
    [PTREF_GAP] = "gap",           [PTREF_LOOP] = "loop",
    [PTREF_TARGET] = "target",     [PTREF_CELL] = "cell",
    [PTREF_THREAD] = "thread",
};

#define KEY(name, notation)                                                                        \
    {                                                                                              \
        name, sizeof(name) - 1, notation                                                           \
    }

const struct key_spelling ptref_key_spellings[PTREF_KEY_COUNT] = {
    [PTREF_NO_KEY] = KEY("none", HEX),
    [PTREF_KEY_OFFSET] = KEY("offset", HEX),
    [PTREF_KEY_SIZE] = KEY("size", DECIMAL),
    [PTREF_KEY_IP] = KEY("ip", HEX),
    [PTREF_KEY_TO] = KEY("to", HEX),
    [PTREF_KEY_CLASS] = KEY("class", CLASS_NAME),
    [PTREF_KEY_BITS] = KEY("bits", DECIMAL),
    [PTREF_KEY_RULE] = KEY("rule", RULE_ID),
    [PTREF_KEY_PACKET] = KEY("packet", KIND_NAME),
    [PTREF_KEY_CAUSE] = KEY("cause", CAUSE_NAME),
    [PTREF_KEY_OPTIONAL] = KEY("optional", DECIMAL),
    [PTREF_KEY_MIN] = KEY("min", HEX),
    [PTREF_KEY_MAX] = KEY("max", HEX),
    [PTREF_KEY_OUTCOMES] = KEY("outcomes", OUTCOMES),
    [PTREF_KEY_IPBYTES] = KEY("ipbytes", DECIMAL),
    [PTREF_KEY_PAYLOAD] = KEY("payload", HEX),
    [PTREF_KEY_CSL] = KEY("csl", DECIMAL),
    [PTREF_KEY_CSD] = KEY("csd", DECIMAL),
    [PTREF_KEY_IF] = KEY("if", DECIMAL),
    [PTREF_KEY_INTX] = KEY("intx", DECIMAL),
    [PTREF_KEY_ABORT] = KEY("abort", DECIMAL),
    [PTREF_KEY_CR3] = KEY("cr3", HEX),
    [PTREF_KEY_NR] = KEY("nr", DECIMAL),
    [PTREF_KEY_POINTER] = KEY("pointer", HEX),
    [PTREF_KEY_RATIO] = KEY("ratio", DECIMAL),
    [PTREF_KEY_TSC] = KEY("tsc", HEX),
    [PTREF_KEY_CTC] = KEY("ctc", HEX),
    [PTREF_KEY_FC] = KEY("fc", HEX),
    [PTREF_KEY_CYCLES] = KEY("cycles", DECIMAL),
    [PTREF_KEY_IPBIT] = KEY("ipbit", DECIMAL),
    [PTREF_KEY_PAYLOADBYTES] = KEY("payloadbytes", DECIMAL),
    [PTREF_KEY_HINTS] = KEY("hints", HEX),
    [PTREF_KEY_EXT] = KEY("ext", DECIMAL),
    [PTREF_KEY_HW] = KEY("hw", DECIMAL),
    [PTREF_KEY_CSTATE] = KEY("cstate", DECIMAL),
    [PTREF_KEY_SUBSTATE] = KEY("substate", DECIMAL),
    [PTREF_KEY_LAST] = KEY("last", DECIMAL),
    [PTREF_KEY_DEEPEST] = KEY("deepest", DECIMAL),
    [PTREF_KEY_WAKE] = KEY("wake", HEX),
    [PTREF_KEY_SZ] = KEY("sz", DECIMAL),
    [PTREF_KEY_TYPE] = KEY("type", DECIMAL),
    [PTREF_KEY_ID] = KEY("id", DECIMAL),
    [PTREF_KEY_VECTOR] = KEY("vector", DECIMAL),
    [PTREF_KEY_ICNTV] = KEY("icntv", DECIMAL),
    [PTREF_KEY_MULT] = KEY("mult", DECIMAL),
    [PTREF_KEY_TRBV] = KEY("trbv", HEX),
    [PTREF_KEY_ICNT] = KEY("icnt", DECIMAL),
    [PTREF_KEY_INDEX] = KEY("index", DECIMAL),
    [PTREF_KEY_HITS] = KEY("count", DECIMAL),
    [PTREF_KEY_PID] = KEY("pid", DECIMAL),
    [PTREF_KEY_TID] = KEY("tid", DECIMAL),
    [PTREF_KEY_GUEST] = KEY("guest", DECIMAL),
    [PTREF_KEY_NS] = KEY("ns", DECIMAL),
};

static const char *const classes[PTREF_CLASS_COUNT] = {
    [PTREF_CLASS_OTHER] = "other",
    [PTREF_CLASS_MOV_CR3] = "mov-cr3",
    [PTREF_CLASS_VMPTRLD] = "vmptrld",
    [PTREF_CLASS_PTWRITE] = "ptwrite",
    [PTREF_CLASS_ENCLAVE] = "enclave",
    [PTREF_CLASS_JUMP] = "jump",
    [PTREF_CLASS_CALL] = "call",
    [PTREF_CLASS_CONDITIONAL] = "conditional",
    [PTREF_CLASS_INDIRECT_JUMP] = "indirect-jump",
    [PTREF_CLASS_INDIRECT_CALL] = "indirect-call",
    [PTREF_CLASS_RETURN] = "return",
    [PTREF_CLASS_FAR_JUMP] = "far-jump",
    [PTREF_CLASS_FAR_CALL] = "far-call",
    [PTREF_CLASS_FAR_RETURN] = "far-return",
    [PTREF_CLASS_INTERRUPT] = "interrupt",
    [PTREF_CLASS_INTO] = "into",
    [PTREF_CLASS_VM_ENTRY] = "vm-entry",
};

static const char *const causes[PTREF_CAUSE_COUNT] = {
    [PTREF_CAUSE_OTHER] = "other",
    [PTREF_CAUSE_NO_PSB] = "no-psb",
    [PTREF_CAUSE_BAD_PACKET] = "bad-packet",
    [PTREF_CAUSE_CUT_PACKET] = "cut-packet",
    [PTREF_CAUSE_PACKET_ORDER] = "packet-order",
    [PTREF_CAUSE_MISSING_CODE] = "missing-code",
    [PTREF_CAUSE_BAD_CODE] = "bad-code",
    [PTREF_CAUSE_MISMATCH] = "mismatch",
    [PTREF_CAUSE_LOOP] = "loop",
};

const char *ptref_kind_name(enum ptref_kind kind)
{
    return kinds[kind < PTREF_KIND_COUNT ? kind : PTREF_NO_KIND];
}

const char *ptref_key_name(enum ptref_key key)
{
    return ptref_key_spelling(key)->name;
}

const char *ptref_class_name(enum ptref_class class_)
{
    return classes[class_ < PTREF_CLASS_COUNT ? class_ : PTREF_CLASS_OTHER];
}

const char *ptref_cause_name(enum ptref_cause cause)
{
    return causes[cause < PTREF_CAUSE_COUNT ? cause : PTREF_CAUSE_OTHER];
}

/* A hash table for each vocabulary, since an answer may have millions of lines. A word is held as
 * two numbers, with a byte for each letter. */
static struct entry {
    uint64_t head, tail;
    int number;
} dictionaries[VOCABULARIES][256];

/* Moves past the word. Returns its entry, or else the free one where it would go. */
static inline struct entry *look_up(struct entry *entries, const char **text, struct entry *word)
{
    const char *next = *text;
    uint64_t head = 0, tail = 0;
    for (; *next > '#' && *next != '=' && !(head >> 56); next++) {
        head = head << 8 | tail >> 56;
        tail = tail << 8 | (*next | ' '); /* in lower case */
    }
    *text = next;
    *word = (struct entry){head, tail, 0};
    uint8_t at = tail * UINT64_C(0x9e3779b97f4a7c15) >> 56;
    while (entries[at].tail && (entries[at].tail != tail || entries[at].head != head))
        at++;
    return &entries[at];
}

static void enter(enum vocabulary vocabulary, const char *name, int number)
{
    struct entry word, *entry = look_up(dictionaries[vocabulary], &name, &word);
    *entry = (struct entry){word.head, word.tail, number};
}

__attribute__((constructor)) static void fill_dictionaries(void)
{
    for (int kind = PTREF_NO_KIND + 1; kind < PTREF_KIND_COUNT; kind++)
        enter(KINDS, kinds[kind], kind);
    for (int key = PTREF_NO_KEY + 1; key < PTREF_KEY_COUNT; key++)
        enter(KEYS, ptref_key_name(key), key);
    for (int class_ = 0; class_ < PTREF_CLASS_COUNT; class_++)
        enter(CLASSES, classes[class_], class_);
    for (int cause = 0; cause < PTREF_CAUSE_COUNT; cause++)
        enter(CAUSES, causes[cause], cause);
}

int ptref_take_word(enum vocabulary vocabulary, const char **text)
{
    struct entry word, *entry = look_up(dictionaries[vocabulary], text, &word);
    return entry->tail ? entry->number : -1;
}

enum ptref_kind ptref_kind_named(const char *name, size_t length)
{
    char word[16] = {0};
    const char *end = memcpy(word, name, length < sizeof word ? length : 0);
    int kind = ptref_take_word(KINDS, &end);
    return kind > 0 && (size_t)(end - word) == length ? kind : PTREF_NO_KIND;
}

const char *ptref_source_name(enum ptref_source source)
{
    static const char *const names[] = {
        [PTREF_SOURCE_SDM] = "SDM 089",
        [PTREF_SOURCE_SU] = "specification update",
        [PTREF_SOURCE_HW] = "hardware",
        [PTREF_SOURCE_BOTH] = "libipt and perf",
        [PTREF_SOURCE_LIBIPT] = "libipt",
        [PTREF_SOURCE_PERF] = "perf",
        [PTREF_SOURCE_PEERS] = "libipt and perf differ",
        [PTREF_SOURCE_SDM_092] = "SDM 092, translated",
        [PTREF_SOURCE_DERIVED] = "other rules",
        [PTREF_SOURCE_VECTOR_FILE] = "as its vector file says",
        [PTREF_SOURCE_LINUX] = "Linux",
    };
    return names[source];
}
