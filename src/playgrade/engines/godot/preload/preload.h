// GDScript calls this library through an environment variable: see commands.c.
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

bool note_log_switches(bool are_on);
bool pin_log_switches(void);

bool forbid_native_code(bool is_fatal);

void start_clock(void);
bool advance_clock(void);  // true if sound was mixed

void open_channel(void);
const char *exchange(const char *reply);

#pragma GCC visibility pop
