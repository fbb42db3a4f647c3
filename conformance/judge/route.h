/* An expectation as a map sees it: the edges that must be in it, and between them the forks at
 * which a correct decoder may add some more. */
#ifndef PTCONFORM_ROUTE_H
#define PTCONFORM_ROUTE_H

#include "conformance/judge/align.h"
#include "conformance/judge/guesses.h"

struct ptc_route {
    struct ptc_guesser guesser;
    GArray *required; /* struct ptc_path_edge */
    GArray *records;  /* size_t: the place of each of those in the flow */
    GArray *optional; /* struct ptc_path_edge */
    GArray *forks;
    size_t widest_fork;
    bool open;  /* somewhere, as in a gap, the decoder may add edges that nobody can list */
    bool loops; /* some optional edges may come any number of times */
    bool allows_error;
    size_t lacking_error; /* the record that requires one, if none was given; else PTC_NOWHERE */
};

/* `erred` is whether the decoder gave an error. One that does not recover may have stopped. */
struct ptc_route ptc_route_of(const struct ptc_case *test,
                              const struct ptc_capabilities *capabilities, bool erred);
void ptc_route_clear(struct ptc_route *self);

/* If the route begins with an optional start, as at the FUP of a PSB+, makes `with` the route on
 * which that is required and `self` the one without it. Clear both. */
bool ptc_route_split(struct ptc_route *self, struct ptc_route *with);

/* The required edges with some of the optional ones among them; NULL past the last number. Taken
 * together, the detours put each edge after each other that can come just before it. */
GArray *ptc_route_detour(const struct ptc_route *self, size_t number);

#endif
