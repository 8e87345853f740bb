/* The grammar of WorldCodex as data: the forms that values have (forms.def) and the keys of records (keys.def). */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_GRAMMAR_H
#define FRONTENDS_WORLDCODEX_SYNTAX_GRAMMAR_H

#include "ir/names/symbol.h"

typedef enum Form {
    NO_FORM,
#define FORM(id, ...) FORM_##id,
#include "frontends/worldcodex/syntax/forms.def"
#undef FORM
    FORM_TOTAL
} Form;

typedef enum Key {
    NO_KEY,
#define KEY(record, word, ...) K_##record##_##word,
#include "frontends/worldcodex/syntax/keys.def"
#undef KEY
    KEY_TOTAL
} Key;

/* How a scalar is read. Which subjects are allowed depends on the place, so lowering checks those. */
typedef enum Reading {
    READ_NOTHING,
    READ_ANYTHING,
    READ_TEXT,
    READ_BOOL,
    READ_LITERAL,
    READ_NUMBER,
    READ_INT,
    READ_NAME,
    READ_SUBJECT,
    READ_CHOICE,
} Reading;

typedef enum Bounds { UNBOUNDED, ABOVE_ZERO, BELOW_ZERO, FROM_ZERO, ZERO_TO_ONE } Bounds;

/* One value; a list; a list that is not empty; one value or a list. */
typedef enum Many { ONE, LIST, SOME, MANY } Many;

typedef struct FormInfo {
    const char *id, *noun;
    Reading reading; /* of a scalar */
    Bounds bounds;
    bool nullable;
    const char *const *words; /* the choices, ending in NULL */
    bool names_symbol;
    SymbolKind kind;

    bool record;
    bool declares;   /* what cannot be read inside it may have declared names */
    bool merged;     /* a trait and a type may each write a part of it */
    Form extends;    /* a record whose keys it has too */
    Form scalar;     /* what may stand in place of the mapping */
    Form key, value; /* of the entries that the author names */
    Many value_many;
} FormInfo;

typedef enum KeyFlag {
    REQUIRED = 1,
    RETIRED,
    /* How the declarations of a type and its traits combine. */
    BY_ENTRY,
    JOINED,
    UNION,
    SINGLE,
    ANY_TRUE,
    ANY_FALSE,
} KeyFlag;

typedef struct KeyInfo {
    const char *word, *meaning;
    Form record, form;
    Many many;
    KeyFlag flag;
} KeyInfo;

extern const FormInfo wc_forms[FORM_TOTAL];
extern const KeyInfo wc_keys[KEY_TOTAL];

/* What the key means, as hover, the schema and the manual say it. */
const char *wc_key_sentence(Arena *arena, Key key);

/* Whether a record has the key, itself or through one that it extends. */
static inline bool wc_record_has(Form record, Key key) {
    return wc_keys[key].record == record || (wc_keys[key].record == wc_forms[record].extends);
}

/* The form that a scalar has where `form` is wanted. Its reading is READ_NOTHING if none may stand there. */
static inline const FormInfo *wc_scalar_form(Form form) {
    return &wc_forms[wc_forms[form].scalar ? wc_forms[form].scalar : form];
}

#endif
