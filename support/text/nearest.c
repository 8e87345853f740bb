#include "support/text/nearest.h"

#include "support/text/utf8.h"

const NearestRule nearest_default_rule = {.swaps = true, .ignores_case = true, .most = 1, .shortest = {1, 4, 7}};
const NearestRule nearest_slip_rule = {.swaps = true, .ignores_case = true, .most = 1, .shortest = {4}};
const NearestRule nearest_script_rule = {.ties_by_text = true, .most = 3, .shortest = {2, 4, 6}};

/* False if the text is too long. */
static bool decode(const NearestRule *rule, Str text, uint32_t *scalars, uint32_t *length, uint64_t *letters) {
    *length = 0;
    *letters = 0;
    for (size_t offset = 0; offset < text.length; ++*length) {
        if (*length == NEAREST_LONGEST_WORD)
            return false;
        scalars[*length] = utf8_next(text, &offset);
        if (rule->ignores_case && scalars[*length] >= 'A' && scalars[*length] <= 'Z')
            scalars[*length] += 'a' - 'A';
        *letters |= (uint64_t)1 << (scalars[*length] % 61);
    }
    return true;
}

static bool has_more_bits_than(uint64_t bits, uint32_t limit) {
    while (bits && limit--)
        bits &= bits - 1;
    return bits != 0;
}

/* The edit distance from the word, or more than the limit as soon as that is certain. The lengths differ by the limit
 * at most. What the two share at either end costs nothing, and only cells near the diagonal can be within the limit. */
static uint32_t distance_to(const Nearest *nearest, const uint32_t *other, uint32_t length) {
    uint32_t rows[3][NEAREST_LONGEST_WORD + 2] = {{0}}, height = nearest->length, limit = nearest->limit;
    const uint32_t *word = nearest->word;
    for (; height && length && *word == *other; height--, length--)
        word++, other++;
    while (height && length && word[height - 1] == other[length - 1])
        height--, length--;
    for (uint32_t j = 0; j <= length; j++)
        rows[0][j] = j;
    for (uint32_t i = 1; i <= height; i++) {
        uint32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        uint32_t first = i > limit ? i - limit : 1, last = MIN(length, i + limit);
        uint32_t least = row[first - 1] = MIN(i, limit + 1);
        row[last + 1] = limit + 1;
        for (uint32_t j = first; j <= last; j++) {
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (word[i - 1] != other[j - 1]));
            if (nearest->rule->swaps && i > 1 && j > 1 && word[i - 1] == other[j - 2] && word[i - 2] == other[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
            least = MIN(least, row[j]);
        }
        if (least > limit)
            return least;
    }
    return rows[height % 3][length];
}

void nearest_start(Nearest *nearest, const NearestRule *rule, Str word) {
    *nearest = (Nearest){.rule = rule, .spelling = word};
    if (!decode(rule, word, nearest->word, &nearest->length, &nearest->letters)) {
        nearest->length = 0;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(rule->shortest); i++)
        nearest->limit += rule->shortest[i] && nearest->length >= rule->shortest[i];
}

static bool beats(const Nearest *nearest, Str candidate, uint32_t distance, uint32_t rank) {
    if (distance != nearest->distances[rank])
        return distance < nearest->distances[rank];
    return nearest->rule->ties_by_text && str_compare(candidate, nearest->found[rank]) < 0;
}

void nearest_offer(Nearest *nearest, Str candidate) {
    uint32_t other[NEAREST_LONGEST_WORD] = {0}, length, limit = nearest->limit;
    uint64_t letters;
    if (!nearest->length || !decode(nearest->rule, candidate, other, &length, &letters))
        return;
    if (length > nearest->length + limit || length + limit < nearest->length ||
        has_more_bits_than(letters & ~nearest->letters, limit) ||
        has_more_bits_than(nearest->letters & ~letters, limit))
        return;
    uint32_t distance = distance_to(nearest, other, length);
    if (distance > limit || str_equal(candidate, nearest->spelling))
        return;
    for (uint32_t i = 0; i < nearest->count; i++)
        if (str_equal(nearest->found[i], candidate))
            return;

    uint32_t rank = nearest->count;
    while (rank > 0 && beats(nearest, candidate, distance, rank - 1))
        rank--;
    if (rank == nearest->rule->most)
        return;
    nearest->count += nearest->count < nearest->rule->most;
    for (uint32_t i = nearest->count - 1; i > rank; i--) {
        nearest->found[i] = nearest->found[i - 1];
        nearest->distances[i] = nearest->distances[i - 1];
    }
    nearest->found[rank] = candidate;
    nearest->distances[rank] = distance;
    if (nearest->count == nearest->rule->most)
        nearest->limit = nearest->distances[nearest->count - 1];
}

const char *nearest_hint(Arena *arena, const Nearest *nearest) {
    return nearest->count ? str_format(arena, "; did you mean `%.*s`?", STR_ARG(nearest->found[0])) : "";
}
