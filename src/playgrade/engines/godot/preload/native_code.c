// Native code could read secrets from memory. So from here on no library loads, and the kernel lets
// no other process start. Threads still work.
#include "preload.h"

#include <dlfcn.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ANSWER(action) BPF_STMT(BPF_RET | BPF_K, action)
#define ON_CALL(number, action) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1), ANSWER(action)

static bool libraries_are_forbidden;

void *dlopen(const char *path, int flags) {
    void *(*real_dlopen)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    // A path that cannot exist, so that dlerror() has something to say.
    return real_dlopen(libraries_are_forbidden && path ? "/native code is forbidden" : path, flags);
}

// A game may well open a link or a folder, so there starting a process only fails.
bool forbid_native_code(bool is_fatal) {
    uint32_t refusal = is_fatal ? SECCOMP_RET_KILL_PROCESS : SECCOMP_RET_ERRNO | EPERM;
    struct sock_filter rules[] = {
        LOAD(nr),
        // Its flags are out of a filter's reach; libc then falls back on clone.
        ON_CALL(SYS_clone3, SECCOMP_RET_ERRNO | ENOSYS),
        // A user's keyring would outlive a copy of a warm engine, and reach the next.
        ON_CALL(SYS_add_key, SECCOMP_RET_ERRNO | ENOSYS),
        ON_CALL(SYS_keyctl, SECCOMP_RET_ERRNO | ENOSYS),
        ON_CALL(SYS_request_key, SECCOMP_RET_ERRNO | ENOSYS),
#ifdef SYS_fork
        ON_CALL(SYS_fork, refusal),
        ON_CALL(SYS_vfork, refusal),
#endif
        ON_CALL(SYS_execve, refusal),
        ON_CALL(SYS_execveat, refusal),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3),
        LOAD(args[0]),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_THREAD, 1, 0),
        ANSWER(refusal),
        ANSWER(SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    libraries_are_forbidden = true;
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) == 0;
}
