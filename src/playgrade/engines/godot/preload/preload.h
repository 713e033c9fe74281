// GDScript calls this library through an environment variable: see commands.c.
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#define REAL(function) ({ static __typeof__(&function) real; real ?: (real = dlsym(RTLD_NEXT, #function)); })

#pragma GCC visibility push(hidden)

bool note_log_switches(bool are_on);
bool pin_log_switches(void);

bool forbid_native_code(bool is_fatal);
void reveal_files(void);

void start_clock(void);
bool advance_clock(void);  // true if sound was mixed
bool is_held_by_clock(pthread_t thread);
void pause_ticks(void);
void resume_ticks(void);

void watch_own_threads(bool defer);
bool finish_starting_threads(void);

void serve_forks(void);
bool remember_tmp(void);
bool renew_tmp(void);
bool add_files(int descriptor);

_Noreturn void exit_at_once(int status);

void open_channel(void);
const char *exchange(const char *reply);

#pragma GCC visibility pop
