/* Lattice's syntax tree, and reading files into it. All of it lives in the module. */
#ifndef FRONTENDS_LATTICE_SYNTAX_SYNTAX_H
#define FRONTENDS_LATTICE_SYNTAX_SYNTAX_H

#include "ir/module.h"

enum { LATTICE_NESTING_LIMIT = 200 };

typedef struct LatticeWord {
    Name name; /* NULL where none is written */
    Span span;
} LatticeWord;

typedef struct FieldList {
    struct Field *first, *last;
} FieldList;

typedef enum TermKind { TERM_STRING, TERM_PROSE, TERM_LITERAL, TERM_ID, TERM_CALL, TERM_LIST } TermKind;

/* A value, as it is written. */
typedef struct Term {
    TermKind kind;
    Span span;
    Name name;       /* of an ID or a CALL */
    Str text;        /* of a STRING or PROSE, decoded */
    FieldList items; /* of a CALL or a LIST */
} Term;

/* `name: value`, or an item of a list, which need have no name. */
typedef struct Field {
    LatticeWord key;
    Term *value;
    struct Field *next;
} Field;

typedef enum ClauseKind {
    CLAUSE_IMPORT,
    CLAUSE_STORY,
    CLAUSE_ENTITY,
    CLAUSE_PREDICATE,
    CLAUSE_STATE,
    CLAUSE_GROUP,
    CLAUSE_POOL,
    CLAUSE_MODULE,
    CLAUSE_SCENE,
    CLAUSE_BLOCK,
    CLAUSE_NEXT,
    CLAUSE_CHOICE,
    CLAUSE_OPTION,
    CLAUSE_ENTER,
    CLAUSE_COMPLETE,
    CLAUSE_END,
    CLAUSE_CAST,     /* `id` is the role and `target` its type or tag; `sort` is the word `tag`, if it is there */
    CLAUSE_ROLE_USE, /* a child of a world state, an `end` or a `complete`: `id`.`sort`, the sign `target`, `value` */
    CLAUSE_KIND_COUNT
} ClauseKind;

typedef struct ClauseList {
    struct Clause *first, *last;
} ClauseList;

/* Whatever starts with a keyword: a declaration, a flow or an option. */
typedef struct Clause {
    ClauseKind kind;
    Span keyword;
    LatticeWord id;     /* what it declares; for `enter`, the pool */
    LatticeWord sort;   /* an entity's kind; the word after a state's colon */
    LatticeWord target; /* after the arrow */
    Term *value;        /* an import's path; an option's label */
    FieldList fields;   /* those in brackets, then those in its body */
    FieldList tuple;
    ClauseList children;
    struct Clause *next;
} Clause;

typedef VEC(Clause *) Clauses;

/* Parses one file, reporting what does not fit and leaving it out. */
ClauseList lattice_parse(Module *module, const Source *source);

/* Reads a file and all that it imports. Gives their declarations in load order. */
Clauses lattice_load(Module *module, const char *path, const char *name);

/* The path of the file that an import names, as seen from where `importer` is. */
const char *lattice_import_path(Arena *arena, const Host *host, const char *importer, const Clause *import);

/* The values of a STRING and of PROSE, given the text between the quotes or the braces. */
Str lattice_decode_string(Arena *arena, Str written);
Str lattice_decode_prose(Arena *arena, Str written);

#endif
