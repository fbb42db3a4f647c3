/* Instructions from all of Intel's extensions, found by trying encodings on Zydis. */
#ifndef PTCONFORM_POOL_H
#define PTCONFORM_POOL_H

#include "fuzz/generator/choices.h"

#include <ptref/image.h>
#include <ptref/rules.h>

/* What the execution must do beyond following the instruction's class. */
enum ptc_role {
    PTC_NO_ROLE,
    PTC_XBEGIN,
    PTC_XEND,
    PTC_CLEARS_IF,
    PTC_SETS_IF,
    PTC_IRET,
    PTC_SYSCALL,
    PTC_MWAIT
};

struct ptc_form {
    uint8_t class_; /* enum ptref_class */
    uint8_t size;
    uint8_t bytes[PTREF_MAX_INSN_SIZE];
    uint8_t role;    /* enum ptc_role */
    uint8_t feature; /* enum ptc_feature that it needs, or 0 */
    uint16_t rule;   /* enum ptref_rule, where the class does not say */
};

/* PTC_FORM(RETURN, "\xc3"), and any further fields by name. */
#define PTC_FORM(class_name, ...) PTC_FORM_(PTREF_CLASS_##class_name, __VA_ARGS__, )
#define PTC_FORM_(class, text, ...)                                                                \
    {                                                                                              \
        .class_ = (class), .size = sizeof(text) - 1, .bytes = {text}, __VA_ARGS__                  \
    }

/* Whether it is a software interrupt. */
static inline bool ptc_traps(const struct ptc_form *form)
{
    return form->class_ == PTREF_CLASS_INTERRUPT || form->class_ == PTREF_CLASS_INTO;
}

/* `class_` is other, an indirect branch, a return or a far jump, call or return. */
const struct ptc_form *ptc_pool_form(unsigned bits, enum ptref_class class_,
                                     struct ptc_choices *choices);

#endif
