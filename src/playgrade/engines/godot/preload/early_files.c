// The engine loads a theme and more before the probe, and any resource can carry code. So until the
// seal, it can read none of a game's files or saves but those listed in PLAYGRADE_EARLY_FILES.
#include "preload.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *early_files;  // each between two line breaks

__attribute__((constructor)) static void hide_files(void) {
    early_files = secure_getenv("PLAYGRADE_EARLY_FILES");
}

void reveal_files(void) { early_files = NULL; }

static bool starts_with(const char *text, const char *start) {
    return !strncmp(text, start, strlen(start));
}

static bool is_hidden(const char *path, const char *listed) {
    char real[PATH_MAX], line[PATH_MAX + 2];
    if (!realpath(path, real)) return false;
    if (!starts_with(real, "/project/") && !starts_with(real, "/tmp/saves/")) return false;
    // The engine picks a loader by the ending. The boot splash and compiled shaders hold no script.
    const char *ending = strrchr(path, '.') ?: "";
    if (!strcmp(ending, ".png") || !strcmp(ending, ".cache")) return false;
    snprintf(line, sizeof line, "\n%s\n", path);
    return strchr(path, '\n') || !strstr(listed, line);
}

FILE *fopen64(const char *path, const char *mode) {
    const char *listed = early_files;
    if (!listed || *mode == 'w' || !is_hidden(path, listed)) return REAL(fopen64)(path, mode);
    errno = ENOENT;
    return NULL;
}
