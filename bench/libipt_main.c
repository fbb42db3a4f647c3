/* bench-libipt count|ips CPU: the least that a program on libipt could do for `ptref decode`. */
#include "bench/capture.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_address(uint64_t ip)
{
    char line[17] = {[16] = '\n'};
    for (int digit = 15; digit >= 0; digit--, ip >>= 4)
        line[digit] = "0123456789abcdef"[ip & 15];
    fwrite_unlocked(line, 1, sizeof line, stdout);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    struct capture capture = open_capture(argv[2]);
    if (strcmp(argv[1], "ips") == 0)
        libipt_instructions(&capture, print_address);
    else
        printf("%" PRIu64 "\n", libipt_blocks(&capture).count);
    return 0;
}
