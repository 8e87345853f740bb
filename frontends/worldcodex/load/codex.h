/* A world as it is written: its files, and its types and traits as trees. */
#ifndef FRONTENDS_WORLDCODEX_LOAD_CODEX_H
#define FRONTENDS_WORLDCODEX_LOAD_CODEX_H

#include "frontends/worldcodex/syntax/reader.h"
#include "frontends/worldcodex/worldcodex.h"

typedef struct YamlDocument {
    Fields root;
    bool in_pack;
} YamlDocument;

/* How many keys lead to the deepest string of a locale file. */
enum { DEEPEST_TEXT = 5 };

typedef struct LocaleFile {
    const Yaml *root;
    Name language;
    bool in_pack;
} LocaleFile;

typedef struct Declaration Declaration;

/* One place where a type takes a trait. */
typedef struct TraitUse {
    const Declaration *trait;
    Span span;
} TraitUse;

typedef VEC(TraitUse) TraitUses;

/* A written type, or a trait. */
struct Declaration {
    Symbol *symbol;
    Yaml *node;
    Fields fields; /* lenient if a part of it could not be read, a trait's part included */
    TraitUses traits;
};

typedef struct Codex {
    Reader reader;
    YamlPool pool;
    VEC(YamlDocument) documents;
    VEC(LocaleFile) locales;
    VEC(Declaration) types, traits; /* by their symbols' `index` */
    Map overrides;                  /* from a type's entry to what it was last merged into */
    Map suppressed_traits;          /* those that a misspelt name may have meant */
    uint64_t work_limit;
    bool exhausted; /* that limit has been passed, and reported */
} Codex;

/* Parses the files and declares the names of types and traits. */
void wc_load_files(Codex *codex, const WorldFiles *files);

void wc_apply_patches(Codex *codex);

/* Checks the keys of each type and trait, and finds each type's traits. */
void wc_read_declarations(Codex *codex);

/* The reader's `work` counts the reading of one node as a step. Other work is weighed against that. */
enum { COMPARISONS_PER_STEP = 16, BYTES_PER_STEP = 32, STEPS_PER_ERROR = 16 };

/* Traits, variants and patches multiply text. False, after an error at `span`, once they have done so too often. */
bool wc_may_go_on(Codex *codex, Span span);

enum { FIRST_MERGED_KEY = K_TRAIT_tags, MERGED_KEYS = K_TRAIT_interactions - K_TRAIT_tags + 1 };

/* A type with its traits. For each key of a trait: the entries of a mapping, the elements of a list, or the one value.
 */
typedef struct Merged {
    YamlList parts[MERGED_KEYS];
    bool lenient;
} Merged;

/* Reuses the room that `merged` has. `extra` are the traits that a variant adds, or NULL. */
void wc_merge(Codex *codex, const Declaration *type, const TraitUses *extra, Merged *merged);

static inline YamlList *wc_part(Merged *merged, Key key) {
    return &merged->parts[key - FIRST_MERGED_KEY];
}

static inline Yaml *wc_single(Merged *merged, Key key) {
    return wc_part(merged, key)->count ? wc_part(merged, key)->items[0] : NULL;
}

/* locale_slips.c. Warns of text that a comment cuts short, and of fields that a format does not fill in. */
void wc_check_locale_texts(Reader *reader, const Yaml *root);

#endif
