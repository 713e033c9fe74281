// The threads that the engine starts for itself before a scene check. A fork keeps only the thread
// that made it, so an engine that will be forked starts none, and each copy starts its own.
#include "preload.h"

#include <pthread.h>

#define MAX_OWN_THREADS 16

static struct own_thread {
    void *(*run)(void *);
    void *argument;
    pthread_t started;
} own[MAX_OWN_THREADS];
static int own_count;
static bool is_starting_up, is_deferring;

void watch_own_threads(bool defer) {
    is_starting_up = true;
    is_deferring = defer;
}

static int start(struct own_thread *thread) {
    return REAL(pthread_create)(&thread->started, NULL, thread->run, thread->argument);
}

// The engine only ever joins these threads, so the handle that it gets may be one of ours.
int pthread_create(pthread_t *handle, const pthread_attr_t *options, void *(*run)(void *), void *argument) {
    if (!is_starting_up || options || own_count == MAX_OWN_THREADS)
        return REAL(pthread_create)(handle, options, run, argument);
    struct own_thread *thread = &own[own_count++];
    *thread = (struct own_thread){.run = run, .argument = argument};
    *handle = (pthread_t)thread;
    return is_deferring ? 0 : start(thread);
}

bool finish_starting_threads(void) {
    is_starting_up = false;
    for (int i = 0; is_deferring && i < own_count; i++)
        if (start(&own[i])) return false;
    return true;
}

int pthread_join(pthread_t handle, void **result) {
    // The engine could not start our script and is giving up. It would wait for ever.
    if (is_held_by_clock(handle)) exit_at_once(1);
    struct own_thread *thread = (struct own_thread *)handle;
    if (thread < own || thread >= own + own_count) return REAL(pthread_join)(handle, result);
    if (is_starting_up && !is_deferring) return REAL(pthread_join)(thread->started, result);
    // The engine stops its threads only after it has destroyed the scene and every script. All that
    // is left is to free memory and wait out the mixer's sleep, which takes longer than a check.
    exit_at_once(0);
}
