/* The tags of KS. Checking, suggestions, completion, hover and the manual's table all come from these rows. */
#ifndef FRONTENDS_KAEDE_KS_TAGS_H
#define FRONTENDS_KAEDE_KS_TAGS_H

#include "support/tables/story/script_ops.h"

/* How a word is read. */
typedef enum TagReading {
    TAG_READ_STRING,
    TAG_READ_INT,      /* a sign and digits */
    TAG_READ_NUM,      /* the longest decimal prefix */
    TAG_READ_SECONDS,  /* a num, made whole milliseconds */
    TAG_READ_BOOL,     /* true for `true` and `1` */
    TAG_READ_TRUE,     /* the same, but false gives no field */
    TAG_READ_POSITION, /* one of script_positions */
    TAG_READ_COLOUR,   /* `0x…`, `#…` or decimal, as a number */
    TAG_READ_EFFECT,   /* an int, whose key also becomes the field `effect` */
    TAG_READ_LABEL,
} TagReading;

/* Where an argument may stand. */
enum {
    BY_POSITION = 1,
    BY_KEY = 2,   /* `name=value`, anywhere */
    BY_NAME = 4,  /* its name alone, which gives true */
    BY_REST = 8,  /* all the words that nothing else takes, as one text */
    BY_PAIR = 16, /* `name=value` or `name value`, after the positional ones */
    TAG_REQUIRED = 32,
};

typedef struct TagParameter {
    const char *name;
    uint8_t place;
    TagReading reading;
    const char *meaning;        /* what follows "`name` is" in its sentence */
    const char *field;          /* NULL where it is the name */
    CommandValue fallback;      /* of TYPE_NONE where leaving the argument out leaves the field out */
    const char *const *choices; /* all that it may be, ending in NULL; or NULL */
} TagParameter;

/* What a tag does beyond its parameters. */
enum {
    TAG_CHECKS_FADE = 1,   /* `fadeMs` must not be negative */
    TAG_CHECKS_VOLUME = 2, /* `vol` must be from 0 to 100 */
    TAG_UNQUOTES = 4,      /* values lose a quote at either end */
    TAG_ID_IS_PLAIN = 8,   /* a first word with `=` is not positional */
    TAG_NAMES_ID = 16,     /* `id X` is the same as `id=X` */
    TAG_CLEARS_BARE = 32,  /* with no words at all it gives BG_CLEAR */
    TAG_FILTER = 64,       /* `FILTER=INTENSITY`, and further words fill `options` */
    TAG_LAYERS = 128,      /* its other words give `layers` */
    TAG_ANY_LABEL = 256,   /* with `wait`, the host may go on at any label */
    TAG_TO_PAGE = 512,     /* it may name a page before the label */
    TAG_SHOWS_TEXT = 1024, /* its `text` is a line of the story */
};

typedef struct Tag {
    const char *name;
    const ScriptOp *op;
    const TagParameter *parameters, *pairs; /* each up to one without a name */
    unsigned traits;
    const char *remark; /* what it does beyond its op's meaning; or NULL */
} Tag;

extern const Tag ks_tags[];
extern const uint32_t ks_tag_count;

/* The `pairs` of most tags that have any. */
extern const TagParameter ks_usual_pairs[];

/* A word that a trait reads, and that no parameter describes. Only its name and meaning are set. */
typedef struct TraitWord {
    unsigned trait;
    TagParameter word;
} TraitWord;

/* Ending in a zeroed one. */
extern const TraitWord ks_trait_words[];

/* NULL if there is none of that name. */
const Tag *ks_tag_find(Str name);
/* The one of a tag's `parameters` or `pairs` that has the name, and may stand in one of those places; or NULL. */
const TagParameter *ks_parameter_find(const TagParameter *parameters, Str name, uint8_t place);
/* The name of the field that a parameter gives. */
const char *ks_parameter_field(const TagParameter *parameter);

/* `@ch_move name pos [(time=)int]`, in the notation of docs/kaede/ks.md. Unless `usual_pairs` is NULL, that word stands
 * for ks_usual_pairs. */
void ks_tag_add_signature(Buf *out, const Tag *tag, const char *usual_pairs);

/* "`@bg` shows a background.", with any remark. */
void ks_tag_add_sentence(Buf *out, const Tag *tag);

/* "`time` is how many milliseconds the move takes.", with any default. */
void ks_parameter_add_sentence(Buf *out, const TagParameter *parameter);

/* The sentence of each of the tag's arguments, each as a further paragraph. */
void ks_tag_add_argument_sentences(Buf *out, const Tag *tag);

#endif
