// OS.set_environment("PLAYGRADE", command) runs a command, and OS.get_environment("PLAYGRADE") then
// gives its answer, once, to that thread. A command that fails answers nothing.
#include "preload.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#define KEY_LENGTH 32

static bool is_sealed;
static char key[KEY_LENGTH + 1];
static __thread const char *answer;

// Only the first caller learns the key, and the channel and the clock obey no other.
static const char *connect_probe(void) {
    unsigned char bytes[KEY_LENGTH / 2];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes) return NULL;
    for (size_t i = 0; i < sizeof bytes; i++) sprintf(key + 2 * i, "%02x", bytes[i]);
    open_channel();
    start_clock();
    return key;
}

static const char *obey(const char *command) {
    if (*key && !strncmp(command, key, KEY_LENGTH)) {
        command += KEY_LENGTH;
        if (*command) return exchange(command);
        return advance_clock() ? "sound" : "";
    }
    if (!strcmp(command, "exit")) {  // the engine's own exit would wait for the parked audio thread
        fflush(NULL);
        _exit(0);
    }
    if (is_sealed) return NULL;  // from here on, the caller may be the submission
    if (!strcmp(command, "logs are on")) return note_log_switches(true) ? "done" : NULL;
    if (!strcmp(command, "logs are off")) return note_log_switches(false) ? "done" : NULL;
    bool is_probe = !strcmp(command, "seal and connect");
    if (!is_probe && strcmp(command, "seal")) return NULL;
    is_sealed = pin_log_switches() && forbid_native_code(!is_probe);
    return !is_sealed ? NULL : is_probe ? connect_probe() : "done";
}

int setenv(const char *name, const char *value, int overwrite) {
    if (!strcmp(name, "PLAYGRADE")) {
        answer = obey(value);
        return 0;
    }
    int (*real_setenv)(const char *, const char *, int) = dlsym(RTLD_NEXT, "setenv");
    return real_setenv(name, value, overwrite);
}

char *getenv(const char *name) {
    if (strcmp(name, "PLAYGRADE")) return secure_getenv(name);
    const char *given = answer;
    answer = NULL;
    return (char *)given;
}
