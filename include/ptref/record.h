/* Records: the one grammar of packets, decoded flow, expectations and adapter
 * replies. As text a record is `kind key=value ...`; see docs/records.md. */
#ifndef PTREF_RECORD_H
#define PTREF_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum ptref_kind {
    PTREF_NO_KIND,

    /* Packets. In a flow, one of these is that packet's event. */
    PTREF_PAD,
    PTREF_TNT,
    PTREF_TIP,
    PTREF_TIP_PGE,
    PTREF_TIP_PGD,
    PTREF_FUP,
    PTREF_MODE_EXEC,
    PTREF_MODE_TSX,
    PTREF_PIP,
    PTREF_VMCS,
    PTREF_CBR,
    PTREF_TSC,
    PTREF_MTC,
    PTREF_TMA,
    PTREF_CYC,
    PTREF_OVF,
    PTREF_PSB,
    PTREF_PSBEND,
    PTREF_STOP,
    PTREF_MNT,
    PTREF_PTW,
    PTREF_EXSTOP,
    PTREF_MWAIT,
    PTREF_PWRE,
    PTREF_PWRX,
    PTREF_BBP,
    PTREF_BIP,
    PTREF_BEP,
    PTREF_CFE,
    PTREF_EVD,
    PTREF_TRIG,

    /* Flow. */
    PTREF_INSN,
    PTREF_BRANCH,
    PTREF_EDGE,
    PTREF_TARGET,
    PTREF_CELL,
    PTREF_THREAD,
    PTREF_ENABLED,
    PTREF_DISABLED,
    PTREF_ASYNC,
    PTREF_TIME,
    PTREF_ERRATUM,
    PTREF_ERROR,

    /* Only in expectations, but that the reference marks a gap in a trace without TNTs. */
    PTREF_MAYBE,
    PTREF_GAP,
    PTREF_LOOP,

    PTREF_KIND_COUNT
};

enum ptref_key {
    PTREF_NO_KEY,
    PTREF_KEY_OFFSET,
    PTREF_KEY_SIZE,
    PTREF_KEY_IP,
    PTREF_KEY_TO,
    PTREF_KEY_CLASS, /* enum ptref_class */
    PTREF_KEY_BITS,
    PTREF_KEY_RULE,  /* enum ptref_rule */
    PTREF_KEY_CAUSE, /* enum ptref_cause */
    PTREF_KEY_OPTIONAL,
    PTREF_KEY_MIN,
    PTREF_KEY_MAX,
    PTREF_KEY_OUTCOMES, /* as in the packet: a stop bit, then the oldest outcome first */
    PTREF_KEY_IPBYTES,
    PTREF_KEY_PAYLOAD,
    PTREF_KEY_CSL,
    PTREF_KEY_CSD,
    PTREF_KEY_IF,
    PTREF_KEY_INTX,
    PTREF_KEY_ABORT,
    PTREF_KEY_CR3,
    PTREF_KEY_NR,
    PTREF_KEY_POINTER,
    PTREF_KEY_RATIO,
    PTREF_KEY_TSC,
    PTREF_KEY_CTC,
    PTREF_KEY_FC,
    PTREF_KEY_CYCLES,
    PTREF_KEY_IPBIT,
    PTREF_KEY_PAYLOADBYTES,
    PTREF_KEY_HINTS,
    PTREF_KEY_EXT,
    PTREF_KEY_HW,
    PTREF_KEY_CSTATE,
    PTREF_KEY_SUBSTATE,
    PTREF_KEY_LAST,
    PTREF_KEY_DEEPEST,
    PTREF_KEY_WAKE,
    PTREF_KEY_SZ,
    PTREF_KEY_TYPE,
    PTREF_KEY_ID,
    PTREF_KEY_VECTOR,
    PTREF_KEY_ICNTV,
    PTREF_KEY_MULT,
    PTREF_KEY_TRBV,
    PTREF_KEY_ICNT,
    PTREF_KEY_INDEX,
    PTREF_KEY_HITS,   /* `count` in text */
    PTREF_KEY_PACKET, /* enum ptref_kind */
    PTREF_KEY_PID,
    PTREF_KEY_TID,
    PTREF_KEY_GUEST,
    PTREF_KEY_NS,
    PTREF_KEY_COUNT
};

