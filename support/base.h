/* What every file needs: the standard integer types and a few compiler attributes. */
#ifndef SUPPORT_BASE_H
#define SUPPORT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CODEXC_VERSION "0.2.0"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b))) /* -1, 0 or 1, as qsort wants */

/* The index that stands for nothing, in every table. */
#define NO_INDEX UINT32_MAX

/* A limit on size or work. The fuzzer's build has a far lower one, so that it gets past it in a moment. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define LOWER_WHEN_FUZZED(limit) ((limit) / 256)
#else
#define LOWER_WHEN_FUZZED(limit) (limit)
#endif

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define NOINLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PREFETCH(address) __builtin_prefetch((const void *)(address))
#else
#define PRINTF_LIKE(format_at, first_at)
#define NEVER_NULL
#define NOINLINE
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define PREFETCH(address) ((void)(address))
#endif

#endif
