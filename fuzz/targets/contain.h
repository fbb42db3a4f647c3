/* Keeps a linked decoder's crashes and hangs from ending the fuzzer: they become answers, which the
 * search can set aside or reduce like any other. There is one such decoder in a process. */
#ifndef PTCONFORM_CONTAIN_H
#define PTCONFORM_CONTAIN_H

#include "conformance/case/decoder.h"

/* Like ptc_decoder_linked, with guard pages. It jumps out of a decoder that raises a fatal signal,
 * or that uses `seconds` of CPU time without a record. A sanitizer's report still ends the process.
 */
struct ptc_decoder *ptc_decoder_contained(const struct ptc_adapter *adapter, double seconds,
                                          char **problem);

/* From now on each request runs in a forked child. That is slow, but contains any way of dying. */
void ptc_isolate(struct ptc_decoder *decoder);
uint64_t ptc_isolated_deaths(void);

#endif
