/* The names that a scenario has bound, and who acts. Checking keeps one of these with no objects in it. */
#ifndef SIMULATION_SCENARIO_NAMES_H
#define SIMULATION_SCENARIO_NAMES_H

#include "simulation/scenario/content.h"
#include "support/map.h"

typedef struct Binding {
    Name name;
    CodexId object;
    uint32_t shadowed; /* the next binding of the same object, or NO_INDEX */
} Binding;

/* Start with `Names names = {.arena = arena};`. */
typedef struct Names {
    Arena *arena;
    Interner set;
    VEC(Binding) bindings;     /* by the id of the name */
    Map latest;                /* from an object to its latest binding */
    const struct Names *outer; /* those that checking may use without copying them; or NULL */
    bool has_agent;
    bool in_game; /* `new` has run, so what is near has a name of its own */
    bool unknown; /* `load` will have brought names that checking cannot see */
} Names;

void names_bind(Names *names, Str name, CodexId object);

/* NULL if it is not bound. */
const Binding *names_find(const Names *names, Str name);

/* The latest of an object's names, or NULL. */
const char *names_of(const Names *names, CodexId object);

/* Whether a game may give this name to something near: it is `here`, or a type with or without a number after it. */
bool names_is_handle(const Content *content, Str name);

#endif
