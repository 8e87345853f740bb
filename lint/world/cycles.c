/* Values that depend on themselves. One type's declarations speak of its object and of those around it, so each type
 * gives a graph whose vertices are a subject's property. A cycle in it is one in play, as soon as the other objects
 * have those properties. A cycle that takes the declarations of two types depends on who holds whom, and is not looked
 * for. */
#include "ir/operands.h"
#include "lint/world/lints.h"

/* Charging this much for each dependency bounds their memory too. */
enum { STEPS_PER_EDGE = 16 };

/* A vertex. */
typedef struct SubjectProperty {
    Subject subject;
    const Symbol *property;
} SubjectProperty;

/* An edge: working out `from` reads `to`. */
typedef struct Dependency {
    Span span; /* NO_SPAN for one of the engine's */
    SubjectProperty from, to;
    uint32_t next; /* the next with this `from`, or NO_INDEX */
} Dependency;

typedef enum Visit { NOT_SEEN, OPEN, CLOSED } Visit;

typedef struct VertexState {
    const ObjectType *type; /* whose graph the rest describes */
    uint32_t untried;       /* the first of its dependencies that the search has not followed */
    Visit visit;
} VertexState;

/* A dependency that the search has followed, and the last one up to there that a source declares. */
typedef struct Hop {
    const Dependency *taken, *declared;
} Hop;

typedef struct CycleFinder {
    Module *module;
    const ObjectType *type;
    const ObjectType **owners; /* by the index of a property's symbol: the last type to have it */
    VertexState *states;       /* by that index and a subject */
    VEC(Dependency) dependencies;
    VEC(Hop) path;
    const Link *link; /* the `modify` whose gate is being read */
    uint64_t steps;
} CycleFinder;

/* What the engine adds up. */
static const struct {
    Subject from, to;
    const char *from_property, *to_property;
    const char *needs; /* a property without which `self` has no such link */
} engine_links[] = {
    {SUBJECT_PARENT, SUBJECT_SELF, "weight", "weight", "weight"},
    {SUBJECT_SELF, SUBJECT_CHILD, "weight", "weight", "weight"},
    {SUBJECT_PARENT, SUBJECT_SELF, "load", "weight", "weight"},
    {SUBJECT_SELF, SUBJECT_CHILD, "load", "weight", "load"},
    {SUBJECT_PARENT, SUBJECT_SELF, "load", "load_rate", "weight"},
    {SUBJECT_SELF, SUBJECT_CHILD, "load", "load_rate", "load"},
    {SUBJECT_SELF, SUBJECT_SELF, "weight", "fill", "fill"},
    {SUBJECT_SELF, SUBJECT_SELF, "weight", "density", "fill"},
};

/* The same, in a world's symbols. */
typedef struct EngineLink {
    SubjectProperty from, to;
    const Symbol *needs;
} EngineLink;

static bool owns(const CycleFinder *finder, const Symbol *property) {
    return property && finder->owners[property->index] == finder->type;
}

/* A parent that has the property is the ancestor too. */
static VertexState *state_of(CycleFinder *finder, SubjectProperty vertex) {
    Subject subject = vertex.subject == SUBJECT_ANCESTOR ? SUBJECT_PARENT : vertex.subject;
    VertexState *state = &finder->states[vertex.property->index * SUBJECT_COUNT + subject];
    if (state->type != finder->type)
        *state = (VertexState){finder->type, NO_INDEX, NOT_SEEN};
    return state;
}

static bool can_exist(const CycleFinder *finder, SubjectProperty vertex) {
    return vertex.property && (vertex.subject != SUBJECT_SELF || owns(finder, vertex.property));
}

static void depend(CycleFinder *finder, SubjectProperty from, SubjectProperty to, Span span) {
    if (!can_exist(finder, from) || !can_exist(finder, to))
        return;
    VertexState *state = state_of(finder, from);
    VEC_PUSH(finder->module->arena, &finder->dependencies, (Dependency){span, from, to, state->untried});
    state->untried = finder->dependencies.count - 1;
    finder->steps += STEPS_PER_EDGE;
}

static void on_gate_node(void *context, const Node *node) {
    CycleFinder *finder = context;
    finder->steps++;
    if ((node->op != IR_READ && node->op != IR_IN_STAGE) || entity_of(node)->op != IR_SUBJECT)
        return;
    const Link *link = finder->link;
    SubjectProperty read = {entity_of(node)->index, property_of(node)->symbol};
    /* The gate of a link to a child is read by that child. */
    if (link->target == SUBJECT_CHILD) {
        if (read.subject == SUBJECT_SELF)
            read.subject = SUBJECT_CHILD;
        else if (read.subject == SUBJECT_PARENT || (read.subject == SUBJECT_ANCESTOR && owns(finder, read.property)))
            read.subject = SUBJECT_SELF;
    }
    depend(finder, (SubjectProperty){link->target, link->property}, read, link->span);
}

