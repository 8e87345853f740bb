/* A type, made ready to run: its passives flattened into rules, and its names turned into table lookups. A world
 * prepares a type when it first makes an object of it. */
#ifndef RUNTIME_WORLD_KIND_H
#define RUNTIME_WORLD_KIND_H

#include "runtime/image/loaded.h"
#include "support/tables/world.h"

/* When a block of passives is active. Either part may be NO_INDEX. */
typedef struct RuleGate {
    uint32_t prop, stage; /* the declarer's property, by position, must be in that stage */
    uint32_t test;
} RuleGate;

/* What a link is made from: one target and property of a `modify` or `add`, or one of the engine's own. */
typedef struct Rule {
    uint32_t property; /* the target's, by name */
    bool each_tick;
    RuleGate gate;
    double amount;
    uint32_t factor, second_factor; /* of the engine's: the declarer's properties, by position; else NO_INDEX */
    uint32_t place;
} Rule;

typedef VEC(Rule) Rules;

typedef struct RuleFlow {
    RuleGate gate;
    uint32_t transfers;
} RuleFlow;

/* An entry of a kind's table of properties. In an empty one both are NO_INDEX. */
typedef struct PropEntry {
    uint32_t name, position;
} PropEntry;

typedef struct Kind {
    const ImageType *type;
    const char *name;
    uint32_t index;
    PropEntry *props; /* a hash table with linear probing, in which a name is its own hash */
    uint32_t prop_mask;
    bool *fits; /* by match */
    Rules rules[SUBJECT_COUNT];
    VEC(RuleFlow) flows;
    VEC(const ImageInteraction *) turns;
    RuleGate unconscious;      /* the stage in which it takes no turns, if it has that */
    const ImageRecipe *recipe; /* that it is in progress of */
    bool is_location, has_role_rules;
    bool has_passive_chore; /* flows, or `resists` */
} Kind;

const Kind *kind_of_type(CodexWorld *world, uint32_t type);

/* Appends the links of some blocks to the rules of their targets. */
void kind_add_rules(CodexWorld *world, Rules rules[SUBJECT_COUNT], const IndexList *passives, RuleGate gate);

/* NULL if the type has none of that name and trigger. */
const ImageInteraction *kind_interaction(const CodexWorld *world, const Kind *kind, uint32_t name, Trigger trigger);

bool kind_type_has_tag(const ImageType *type, uint32_t tag);

/* Where the type has the property of that name; NO_INDEX if it lacks it, and for NO_INDEX. */
static inline uint32_t kind_position(const Kind *kind, uint32_t name) {
    uint32_t at = name & kind->prop_mask;
    while (UNLIKELY(kind->props[at].name != name) && kind->props[at].name != NO_INDEX)
        at = (at + 1) & kind->prop_mask;
    return kind->props[at].position;
}

/* NO_INDEX matches everything. */
static inline bool kind_fits(const Kind *kind, uint32_t match) {
    return match == NO_INDEX || kind->fits[match];
}

#define NO_GATE ((RuleGate){NO_INDEX, NO_INDEX, NO_INDEX})

#endif