/* What an instruction means to a decoder (INS-1 to INS-15). */
enum ptref_class {
    PTREF_CLASS_OTHER,
    PTREF_CLASS_MOV_CR3,
    PTREF_CLASS_VMPTRLD,
    PTREF_CLASS_PTWRITE,
    PTREF_CLASS_ENCLAVE, /* ENCLU, which may do other things than enter or leave one */
    /* Branches from here on. */
    PTREF_CLASS_JUMP,
    PTREF_CLASS_CALL,
    PTREF_CLASS_CONDITIONAL,
    PTREF_CLASS_INDIRECT_JUMP, /* JMPABS too */
    PTREF_CLASS_INDIRECT_CALL,
    PTREF_CLASS_RETURN,
    /* Far transfers from here on. */
    PTREF_CLASS_FAR_JUMP,
    PTREF_CLASS_FAR_CALL,   /* SYSCALL, SYSENTER and VMCALL too */
    PTREF_CLASS_FAR_RETURN, /* IRET, UIRET, ERETS, ERETU, SYSRET and SYSEXIT too */
    PTREF_CLASS_INTERRUPT,
    PTREF_CLASS_INTO,
    PTREF_CLASS_VM_ENTRY,
    PTREF_CLASS_COUNT
};

/* The class of an error. */
enum ptref_cause {
    PTREF_CAUSE_OTHER,
    PTREF_CAUSE_NO_PSB,
    PTREF_CAUSE_BAD_PACKET,
    PTREF_CAUSE_CUT_PACKET,
    PTREF_CAUSE_PACKET_ORDER, /* wrong whatever the code is */
    PTREF_CAUSE_MISSING_CODE,
    PTREF_CAUSE_BAD_CODE,
    PTREF_CAUSE_MISMATCH, /* trace and code disagree */
    PTREF_CAUSE_LOOP,
    PTREF_CAUSE_COUNT
};

enum { PTREF_MAX_FIELDS = 10 };

struct ptref_field {
    enum ptref_key key;
    uint64_t value;
};

struct ptref_record {
    enum ptref_kind kind;
    struct ptref_field fields[PTREF_MAX_FIELDS]; /* ends at the first PTREF_NO_KEY */
    const char *note;                            /* free text, never judged; not owned */
};

/* PTREF_RECORD(PTREF_ASYNC, {PTREF_KEY_IP, from}, {PTREF_KEY_TO, to}) */
#define PTREF_RECORD(record_kind, ...)                                                             \
    ((struct ptref_record){.kind = (record_kind), .fields = {__VA_ARGS__}})

/* The field's value, or NULL if the record lacks it. */
static inline const uint64_t *ptref_find(const struct ptref_record *record, enum ptref_key key)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++)
        if (record->fields[i].key == key)
            return &record->fields[i].value;
    return NULL;
}

/* The field's value, or 0 if the record lacks it. */
static inline uint64_t ptref_get(const struct ptref_record *record, enum ptref_key key)
{
    const uint64_t *value = ptref_find(record, key);
    return value ? *value : 0;
}

/* Adds or replaces a field. False if the record is full. */
bool ptref_set(struct ptref_record *record, enum ptref_key key, uint64_t value);
void ptref_unset(struct ptref_record *record, enum ptref_key key);

const char *ptref_kind_name(enum ptref_kind kind);
const char *ptref_key_name(enum ptref_key key);
const char *ptref_class_name(enum ptref_class class_);
const char *ptref_cause_name(enum ptref_cause cause);
enum ptref_kind ptref_kind_named(const char *name, size_t length);

/* Room for any record as text; a longer note is cut. */
enum { PTREF_RECORD_TEXT_SIZE = 1024 };

/* Both write a terminated string with no newline and return its length. */
size_t ptref_format_record(const struct ptref_record *record, char text[PTREF_RECORD_TEXT_SIZE]);
size_t ptref_format_value(struct ptref_field field, char text[PTREF_RECORD_TEXT_SIZE]);

struct ptref_syntax_error {
    const char *problem;
    size_t column, length; /* the word at fault */
};

/* Parses one terminated line. A blank or comment-only line gives PTREF_NO_KIND.
 * The note is what follows `#`, and points into `line`. */
bool ptref_parse_record(const char *line, struct ptref_record *record,
                        struct ptref_syntax_error *error);

/* Digits in `base` (10 or 16), or hex after `0x`. False on anything else or over 64 bits. */
bool ptref_parse_number(const char *text, size_t length, unsigned base, uint64_t *value);

#endif
