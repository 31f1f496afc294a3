/* Preloaded, this lets a write into the kernel cache get half way. Then the process is killed, or
 * with -DDISK_FULL the write fails. */
#define _GNU_SOURCE
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_in_cache(int descriptor) {
    char link[64], path[PATH_MAX] = {0}, cache[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return realpath(getenv("HIPBLAS_CACHE_DIR"), cache) && readlink(link, path, sizeof path - 1) > 0 &&
           strncmp(path, cache, strlen(cache)) == 0;
}

ssize_t write(int descriptor, const void* bytes, size_t count) {
    if (!is_in_cache(descriptor)) return syscall(SYS_write, descriptor, bytes, count);
    syscall(SYS_write, descriptor, bytes, count / 2);
#ifndef DISK_FULL
    kill(getpid(), SIGKILL);
#endif
    errno = ENOSPC;
    return -1;
}
