/* What the steps after parsing share. They fill in one Routes, which may have gaps while there are errors. */
#ifndef FRONTENDS_LATTICE_CHECKER_H
#define FRONTENDS_LATTICE_CHECKER_H

#include "frontends/lattice/fields.h"
#include "ir/declarations/routes.h"

/* A clause, and the symbol that it declares. A second declaration of a name has a symbol that no name leads to, so that
 * it is checked like any other. */
typedef struct Declared {
    const Clause *clause;
    Symbol *symbol;
} Declared;

typedef VEC(Declared) DeclaredList;

/* One state in a written list. */
typedef struct Mention {
    State *state;
    Span span;
} Mention;

typedef struct Mentions {
    Mention *items;
    uint32_t count, capacity;
    bool is_incomplete; /* something in the list was reported and left out, so what it seems to lack proves nothing */
} Mentions;

/* Where a state or a group was last seen, and in which list. It is a visited set that need not be cleared between
 * lists. */
typedef struct Sighting {
    uint32_t list;
    Mention mention;
} Sighting;

typedef struct LatticeChecker {
    Module *module;
    Routes *routes;
    DeclaredList declared[CLAUSE_KIND_COUNT]; /* in load order, as are the records of `routes` */
    ClauseFields story;
    bool is_plain;              /* it has no pools and no modules */
    bool is_linear;             /* it is plain and has no choice, so a block without a flow runs on into the next */
    bool groups_are_incomplete; /* a state may be missing from the group that it was meant for */
    Map blocks;                 /* from a name's id to the first Passage of that name, whatever its owner */
    Sighting *states_seen, *groups_seen; /* by index */
    uint32_t lists;                      /* how many lists have been read, which is the number of the latest */
} LatticeChecker;

/* declare.c: makes the symbols and the records. False if there is no story. */
bool lattice_declare(LatticeChecker *checker, Clauses clauses);

/* roles.c: casts, the tests of world states, and what `then` does. */
void lattice_check_roles(LatticeChecker *checker);

/* tuples.c: entities, predicates and states. */
void lattice_check_tuples(LatticeChecker *checker);

/* states.c: whatever lists states. */
void lattice_check_groups(LatticeChecker *checker);
Guard lattice_read_guard(LatticeChecker *checker, const ClauseFields *fields, FieldId all);
StateList lattice_read_effects(LatticeChecker *checker, const Clause *complete);

/* flows.c: pools, modules, scenes and blocks. */
void lattice_check_flows(LatticeChecker *checker);

/* graphs.c: cycles, blocks out of reach, endings, and the ways into pools. */
void lattice_check_graphs(LatticeChecker *checker);

/* lower.c: gives the module its `story` and its `routes`. */
void lattice_lower(LatticeChecker *checker);

/* slips.c. For Routes.slip, once all warnings have been raised. */
Span lattice_find_slip(const Module *module);

#endif
