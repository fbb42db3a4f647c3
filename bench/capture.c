#include "bench/capture.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void *map_file(const char *name, size_t *size)
{
    int file = open(name, O_RDONLY);
    if (file < 0)
        err(2, "%s", name);
    *size = lseek(file, 0, SEEK_END);
    void *bytes = mmap(NULL, *size, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED)
        err(2, "%s", name);
    close(file);
    return bytes;
}

struct capture open_capture(const char *cpu)
{
    struct capture capture = {0};
    size_t size = 0;
    capture.trace = map_file("trace.pt", &capture.trace_size);
    capture.addresses = map_file("code.addr", &size);
    capture.pages = map_file("code.dump", &size);
    capture.page_count = size / PAGE_BYTES;

    char *slash = NULL;
    capture.family = strtoul(cpu, &slash, 10);
    capture.model = *slash ? strtoul(slash + 1, NULL, 10) : 0;
    return capture;
}

size_t adjacent_pages(const struct capture *capture, size_t first)
{
    size_t count = 1;
    while (first + count < capture->page_count &&
           capture->addresses[first + count] == capture->addresses[first] + count * PAGE_BYTES)
        count++;
    return count;
}
