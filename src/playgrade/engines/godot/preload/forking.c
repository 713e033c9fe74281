// A started engine that only makes copies of itself, one at a time. It never sees a job: the copy
// receives that, once it is walled off. sandbox/warm.py is the other end of standard input.
//
//   warm engine -> keeper (process 1 of new namespaces; shares the warm engine's memory) -> copy
//
// The keeper is there because the kernel spares process 1 from signals, so that could not crash.
#include "preload.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <net/if.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONTROL STDIN_FILENO
#define NAMESPACES (CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWIPC | CLONE_NEWNET)

static sigjmp_buf as_a_copy;
static volatile int status_of_copy;
static fd_set device_monitors;

static bool raise_loopback(void) {
    struct ifreq device = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    int any = socket(AF_UNIX, SOCK_DGRAM, 0);
    return !ioctl(any, SIOCSIFFLAGS, &device) && !close(any);
}

// The keeper keeps them, and so the kernel lets no copy trace it or touch its memory.
static bool drop_capabilities(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {0};
    return !syscall(SYS_capset, &header, none);
}

// The job is a limit on CPU time and four descriptors: input, output, errors and packed files.
// Its input replaces the control socket, so a copy has no line to the warm engine or its caller.
static bool take_job(void) {
    struct rlimit cpu;
    int given[4];
    _Alignas(struct cmsghdr) char room[CMSG_SPACE(sizeof given)];
    struct iovec body = {&cpu, sizeof cpu};
    struct msghdr job = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = room, .msg_controllen = sizeof room};
    if (write(CONTROL, "waiting", strlen("waiting")) < 0) return false;
    if (recvmsg(CONTROL, &job, 0) != sizeof cpu || job.msg_controllen != sizeof room) return false;
    memcpy(given, CMSG_DATA(CMSG_FIRSTHDR(&job)), sizeof given);
    for (int i = 0; i < 3; i++)
        if (dup2(given[i], i) < 0 || close(given[i])) return false;
    return add_files(given[3]) && !setrlimit(RLIMIT_CPU, &cpu);
}

static int keep(void *unused) {
    (void)unused;
    // A process group reaches across namespaces, and a copy could signal its own.
    pid_t copy = setsid() < 0 ? -1 : fork();
    if (!copy) siglongjmp(as_a_copy, 1);
    int status;
    if (copy > 0 && waitpid(copy, &status, 0) == copy)
        status_of_copy = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return 0;
}

// Copies would share an open file, and would lack a thread that is already running. The engine
// keeps sockets on which it would hear of new gamepads; each copy replaces those.
static bool is_safe_to_fork(void) {
    for (int descriptor = 3; descriptor < FD_SETSIZE; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) continue;
        int family;
        socklen_t size = sizeof family;
        if (getsockopt(descriptor, SOL_SOCKET, SO_DOMAIN, &family, &size) || family != AF_NETLINK) return false;
        FD_SET(descriptor, &device_monitors);
    }
    return !unshare(CLONE_THREAD);
}

static bool replace_device_monitors(void) {
    int silent = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    for (int descriptor = 3; descriptor < FD_SETSIZE; descriptor++)
        if (FD_ISSET(descriptor, &device_monitors) && dup2(silent, descriptor) < 0) return false;
    return !close(silent);
}

// Returns only in a copy that has its job.
void serve_forks(void) {
    static _Alignas(16) char keepers_stack[1 << 16];
    fflush(NULL);
    if (!is_safe_to_fork() || !remember_tmp()) _exit(1);
    pause_ticks();
    if (sigsetjmp(as_a_copy, true)) {
        bool is_walled_off = replace_device_monitors() && raise_loopback() && renew_tmp() && drop_capabilities();
        if (!is_walled_off || !take_job()) _exit(1);
        resume_ticks();
        return;
    }
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);  // no handler of the engine's may run in the keeper
    for (;;) {
        status_of_copy = -1;
        int flags = CLONE_VM | CLONE_VFORK | NAMESPACES | SIGCHLD;
        pid_t keeper = clone(keep, keepers_stack + sizeof keepers_stack, flags, NULL);
        // Said from here, so that a copy which died with the warm engine is not taken to have crashed.
        char said[16];
        if (status_of_copy < 0 || write(CONTROL, said, sprintf(said, "%d", status_of_copy)) < 0) _exit(1);
        waitpid(keeper, NULL, 0);
    }
}
