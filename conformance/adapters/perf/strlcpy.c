/* perf's decoder needs this, and glibc has it only from 2.38. */
#include <stdio.h>

size_t strlcpy(char *destination, const char *source, size_t size)
{
    return snprintf(destination, size, "%s", source);
}
