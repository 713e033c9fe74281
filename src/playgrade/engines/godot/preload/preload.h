// GDScript calls this library by setting an environment variable: see commands.c.
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>

#pragma GCC visibility push(hidden)

bool note_log_switches(bool are_on);
bool pin_log_switches(void);
bool forbid_native_code(void);

#pragma GCC visibility pop
