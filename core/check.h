// Assertions, for our own mistakes. Bad input is never asserted on: it gets an Error (core/error.h).
#pragma once

_Noreturn void check_failed(const char *condition, const char *file, int line);

// Always evaluated. For conditions off the hot paths, and for those whose failure would corrupt memory.
#define CHECK(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))

// Compiled out of release builds, so the condition must do no work.
#ifdef NDEBUG
#define ASSERT(condition) ((void)sizeof(condition))
#else
#define ASSERT(condition) CHECK(condition)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __MINGW32__ // there `printf` means Microsoft's, but _POSIX_C_SOURCE selects MinGW's own
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(gnu_printf, format_index, first_argument)))
#else
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(printf, format_index, first_argument)))
#endif
