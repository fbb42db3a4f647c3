#include "conformance/case/capabilities.h"

#include <glib.h>

static const char *const view_names[PTC_VIEW_COUNT] = PTC_VIEW_NAMES;

enum { MAX_MEMBERS = 64 };

static const char *feature_names[MAX_MEMBERS] = {
    [PTC_PACKETS] = "packets",
    [PTC_FLOW] = "flow",
    [PTC_EVENTS] = "events",
    [PTC_TIME] = "time",
    [PTC_THREADS] = "threads",
    [PTC_UNFILTERED] = "unfiltered",
    [PTC_CODE32] = "code32",
    [PTC_CODE16] = "code16",
    [PTC_MODE_EXEC] = "mode-exec",
    [PTC_RET_COMPRESSION] = "ret-compression",
    [PTC_DEFERRED_TIP] = "deferred-tip",
    [PTC_TIMING] = "timing",
    [PTC_WHOLE_TSC] = "whole-tsc",
    [PTC_CALIBRATION] = "calibration",
    [PTC_TSX] = "tsx",
    [PTC_OVERFLOW] = "overflow",
    [PTC_FILTER] = "filter",
    [PTC_TRACE_STOP] = "trace-stop",
    [PTC_ADDRESS_SPACES] = "address-spaces",
    [PTC_VMX] = "vmx",
    [PTC_PTWRITE] = "ptwrite",
    [PTC_POWER] = "power",
    [PTC_BLOCKS] = "blocks",
    [PTC_EVENT_TRACE] = "event-trace",
    [PTC_TRIG] = "trig",
    [PTC_UINTR] = "uintr",
    [PTC_FRED] = "fred",
    [PTC_APX] = "apx",
    [PTC_SGX] = "sgx",
    [PTC_CS_BASE] = "cs-base",
    [PTC_DIS_TNT] = "dis-tnt",
    [PTC_ERRORS] = "errors",
    [PTC_RECOVERY] = "recovery",
    [PTC_SNAPSHOTS] = "snapshots",
    [PTC_PIPE_FORM] = "pipe-form",
    [PTC_COMPRESSED] = "compressed",
    [PTC_KERNEL_CODE] = "kernel-code",
    [PTC_GUESTS] = "guests",
    [PTC_GUEST_TSC] = "guest-tsc",
#define PTREF_QUIRK(id, feature, ...) [PTC_##id] = (feature),
#include <ptref/quirks.def>
#undef PTREF_QUIRK
};

static const char *const edge_names[PTC_EDGE_COUNT] = PTC_EDGE_NAMES;

static const uint64_t event_kinds =
    PTC_BIT(PTREF_ENABLED) | PTC_BIT(PTREF_DISABLED) | PTC_BIT(PTREF_ASYNC) | PTC_BIT(PTREF_OVF) |
    PTC_BIT(PTREF_STOP) | PTC_BIT(PTREF_MODE_EXEC) | PTC_BIT(PTREF_MODE_TSX) | PTC_BIT(PTREF_PIP) |
    PTC_BIT(PTREF_VMCS) | PTC_BIT(PTREF_CBR) | PTC_BIT(PTREF_MNT) | PTC_BIT(PTREF_PTW) |
    PTC_BIT(PTREF_EXSTOP) | PTC_BIT(PTREF_MWAIT) | PTC_BIT(PTREF_PWRE) | PTC_BIT(PTREF_PWRX) |
    PTC_BIT(PTREF_BIP) | PTC_BIT(PTREF_CFE) | PTC_BIT(PTREF_EVD) | PTC_BIT(PTREF_TRIG) |
    PTC_BIT(PTREF_PSB);

int ptc_add_feature(const char *name)
{
    for (int feature = PTC_FEATURE_COUNT; feature < PTC_FEATURE_COUNT + PTC_MOST_ADDED_FEATURES;
         feature++)
        if (!feature_names[feature]) {
            feature_names[feature] = name;
            return feature;
        }
    return -1;
}

void ptc_forget_added_features(void)
{
    memset(&feature_names[PTC_FEATURE_COUNT], 0, PTC_MOST_ADDED_FEATURES * sizeof *feature_names);
}

bool ptc_is_like_erratum(const char *name)
{
    size_t letters = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z);
    size_t digits = strspn(name + letters, G_CSET_DIGITS);
    return letters && letters <= 3 && digits && !name[letters + digits];
}

