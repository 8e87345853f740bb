/* The words of one tag, while they are read. fields.c reads them, and misfits.c reports those that do not fit. */
#ifndef FRONTENDS_KAEDE_KS_WORDS_H
#define FRONTENDS_KAEDE_KS_WORDS_H

#include "frontends/kaede/ks/lower.h"

typedef struct TagWords {
    KsLowering *lowering;
    const Tag *tag;
    Span name;
    Str *next, *end; /* those that are not read yet */
    bool failed;
    bool is_astray; /* no more words are reported as spare */
} TagWords;

static inline bool has_equals(Str word) {
    return memchr(word.data, '=', word.length) != NULL;
}

/* Splits `key=value`. The value points into the word even when it is empty. */
static inline Str split_key(Str word, Str *value) {
    size_t length = text_find(word, "=");
    *value = text_from(word, MIN(length + 1, word.length));
    return str_slice(word, 0, length);
}

/* For a value that its parameter cannot read. `text` is the value, and `word` all that was typed for it. */
void ks_report_unreadable(TagWords *words, const TagParameter *parameter, Str text, Str word);
/* Raises an error for an argument that the tag lacks, unless it has failed already. */
void ks_report_missing(TagWords *words, const char *what);
/* For `@ch_hide fade 300`, where the key of a pair is read as a name. */
void ks_warn_of_pair_as_name(const TagWords *words, const TagParameter *parameter, Str word);
/* For a word that nothing takes. Its `key` may be a misspelling of one of `keys`. */
void ks_warn_of_spare(TagWords *words, Str word, Str key, const TagParameter *keys);

#endif
