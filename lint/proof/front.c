#include "lint/proof/front.h"

#include <string.h>

static double *row_at(const ParetoFront *front, uint32_t length, uint32_t index) {
    return front->rows + (size_t)index * (length + 1);
}

static bool dominates(const double *a, const double *b, uint32_t length) {
    for (uint32_t i = 0; i < length; i++)
        if (a[i] < b[i])
            return false;
    return true;
}

/* How many rows start higher than the vector, or with `or_equal` as high. */
static uint32_t count_above(const ParetoFront *front, const double *vector, uint32_t length, bool or_equal) {
    uint32_t low = 0, high = front->count;
    while (length && low < high) {
        uint32_t middle = low + (high - low) / 2;
        double first = row_at(front, length, middle)[0];
        if (first > vector[0] || (or_equal && first == vector[0]))
            low = middle + 1;
        else
            high = middle;
    }
    return high;
}

/* With two components the second rises as the first falls, so only the nearest row has to be looked at. */
uint32_t front_find_dominating(const ParetoFront *front, const double *vector, uint32_t length, uint64_t *work) {
    for (uint32_t i = count_above(front, vector, length, true); i--; ++*work) {
        const double *row = row_at(front, length, i);
        if (dominates(row, vector, length))
            return (uint32_t)row[length];
        if (length <= 2)
            break;
    }
    return NO_INDEX;
}

void front_add(Arena *arena, ParetoFront *front, const double *vector, uint32_t length, uint32_t number,
               NumberList *dominated) {
    size_t row_size = (length + 1) * sizeof(double);
    uint32_t index = count_above(front, vector, length, false), kept = index, next = index;
    for (; next < front->count; next++) {
        const double *row = row_at(front, length, next);
        if (dominates(vector, row, length))
            VEC_PUSH(arena, dominated, (uint32_t)row[length]);
        else if (length <= 2)
            break;
        else
            memmove(row_at(front, length, kept++), row, row_size);
    }
    if (front->count == front->capacity)
        front->rows = vec_grow(arena, front->rows, &front->capacity, row_size);
    if (next != kept + 1)
        memmove(row_at(front, length, kept + 1), row_at(front, length, next), (front->count - next) * row_size);
    memmove(row_at(front, length, index + 1), row_at(front, length, index), (kept - index) * row_size);
    front->count += kept + 1 - next;
    double *row = row_at(front, length, index);
    for (uint32_t i = 0; i < length; i++)
        row[i] = vector[i];
    row[length] = number;
}
