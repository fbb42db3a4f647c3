/* ptconform new */
#include "cli/ptconform/command.h"
#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "conformance/vectors/code.h"
#include "conformance/vectors/defines.h"
#include "conformance/vectors/packet_text.h"
#include "conformance/vectors/vector.h"
#include "support/files.h"
#include "support/terminal.h"
#include "support/text.h"

#include <stdio.h>

struct request {
    char *packets, *about, *out, *source, *text;
    char **code, **rules, **needs, **config;
    int bits;
};

static void clear_request(struct request *request)
{
    g_free(request->packets);
    g_free(request->about);
    g_free(request->out);
    g_free(request->source);
    g_free(request->text);
    g_strfreev(request->code);
    g_strfreev(request->rules);
    g_strfreev(request->needs);
    g_strfreev(request->config);
}

typedef struct request Request;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, clear_request)

static bool parse_arguments(struct request *request, int *argc, char **argv)
{
    const GOptionEntry options[] = {
        {"packets", 0, 0, G_OPTION_ARG_STRING, &request->packets, "The packets, in place of FILE",
         "TEXT"},
        {"code", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->code,
         "Code at a hex address (repeatable)", "ADDR:HEX"},
        {"bits", 0, 0, G_OPTION_ARG_INT, &request->bits, "The code's mode: 16, 32 or 64 (default)",
         "N"},
        {"rule", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->rules,
         "A rule that it shows (repeatable)", "ID"},
        {"text", 0, 0, G_OPTION_ARG_STRING, &request->text,
         "What a rule of your own says, in a sentence", "TEXT"},
        {"source", 0, 0, G_OPTION_ARG_STRING, &request->source, "Where that rule comes from",
         "TEXT"},
        {"about", 0, 0, G_OPTION_ARG_STRING, &request->about, "What it shows, in a sentence",
         "TEXT"},
        {"need", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->needs,
         "A feature that it needs (repeatable)", "NAME"},
        {"config", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->config,
         "As in cpu=6/92 or filter=1000-1fff (repeatable)", "KEY=VALUE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &request->out, "Create this file, instead of printing",
         "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    const struct ptc_usage usage = {
        "ID [FILE]",
        "Starts a vector from packet text and code bytes. Packets are records as 'ptref dump' "
        "prints\n"
        "them, separated by newlines or ';', or the short forms 'tip 1000', 'tnt TTN', 'mode.exec "
        "64'\n"
        "and 'bytes 02 ff'. FILE may be '-'. The reference drafts the expectation: check it "
        "against\n"
        "the rules, and then set 'origin: rule'. A new rule such as ERR-XYZ001, and a new\n"
        "erratum such as xyz001, are defined in the file.",
        "  ptconform new mine/ret --rule RET-1 --need ret-compression --out mine.yaml \\\n"
        "    --code '1000: e8 02 00 00 00 0f 05 c3' \\\n"
        "    --packets 'psb; mode.exec 64; fup 1000; psbend; tnt T; tip.pgd'\n",
        options, NULL};
    if (!ptc_parse_options(&usage, argc, argv, NULL))
        return false;
    if (*argc != (request->packets ? 2 : 3))
        ptc_complain(
            "give an id, and either --packets or a file of packets; see 'ptconform new --help'");
    else if (!ptc_id_is_valid(argv[1]))
        ptc_complain("the id '%s' is not " PTC_ID_FORM, argv[1]);
    else if (!request->rules)
        ptc_complain(
            "name the rule that the vector shows with --rule; 'ptconform rule' lists them");
    else if (request->bits != 16 && request->bits != 32 && request->bits != 64)
        ptc_complain("--bits must be 16, 32 or 64");
    else if (request->out && g_file_test(request->out, G_FILE_TEST_IS_REGULAR))
        ptc_complain("%s exists already", request->out);
    else
        return true;
    return false;
}

/* Each of the following returns NULL, or a problem to g_free. */

static char *read_trace(const struct request *request, const char *path, GByteArray *trace)
{
    char *problem = NULL;
    g_autoptr(GString) text =
        request->packets ? g_string_new(request->packets)
                         : ptc_read_file(strcmp(path, "-") == 0 ? "/dev/stdin" : path, &problem);
    if (!text)
        return problem;
    const char *name = request->packets ? "--packets" : path;
    if (strlen(text->str) != text->len)
        return g_strdup_printf("%s: holds NUL bytes; give packets as UTF-8 text", name);
    g_autofree char *cause = ptc_encode_packets(text->str, trace);
    if (cause)
        return g_strdup_printf("%s:%s", name, cause);
    if (trace->len == 0 || ptref_find_psb(trace->data, trace->len, 0) == trace->len)
        return g_strdup_printf("%s: there is no PSB, so no decoder would start; begin with 'psb'",
                               name);
    return NULL;
}

static char *read_code(const struct request *request, struct ptc_case *test)
{
    for (char **code = request->code; code && *code; code++) {
        struct ptref_section section = {.bits = request->bits};
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        size_t length = strcspn(*code, ":");
        if (!(*code)[length] || !ptref_parse_number(*code, length, 16, &section.address))
            return g_strdup("--code takes an address and bytes, as in '1000: 90 c3'");
        g_autofree char *cause = ptc_parse_hex(*code + length + 1, bytes);
        if (cause || bytes->len == 0 || bytes->len - 1 > UINT64_MAX - section.address)
            return g_strdup_printf("--code: %s", cause ? cause : "no bytes, or no room for them");
        section.bytes = bytes->data;
        section.size = bytes->len;
        ptc_case_add_section(test, &section);
    }
    g_autoptr(GArray) index = ptc_code_index(test);
    return ptc_code_overlap(index) ? g_strdup("--code: two sections overlap") : NULL;
}

/* Any other unknown id is more likely a slip of the pen. */
static char *define_new_rule(const struct request *request, const char *id)
{
    if (ptref_rule_named(id) || !(request->text || g_ascii_strncasecmp(id, "ERR-", 4) == 0))
        return NULL;
    const char *text = request->text ? request->text : request->about;
    const char *cause =
        ptc_define_rule(id, request->source ? request->source : PTC_SOURCE_TO_FILL_IN,
                        text ? text : PTC_TEXT_TO_FILL_IN, &(enum ptref_rule){0});
    return cause ? g_strdup_printf("--rule %s %s", id, cause) : NULL;
}

/* The same for a feature: it must look like an erratum, or have a new rule named after it. */
static void define_new_erratum(const char *name)
{
    g_autofree char *id = g_strconcat("ERR-", name, NULL);
    if (ptc_is_like_erratum(name) || ptref_rule_named(id) >= PTREF_RULE_COUNT)
        ptc_define_erratum(name, &(unsigned){0});
}

static char *read_names(const struct request *request, struct ptc_label *label,
                        struct ptc_case *test)
{
    for (char **name = request->rules; *name; name++) {
        char *problem = define_new_rule(request, *name);
        if (problem)
            return problem;
        enum ptref_rule rule = ptref_rule_named(*name);
        if (!rule || !ptc_label_add_rule(label, rule))
            return g_strdup_printf("--rule %s: no such rule, or too many; --text defines a new one",
                                   *name);
    }
    test->rule = label->rules[0];
    for (char **name = request->needs; name && *name; name++) {
        define_new_erratum(*name);
        int feature = ptc_list_member(PTC_LIST_FEATURES, *name);
        if (feature < 0)
            return g_strdup_printf("--need %s: no such feature", *name);
        test->needs |= PTC_BIT(feature);
    }
    for (char **item = request->config; item && *item; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, "=", 2);
        if (g_strcmp0(parts[0], "erratum") == 0 && parts[1])
            define_new_erratum(parts[1]);
        const char *cause = parts[0] && parts[1]
                                ? ptc_case_configure(test, parts[0], parts[1], UINT64_MAX)
                                : "expected KEY=VALUE";
        if (cause)
            return g_strdup_printf("--config %s: %s", *item, cause);
    }
    return NULL;
}

