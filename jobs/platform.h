// All that the scheduler and the simulation need of the system beyond plain pthreads. Any thread. One of the
// platform_*.c files is built; with core/check.h they hold all that the simulation knows of systems and processors.
#pragma once

#include "jobs/jobs.h"

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

#define TIME_NEVER UINT64_MAX

// The cores that affinity and the cgroup quota let this process use; at least 1.
uint32_t platform_usable_cores(void);

// The tightest CPU quota on the process's cgroup and its ancestors, in cores rounded up, or UINT32_MAX. `root` stands
// before /proc and /sys, and is empty outside tests.
uint32_t platform_quota_cores(const char *root);

// For debuggers and process lists.
void platform_name_thread(const char *name);

void platform_sleep_ns(uint64_t duration_ns);

// A condition variable whose deadlines are on the clock of jobs_now_ns. A wait may end early.
void platform_condition_init(pthread_cond_t *condition);
void platform_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t until_ns);

// Zeroed memory that shares no cache line with anything else.
void *platform_alloc_lines(size_t count, size_t item_size) __attribute__((returns_nonnull));
void platform_free_lines(void *memory);

// Asks that as much as can be of a big, busy array lie on large pages, which saves misses in the address cache. Call it
// before the memory is first touched; all of a large page is resident once any of it is.
void platform_prefer_large_pages(void *memory, size_t size);

// The cheapest clock there is, in a unit of its own.
static inline uint64_t platform_cycles(void)
{
#if defined(__x86_64__) || defined(__i386__)
    return __builtin_ia32_rdtsc();
#else
    return jobs_now_ns();
#endif
}

// Tells the core that this is a spin loop.
static inline void platform_relax(void)
{
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}
