// The kernel copies each page of the warm engine's memory that a copy writes to, and that is a
// third of what a check costs. So a copy allocates only fresh memory, and frees none of the old.
#include "preload.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define HUGE_PAGE (2 << 20)

static char *heap_start, *inherited_end;

__attribute__((constructor)) static void note_heap_start(void) {
    heap_start = (char *)sbrk(0) - mallinfo2().arena;
}

static void fill_gaps(size_t size, const char *top) {
    char *volatile filler;
    do filler = malloc(size);
    while (filler >= heap_start && filler < top);
}

void freeze_heap(void) {
    char *top = (char *)sbrk(0) - mallinfo2().keepcost;
    for (size_t size = 1 << 16; size > 1024; size /= 2) fill_gaps(size, top);
    for (size_t size = 1032; size > 16; size -= 16) fill_gaps(size, top);
    inherited_end = top;

    // What a copy allocates then comes from huge pages, if the kernel has them: one fault, not 512.
    mallopt(M_TOP_PAD, 4 * HUGE_PAGE);
    for (char *end = sbrk(0); sbrk(0) == end && (top = malloc(1 << 12));) continue;
    char *aligned = (char *)(((uintptr_t)top + (1 << 13) + HUGE_PAGE - 1) & -HUGE_PAGE);
    fill_gaps(1 << 12, aligned - (1 << 13));
    madvise(aligned, (char *)sbrk(0) - aligned, MADV_HUGEPAGE);
}

extern void __libc_free(void *memory);

void free(void *memory) {
    if ((char *)memory >= inherited_end || (char *)memory < heap_start) __libc_free(memory);
}
