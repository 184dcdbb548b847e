// jobs/platform.h for Windows, with MinGW's pthreads.
#include "core/check.h"
#include "core/fixed.h"
#include "core/memory.h"
#include "jobs/platform.h"

#include <malloc.h>
#include <string.h>
#include <windows.h>

enum {
    NS_PER_SECOND = 1000000000,
    NS_PER_MS = 1000000,
    NS_PER_FILETIME = 100
};

uint32_t platform_quota_cores(const char *root)
{
    (void)root;
    return UINT32_MAX;
}

uint32_t platform_usable_cores(void)
{
    return (uint32_t)max_i32(pthread_num_processors_np(), 1);
}

void platform_name_thread(const char *name)
{
    pthread_setname_np(pthread_self(), name);
}

uint64_t jobs_now_ns(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    const int64_t seconds = now.QuadPart / frequency.QuadPart;
    const int64_t rest = now.QuadPart % frequency.QuadPart;
    return (uint64_t)(seconds * NS_PER_SECOND + rest * NS_PER_SECOND / frequency.QuadPart);
}

static uint64_t filetime_ns(FILETIME time)
{
    return ((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * NS_PER_FILETIME;
}

uint64_t jobs_cpu_ns(void)
{
    FILETIME created;
    FILETIME ended;
    FILETIME in_kernel;
    FILETIME in_user;
    CHECK(GetProcessTimes(GetCurrentProcess(), &created, &ended, &in_kernel, &in_user));
    return filetime_ns(in_kernel) + filetime_ns(in_user);
}

void platform_sleep_ns(uint64_t duration_ns)
{
    Sleep((DWORD)min_i64((int64_t)(duration_ns / NS_PER_MS), INT32_MAX));
}

void platform_condition_init(pthread_cond_t *condition)
{
    pthread_cond_init(condition, NULL);
}

// A condition's deadlines here are on the wall clock, which may be set, so this waits for a length of time.
void platform_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t until_ns)
{
    const uint64_t now_ns = jobs_now_ns();
    if (until_ns == TIME_NEVER) {
        pthread_cond_wait(condition, mutex);
    } else if (until_ns > now_ns) {
        const uint64_t left_ns = until_ns - now_ns;
        const struct timespec left = {(time_t)(left_ns / NS_PER_SECOND), (int32_t)(left_ns % NS_PER_SECOND)};
        pthread_cond_timedwait_relative_np(condition, mutex, &left);
    }
}

void *platform_alloc_lines(size_t count, size_t item_size)
{
    const size_t size = (count * item_size / CACHE_LINE_BYTES + 1) * CACHE_LINE_BYTES;
    void *memory = _aligned_malloc(size, CACHE_LINE_BYTES);
    CHECK(memory != NULL);
    return memset(memory, 0, size);
}

void platform_free_lines(void *memory)
{
    _aligned_free(memory);
}

// Windows grants them only to accounts with a special right.
void platform_prefer_large_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}
