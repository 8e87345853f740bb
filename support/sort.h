/* Sorting, with the same result on every system. */
#ifndef SUPPORT_SORT_H
#define SUPPORT_SORT_H

#include "support/base.h"

/* Like qsort, but items that compare equal keep their order. Each C library's qsort orders those in its own way, which
 * would show in what we write. */
void stable_sort(void *items, size_t count, size_t item_size, int (*compare)(const void *a, const void *b));

#endif
