/* Pools, modules, scenes and blocks: where each leads. */
#include "frontends/lattice/checker.h"
#include "ir/names/suggest.h"

static const char *describe_owner(Arena *arena, const StoryModule *owner) {
    return owner ? str_format(arena, "the module `%s`", owner->symbol->name->text) : "the main story";
}

/* `outside` is the code for a block that only another owner has. A word without a name gives NULL in silence. */
static Passage *resolve_block(LatticeChecker *checker, const StoryModule *owner, LatticeWord word, DiagCode outside) {
    if (!word.name)
        return NULL;
    Module *module = checker->module;
    Symbol *scope = owner ? owner->symbol : NULL;
    const Passage *elsewhere = map_get(&checker->blocks, word.name->id);
    if (!elsewhere || symbol_find(module, SYM_BLOCK, scope, word.name)) {
        const Symbol *symbol = symbol_resolve(module, SYM_BLOCK, scope, word.name, word.span, E_UNKNOWN_BLOCK);
        return symbol ? symbol->declaration : NULL;
    }
    Diagnostic *diagnostic =
        diag(module->diags, outside, word.span, "the block `%s` belongs to %s, not to %s", word.name->text,
             describe_owner(module->arena, elsewhere->owner), describe_owner(module->arena, owner));
    diag_note(diagnostic, elsewhere->symbol->span, "declared here");
    if (outside == E_TARGET_OUTSIDE_OWNER)
        diag_note(diagnostic, NO_SPAN,
                  owner ? "a module is left with `complete` or `end`"
                        : "a module is reached through its pool, with `enter`");
    return NULL;
}

static StoryPool *resolve_pool(Module *module, LatticeWord word) {
    const Symbol *symbol = symbol_resolve(module, SYM_POOL, NULL, word.name, word.span, E_UNKNOWN_POOL);
    return symbol ? symbol->declaration : NULL;
}

static void check_pool(LatticeChecker *checker, const Clause *clause, StoryPool *pool) {
    Module *module = checker->module;
    ClauseFields fields = lattice_read_fields(module, clause, IN_POOL);
    pool->title = term_text(fields.value[POOL_TITLE]);
    pool->exit = lattice_read_guard(checker, &fields, POOL_ALL);
    for (FieldId id = POOL_ALL; id <= POOL_NONE; id++)
        if (fields.given[id] && (!fields.value[id] || fields.value[id]->items.first))
            return;
    diag_note(diag(module->diags, E_EMPTY_EXIT, clause->id.span, "the pool `%s` does not say when it is left",
                   clause->id.name->text),
              NO_SPAN, "name a state in `exit_requires`, `exit_requires_any` or `exit_forbids`");
}

static void check_module(LatticeChecker *checker, const Clause *clause, StoryModule *record) {
    Module *module = checker->module;
    ClauseFields fields = lattice_read_fields(module, clause, IN_MODULE);
    record->title = term_text(fields.value[MODULE_TITLE]);
    record->guard = lattice_read_guard(checker, &fields, MODULE_ALL);
    record->entry = resolve_block(checker, record, term_word(fields.value[MODULE_ENTRY]), E_ENTRY_OUTSIDE_OWNER);
    if (fields.value[MODULE_POOL])
        record->pool = resolve_pool(module, term_word(fields.value[MODULE_POOL]));
    if (record->pool)
        VEC_PUSH(module->arena, &record->pool->modules, record);
}

static bool is_character(const Symbol *entity) {
    return strcmp(((const Clause *)entity->declaration)->sort.name->text, "character") == 0;
}

static SymbolList list_characters(Module *module) {
    SymbolList characters = {0};
    FOR_EACH (Symbol *const, entity, module->symbols.of_kind[SYM_ENTITY])
        if (is_character(*entity))
            VEC_PUSH(module->arena, &characters, *entity);
    return characters;
}

static void check_scene(Module *module, const Clause *clause, const SymbolList *characters) {
    LatticeWord pov = term_word(lattice_read_fields(module, clause, IN_SCENE).value[SCENE_POV]);
    if (!pov.name)
        return;
    Symbol *entity = symbol_find(module, SYM_ENTITY, NULL, pov.name);
    if (entity)
        symbol_refer(module, entity, pov.span, USE_READ);
    if (entity && is_character(entity))
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(pov.name));
    FOR_EACH (Symbol *const, character, *characters)
        if (!suggest_offer(&suggestion, name_str((*character)->name)))
            break;
    if (suggestion.nearest.count)
        suggest_finish(&suggestion,
                       diag(module->diags, W_UNKNOWN_VALUE, pov.span, "there is no character `%s`", pov.name->text),
                       pov.span);
}

/* `clause` is `next`, `enter` or an option. */
static void add_link(LatticeChecker *checker, Passage *passage, const Clause *clause) {
    FlowEdge link = {resolve_block(checker, passage->owner, clause->target, E_TARGET_OUTSIDE_OWNER),
                     clause->target.span, clause->id.name, term_text(clause->value)};
    VEC_PUSH(checker->module->arena, &passage->links, link);
}

static void check_label(Module *module, const Term *label) {
    if (label->kind == TERM_PROSE)
        return;
    Diagnostic *diagnostic =
        diag(module->diags, E_OPTION_LABEL, label->span, "an option's label is prose, between `{` and `}`");
    if (label->kind != TERM_STRING)
        return;
    const char *prose = str_format(module->arena, "{ %.*s }", STR_ARG(label->text));
    if (strcspn(prose + 1, "{}\\") == strlen(prose + 1) - 1)
        diag_fix(diagnostic, label->span, str_from(prose), "write it as prose");
}

