/* Inside the check: what its two passes share. The first reads packets alone, and the second
 * holds them against the instructions that ran. */
#ifndef PTCONFORM_SENDABLE_CHECK_H
#define PTCONFORM_SENDABLE_CHECK_H

#include "conformance/sendable/sendable.h"

/* The trace does not state its controls (CFG-2), but much of it shows one to be set or clear. */
enum ptc_control {
    PTC_BRANCH_EN,
    PTC_OS,
    PTC_MTC_EN,
    PTC_PTW_EN,
    PTC_FUP_ON_PTW,
    PTC_EVENT_EN,
    /* A PSB+ may leave these out (PSB-4), but a processor that sends them once always does. */
    PTC_TSC_IN_PSB,
    PTC_PIP_IN_PSB,
    PTC_CONTROL_COUNT
};

struct ptc_evidence {
    const char *what; /* NULL if there is none */
    uint64_t offset;
};

struct ptc_send_check {
    const struct ptc_case *test;
    unsigned quirks;
    uint64_t offset; /* of the packet in hand */
    struct ptc_evidence shown[PTC_CONTROL_COUNT][2];
    bool has_guests; /* a hypervisor may hide its transitions (PIP-3) */
    struct ptc_refusal refusal;
};

/* Refuses the trace unless `holds`. The first refusal is kept. */
void ptc_require(struct ptc_send_check *check, bool holds, enum ptref_rule rule, const char *text);

/* Notes that `what` needs the control to be so, and refuses if something else needs the opposite.
 */
void ptc_shows(struct ptc_send_check *check, enum ptc_control control, bool set, const char *what);

void ptc_check_packet_order(struct ptc_send_check *check);
void ptc_check_against_code(struct ptc_send_check *check);

/* PKT-CFE-2 and PKT-CFE-3. */
enum ptc_cfe_type {
    PTC_CFE_INTR = 1,
    PTC_CFE_IRET,
    PTC_CFE_SMI,
    PTC_CFE_RSM,
    PTC_CFE_SIPI,
    PTC_CFE_INIT,
    PTC_CFE_VMENTRY,
    PTC_CFE_VMEXIT,
    PTC_CFE_VMEXIT_INTR,
    PTC_CFE_SHUTDOWN,
    PTC_CFE_UINTR = 12,
    PTC_CFE_UIRET,
    PTC_CFE_SWINTR,
    PTC_CFE_SYSCALL,
};

#endif
