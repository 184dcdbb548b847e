// jobs/platform.h for Linux, and for any POSIX system.
#define _GNU_SOURCE // for affinity and thread names

#include "jobs/platform.h"

#include "core/check.h"
#include "core/memory.h"
#include "core/words.h"
#include "jobs/jobs.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum {
    NS_PER_SECOND = 1000000000,
    MAX_CGROUP_PATH = 1024,
    MAX_CGROUP_FILE = 8192
};

// Empty if the file cannot be read.
static Word read_small_file(const char *folder, const char *name, char *buffer, size_t capacity)
{
    char path[2 * MAX_CGROUP_PATH];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    Word contents = {buffer, 0};
    if (file != NULL) {
        contents.length = fread(buffer, 1, capacity, file);
        (void)fclose(file);
    }
    return contents;
}

// Version 2 keeps "QUOTA PERIOD" in one file, with "max" for no limit; version 1 has two files, and -1.
static uint32_t folder_quota_cores(const char *folder)
{
    char first[64];
    char second[64];
    Word rest = read_small_file(folder, "cpu.max", first, sizeof first);
    Word quota_line = word_take_until(&rest, '\n');
    Word quota_word = word_take(&quota_line);
    Word period_word = word_take(&quota_line);
    if (quota_word.length == 0) {
        rest = read_small_file(folder, "cpu.cfs_quota_us", first, sizeof first);
        quota_word = word_take_until(&rest, '\n');
        rest = read_small_file(folder, "cpu.cfs_period_us", second, sizeof second);
        period_word = word_take_until(&rest, '\n');
    }
    int64_t quota = 0;
    int64_t period = 0;
    if (!word_to_integer(quota_word, &quota) || !word_to_integer(period_word, &period) || quota <= 0 || period <= 0) {
        return UINT32_MAX;
    }
    return (uint32_t)min_i64((quota - 1) / period + 1, UINT32_MAX);
}

// A container often sees its own group at the mount's root, under a path that names it from outside: going up
// through every ancestor covers that too.
static uint32_t group_quota_cores(const char *root, const char *mount, Word group)
{
    uint32_t cores = UINT32_MAX;
    for (size_t length = 0; length <= group.length; length++) {
        if (length == group.length || group.chars[length] == '/') {
            char folder[MAX_CGROUP_PATH];
            (void)snprintf(folder, sizeof folder, "%s%s%.*s", root, mount, (int)length, group.chars);
            cores = min_u32(cores, folder_quota_cores(folder));
        }
    }
    return cores;
}

uint32_t platform_quota_cores(const char *root)
{
    char buffer[MAX_CGROUP_FILE];
    Word lines = read_small_file(root, "proc/self/cgroup", buffer, sizeof buffer);
    uint32_t cores = UINT32_MAX;
    while (lines.length > 0) {
        Word line = word_take_until(&lines, '\n'); // ID:CONTROLLERS:GROUP
        word_take_until(&line, ':');
        Word controllers = word_take_until(&line, ':');
        if (controllers.length == 0) {
            cores = min_u32(cores, group_quota_cores(root, "/sys/fs/cgroup", line));
        }
        while (controllers.length > 0) {
            if (word_is(word_take_until(&controllers, ','), "cpu")) {
                cores = min_u32(cores, group_quota_cores(root, "/sys/fs/cgroup/cpu", line));
            }
        }
    }
    return cores;
}

uint32_t platform_usable_cores(void)
{
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    return (uint32_t)min_i64(max_i64(cores, 1), platform_quota_cores(""));
}

void platform_name_thread(const char *name)
{
#ifdef __linux__
    pthread_setname_np(pthread_self(), name);
#else
    (void)name;
#endif
}

static uint64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

uint64_t jobs_now_ns(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

uint64_t jobs_cpu_ns(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static struct timespec to_timespec(uint64_t ns)
{
    return (struct timespec){.tv_sec = (time_t)(ns / NS_PER_SECOND), .tv_nsec = (int32_t)(ns % NS_PER_SECOND)};
}

void platform_sleep_ns(uint64_t duration_ns)
{
    const struct timespec duration = to_timespec(duration_ns);
    nanosleep(&duration, NULL);
}

void platform_condition_init(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void platform_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t until_ns)
{
    if (until_ns / NS_PER_SECOND > INT32_MAX) {
        pthread_cond_wait(condition, mutex);
    } else {
        const struct timespec until = to_timespec(until_ns);
        pthread_cond_timedwait(condition, mutex, &until);
    }
}

void *platform_alloc_lines(size_t count, size_t item_size)
{
    const size_t size = (count * item_size / CACHE_LINE_BYTES + 1) * CACHE_LINE_BYTES;
    void *memory = aligned_alloc(CACHE_LINE_BYTES, size);
    CHECK(memory != NULL);
    return memset(memory, 0, size);
}

void platform_free_lines(void *memory)
{
    free(memory);
}

void platform_prefer_large_pages(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t large_page = (size_t)2 << 20U;
    const size_t lead = (large_page - (uintptr_t)memory % large_page) % large_page;
    if (size >= lead + large_page) {
        (void)madvise((uint8_t *)memory + lead, (size - lead) / large_page * large_page, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)size;
#endif
}
