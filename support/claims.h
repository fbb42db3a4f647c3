/* No output may be one of the inputs, and no two outputs may be one file. The functions that read
 * and write files (files.h, batch.h, ref/load/file.h) call these, so a command gets the guard
 * without asking. Files are told apart by device and inode, so links and other spellings count.
 * A `problem` is to g_free. Any thread may call these. */
#ifndef PTCONFORM_CLAIMS_H
#define PTCONFORM_CLAIMS_H

#include <stdbool.h>

/* Notes that the program reads this file. Returns NULL, or why it must not: standard output is
 * being added to the file. */
const char *ptc_claim_input(const char *path);

/* The same for a program that is about to be started, and for each file that its arguments name,
 * such as an interpreter's script. */
bool ptc_claim_command(char *const *argv, char **problem);

/* Notes that the program is about to write this file. False if it is an input or another output. */
bool ptc_claim_output(const char *path, char **problem);

/* The same ahead of time, so that a command refuses before its work and not after it. The file is
 * still to be claimed once. NULL is no file. */
bool ptc_reserve_output(const char *path, char **problem);

/* Lets the program write again to a file that it has written. */
void ptc_release_output(const char *path);

/* Whether the path names a device, a pipe or an open descriptor, such as /dev/stdout. Writing to
 * one replaces nothing, so outputs may share it. */
bool ptc_is_stream(const char *path);

#endif