static void draft_expectation(struct ptc_case *test)
{
    uint64_t stated = test->needs;
    if (test->sections->len)
        ptc_expect_reference_flow(test);
    else
        ptc_expect_reference_packets(test);
    test->needs |= stated;
    test->level = ptc_case_level(test);
    ptc_drop_attributions(test);
}

int ptc_new_command(int argc, char **argv)
{
    g_auto(Request) request = {.bits = 64};
    if (!parse_arguments(&request, &argc, argv))
        return PTC_EXIT_CANNOT_TEST;

    g_autoptr(PtcCase) test = ptc_case_new();
    struct ptc_label label = {.id = argv[1], .origin = PTC_ORIGIN_REFERENCE};
    g_autofree char *problem = read_names(&request, &label, test);
    if (!problem)
        problem = read_code(&request, test);
    if (!problem)
        problem = read_trace(&request, argv[argc - 1], test->trace);
    if (problem)
        return ptc_complain("%s", problem);
    label.about = request.about ? request.about : ptref_rule_info(test->rule)->sentence;
    draft_expectation(test);

    GString *text = ptc_vector_file_head(&label, test);
    ptc_write_vector(text, &label, test);
    if (request.out)
        return ptc_save_output(request.out, text) ? PTC_EXIT_OK : PTC_EXIT_CANNOT_TEST;
    fputs(text->str, stdout);
    g_string_free(text, true);
    return PTC_EXIT_OK;
}
