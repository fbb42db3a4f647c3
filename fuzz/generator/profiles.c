#include "fuzz/generator/profiles.h"

#define NEEDS(feature) PTC_BIT(PTC_##feature)
#define WITH(trait) PTC_WITH_##trait

/* Where Linux puts things. */
#define FIXED_PROGRAM 0x401000
#define PROGRAM UINT64_C(0x55d0c8a01000)
#define LIBRARY UINT64_C(0x7f1469801000)
#define LOADER UINT64_C(0x7f146a35a000)
#define KERNEL UINT64_C(0xffffffff81001000)
#define MODULE UINT64_C(0xffffffffa0586000)

#define BIOS 0xf0000

const struct ptc_profile ptc_profiles[] = {
    {
        .name = "user",
        .traits = {WITH(RET_COMPRESSION), WITH(TIMING), WITH(PSB)},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {PROGRAM, LIBRARY, LOADER},
        .with_vmcs = true,
    },
    {
        .name = "cycles",
        .needs = NEEDS(TIMING),
        .traits = {WITH(RET_COMPRESSION), WITH(CYCLES), WITH(PSB)},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {FIXED_PROGRAM, LIBRARY, LOADER},
    },
    {
        .name = "kernel",
        .traits = {WITH(RET_COMPRESSION), WITH(TIMING), WITH(PSB), WITH(PAGING), WITH(BDM70)},
        .cpu = {.family = 6, .model = 0x4e},
        .events = {WITH(FAR), WITH(INTERRUPTS), WITH(PAGING), WITH(TSX), WITH(DISABLE)},
        .bases = {KERNEL, MODULE, LIBRARY},
    },
    {
        .name = "fuzzer",
        .traits = {WITH(PSB), WITH(PAGING), WITH(BDM70)},
        .cpu = {.family = 6, .model = 0x7e},
        .events = {WITH(FILTER), WITH(FILTER), WITH(OVERFLOW), WITH(DISABLE)},
        .bases = {FIXED_PROGRAM, PROGRAM, LIBRARY},
        .with_vmcs = true,
        .in_guest = true,
    },
    {
        .name = "broadwell",
        .traits = {WITH(RET_COMPRESSION), WITH(DEFERRED_TIP), WITH(PSB), WITH(BDM70)},
        .cpu = {.family = 6, .model = 0x4f},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {FIXED_PROGRAM, LIBRARY, LOADER},
        .is_broadwell = true,
    },
    {
        .name = "hypervisor",
        .needs = NEEDS(VMX),
        .traits = {WITH(RET_COMPRESSION), WITH(PSB)},
        .events = {WITH(VMX), WITH(GUEST_TSC), WITH(FAR), WITH(INTERRUPTS), WITH(PAGING)},
        .bases = {KERNEL, MODULE, LIBRARY},
        .without_mtc = true,
        .with_vmcs = true,
    },
    {
        .name = "scaled-guest",
        .needs = NEEDS(TIMING),
        .traits = {WITH(RET_COMPRESSION), WITH(TIMING), WITH(PSB)},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {PROGRAM, LIBRARY, LOADER},
        .scales_tsc = true,
    },
    {
        .name = "enclave",
        .needs = NEEDS(SGX),
        .traits = {WITH(RET_COMPRESSION), WITH(TIMING), WITH(PSB)},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {PROGRAM, LIBRARY, LOADER},
        .has_enclave = true,
    },
    {
        .name = "no-tnt",
        .needs = NEEDS(DIS_TNT),
        .traits = {WITH(RET_COMPRESSION), WITH(PSB)},
        .events = {WITH(DISABLE), WITH(DISABLE)},
        .bases = {PROGRAM, LIBRARY, LOADER},
        .without_tnt = true,
    },
    {
        .name = "firmware",
        .needs = NEEDS(CS_BASE) | NEEDS(CODE16),
        .traits = {WITH(RET_COMPRESSION), WITH(PSB)},
        .events = {WITH(FAR), WITH(INTERRUPTS)},
        .bases = {BIOS + 0x100, BIOS + 0x6000, BIOS + 0xc000},
        .cs_base = BIOS,
    },
    {0},
};

size_t ptc_profile_count(void)
{
    return G_N_ELEMENTS(ptc_profiles) - 1;
}

const struct ptc_profile *ptc_profile_numbered(unsigned number, uint64_t features)
{
    if (!number || number > ptc_profile_count() || ptc_profiles[number - 1].needs & ~features)
        return NULL;
    return &ptc_profiles[number - 1];
}

void ptc_use_profile(struct ptc_plan *plan, const struct ptc_profile *profile)
{
    plan->profile = profile;
    for (size_t i = 0; i < PTC_PLAN_SLOTS; i++) {
        if (profile->traits[i])
            ptc_add_trait(plan, profile->traits[i]);
        if (profile->events[i] && ptc_add_trait(plan, profile->events[i]))
            plan->slots[i] = profile->events[i];
    }
    if (ptc_has(plan, PTC_WITH_BDM70))
        plan->config.cpu = profile->cpu;
    plan->config.cs = (struct ptref_segment){profile->cs_base, profile->cs_base != 0};
    plan->config.dis_tnt = profile->without_tnt;
}

char *ptc_use_named_profile(struct ptc_plan *plan, const char *name)
{
    for (const struct ptc_profile *profile = ptc_profiles; profile->name; profile++) {
        if (g_ascii_strcasecmp(profile->name, name) == 0) {
            ptc_use_profile(plan, profile);
            return NULL;
        }
    }
    g_autofree char *names = ptc_profile_names();
    return g_strdup_printf("unknown profile '%s'; the profiles are %s", name, names);
}

char *ptc_profile_names(void)
{
    GString *text = g_string_new(NULL);
    for (const struct ptc_profile *profile = ptc_profiles; profile->name; profile++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", profile->name);
    return g_string_free(text, false);
}
