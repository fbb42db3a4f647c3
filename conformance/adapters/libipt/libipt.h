/* What the adapters for libipt's instruction and block decoders share. */
#ifndef PTCONFORM_ADAPTERS_LIBIPT_H
#define PTCONFORM_ADAPTERS_LIBIPT_H

#include "conformance/adapters/support.h"

#include <intel-pt.h>

#define LIBIPT_2_1 0x201
#define LIBIPT_2_2 0x202

#if LIBIPT_VERSION >= LIBIPT_2_2
#define LIBIPT_NEWER_FEATURES ",event-trace,uintr,trig,fred,apx"
#define LIBIPT_NEWER_EVENTS ",cfe,evd,trig"
#elif LIBIPT_VERSION >= LIBIPT_2_1
#define LIBIPT_NEWER_FEATURES ",event-trace,uintr"
#define LIBIPT_NEWER_EVENTS ",cfe,evd"
#else
#define LIBIPT_NEWER_FEATURES ""
#define LIBIPT_NEWER_EVENTS ""
#endif

#define LIBIPT_FEATURES                                                                            \
    "unfiltered,code32,code16,mode-exec,ret-compression,deferred-tip,timing,tsx,overflow,filter,"  \
    "trace-stop,address-spaces,vmx,ptwrite,power,errors,recovery,bdm70,bdm64,skd007,skd010,"       \
    "skd022,skl014,skz84,apl11,apl12,calibration" LIBIPT_NEWER_FEATURES
#define LIBIPT_EVENTS                                                                              \
    "enabled,disabled,async,ovf,stop,mode.exec,mode.tsx,pip,vmcs,cbr,mnt,ptw,exstop,mwait,pwre,"   \
    "pwrx" LIBIPT_NEWER_EVENTS

const char *ptc_libipt_version(void);
struct pt_config ptc_libipt_config(const struct ptc_input *input);
bool ptc_libipt_traces_events(const struct pt_config *config); /* from 2.1 on */
struct ptref_record ptc_libipt_error(int status);
unsigned ptc_libipt_bits(enum pt_exec_mode mode);
enum ptref_class ptc_libipt_class(enum pt_insn_class iclass);
struct ptref_record ptc_libipt_mwait(uint32_t hints, uint32_t extensions);

/* PWRX's wake reasons, back in their places in the packet. */
#define LIBIPT_WAKE(pwrx) ((pwrx).interrupt | (pwrx).store << 2 | (pwrx).autonomous << 3)

enum ptc_status ptc_libipt_packets(const struct ptc_input *input, struct ptc_sink *sink);
void ptc_libipt_event(struct ptc_watch *watch, const struct pt_event *event);

/* The request's code, as the cached sections of a file in memory. */
struct ptc_libipt_image {
    struct pt_image_section_cache *cache;
    struct pt_image *image;
    const struct ptref_section **sections; /* by section id */
};

/* The sections hold libipt's block caches, so a warm input gets the last image. NULL on failure. */
const struct ptc_libipt_image *ptc_libipt_image_of(const struct ptc_input *input);

/* One request for flow. */
struct ptc_libipt_session {
    enum ptc_view view;
    const struct ptc_libipt_calls *calls;
    void *decoder;
    const struct ptc_libipt_image *image;
    struct ptc_watch watch;
    /* What the answer has said so far. */
    enum pt_exec_mode mode;
    bool speculative, time_told;
    uint64_t time;
};

/* Reports the state that the next instruction or block carries, if no event has. */
void ptc_libipt_state(struct ptc_libipt_session *session, enum pt_exec_mode mode, bool speculative);

/* The two flow decoders have the same calls under different names. */
struct ptc_libipt_calls {
    void *(*open)(struct pt_config *config, struct pt_image *image, enum ptc_view view);
    void (*close)(void *decoder);
    int (*sync)(void *decoder);
    int (*sync_at)(void *decoder, uint64_t offset);
    int (*offset)(void *decoder, uint64_t *offset);
    int (*time)(void *decoder, uint64_t *time);
    int (*event)(void *decoder, struct pt_event *event);
    /* Decodes and lists the next instruction or block. */
    int (*step)(struct ptc_libipt_session *session);
};

enum ptc_status ptc_libipt_flow(const struct ptc_libipt_calls *calls, const struct ptc_input *input,
                                struct ptc_sink *sink);

#endif
