/* What a story whose routes can be proved declares: states, groups, pools, modules, and the passages that lead between
 * them. The story's code does the same as these records say; a proof reads the records, and replays what it finds on
 * the code. Every list is in load order, and every `index` is the record's place in its list in Routes. */
#ifndef IR_DECLARATIONS_ROUTES_H
#define IR_DECLARATIONS_ROUTES_H

#include "ir/code.h"
#include "support/buf.h"

typedef struct State {
    uint32_t index;
    Symbol *symbol;
    Str title;
    struct StateGroup *group; /* NULL for a flag, which can only be switched on */
    bool initial;
    Node *test; /* of a world state, which a route may start with or without; otherwise NULL */
    Variable *variable;
} State;

typedef VEC(State *) StateList;

/* Exactly one member is active at any time. */
typedef struct StateGroup {
    uint32_t index;
    Symbol *symbol;
    StateList members;
} StateGroup;

/* Matches if all of `all`, one of `any` and none of `none` are active. An empty list is no condition. */
typedef struct Guard {
    StateList all, any, none;
} Guard;

typedef enum Flow { FLOW_END, FLOW_NEXT, FLOW_CHOICE, FLOW_ENTER, FLOW_COMPLETE } Flow;

typedef struct FlowEdge {
    struct Passage *target;
    Span span; /* where the target is named */
    Name id;   /* these two belong to the options of a choice */
    Str label;
} FlowEdge;

/* A block of the source: some text, then one flow. */
typedef struct Passage {
    uint32_t index;
    Symbol *symbol;
    const char *name;          /* `BLOCK`, or `MODULE.BLOCK` */
    struct StoryModule *owner; /* NULL in the main story */
    Flow flow;
    VEC(FlowEdge) links;    /* a choice's options; the one place where NEXT goes on or ENTER resumes */
    struct StoryPool *pool; /* the one that it enters */
    StateList effects;      /* what COMPLETE activates: flags, and one member at most of each group */
    NodeList writes;        /* what END or COMPLETE does to the world */
    Block *code;
} Passage;

typedef VEC(Passage *) PassageList;

typedef struct StoryModule {
    uint32_t index;
    Symbol *symbol;
    Str title;
    struct StoryPool *pool;
    Guard guard;
    Passage *entry;
    Variable *completed;
} StoryModule;

typedef VEC(StoryModule *) StoryModuleList;

typedef struct StoryPool {
    uint32_t index;
    Symbol *symbol;
    Str title;
    Guard exit;
    StoryModuleList modules;
    Passage *entrance; /* the one passage that enters it */
    Block *code;       /* branches on the exit, or else to a CHOOSE with an option for each module */
} StoryPool;

typedef struct Routes {
    Symbol *story;
    Passage *entry;
    StateList states;
    VEC(StateGroup *) groups;
    VEC(StoryPool *) pools;
    StoryModuleList modules;
    PassageList passages; /* their links form no cycle */
    Span slip;            /* the first word that was ignored, though it looks meant to decide routes; or NO_SPAN */
} Routes;

/* Where a module's owner, or the main story for NULL, starts. */
static inline Passage *routes_entry_of(const Routes *routes, const StoryModule *owner) {
    return owner ? owner->entry : routes->entry;
}

void routes_print(const Routes *routes, Buf *out);

#endif