static void on_passive(void *context, const Passive *passive, const Symbol *stage_of) {
    CycleFinder *finder = context;
    FOR_EACH (const Link, link, passive->links) {
        if (++finder->steps > LINT_STEP_BUDGET || link->each_tick)
            continue;
        finder->link = link;
        depend(finder, (SubjectProperty){link->target, link->property}, (SubjectProperty){SUBJECT_SELF, stage_of},
               link->span);
        if (passive->gate)
            function_walk(passive->gate, on_gate_node, finder);
    }
}

static const char *phrase(Module *module, SubjectProperty vertex) {
    const char *name = vertex.property->name->text;
    return vertex.subject == SUBJECT_SELF
               ? str_format(module->arena, "`%s`", name)
               : str_format(module->arena, "the %s's `%s`", subject_words[vertex.subject], name);
}

static void report(Module *module, const Dependency *dependency) {
    const char *from = phrase(module, dependency->from);
    diag_note(diag(module->diags, W_VALUE_CYCLE, dependency->span, "working out %s reads %s, which needs %s in turn",
                   from, phrase(module, dependency->to), from),
              NO_SPAN, "the game stops with an error when this is reached; test a property that it does not change");
}

/* A depth-first search, with `path` as its stack: an edge back to a vertex that is still open closes a cycle. The
 * engine's links alone make no cycle, so the last declared one on the path is a part of any found. */
static void search(CycleFinder *finder, SubjectProperty start) {
    for (VertexState *state = state_of(finder, start); state->visit != CLOSED;) {
        state->visit = OPEN;
        if (state->untried == NO_INDEX) {
            state->visit = CLOSED;
            if (finder->path.count)
                state = state_of(finder, finder->path.items[--finder->path.count].taken->from);
            continue;
        }
        const Dependency *taken = &finder->dependencies.items[state->untried];
        state->untried = taken->next;
        Hop hop = {taken, taken->span.file || !finder->path.count ? taken : VEC_LAST(finder->path).declared};
        VertexState *next = state_of(finder, taken->to);
        if (next->visit == OPEN) {
            report(finder->module, hop.declared);
        } else if (next->visit == NOT_SEEN) {
            VEC_PUSH(finder->module->arena, &finder->path, hop);
            state = next;
        }
    }
}

static void check_type(CycleFinder *finder, const ObjectType *type, const EngineLink *engine) {
    finder->type = type;
    finder->dependencies.count = 0;
    FOR_EACH (Property *const, property, type->properties)
        finder->owners[(*property)->symbol->index] = type;
    FOR_EACH (Property *const, it, type->properties)
        depend(finder, (SubjectProperty){SUBJECT_SELF, (*it)->symbol},
               (SubjectProperty){(*it)->base_subject, (*it)->base_property}, (*it)->base_span);
    uint64_t visited = lint_visit_type(type, &(TypeVisitor){finder, NULL, on_passive});
    finder->steps += visited;
    uint32_t declared = finder->dependencies.count;
    for (size_t i = 0; declared && i < COUNT_OF(engine_links); i++)
        if (owns(finder, engine[i].needs))
            depend(finder, engine[i].from, engine[i].to, NO_SPAN);
    for (uint32_t at = 0; at < declared; at++)
        search(finder, finder->dependencies.items[at].from);
}

void lint_world_cycles(Module *module) {
    size_t properties = module->symbols.of_kind[SYM_PROPERTY].count;
    CycleFinder finder = {.module = module,
                          .owners = NEW_ARRAY(module->arena, const ObjectType *, properties),
                          .states = NEW_ARRAY(module->arena, VertexState, properties * SUBJECT_COUNT)};
    EngineLink engine[COUNT_OF(engine_links)];
    for (size_t i = 0; i < COUNT_OF(engine_links); i++)
        engine[i] = (EngineLink){
            .from = {engine_links[i].from,
                     lint_declared(module, SYM_PROPERTY, str_from(engine_links[i].from_property))},
            .to = {engine_links[i].to, lint_declared(module, SYM_PROPERTY, str_from(engine_links[i].to_property))},
            .needs = lint_declared(module, SYM_PROPERTY, str_from(engine_links[i].needs))};
    FOR_EACH (ObjectType *const, type, module->world->types)
        if (finder.steps < LINT_STEP_BUDGET)
            check_type(&finder, *type, engine);
}
