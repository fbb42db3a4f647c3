/* Text from a file or an adapter, made safe to show. Both functions return a copy to g_free. */
#ifndef PTREF_PRINTABLE_H
#define PTREF_PRINTABLE_H

/* One line of UTF-8. Bytes that are not UTF-8, and characters that are not printable or that break
 * the line, become \xNN or \uNNNN. */
char *ptref_printable(const char *text);

/* The same, but newlines stay. */
char *ptref_printable_lines(const char *text);

#endif
