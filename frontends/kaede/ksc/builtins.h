/* The functions that KSC has beyond its commands and utilities. Each is a function of the IR, made when a script first
 * calls it, so saves and proofs need know nothing of them. Their code has no place in any source. */
#ifndef FRONTENDS_KAEDE_KSC_BUILTINS_H
#define FRONTENDS_KAEDE_KSC_BUILTINS_H

#include "ir/build.h"

enum { BUILTIN_COUNT = 7, BUILTIN_MOST_PARAMETERS = 2, SHOW_CHOICE_MOST_OPTIONS = 100 };

typedef struct BuiltinParameter {
    const char *name;
    Type type;
} BuiltinParameter;

typedef struct BuiltinMaker BuiltinMaker;

/* The only parameter that may be left out is a count of items, which is then 1. */
typedef struct Builtin {
    const char *name, *meaning;
    Type result; /* TYPE_NONE if it gives no value */
    uint8_t required, parameter_count;
    BuiltinParameter parameters[BUILTIN_MOST_PARAMETERS];
    void (*make)(BuiltinMaker *maker);
} Builtin;

extern const Builtin ksc_builtins[BUILTIN_COUNT];

/* What has been made for one module. */
typedef struct MadeBuiltins {
    Function *functions[BUILTIN_COUNT], *qualifier;
    Variable *has_stores, *flags, *items;
} MadeBuiltins;

/* NULL if there is none of that name. */
const Builtin *builtin_find(Str name);

/* `takeItem(id, n?)` */
const char *builtin_signature(Arena *arena, const Builtin *builtin);

Function *builtin_function(Module *module, MadeBuiltins *made, const Builtin *builtin);

/* For a call of `showDialogue` or `showChoice` whose texts are all literals: a function without parameters that shows
 * just those. A save made in it then holds none of them, and outlives their rewording. NULL for any other call. */
Function *builtin_specialised(Module *module, const Builtin *builtin, Node *const *arguments);

/* A function of a prefix and a computed label, which joins the two unless the label is empty. */
Function *builtin_qualifier(Module *module, MadeBuiltins *made);

#endif
