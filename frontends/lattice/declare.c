/* Declaring every name before any is looked up. */
#include "frontends/lattice/checker.h"

static Symbol *declare(LatticeChecker *checker, const Clause *clause, SymbolKind kind, Symbol *scope, void *record) {
    Module *module = checker->module;
    LatticeWord id = clause->id;
    Symbol *symbol = symbol_declare(module, kind, scope, id.name, id.span, E_DUPLICATE_ID);
    if (!symbol) {
        symbol = NEW(module->arena, Symbol);
        *symbol =
            (Symbol){.name = id.name, .kind = kind, .id = module->symbols.count++, .span = id.span, .scope = scope};
    }
    symbol->declaration = record;
    VEC_PUSH(module->arena, &checker->declared[clause->kind], (Declared){clause, symbol});
    return symbol;
}

/* Makes a record of type T for the clause, declares it, and appends it to one of the lists of Routes. */
#define DECLARE_RECORD(T, list, kind, scope)                                                                           \
    do {                                                                                                               \
        T *record = NEW(checker->module->arena, T);                                                                    \
        record->index = checker->routes->list.count;                                                                   \
        record->symbol = declare(checker, clause, (kind), (scope), record);                                            \
        VEC_PUSH(checker->module->arena, &checker->routes->list, record);                                              \
    } while (0)

static void declare_block(LatticeChecker *checker, const Clause *clause, StoryModule *owner) {
    Arena *arena = checker->module->arena;
    Name name = clause->id.name;
    DECLARE_RECORD(Passage, passages, SYM_BLOCK, owner ? owner->symbol : NULL);
    Passage *passage = VEC_LAST(checker->routes->passages);
    passage->owner = owner;
    passage->name = owner ? str_format(arena, "%s.%s", owner->symbol->name->text, name->text) : name->text;
    if (!map_get(&checker->blocks, name->id))
        map_put(arena, &checker->blocks, name->id, passage);
    for (const Clause *flow = clause->children.first; flow; flow = flow->next)
        checker->is_linear &= flow->kind != CLAUSE_CHOICE;
}

static void declare_scene(LatticeChecker *checker, const Clause *clause, StoryModule *owner) {
    declare(checker, clause, SYM_SCENE, owner ? owner->symbol : NULL, NULL);
    for (const Clause *block = clause->children.first; block; block = block->next)
        declare_block(checker, block, owner);
}

static void declare_module(LatticeChecker *checker, const Clause *clause) {
    DECLARE_RECORD(StoryModule, modules, SYM_MODULE, NULL);
    for (const Clause *scene = clause->children.first; scene; scene = scene->next)
        declare_scene(checker, scene, VEC_LAST(checker->routes->modules));
}

static void declare_story(LatticeChecker *checker, const Clause *clause) {
    Routes *routes = checker->routes;
    if (routes->story) {
        Diagnostic *diagnostic = diag(checker->module->diags, E_DUPLICATE_STORY, clause->id.span,
                                      "`%s` is a second story", clause->id.name->text);
        diag_note(diagnostic, routes->story->span, "a file and its imports hold one story, and this is the first");
        return;
    }
    routes->story = declare(checker, clause, SYM_STORY, NULL, routes);
    checker->story = lattice_read_fields(checker->module, clause, IN_STORY);
    lattice_check_word(checker->module, term_word(checker->story.value[STORY_FORMAT]), lattice_formats);
}

static bool has_story(Module *module, Clauses clauses) {
    FOR_EACH (Clause *const, clause, clauses)
        if ((*clause)->kind == CLAUSE_STORY)
            return true;
    diag_note(diag(module->diags, E_NO_STORY, (Span){1, 0, 0}, "this file has no `story`"), NO_SPAN,
              "start it with `story main (entry: FIRST_BLOCK);`, or check the story that imports it");
    return false;
}

bool lattice_declare(LatticeChecker *checker, Clauses clauses) {
    if (!has_story(checker->module, clauses))
        return false;
    Routes *routes = checker->routes;
    checker->is_linear = true;
    FOR_EACH (Clause *const, it, clauses) {
        const Clause *clause = *it;
        switch (clause->kind) {
        case CLAUSE_STORY: declare_story(checker, clause); break;
        case CLAUSE_ENTITY: declare(checker, clause, SYM_ENTITY, NULL, *it); break;
        case CLAUSE_PREDICATE: declare(checker, clause, SYM_PREDICATE, NULL, NULL); break;
        case CLAUSE_STATE: DECLARE_RECORD(State, states, SYM_STATE, NULL); break;
        case CLAUSE_GROUP: DECLARE_RECORD(StateGroup, groups, SYM_GROUP, NULL); break;
        case CLAUSE_POOL: DECLARE_RECORD(StoryPool, pools, SYM_POOL, NULL); break;
        case CLAUSE_MODULE: declare_module(checker, clause); break;
        case CLAUSE_CAST:
            VEC_PUSH(checker->module->arena, &checker->declared[CLAUSE_CAST], (Declared){clause, NULL});
            break;
        case CLAUSE_ROLE_USE:
        case CLAUSE_IMPORT:
        case CLAUSE_SCENE:
        case CLAUSE_BLOCK:
        case CLAUSE_NEXT:
        case CLAUSE_CHOICE:
        case CLAUSE_OPTION:
        case CLAUSE_ENTER:
        case CLAUSE_COMPLETE:
        case CLAUSE_END:
        case CLAUSE_KIND_COUNT: declare_scene(checker, clause, NULL); break;
        }
    }
    checker->is_plain = !routes->pools.count && !routes->modules.count;
    checker->is_linear &= checker->is_plain;
    checker->states_seen = NEW_ARRAY(checker->module->arena, Sighting, routes->states.count);
    checker->groups_seen = NEW_ARRAY(checker->module->arena, Sighting, routes->groups.count);
    return true;
}
