// Native code could read the check's secret from memory. So from here on the kernel refuses to map
// any, and ends the engine if it starts another process. Threads still work.
#include "preload.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ANSWER(action) BPF_STMT(BPF_RET | BPF_K, action)
#define ON_CALL(number, action) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1), ANSWER(action)
#define ON_FLAG(number, argument, flag, if_set, if_clear)                     \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 4), LOAD(args[argument]), \
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, flag, 0, 1), ANSWER(if_set), ANSWER(if_clear)

#define ALLOW SECCOMP_RET_ALLOW
#define KILL SECCOMP_RET_KILL_PROCESS
#define REFUSE(code) (SECCOMP_RET_ERRNO | code)

bool forbid_native_code(void) {
    struct sock_filter rules[] = {
        LOAD(nr),
        ON_CALL(SYS_clone3, REFUSE(ENOSYS)),  // its flags are out of reach; libc then uses clone
        ON_FLAG(SYS_clone, 0, CLONE_THREAD, ALLOW, KILL),
#ifdef SYS_fork
        ON_CALL(SYS_fork, KILL),
        ON_CALL(SYS_vfork, KILL),
#endif
        ON_CALL(SYS_execve, KILL),
        ON_CALL(SYS_execveat, KILL),
        ON_FLAG(SYS_mmap, 2, PROT_EXEC, REFUSE(EPERM), ALLOW),
        ON_FLAG(SYS_mprotect, 2, PROT_EXEC, REFUSE(EPERM), ALLOW),
        ANSWER(ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) == 0;
}
