/* Finding the names that a misspelt word may have meant. Distances count Unicode scalar values.
 *
 *     Nearest nearest;
 *     nearest_start(&nearest, &nearest_default_rule, word);
 *     for (each candidate)
 *         nearest_offer(&nearest, candidate);
 *     nearest.found[0 .. nearest.count - 1], best first */
#ifndef SUPPORT_TEXT_NEAREST_H
#define SUPPORT_TEXT_NEAREST_H

#include "support/str.h"

enum {
    NEAREST_MOST = 3,
    NEAREST_LONGEST_WORD = 96, /* a longer word gets no suggestion */
};

typedef struct NearestRule {
    bool swaps;          /* swapping two neighbours is one edit, not two */
    bool ignores_case;   /* another case of an ASCII letter is no edit */
    bool ties_by_text;   /* among equally near names the lowest code points win; otherwise the first offered */
    uint8_t most;        /* how many to keep */
    uint8_t shortest[3]; /* how long a word must be to be allowed one, two and three edits; 0 for never */
} NearestRule;

/* One name, within one edit for 1 to 3 characters, two for 4 to 6 and three beyond. */
extern const NearestRule nearest_default_rule;

/* One name, within one edit of a word of 4 characters or more: near enough to warn of a word that is legal. */
extern const NearestRule nearest_slip_rule;

/* Up to three names, within three edits and half the word's length. KSC's reference fixes it for run-time errors. */
extern const NearestRule nearest_script_rule;

typedef struct NearestWord {
    uint32_t scalars[NEAREST_LONGEST_WORD], length;
    uint64_t letters; /* a bit for each of the scalars, hashed */
} NearestWord;

typedef struct Nearest {
    const NearestRule *rule;
    Str spelling;
    NearestWord word;
    uint32_t limit; /* the greatest distance at which a candidate can still be kept */
    Str found[NEAREST_MOST];
    uint32_t distances[NEAREST_MOST], count;

    /* Room to work in, which is kept so that it need not be cleared for each candidate. */
    NearestWord candidate;
    uint8_t rows[3][NEAREST_LONGEST_WORD + 2];
} Nearest;

/* The word must outlive the search. */
void nearest_start(Nearest *nearest, const NearestRule *rule, Str word);

/* The candidate's bytes must outlive the search. The word itself, and a repeated candidate, are passed over. */
void nearest_offer(Nearest *nearest, Str candidate);

/* The end of a one-line message: "; did you mean `best`?", or "" if nothing is near. */
const char *nearest_hint(Arena *arena, const Nearest *nearest);

#endif
