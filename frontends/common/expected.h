/* From the tokens that bison would have taken to the phrases of a syntax error. Only a parser.y includes this, after
 * its rules, since it is written in that grammar's own types. */
#ifndef FRONTENDS_COMMON_EXPECTED_H
#define FRONTENDS_COMMON_EXPECTED_H

#include "frontends/common/parsing.h"

/* The tokens that would have fitted. */
typedef struct Fitting {
    bool has[YYNTOKENS];
} Fitting;

/* What a writer calls a token, given all that may stand there; NULL for one that goes without saying. `name` is its
 * alias, or for a token that is one character, `sign` between backticks. Otherwise `sign` is 0. */
typedef const char *TokenPhrase(yysymbol_kind_t token, const char *name, char sign, const Fitting *fitting);

static inline Phrases expected_phrases(Arena *arena, const yypcontext_t *context, TokenPhrase *phrase_of) {
    yysymbol_kind_t tokens[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, tokens, YYNTOKENS);
    Fitting fitting = {{false}};
    for (int i = 0; i < count; i++)
        fitting.has[tokens[i]] = true;
    Phrases phrases = {0};
    for (int i = 0; i < count; i++) {
        const char *name = yysymbol_name(tokens[i]);
        char sign = name[0] == '\'' ? name[1] : 0;
        const char *phrase = phrase_of(tokens[i], sign ? str_format(arena, "`%c`", sign) : name, sign, &fitting);
        if (phrase && !phrases_have(phrases, phrase))
            VEC_PUSH(arena, &phrases, phrase);
    }
    return phrases;
}

#endif
