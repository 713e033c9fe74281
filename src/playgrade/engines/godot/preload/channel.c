// The probe's line to Playgrade. It lives here, and not in an engine object that a game could find.
#include "preload.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static FILE *requests, *replies;

// The socket arrives as standard input, which a game can read, so it is moved.
void open_channel(void) {
    requests = fdopen(dup(STDIN_FILENO), "r");
    replies = fdopen(dup(STDIN_FILENO), "w");
    if (!requests || !replies || dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) < 0) abort();
}

const char *exchange(const char *reply) {
    static char *request;
    static size_t room;
    fputs(reply, replies);
    fputc('\n', replies);
    if (fflush(replies) || getline(&request, &room, requests) < 0) _exit(0);
    return request;
}
