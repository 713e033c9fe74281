// Virtual time, on if PLAYGRADE_EPOCH gives the date to start from. It moves 1/60 s a frame, which
// fixes ticks, dates and randomize(), and the audio thread mixes in step with it.
#include "preload.h"

#include <link.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000LL
#define FRAMES_PER_SECOND 60
#define FIRST_FRAME_AT (2 * SECOND)
// The Dummy audio driver mixes this much, and then sleeps for as long as it lasts.
#define MIX_SAMPLES 4096
#define MIX_RATE 44100
// A loop that waits for the clock would never end. So once a frame has looked at it (or slept) this
// many times, each further look moves it on.
#define FREE_LOOKS 10000
#define LOOK_NANOSECONDS 20000

static int64_t epoch, now = SECOND, frame, mixes, looks;
static uintptr_t engine_start, engine_end;
static pthread_t audio_thread;
static sem_t audio_is_parked, audio_may_mix;

static int note_engine_range(struct dl_phdr_info *program, size_t size, void *unused) {
    (void)size, (void)unused;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
        if (!engine_start) engine_start = program->dlpi_addr + segment->p_vaddr;
        engine_end = program->dlpi_addr + segment->p_vaddr + segment->p_memsz;
    }
    return 1;  // the first object is the engine itself
}

__attribute__((constructor)) static void set_up(void) {
    const char *date = secure_getenv("PLAYGRADE_EPOCH");
    if (!date) return;
    epoch = atoll(date);
    sem_init(&audio_is_parked, 0, 0);
    sem_init(&audio_may_mix, 0, 0);
    dl_iterate_phdr(note_engine_range, NULL);
}

// Libraries, such as the renderer's, keep real time: how often they ask is not repeatable.
#define CALLER ((uintptr_t)__builtin_return_address(0))
#define ENGINE_IS_CALLING (CALLER >= engine_start && CALLER < engine_end)

static bool on_main_thread(void) {
    static __thread int known;
    if (!known) known = gettid() == getpid() ? 1 : -1;
    return known > 0;
}

static int64_t look(int64_t times) {
    if (on_main_thread() && (looks += times) > FREE_LOOKS) now += times * LOOK_NANOSECONDS;
    return now;
}

static void wait_for(sem_t *semaphore) {
    while (sem_wait(semaphore)) continue;
}

void start_clock(void) {
    wait_for(&audio_is_parked);
    now = FIRST_FRAME_AT;
    looks = 0;
}

// The two threads take turns, and that is several times faster on one processor than across two.
static void bring_audio_thread_here(void) {
    static int audio_processor = -1;
    int processor = sched_getcpu();
    if (processor == audio_processor || processor < 0 || processor >= CPU_SETSIZE) return;
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(processor, &only);
    pthread_setaffinity_np(audio_thread, sizeof only, &only);
    audio_processor = processor;
}

bool advance_clock(void) {
    int64_t due = FIRST_FRAME_AT + ++frame * SECOND / FRAMES_PER_SECOND;
    if (due > now) now = due;
    looks = 0;
    if (mixes * MIX_SAMPLES * FRAMES_PER_SECOND >= frame * MIX_RATE) return false;
    mixes++;
    bring_audio_thread_here();
    sem_post(&audio_may_mix);
    wait_for(&audio_is_parked);
    return true;
}

bool is_held_by_clock(pthread_t thread) { return epoch && thread == audio_thread; }

// On real time, a copy of a warm engine must find that it has only just started.
static int64_t paused_at, skipped;

static int64_t real_ticks(void) {
    struct timespec time;
    REAL(clock_gettime)(CLOCK_MONOTONIC_RAW, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

void pause_ticks(void) { paused_at = real_ticks(); }

void resume_ticks(void) { skipped = real_ticks() - paused_at; }

int clock_gettime(clockid_t clock, struct timespec *time) {
    if (clock != CLOCK_MONOTONIC_RAW) return REAL(clock_gettime)(clock, time);
    int64_t at = ENGINE_IS_CALLING ? look(1) : real_ticks() - skipped;
    *time = (struct timespec){at / SECOND, at % SECOND};
    return 0;
}

int gettimeofday(struct timeval *restrict date, void *restrict zone) {
    if (!ENGINE_IS_CALLING) return REAL(gettimeofday)(date, zone);
    // A microsecond a read, or the generators made in one frame would share a seed.
    if (on_main_thread()) now += 1000;
    int64_t at = look(1) / 1000;
    *date = (struct timeval){epoch + at / 1000000, at % 1000000};
    return 0;
}

time_t time(time_t *result) {
    if (!ENGINE_IS_CALLING) return REAL(time)(result);
    time_t date = epoch + look(1) / SECOND;
    return result ? (*result = date) : date;
}

int nanosleep(const struct timespec *span, struct timespec *left) {
    int64_t nanoseconds = span->tv_sec * SECOND + span->tv_nsec;
    if (!ENGINE_IS_CALLING) return REAL(nanosleep)(span, left);
    if (on_main_thread() || llabs(nanoseconds - MIX_SAMPLES * SECOND / MIX_RATE) > 2000) {
        look(nanoseconds / LOOK_NANOSECONDS);
        return REAL(nanosleep)(span, left);
    }
    audio_thread = pthread_self();
    sem_post(&audio_is_parked);
    wait_for(&audio_may_mix);
    return 0;
}
