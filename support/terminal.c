#include "support/terminal.h"

#include "support/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

bool ptc_has_colour(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void ptc_append_styled(GString *out, enum ptc_style style, const char *text)
{
    g_autofree char *printable = ptc_printable_lines(text);
    if (style)
        g_string_append_printf(out, "\033[%dm%s\033[0m", style, printable);
    else
        g_string_append(out, printable);
}

void ptc_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = ptc_printable_lines(text);
    fputs(printable, stdout);
}

static void say(char *(*escape)(const char *), const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *printable = escape(text);
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program_invocation_short_name, printable);
}

void ptc_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(ptc_printable, format, arguments);
    va_end(arguments);
}

int ptc_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(ptc_printable_lines, format, arguments);
    va_end(arguments);
    return PTC_EXIT_CANNOT_TEST;
}

bool ptc_fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

void ptc_check_stdout(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        _exit(ptc_complain("cannot write the output: %s", g_strerror(errno)));
}
