#include "names.h"

#include <strings.h>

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
};

static const struct {
    const char *name;
    enum notation notation;
} keys[PTREF_KEY_COUNT] = {
    [PTREF_NO_KEY] = {"none", HEX},
    [PTREF_KEY_OFFSET] = {"offset", HEX},
    [PTREF_KEY_SIZE] = {"size", DECIMAL},
    [PTREF_KEY_IP] = {"ip", HEX},
    [PTREF_KEY_TO] = {"to", HEX},
    [PTREF_KEY_CLASS] = {"class", CLASS_NAME},
    [PTREF_KEY_BITS] = {"bits", DECIMAL},
    [PTREF_KEY_RULE] = {"rule", RULE_ID},
    [PTREF_KEY_CAUSE] = {"cause", CAUSE_NAME},
    [PTREF_KEY_OPTIONAL] = {"optional", DECIMAL},
    [PTREF_KEY_MIN] = {"min", HEX},
    [PTREF_KEY_MAX] = {"max", HEX},
    [PTREF_KEY_OUTCOMES] = {"outcomes", OUTCOMES},
    [PTREF_KEY_IPBYTES] = {"ipbytes", DECIMAL},
    [PTREF_KEY_PAYLOAD] = {"payload", HEX},
    [PTREF_KEY_CSL] = {"csl", DECIMAL},
    [PTREF_KEY_CSD] = {"csd", DECIMAL},
    [PTREF_KEY_IF] = {"if", DECIMAL},
    [PTREF_KEY_INTX] = {"intx", DECIMAL},
    [PTREF_KEY_ABORT] = {"abort", DECIMAL},
    [PTREF_KEY_CR3] = {"cr3", HEX},
    [PTREF_KEY_NR] = {"nr", DECIMAL},
    [PTREF_KEY_POINTER] = {"pointer", HEX},
    [PTREF_KEY_RATIO] = {"ratio", DECIMAL},
    [PTREF_KEY_TSC] = {"tsc", HEX},
    [PTREF_KEY_CTC] = {"ctc", HEX},
    [PTREF_KEY_FC] = {"fc", HEX},
    [PTREF_KEY_CYCLES] = {"cycles", DECIMAL},
    [PTREF_KEY_IPBIT] = {"ipbit", DECIMAL},
    [PTREF_KEY_PAYLOADBYTES] = {"payloadbytes", DECIMAL},
    [PTREF_KEY_HINTS] = {"hints", HEX},
    [PTREF_KEY_EXT] = {"ext", DECIMAL},
    [PTREF_KEY_HW] = {"hw", DECIMAL},
    [PTREF_KEY_CSTATE] = {"cstate", DECIMAL},
    [PTREF_KEY_SUBSTATE] = {"substate", DECIMAL},
    [PTREF_KEY_LAST] = {"last", DECIMAL},
    [PTREF_KEY_DEEPEST] = {"deepest", DECIMAL},
    [PTREF_KEY_WAKE] = {"wake", HEX},
    [PTREF_KEY_SZ] = {"sz", DECIMAL},
    [PTREF_KEY_TYPE] = {"type", DECIMAL},
    [PTREF_KEY_ID] = {"id", DECIMAL},
    [PTREF_KEY_VECTOR] = {"vector", DECIMAL},
    [PTREF_KEY_ICNTV] = {"icntv", DECIMAL},
    [PTREF_KEY_MULT] = {"mult", DECIMAL},
    [PTREF_KEY_TRBV] = {"trbv", HEX},
    [PTREF_KEY_ICNT] = {"icnt", DECIMAL},
};

static const char *const classes[PTREF_CLASS_COUNT] = {
    [PTREF_CLASS_OTHER] = "other",
    [PTREF_CLASS_MOV_CR3] = "mov-cr3",
    [PTREF_CLASS_VMPTRLD] = "vmptrld",
    [PTREF_CLASS_PTWRITE] = "ptwrite",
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
    return keys[key < PTREF_KEY_COUNT ? key : PTREF_NO_KEY].name;
}

enum notation ptref_key_notation(enum ptref_key key)
{
    return keys[key < PTREF_KEY_COUNT ? key : PTREF_NO_KEY].notation;
}

const char *ptref_class_name(enum ptref_class class_)
{
    return classes[class_ < PTREF_CLASS_COUNT ? class_ : PTREF_CLASS_OTHER];
}

const char *ptref_cause_name(enum ptref_cause cause)
{
    return causes[cause < PTREF_CAUSE_COUNT ? cause : PTREF_CAUSE_OTHER];
}

bool ptref_is_word(const char *text, size_t length, const char *word)
{
    /* The first letter rules out most words without a call. */
    return length > 0 && (text[0] | ' ') == (word[0] | ' ') &&
           strncasecmp(text, word, length) == 0 && word[length] == '\0';
}

enum ptref_kind ptref_kind_named(const char *name, size_t length)
{
    /* Backwards, since flow records are the commonest. */
    enum ptref_kind kind = PTREF_KIND_COUNT - 1;
    while (kind && !ptref_is_word(name, length, kinds[kind]))
        kind--;
    return kind;
}

enum ptref_key ptref_key_named(const char *name, size_t length)
{
    for (enum ptref_key key = PTREF_NO_KEY + 1; key < PTREF_KEY_COUNT; key++)
        if (ptref_is_word(name, length, keys[key].name))
            return key;
    return PTREF_NO_KEY;
}