static void check_choice(LatticeChecker *checker, Passage *passage, const Clause *choice) {
    Module *module = checker->module;
    if (choice->children.first == choice->children.last)
        diag_note(diag(module->diags, E_TOO_FEW_OPTIONS, choice->keyword, "a choice needs two options at least"),
                  NO_SPAN, "to go on without asking, write `next -> BLOCK;`");
    Map seen = {0};
    for (const Clause *option = choice->children.first; option; option = option->next) {
        const Clause *first = map_get(&seen, option->id.name->id);
        if (first)
            diag_note(diag(module->diags, E_DUPLICATE_OPTION, option->id.span, "this choice already has an option `%s`",
                           option->id.name->text),
                      first->id.span, "first declared here");
        else
            map_put(module->arena, &seen, option->id.name->id, option);
        check_label(module, option->value);
        add_link(checker, passage, option);
    }
}

static void check_flow(LatticeChecker *checker, Passage *passage, const Clause *flow) {
    Module *module = checker->module;
    switch (flow->kind) {
    case CLAUSE_NEXT:
        passage->flow = FLOW_NEXT;
        add_link(checker, passage, flow);
        break;
    case CLAUSE_CHOICE:
        passage->flow = FLOW_CHOICE;
        check_choice(checker, passage, flow);
        break;
    case CLAUSE_ENTER:
        passage->flow = FLOW_ENTER;
        if (passage->owner) {
            diag_note(diag(module->diags, E_ENTER_IN_MODULE, flow->keyword, "a module cannot enter a pool"), NO_SPAN,
                      "pools do not nest: `complete` here, and enter the other pool from the main story");
            break;
        }
        passage->pool = resolve_pool(module, flow->id);
        add_link(checker, passage, flow);
        break;
    case CLAUSE_COMPLETE:
        passage->flow = FLOW_COMPLETE;
        if (!passage->owner)
            diag_note(diag(module->diags, E_COMPLETE_OUTSIDE_MODULE, flow->keyword, "only a module can `complete`"),
                      NO_SPAN, "the main story goes on with `next`, `choice` or `enter`, and stops with `end`");
        passage->effects = lattice_read_effects(checker, flow);
        break;
    case CLAUSE_END: passage->flow = FLOW_END; break;
    case CLAUSE_CAST:
    case CLAUSE_ROLE_USE:
    case CLAUSE_IMPORT:
    case CLAUSE_STORY:
    case CLAUSE_ENTITY:
    case CLAUSE_PREDICATE:
    case CLAUSE_STATE:
    case CLAUSE_GROUP:
    case CLAUSE_POOL:
    case CLAUSE_MODULE:
    case CLAUSE_SCENE:
    case CLAUSE_BLOCK:
    case CLAUSE_OPTION:
    case CLAUSE_KIND_COUNT: break; /* the grammar allows none of these here */
    }
}

static void check_block(LatticeChecker *checker, const Clause *clause, Passage *passage) {
    Module *module = checker->module;
    const PassageList *passages = &checker->routes->passages;
    lattice_check_word(module, term_word(lattice_read_fields(module, clause, IN_BLOCK).value[BLOCK_PURPOSE]),
                       lattice_purposes);
    const Clause *first = clause->children.first;
    for (const Clause *flow = first; flow; flow = flow->next) {
        if (flow != first)
            diag_note(diag(module->diags, E_MULTIPLE_FLOWS, flow->keyword, "the block `%s` has a second flow",
                           clause->id.name->text),
                      first->keyword, "a block has one, and this is its first");
        check_flow(checker, passage, flow);
    }
    if (!first && !checker->is_linear) {
        diag_note(diag(module->diags, E_MISSING_FLOW, clause->id.span, "the block `%s` does not say what comes next",
                       clause->id.name->text),
                  NO_SPAN, "end it with `next -> BLOCK;`, a `choice`, `%s` or `end;`",
                  passage->owner ? "complete;" : "enter POOL -> BLOCK;");
    } else if (!first && passage->index + 1 < passages->count) {
        passage->flow = FLOW_NEXT;
        VEC_PUSH(module->arena, &passage->links,
                 (FlowEdge){passages->items[passage->index + 1], clause->id.span, NULL, {0}});
    }
}

static void check_entry(LatticeChecker *checker) {
    Routes *routes = checker->routes;
    const Term *entry = checker->story.value[STORY_ENTRY];
    if (entry)
        routes->entry = resolve_block(checker, NULL, term_word(entry), E_ENTRY_OUTSIDE_OWNER);
    else if (checker->is_linear && routes->passages.count)
        routes->entry = routes->passages.items[0];
    else if (!checker->story.given[STORY_ENTRY])
        lattice_missing_field(checker->module, checker->declared[CLAUSE_STORY].items[0].clause, STORY_ENTRY);
}

void lattice_check_flows(LatticeChecker *checker) {
    check_entry(checker);
    FOR_EACH (const Declared, it, checker->declared[CLAUSE_POOL])
        check_pool(checker, it->clause, it->symbol->declaration);
    FOR_EACH (const Declared, it, checker->declared[CLAUSE_MODULE])
        check_module(checker, it->clause, it->symbol->declaration);
    SymbolList characters = list_characters(checker->module);
    FOR_EACH (const Declared, it, checker->declared[CLAUSE_SCENE])
        check_scene(checker->module, it->clause, &characters);
    FOR_EACH (const Declared, it, checker->declared[CLAUSE_BLOCK])
        check_block(checker, it->clause, it->symbol->declaration);
}
