/* Dead content in a world without errors: what is legal, but can never matter in play. */
#ifndef LINT_WORLD_LINTS_H
#define LINT_WORLD_LINTS_H

#include "ir/declarations/world.h"
#include "ir/module.h"

void lint_world_names(Module *module);
void lint_world_types(Module *module);
void lint_world_cycles(Module *module);
void lint_world_supply(Module *module);
void lint_world_texts(Module *module);
void lint_world_ranges(Module *module);
void lint_world_room(Module *module);

/* What the `auto` slots of some types accept between them. A slot that takes all but something counts as open. */
typedef struct Room {
    bool *accepted; /* by the id of a type or a tag */
    bool open;
} Room;

Room room_new(Module *module);
void room_add(Room *room, const ObjectType *owner);
bool room_takes(const Room *room, const ObjectType *type);

/* A name that is shown, and the dotted path at which a locale file would give its text. */
typedef struct MissingText {
    const char *key;
    Span span;
} MissingText;

typedef VEC(MissingText) MissingTexts;

/* What lint_world_texts would warn of for that locale, if it had text of every kind. */
MissingTexts world_missing_texts(Module *module, const Locale *locale);

/* What types share is looked at once for each of them, so a lint bounds its work, and past this leaves it undone. */
enum { LINT_STEP_BUDGET = 50000000 };

/* For the parts of a type that change things. `stage_of` is the property in whose stage a passive stands, or NULL.
 * Either function may be NULL. */
typedef struct TypeVisitor {
    void *context;
    void (*on_effects)(void *context, const Function *effects);
    void (*on_passive)(void *context, const Passive *passive, const Symbol *stage_of);
} TypeVisitor;

/* Returns how many stages and passives it went through. */
uint64_t lint_visit_type(const ObjectType *type, const TypeVisitor *visitor);

/* Whether an entity is written as `self`. */
bool lint_is_self(const Node *entity);

/* The declared symbol of that name at the top level, or NULL. */
const Symbol *lint_declared(const Module *module, SymbolKind kind, Str name);

#endif
