/* Sorting a declaration's fields by the table in fields.def. */
#ifndef FRONTENDS_LATTICE_FIELDS_H
#define FRONTENDS_LATTICE_FIELDS_H

#include "frontends/lattice/syntax/syntax.h"

typedef enum FieldPlace {
    IN_STORY,
    IN_ENTITY,
    IN_PREDICATE,
    IN_STATE,
    IN_TUPLE,
    IN_GROUP,
    IN_POOL,
    IN_MODULE,
    IN_SCENE,
    IN_BLOCK,
    IN_COMPLETE,
} FieldPlace;

typedef enum FieldShape { SHAPE_FREE, SHAPE_TEXT, SHAPE_ID, SHAPE_STATES } FieldShape;

typedef enum FieldId {
#define FIELD(place, id, name, shape, required, what, meaning) place##_##id,
#include "frontends/lattice/fields.def"
#undef FIELD
    LATTICE_FIELD_COUNT
} FieldId;

typedef struct FieldRule {
    FieldPlace place;
    const char *name;
    FieldShape shape;
    bool required;
    SymbolKind names; /* SYM_STORY if the value names nothing */
    const char *meaning;
} FieldRule;

extern const FieldRule lattice_fields[LATTICE_FIELD_COUNT];

/* What the field means, as hover and the manual say it. */
const char *lattice_field_sentence(Arena *arena, const FieldRule *rule);

/* The words known for some values. Each list ends in NULL. */
extern const char *const lattice_entity_kinds[];
extern const char *const lattice_formats[];
extern const char *const lattice_character_roles[];
extern const char *const lattice_purposes[];

typedef struct ClauseFields {
    const Field *given[LATTICE_FIELD_COUNT];
    const Term *value[LATTICE_FIELD_COUNT]; /* NULL too where it has the wrong shape; a list's items are not checked */
} ClauseFields;

/* Reports the fields that are unknown, repeated, missing or of the wrong shape. */
ClauseFields lattice_read_fields(Module *module, const Clause *clause, FieldPlace place);

void lattice_missing_field(Module *module, const Clause *clause, FieldId field);

/* Warns of a word that is near one of `known`. */
void lattice_check_word(Module *module, LatticeWord word, const char *const *known);

/* The value as a word, which has no name unless it is an ID. */
static inline LatticeWord term_word(const Term *term) {
    return term && term->kind == TERM_ID ? (LatticeWord){term->name, term->span} : (LatticeWord){0};
}

static inline bool term_is_text(const Term *term) {
    return term && (term->kind == TERM_STRING || term->kind == TERM_PROSE);
}

static inline Str term_text(const Term *term) {
    return term_is_text(term) ? term->text : STR("");
}

#endif
