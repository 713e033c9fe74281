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

static bool is_sealed, is_warm;
static char key[KEY_LENGTH + 1];
static __thread const char *answer;

__attribute__((constructor)) static void set_up(void) {
    const char *how = secure_getenv("PLAYGRADE_SCENE_CHECK");
    if (!how) return;
    is_warm = !strcmp(how, "warm");
    watch_own_threads(is_warm);
    unsetenv("PLAYGRADE_SCENE_CHECK");  // it is not for programs that the engine starts
}

void exit_at_once(int status) {
    fflush(NULL);
    _exit(status);
}

// Only the first caller learns the key, and the channel and the clock obey no other.
static const char *connect_probe(void) {
    unsigned char bytes[KEY_LENGTH / 2];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes) return NULL;
    for (size_t i = 0; i < sizeof bytes; i++) sprintf(key + 2 * i, "%02x", bytes[i]);
    open_channel();
    start_clock();
    reveal_files();
    return key;
}

static const char *obey(const char *command) {
    if (*key && !strncmp(command, key, KEY_LENGTH)) {
        command += KEY_LENGTH;
        if (*command) return exchange(command);
        return advance_clock() ? "sound" : "";
    }
    if (!strcmp(command, "exit")) exit_at_once(0);  // the engine would wait for the parked audio thread
    if (is_sealed) return NULL;  // from here on, the caller may be the submission
    if (!strcmp(command, "logs are on")) return note_log_switches(true) ? "done" : NULL;
    if (!strcmp(command, "logs are off")) return note_log_switches(false) ? "done" : NULL;
    bool is_probe = !strcmp(command, "seal and connect");
    if (!is_probe && strcmp(command, "seal")) return NULL;
    if (is_warm) serve_forks();
    is_sealed = finish_starting_threads() && pin_log_switches() && forbid_native_code(!is_probe);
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
