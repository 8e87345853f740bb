#include "support/sort.h"

#include <stdlib.h>
#include <string.h>

typedef struct Sort {
    size_t item_size;
    int (*compare)(const void *a, const void *b);
    char *spare; /* room for half of the items */
} Sort;

/* Most items are a pointer or an index, and a copy of a constant size is a single move. */
static void copy_item(char *to, const char *from, size_t size) {
    if (size == sizeof(uint64_t))
        memcpy(to, from, sizeof(uint64_t));
    else if (size == sizeof(uint32_t))
        memcpy(to, from, sizeof(uint32_t));
    else
        memcpy(to, from, size);
}

/* Top-down merge sort. Only the left half is moved aside: the output can never overtake the unread part of the right
 * half, and what is left of that at the end is in place already. */
static void merge_sort(const Sort *sort, char *items, size_t count) {
    if (count < 2)
        return;
    size_t size = sort->item_size, half = count / 2;
    char *right = items + half * size, *right_end = items + count * size;
    merge_sort(sort, items, half);
    merge_sort(sort, right, count - half);
    if (sort->compare(right - size, right) <= 0)
        return;
    char *left = memcpy(sort->spare, items, half * size), *left_end = left + half * size;
    for (; left < left_end && right < right_end; items += size) {
        if (sort->compare(left, right) <= 0) {
            copy_item(items, left, size);
            left += size;
        } else {
            copy_item(items, right, size);
            right += size;
        }
    }
    memcpy(items, left, (size_t)(left_end - left));
}

void stable_sort(void *items, size_t count, size_t item_size, int (*compare)(const void *a, const void *b)) {
    max_align_t small[32];
    size_t needed = count / 2 * item_size;
    char *large = needed > sizeof small ? malloc(needed) : NULL;
    if (needed > sizeof small && !large)
        qsort(items, count, item_size, compare); /* with no memory left, the order of ties is the least loss */
    else
        merge_sort(&(Sort){item_size, compare, large ? large : (char *)small}, items, count);
    free(large);
}
