#include "ref/text/names.h"

#include <ptref/rules.h>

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

static const struct key_spelling keys[PTREF_KEY_COUNT] = {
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

const struct key_spelling *ptref_key_spelling(enum ptref_key key)
{
    return &keys[key < PTREF_KEY_COUNT ? key : PTREF_NO_KEY];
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

/* Unlike tolower, the same in every locale. */
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool ptref_is_word(const char *text, size_t length, const char *word)
{
    size_t same = 0;
    while (same < length && word[same] && lower_case(text[same]) == word[same])
        same++;
    return same == length && word[same] == '\0';
}

enum ptref_kind ptref_kind_named(const char *name, size_t length)
{
    /* Backwards, since flow records are the commonest. */
    enum ptref_kind kind = PTREF_KIND_COUNT - 1;
    int first = length ? lower_case(*name) : 0;
    while (kind && !(first == *kinds[kind] && ptref_is_word(name, length, kinds[kind])))
        kind--;
    return kind;
}

enum ptref_key ptref_key_named(const char *name, size_t length)
{
    for (enum ptref_key key = PTREF_NO_KEY + 1; key < PTREF_KEY_COUNT; key++)
        if (length == keys[key].length && ptref_is_word(name, length, keys[key].name))
            return key;
    return PTREF_NO_KEY;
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
