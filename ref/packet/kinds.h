/* Sets of packet kinds, as the rules group them. */
#ifndef PTREF_KINDS_H
#define PTREF_KINDS_H

#include <ptref/record.h>

#define KIND(name) (UINT64_C(1) << PTREF_##name)

#define IP_PACKETS (KIND(TIP) | KIND(TIP_PGE) | KIND(TIP_PGD) | KIND(FUP))
#define TIMING_PACKETS (KIND(TSC) | KIND(TMA) | KIND(MTC) | KIND(CYC) | KIND(CBR))

/* These can come between any two packets and bind to no address (FUP-17, PKT-MNT-1). */
#define UNBOUND_PACKETS (KIND(PAD) | KIND(MNT) | KIND(ERRATUM) | TIMING_PACKETS)

/* These say in which mode and address space the code runs. */
#define CONTEXT_PACKETS (KIND(MODE_EXEC) | KIND(PIP) | KIND(VMCS))

/* An overflow; or no packet, because the trace has ended or its bytes are bad. */
#define BREAKS_IN_TRACE (KIND(OVF) | KIND(NO_KIND))

/* These leave a block open (BLK-3, BLK-4). */
#define IN_BLOCK_PACKETS                                                                           \
    (UNBOUND_PACKETS | KIND(BBP) | KIND(BIP) | KIND(FUP) | KIND(EXSTOP) | KIND(PWRE) |             \
     KIND(PWRX) | KIND(TRIG))

static inline bool is_any_of(enum ptref_kind kind, uint64_t kinds)
{
    return kinds >> kind & 1;
}

#endif
