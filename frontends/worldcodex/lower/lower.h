/* What the parts of lowering share.
 *
 * Lowering goes on past errors. A function that is given NULL for a value, which is how an absent or faulty one
 * arrives, gives NULL or a stand-in; no back end reads a world with errors. A use of a property, slot or stage creates
 * its symbol at once, and wc_check_world reports those that nothing went on to declare. */
#ifndef FRONTENDS_WORLDCODEX_LOWER_LOWER_H
#define FRONTENDS_WORLDCODEX_LOWER_LOWER_H

#include "frontends/worldcodex/load/codex.h"
#include "ir/build.h"
#include "ir/declarations/world.h"

enum { GENERATED_TYPE_LIMIT = 100000, CELL_LIMIT = 10000, SPAWN_LIMIT = 10000, SITE_LIMIT = 1000, OCTAVE_LIMIT = 32 };

typedef struct WorldLowering {
    Codex *codex;
    Reader *reader;
    Module *module;
    Arena *arena;
    World *world;
    const ObjectType *type; /* the one being lowered */
    Merged merged;          /* its text */
    Map lowered;            /* from a node and its form to its record, which is how types come to share one */
    Node
        *subjects[SUBJECT_COUNT]; /* one node serves every use, since no message points at a subject once it is known */

    Map required_props; /* from a tag to a YamlList of names */
    Map in_progress_tags;
    Map faulty_types;          /* whose faults the types generated from them would only repeat */
    Map modified;              /* from a property to the Span of the first `modify` of it */
    Map holds_a_type;          /* the properties that start as `{object: ...}` somewhere */
    VEC(Yaml) type_references; /* the `prop` of each destination by type */
    VEC(Property *) with_events;
    YamlList unchecked_properties, unchecked_scopes; /* names that need not exist, but are uses of those that do */
} WorldLowering;

/* The passes, in order. */
void wc_lower_roots(WorldLowering *lowering);
void wc_lower_written_types(WorldLowering *lowering);
void wc_lower_terrain(WorldLowering *lowering);
void wc_generate_types(WorldLowering *lowering);
void wc_check_world(WorldLowering *lowering);
void wc_lower_locales(WorldLowering *lowering);

/* names.c. wc_mention is for names that any number of places may declare, and wc_resolve for those declared by now. */
Symbol *wc_mention(WorldLowering *lowering, SymbolKind kind, const Yaml *name, Use use);
Symbol *wc_declare(WorldLowering *lowering, SymbolKind kind, const Yaml *name);
Symbol *wc_resolve(WorldLowering *lowering, SymbolKind kind, const Yaml *name, DiagCode unknown, Use use);
Symbol *wc_stage(WorldLowering *lowering, Symbol *property, const Yaml *name, Use use);
Symbol *wc_singleton(WorldLowering *lowering, const Yaml *name);
Match wc_match(WorldLowering *lowering, Yaml *node);

/* The record that a node has been lowered to, or NULL. wc_remember returns `record`. A pooled node is met only
 * once, and so is not remembered. */
void *wc_lowered(const WorldLowering *lowering, const Yaml *node, Form form);
void *wc_remember(WorldLowering *lowering, const Yaml *node, Form form, void *record);

/* subjects.c. Where a declaration stands decides whom it can speak of. */
typedef enum Setting {
    IN_OBJECT,
    IN_MENU,
    IN_DRAG,
    IN_PUT_IN,
    IN_EVENT,
    IN_RESISTS,
    IN_RECIPE,
} Setting;

typedef struct CodeContext {
    WorldLowering *lowering;
    Setting setting;
    Variable *picked; /* inside a candidate that has `among` */
} CodeContext;

/* What a subject is wanted for. */
typedef enum Purpose { AS_OBJECT, AS_OWNER, AS_MODIFIED, AS_ADDED_TO } Purpose;

#define SUBJECT_PICKED SUBJECT_COUNT
#define SUBJECT_FAULTY (SUBJECT_COUNT + 1)

/* `word` NULL is a subject that was left out of the node at `span`. Gives a Subject, or one of the two above. */
unsigned wc_subject(const CodeContext *context, const Yaml *word, Span span, Purpose purpose);
Node *wc_subject_node(const CodeContext *context, unsigned subject, Span span);

/* The subject under a key of a record. */
unsigned wc_subject_of(const CodeContext *context, const Fields *fields, Key key, Purpose purpose);
Node *wc_entity(const CodeContext *context, const Fields *fields, Key key, Purpose purpose);

/* conditions.c */
Node *wc_literal(WorldLowering *lowering, const Yaml *node, Use use);
Node *wc_symbol_node(WorldLowering *lowering, SymbolKind kind, const Yaml *name, Use use); /* a REF, or NULL */
Node *wc_match_node(WorldLowering *lowering, Yaml *node);
Node *wc_read(const CodeContext *context, Yaml *reference);
Node *wc_amount(const CodeContext *context, Yaml *node);
Function *wc_conditions(const CodeContext *context, Yaml *list, const char *name);
Requirements wc_requirements(const CodeContext *context, Yaml *list);

/* effects.c. What the rules of an interaction need to know of its effects. */
typedef struct Outline {
    const Yaml *pick, *destroys_instrument;
    YamlList lossy; /* transfers from the instrument that leave behind what does not fit */
    uint32_t vessels;
    bool uncertain; /* an error hides a part of them */
    VEC(Intake) intakes;
    NodeList becomes;
} Outline;

/* Gives a function even if there are no effects among the keys. */
Function *wc_effects(const CodeContext *context, const Fields *fields, const char *name, Outline *outline);
Function *wc_transfers(const CodeContext *context, Yaml *list);
Function *wc_announcement(const CodeContext *context, Yaml *signals);

/* One file each. The argument is an entry of a merged type. */
Passives wc_passives(const CodeContext *context, Yaml *list);
Passive *wc_passive(const CodeContext *context, Yaml *node);
Property *wc_property(WorldLowering *lowering, Yaml *entry);
Slot *wc_slot(WorldLowering *lowering, Yaml *entry);
Interaction *wc_interaction(WorldLowering *lowering, Yaml *entry);
Recipe *wc_recipe(WorldLowering *lowering, Symbol *product, Yaml *entry);

/* types.c */
NEVER_NULL ObjectType *wc_new_type(WorldLowering *lowering, Symbol *symbol);
void wc_lower_type(WorldLowering *lowering, ObjectType *type, const Declaration *declaration, const TraitUses *extra);
void wc_check_required_props(WorldLowering *lowering, const ObjectType *type);

/* Makes the set of the type's properties, each marked with its place, and gives its number. */
uint32_t wc_property_set(WorldLowering *lowering, const ObjectType *type);

#endif
