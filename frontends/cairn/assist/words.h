/* What Cairn's words mean, for completion, hover and the manual. */
#ifndef FRONTENDS_CAIRN_ASSIST_WORDS_H
#define FRONTENDS_CAIRN_ASSIST_WORDS_H

#include "ir/declarations/members.h"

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

/* A word that is not in the table of members. */
typedef struct OwnWord {
    const char *word;
    unsigned where;
    const char *meaning; /* which follows the word in a sentence */
} OwnWord;

extern const OwnWord cairn_own_words[];
extern const size_t cairn_own_word_count;

/* What a member or an argument means, in sentences that start with its name. */
const char *member_sentence(Arena *arena, MemberKind member);
const char *arg_rule_sentence(Arena *arena, const ArgRule *rule);

/* Add those sentences as Markdown: an argument with what it takes, and a member with a list of its arguments. */
void cairn_describe_rule(const ArgRule *rule, Buf *markdown);
void cairn_describe_member(MemberKind kind, Buf *markdown);

#endif
