// Keeps Engine.print_error_messages and Engine.print_to_stdout on.
//
// A script could turn one off, raise an error and turn it on again, and no logger would hear of it.
// The binary has no symbols, so the two bytes are found by flipping them. Composing any message
// allocates memory, so setting them in malloc comes before the engine reads them.
#include "preload.h"

#include <link.h>
#include <stdlib.h>

static volatile char **candidates;
static size_t candidate_count;
static volatile char *pinned[2];

static int collect_set_bytes(struct dl_phdr_info *program, size_t size, void *unused) {
    (void)size, (void)unused;
    size_t room = 0;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        char *byte = (char *)(program->dlpi_addr + segment->p_vaddr);
        char *end = byte + segment->p_memsz;
        for (; (byte = __builtin_memchr(byte, 1, end - byte)); byte++) {
            if (candidate_count == room) {
                room = 2 * room + 4096;
                if (!(candidates = realloc(candidates, room * sizeof *candidates))) abort();
            }
            candidates[candidate_count++] = byte;
        }
    }
    return 1;  // the first object is the engine itself
}

// The first call must be made with the switches on.
bool note_log_switches(bool are_on) {
    if (!candidates) dl_iterate_phdr(collect_set_bytes, NULL);
    size_t kept = 0;
    for (size_t i = 0; i < candidate_count; i++)
        if (*candidates[i] == are_on) candidates[kept++] = candidates[i];
    candidate_count = kept;
    return kept >= 2;
}

bool pin_log_switches(void) {
    if (candidate_count != 2) return false;
    pinned[1] = candidates[1];
    __atomic_store_n(&pinned[0], candidates[0], __ATOMIC_RELEASE);
    return true;
}

extern void *__libc_malloc(size_t size);

void *malloc(size_t size) {
    volatile char *first = __atomic_load_n(&pinned[0], __ATOMIC_ACQUIRE);
    if (first && !(*first && *pinned[1])) *first = *pinned[1] = 1;
    return __libc_malloc(size);
}
