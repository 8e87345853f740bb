/* The words of Cairn that are not in the table of members, for completion, hover and the manual. */
#ifndef FRONTENDS_CAIRN_ASSIST_WORDS_H
#define FRONTENDS_CAIRN_ASSIST_WORDS_H

#include <stddef.h>

/* Where a word may stand. A header starts with `@`, and a title is an item's own line. */
enum {
    IN_FILE = 1,
    IN_HEADER = 2,
    IN_THEME = 4,
    IN_DEF = 8,
    IN_BODY = 16,
    IN_LOGIC = 32,
    IN_ASSERT = 64,
    IN_TITLE = 128
};

typedef struct OwnWord {
    const char *word;
    unsigned where;
    const char *meaning; /* which follows the word in a sentence */
} OwnWord;

extern const OwnWord cairn_own_words[];
extern const size_t cairn_own_word_count;

#endif
