// OS.set_environment("PLAYGRADE", command) runs a command. The variable then reads "done" or "failed".
#include "preload.h"

#include <dlfcn.h>
#include <string.h>

static bool obey(const char *command) {
    static bool sealed;
    if (sealed) return false;  // from here on, the caller may be the submission
    if (!strcmp(command, "logs are on")) return note_log_switches(true);
    if (!strcmp(command, "logs are off")) return note_log_switches(false);
    if (!strcmp(command, "seal")) return sealed = pin_log_switches() && forbid_native_code();
    return false;
}

int setenv(const char *name, const char *value, int overwrite) {
    int (*real_setenv)(const char *, const char *, int) = dlsym(RTLD_NEXT, "setenv");
    if (!strcmp(name, "PLAYGRADE")) value = obey(value) ? "done" : "failed";
    return real_setenv(name, value, overwrite);
}
