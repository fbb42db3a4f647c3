/* Loops that use no packet.
 *
 * Direct jumps and calls send nothing, so a loop made only of them leaves no mark in the trace. The
 * shortest is `eb fe`, a jump to itself (LOOP-1). A program may really spin like that until an
 * interrupt comes. The walk then ends the first time that it gets to the address in the interrupt's
 * FUP, and the number of turns stays unknown (LOOP-2).
 *
 * But suppose that the next packet is a TNT, or a FUP for an address outside the loop, as happens
 * when the image holds the wrong code. No instruction in the loop will ever use that packet, and a
 * plain walk would never end. That must be an error (LOOP-3).
 *
 * A limit on the length of a walk would refuse a valid long chain of jumps. None is needed: while
 * no packet is used, each address has only one successor, so a walk that comes to any address twice
 * is in an endless loop (LOOP-6). Remembering one address is enough. We mark the target of the 1st,
 * 2nd, 4th, 8th... direct branch of the walk, and compare each later target with the mark. Once the
 * mark lies in the loop and stays there for a whole turn, the walk meets it. (This is Brent's
 * method of finding a cycle.) Each walk starts a new check, and so does each TNT bit that it uses.
 */
#include "ref/flow/walk.h"

/* Call it when a direct branch has just led to the current IP. */
enum status ptref_check_for_loop(struct flow *flow, struct loop_check *check)
{
    if (check->branches > 0 && flow->state.ip == check->marked)
        return ptref_fail(flow, PTREF_CAUSE_LOOP, PTREF_LOOP_3);

    check->branches++;
    bool is_power_of_two = (check->branches & (check->branches - 1)) == 0;
    if (is_power_of_two)
        check->marked = flow->state.ip;
    return OK;
}
