// Each copy of the engine gets an empty /tmp, and fills it from packed files: for each, its path,
// a zero byte, its length as 8 bytes, and its content. A path that ends in / is a folder.
#include "preload.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static int packed;
static char *start_up_files, tmp_options[64], working_folder[4096];
static size_t start_up_size;

static int pack(const char *path, const struct stat *about, int kind, struct FTW *unused) {
    (void)unused;
    uint64_t size = kind == FTW_F ? about->st_size : 0;
    if (kind != FTW_F && kind != FTW_D) return -1;
    if (dprintf(packed, "%s%s%c", path, kind == FTW_D ? "/" : "", 0) < 0) return -1;
    if (write(packed, &size, sizeof size) != sizeof size) return -1;
    int file = open(path, O_RDONLY);
    bool is_whole = file >= 0 && (!size || sendfile(packed, file, NULL, size) == (ssize_t)size);
    close(file);
    return is_whole ? 0 : -1;
}

static char *read_all(int descriptor, size_t *size) {
    *size = lseek(descriptor, 0, SEEK_END);
    char *content = malloc(*size);
    bool is_whole = content && pread(descriptor, content, *size, 0) == (ssize_t)*size;
    close(descriptor);
    return is_whole ? content : NULL;
}

static bool unpack(char *at, size_t size) {
    for (char *end = at + size; at < end;) {
        char *path = at;
        uint64_t length;
        at += strlen(path) + 1;
        memcpy(&length, at, sizeof length);
        at += sizeof length;
        for (char *slash = path + strlen("/tmp"); (slash = strchr(slash + 1, '/'));) {
            *slash = 0;
            mkdir(path, 0755);
            *slash = '/';
        }
        if (path[strlen(path) - 1] == '/') continue;
        int file = creat(path, 0666);
        if (file < 0 || write(file, at, length) != (ssize_t)length || close(file)) return false;
        at += length;
    }
    return true;
}

// Starting up leaves files there, such as the folder for user:// and a list of fonts.
bool remember_tmp(void) {
    struct statvfs disk;
    if (statvfs("/tmp", &disk) || !getcwd(working_folder, sizeof working_folder)) return false;
    sprintf(tmp_options, "mode=755,size=%llu", (unsigned long long)disk.f_blocks * disk.f_frsize);
    packed = memfd_create("tmp", 0);
    return !nftw("/tmp", pack, 16, FTW_PHYS) && (start_up_files = read_all(packed, &start_up_size));
}

bool renew_tmp(void) {
    return !mount("tmpfs", "/tmp", "tmpfs", MS_NOSUID | MS_NODEV, tmp_options) &&
           unpack(start_up_files, start_up_size) && !chdir(working_folder);
}

bool add_files(int descriptor) {
    size_t size;
    char *files = read_all(descriptor, &size);
    bool is_done = files && unpack(files, size);
    free(files);
    return is_done;
}