const char *ptc_list_name(enum ptc_list list, unsigned member)
{
    switch (list) {
    case PTC_LIST_VIEWS:
        return member < PTC_VIEW_COUNT ? view_names[member] : NULL;
    case PTC_LIST_FEATURES:
        return member < MAX_MEMBERS ? feature_names[member] : NULL;
    case PTC_LIST_EDGES:
        return member < PTC_EDGE_COUNT ? edge_names[member] : NULL;
    default:
        return member < MAX_MEMBERS && event_kinds & PTC_BIT(member) ? ptref_kind_name(member)
                                                                     : NULL;
    }
}

int ptc_list_member(enum ptc_list list, const char *name)
{
    for (int member = 0; member < MAX_MEMBERS; member++) {
        const char *known = ptc_list_name(list, member);
        if (known && g_ascii_strcasecmp(known, name) == 0)
            return member;
    }
    return -1;
}

static char *parse_list(enum ptc_list list, const char *noun, const char *text, uint64_t *set)
{
    g_auto(GStrv) names = g_strsplit_set(text ? text : "", ", ", -1);
    *set = 0;
    for (char **name = names; *name; name++) {
        int member = ptc_list_member(list, *name);
        if (member >= 0)
            *set |= PTC_BIT(member);
        else if (**name && !(list == PTC_LIST_FEATURES && ptc_is_like_erratum(*name)))
            return g_strdup_printf("unknown %s '%s'", noun, *name);
    }
    return NULL;
}

char *ptc_parse_capabilities(const char *views, const char *features, const char *events,
                             const char *edges, struct ptc_capabilities *capabilities)
{
    char *problem = parse_list(PTC_LIST_VIEWS, "view", views, &capabilities->views);
    if (!problem)
        problem = parse_list(PTC_LIST_FEATURES, "feature", features, &capabilities->features);
    if (!problem)
        problem = parse_list(PTC_LIST_EVENTS, "event", events, &capabilities->events);
    if (!problem)
        problem = parse_list(PTC_LIST_EDGES, "edge", edges, &capabilities->edges);
    if (problem)
        return problem;

    capabilities->features &= ~(PTC_BIT(PTC_UNFILTERED) - 1); /* only the views give these */
    if (capabilities->views & PTC_BIT(PTC_VIEW_PACKETS))
        capabilities->features |= PTC_BIT(PTC_PACKETS);
    if (capabilities->views & PTC_BIT(PTC_VIEW_THREADS))
        capabilities->features |= PTC_BIT(PTC_THREADS);
    if (capabilities->views & ~(PTC_BIT(PTC_VIEW_PACKETS) | PTC_BIT(PTC_VIEW_THREADS)))
        capabilities->features |= PTC_BIT(PTC_FLOW);
    if (capabilities->views & PTC_BIT(PTC_VIEW_EVENTS))
        capabilities->features |= PTC_BIT(PTC_EVENTS);
    if (capabilities->views & PTC_BIT(PTC_VIEW_TIME))
        capabilities->features |= PTC_BIT(PTC_TIME);
    return NULL;
}

const char *ptc_contradiction_in(const struct ptc_capabilities *claimed)
{
    if (!claimed->views)
        return "it lists no views=, so there is nothing to test";
    if (claimed->events && !(claimed->views & PTC_BIT(PTC_VIEW_EVENTS)))
        return "it lists events=, but not the view 'events'";
    if (!claimed->edges != !(claimed->views & PTC_EDGE_VIEWS))
        return "the views 'edges', 'targets' and 'coverage' and a list of edges= go together";
    return NULL;
}

uint64_t ptc_packet_needs(enum ptref_kind kind)
{
    static const enum ptc_feature features[PTREF_KIND_COUNT] = {
        [PTREF_TSC] = PTC_TIMING,      [PTREF_TMA] = PTC_TIMING,   [PTREF_MTC] = PTC_TIMING,
        [PTREF_CYC] = PTC_TIMING,      [PTREF_OVF] = PTC_OVERFLOW, [PTREF_STOP] = PTC_TRACE_STOP,
        [PTREF_PTW] = PTC_PTWRITE,     [PTREF_EXSTOP] = PTC_POWER, [PTREF_MWAIT] = PTC_POWER,
        [PTREF_PWRE] = PTC_POWER,      [PTREF_PWRX] = PTC_POWER,   [PTREF_BBP] = PTC_BLOCKS,
        [PTREF_BIP] = PTC_BLOCKS,      [PTREF_BEP] = PTC_BLOCKS,   [PTREF_CFE] = PTC_EVENT_TRACE,
        [PTREF_EVD] = PTC_EVENT_TRACE, [PTREF_TRIG] = PTC_TRIG,
    };
    return features[kind] ? PTC_BIT(features[kind]) : 0;
}
