/* The string functions that perf's decoder takes from the rest of perf. */
#include <stdarg.h>
#include <stdio.h>

size_t strlcpy(char *destination, const char *source, size_t size)
{
    return snprintf(destination, size, "%s", source);
}

/* Like snprintf, but it returns the length of what fitted. */
int scnprintf(char *destination, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang-tidy 14 overlooks va_start. */
    int length = vsnprintf(destination, size, format, arguments);
    va_end(arguments);
    if (length < 0 || size == 0)
        return 0;
    return (size_t)length < size ? length : (int)(size - 1);
}
