#include "support/text/nearest.h"

#include "support/text/utf8.h"

const NearestRule nearest_default_rule = {.swaps = true, .ignores_case = true, .most = 1, .shortest = {1, 4, 7}};
const NearestRule nearest_slip_rule = {.swaps = true, .ignores_case = true, .most = 1, .shortest = {4}};
const NearestRule nearest_script_rule = {.ties_by_text = true, .most = 3, .shortest = {2, 4, 6}};

/* False if the text has more than `longest` scalars. */
static bool decode(const NearestRule *rule, Str text, uint32_t longest, NearestWord *word) {
    uint32_t length = 0, to_lower = rule->ignores_case ? 'a' - 'A' : 0;
    uint64_t letters = 0;
    for (size_t offset = 0; offset < text.length; length++) {
        if (length == longest)
            return false;
        uint32_t scalar = (unsigned char)text.data[offset];
        if (scalar < 0x80) {
            scalar += scalar >= 'A' && scalar <= 'Z' ? to_lower : 0;
            offset++;
        } else {
            size_t next = offset;
            scalar = utf8_next(text, &next);
            offset = next;
        }
        word->scalars[length] = scalar;
        letters |= (uint64_t)1 << scalar % 64;
    }
    word->length = length;
    word->letters = letters;
    return true;
}

static bool has_more_bits_than(uint64_t bits, uint32_t limit) {
    while (bits && limit--)
        bits &= bits - 1;
    return bits != 0;
}

/* An edit changes the length by one at most, and brings in and takes out at most one letter. */
static bool may_be_within(const NearestWord *a, const NearestWord *b, uint32_t limit) {
    return a->length <= b->length + limit && b->length <= a->length + limit &&
           !has_more_bits_than(a->letters & ~b->letters, limit) && !has_more_bits_than(b->letters & ~a->letters, limit);
}

/* The edit distance from the word to the candidate, or more than the limit as soon as that is certain: Levenshtein's,
 * or with swaps the optimal string alignment distance. Cell j of row i is the distance between the first i scalars of
 * one and the first j of the other. What the two share at either end costs nothing, and only the band of cells near the
 * diagonal can be within the limit (Ukkonen's cut-off). The lengths must differ by the limit at most. */
static uint32_t distance_to_candidate(Nearest *nearest) {
    const uint32_t *word = nearest->word.scalars, *other = nearest->candidate.scalars;
    uint32_t height = nearest->word.length, length = nearest->candidate.length, limit = nearest->limit;
    for (; height && length && *word == *other; height--, length--)
        word++, other++;
    while (height && length && word[height - 1] == other[length - 1])
        height--, length--;
    bool swaps = nearest->rule->swaps;
    uint8_t *row = nearest->rows[0], *above = nearest->rows[1], *two_above = nearest->rows[2];
    for (uint32_t j = 0; j <= MIN(length, limit + 1); j++)
        row[j] = (uint8_t)j;
    for (uint32_t i = 1; i <= height; i++) {
        uint8_t *oldest = two_above;
        two_above = above, above = row, row = oldest;
        uint32_t first = i > limit ? i - limit : 1, last = MIN(length, i + limit);
        uint32_t cell = MIN(i, limit + 1), least = cell;
        row[first - 1] = (uint8_t)cell;
        row[last + 1] = (uint8_t)(limit + 1);
        for (uint32_t j = first; j <= last; j++) {
            cell = MIN(MIN(above[j], cell) + 1, (uint32_t)above[j - 1] + (word[i - 1] != other[j - 1]));
            if (swaps && i > 1 && j > 1 && word[i - 1] == other[j - 2] && word[i - 2] == other[j - 1])
                cell = MIN(cell, two_above[j - 2] + 1u);
            row[j] = (uint8_t)cell;
            least = MIN(least, cell);
        }
        if (least > limit)
            return least;
    }
    return row[length];
}

void nearest_start(Nearest *nearest, const NearestRule *rule, Str word) {
    *nearest = (Nearest){.rule = rule, .spelling = word};
    if (!decode(rule, word, NEAREST_LONGEST_WORD, &nearest->word))
        return;
    for (size_t i = 0; i < COUNT_OF(rule->shortest); i++)
        nearest->limit += rule->shortest[i] && nearest->word.length >= rule->shortest[i];
}

static bool beats(const Nearest *nearest, Str candidate, uint32_t distance, uint32_t rank) {
    if (distance != nearest->distances[rank])
        return distance < nearest->distances[rank];
    return nearest->rule->ties_by_text && str_compare(candidate, nearest->found[rank]) < 0;
}

static void keep(Nearest *nearest, Str candidate, uint32_t distance) {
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
    if (nearest->count < nearest->rule->most)
        return;
    /* From now on a candidate has to beat the last of these, and where the first offered wins a tie, to be nearer. */
    uint32_t farthest = nearest->distances[nearest->count - 1];
    nearest->limit = farthest - (farthest && !nearest->rule->ties_by_text);
}

void nearest_offer(Nearest *nearest, Str candidate) {
    uint32_t length = nearest->word.length, limit = nearest->limit;
    /* A text has no more scalars than bytes, so one that is too short need not be decoded. */
    if (!length || candidate.length + limit < length ||
        !decode(nearest->rule, candidate, MIN(length + limit, NEAREST_LONGEST_WORD), &nearest->candidate) ||
        !may_be_within(&nearest->word, &nearest->candidate, limit))
        return;
    uint32_t distance = distance_to_candidate(nearest);
    if (distance <= limit && !str_equal(candidate, nearest->spelling))
        keep(nearest, candidate, distance);
}

const char *nearest_hint(Arena *arena, const Nearest *nearest) {
    return nearest->count ? str_format(arena, "; did you mean `%.*s`?", STR_ARG(nearest->found[0])) : "";
}
