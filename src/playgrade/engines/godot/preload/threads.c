// The threads that the engine starts for itself during a scene check. A fork keeps only the thread
// that made it, so an engine that will be forked starts none, and each copy starts its own.
#include "preload.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define MAX_OWN_THREADS 16

static struct own_thread {
    void *(*run)(void *);
    void *argument;
    pthread_t started;
} own[MAX_OWN_THREADS], *mixer;
static __thread struct own_thread *this_thread;
static int own_count;
static bool is_starting_up, is_deferring;
static sem_t mixer_is_known;

void watch_own_threads(bool defer) {
    is_starting_up = true;
    is_deferring = defer;
    sem_init(&mixer_is_known, 0, 0);
}

static void *run_own(void *thread) {
    this_thread = thread;
    return this_thread->run(this_thread->argument);
}

static int start(struct own_thread *thread) {
    return REAL(pthread_create)(&thread->started, NULL, run_own, thread);
}

// The engine only ever joins these threads, so the handle that it gets may be one of ours.
int pthread_create(pthread_t *handle, const pthread_attr_t *options, void *(*run)(void *), void *argument) {
    if (!is_starting_up || options || this_thread || own_count == MAX_OWN_THREADS)
        return REAL(pthread_create)(handle, options, run, argument);
    struct own_thread *thread = &own[own_count++];
    *thread = (struct own_thread){.run = run, .argument = argument};
    *handle = (pthread_t)thread;
    return is_deferring ? 0 : start(thread);
}

// Of the engine's own threads, only the one that mixes sound ever sleeps by the clock.
void note_sleep(void) {
    if (!this_thread || !is_starting_up || mixer) return;
    mixer = this_thread;
    sem_post(&mixer_is_known);
}

bool finish_starting_threads(void) {
    if (!is_starting_up) return true;
    for (int i = 0; is_deferring && i < own_count; i++)
        if (start(&own[i])) return false;
    struct timespec deadline = {.tv_sec = time(NULL) + 3};
    sem_timedwait(&mixer_is_known, &deadline);
    is_starting_up = false;
    return true;
}

int pthread_join(pthread_t handle, void **result) {
    struct own_thread *thread = (struct own_thread *)handle;
    if (thread < own || thread >= own + own_count) return REAL(pthread_join)(handle, result);
    // The engine stops its sound only after it has destroyed the scene and every script. All that
    // is left is to wait out the mixer's sleep and free memory, which takes longer than a check.
    if (thread == mixer) exit_at_once();
    return REAL(pthread_join)(thread->started, result);
}
