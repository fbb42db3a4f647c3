/* Only the program ptconform-ref has the threads view, since that needs all of ptref. Where the
 * adapter is linked in, it needs no more than the decoder. */
#ifndef PTCONFORM_ADAPTERS_REF_THREADS_H
#define PTCONFORM_ADAPTERS_REF_THREADS_H

#include <ptconform/adapter.h>

enum ptc_status ptc_ref_threads(const struct ptc_input *request, struct ptc_sink *sink);

#endif
