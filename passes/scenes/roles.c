/* A story's side of the link: its roles. A name is looked up in the types that fit the role, not in the whole world. */
#include "ir/names/suggest.h"
#include "passes/scenes/scenes.h"

typedef struct RoleChecker {
    Module *module;
    const Game *game;
    const Module *world;
    Map written; /* the ids of the symbols that this story writes */
} RoleChecker;

static void suggest_from_world(const RoleChecker *checker, Diagnostic *diagnostic, SymbolKind kind, Str word,
                               Span span) {
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, word);
    FOR_EACH (Symbol *const, symbol, checker->world->symbols.of_kind[kind])
        if ((*symbol)->declared && !suggest_offer(&suggestion, name_str((*symbol)->name)))
            break;
    suggest_finish(&suggestion, diagnostic, span);
}

static void check_declaration(const RoleChecker *checker, const RoleDeclaration *role) {
    Module *module = checker->module;
    const Symbol *kind = role->kind;
    if (cast_view(module, checker->world, name_str(role->symbol->name))->type_count)
        return;
    Diagnostic *error = diag(module->diags, E_UNKNOWN_OBJECT, role->kind_span, "%s `%s`",
                             kind->kind == SYM_TAG ? "no type has the tag" : "there is no type", kind->name->text);
    const Symbol *other =
        symbol_find_text(checker->world, kind->kind == SYM_TAG ? SYM_TYPE : SYM_TAG, NULL, name_str(kind->name));
    if (other && other->declared) {
        scenes_note_elsewhere(error, checker->world, other->span,
                              kind->kind == SYM_TAG ? "it is a type, declared" : "it is a tag, given");
        return;
    }
    suggest_from_world(checker, error, kind->kind, name_str(kind->name), role->kind_span);
}

/* NULL if nothing can be said of the role's members. */
static const RoleView *resolve_role(const RoleChecker *checker, const Node *role) {
    Module *module = checker->module;
    const RoleView *view = cast_view(module, checker->world, node_text(role));
    if (view)
        return view->type_count ? view : NULL;
    Diagnostic *error =
        diag(module->diags, E_UNKNOWN_ROLE, role->span, "there is no role `%.*s`", STR_ARG(node_text(role)));
    Suggestion suggestion;
    suggest_start(&suggestion, module, node_text(role));
    suggest_symbols(&suggestion, SYM_ROLE, NULL);
    FOR_EACH (ObjectType *const, type, checker->world->world->types)
        if ((*type)->singleton && !suggest_offer(&suggestion, name_str((*type)->symbol->name)))
            break;
    if (!suggest_finish(&suggestion, error, role->span).length)
        diag_note(error, NO_SPAN, "declare it with `cast`; only the world's singletons need no declaration");
    return NULL;
}

/* The world's symbol for a property, a stage or an interaction of the role; NULL after reporting that there is none. */
static const Symbol *resolve_member(const RoleChecker *checker, const Node *use, SymbolKind kind, const Symbol *scope,
                                    const Node *name) {
    Module *module = checker->module;
    const RoleView *view = cast_view(module, checker->world, node_text(role_of(use)));
    const Symbol *symbol = symbol_find_text(checker->world, kind, scope, node_text(name));
    const Map *set = kind == SYM_PROPERTY ? &view->property_types
                     : kind == SYM_STAGE  ? &view->stages
                                          : &view->interactions;
    if (symbol &&
        (kind == SYM_PROPERTY ? map_get_index(set, symbol->id) != NO_INDEX : map_get(set, symbol->id) != NULL))
        return symbol;
    DiagCode code = kind == SYM_PROPERTY ? E_UNKNOWN_PROP : kind == SYM_STAGE ? E_UNKNOWN_STAGE : E_UNKNOWN_INTERACTION;
    Diagnostic *error =
        diag(module->diags, code, name->span, "no type that fits the role `%.*s` has the %s `%.*s`",
             STR_ARG(node_text(role_of(use))), kind == SYM_INTERACTION ? "`menu` interaction" : symbol_kinds[kind].noun,
             STR_ARG(node_text(name)));
    Suggestion suggestion;
    suggest_start(&suggestion, module, node_text(name));
    FOR_EACH (Symbol *const, member, view->members)
        if ((*member)->kind == kind && (*member)->scope == scope &&
            !suggest_offer(&suggestion, name_str((*member)->name)))
            break;
    suggest_finish(&suggestion, error, name->span);
    if (symbol && symbol->declared)
        scenes_note_elsewhere(error, checker->world, symbol->span, "the world has that name, but not for this use,");
    return NULL;
}

/* What is wrong with using a property that `holds` numbers or symbols in this way; NULL if nothing is. */
static const char *mismatch(const RoleUse *use, Type holds) {
    RoleAction action = (RoleAction)use->node->index;
    bool adds = action == ROLE_ADD || action == ROLE_SUBTRACT;
    if (use->is_comparison && use->known == TYPE_BOOLEAN)
        return "is never `true` or `false` when it is read: the world keeps those as 1 and 0";
    if (holds == TYPE_STRING && (adds || use->is_ordering))
        return adds ? "holds a symbol, which cannot be added to" : "holds a symbol, and symbols have no order";
    if (holds == TYPE_STRING && use->known & (TYPE_NUMBER | TYPE_BOOLEAN))
        return "holds a symbol, not a number";
    if (use->known == TYPE_STRING && (holds == TYPE_NUMBER || adds || use->is_ordering))
        return "holds a number, not a symbol";
    if (!use->is_comparison && use->known & (TYPE_NULL | TYPE_ARRAY | TYPE_OBJECT))
        return "takes only numbers or symbols";
    return NULL;
}

static bool is_given(const RoleChecker *checker, Str name) {
    const Symbol *in_world = symbol_find_text(checker->world, SYM_SYMBOL, NULL, name);
    const Symbol *own = symbol_find_text(checker->module, SYM_SYMBOL, NULL, name);
    return (in_world && in_world->declared) || symbol_find_text(checker->world, SYM_TYPE, NULL, name) ||
           (own && map_get(&checker->written, own->id)) || intern_find(&checker->game->given, name);
}

static void check_given(const RoleChecker *checker, const Node *symbol) {
    Module *module = checker->module;
    if (is_given(checker, node_text(symbol)))
        return;
    Diagnostic *warning = diag(module->diags, W_NEVER_GIVEN, symbol->span,
                               "no property is ever given the symbol `%.*s`", STR_ARG(node_text(symbol)));
    suggest_from_world(checker, warning, SYM_SYMBOL, node_text(symbol), name_span_of(symbol));
}

static void check_value(const RoleChecker *checker, const RoleUse *use, const Symbol *property) {
    Module *module = checker->module;
    const char *problem = mismatch(use, cast_read_type(module, checker->world, use->node));
    if (problem)
        scenes_note_elsewhere(diag(module->diags, E_TYPE_MISMATCH, use->span, "`%s` %s", property->name->text, problem),
                              checker->world, property->span, "it is declared");
    else if (use->is_comparison && use->value->op == IR_STRING)
        check_given(checker, use->value);
}

static void check_use(const RoleChecker *checker, const RoleUse *use) {
    const Node *node = use->node;
    RoleAction action = (RoleAction)node->index;
    if (action == ROLE_DO)
        resolve_role(checker, role_argument(node));
    if (!resolve_role(checker, role_of(node)) || action == ROLE_SIGNAL)
        return;
    const Symbol *member =
        resolve_member(checker, node, action == ROLE_DO ? SYM_INTERACTION : SYM_PROPERTY, NULL, role_member(node));
    if (!member || action == ROLE_DO)
        return;
    if (action == ROLE_IN_STAGE)
        resolve_member(checker, node, SYM_STAGE, member, role_argument(node));
    else if (action != ROLE_READ || use->is_comparison)
        check_value(checker, use, member);
}

void scenes_link_roles(Module *module, const Game *game, const Module *world) {
    const Cast *cast = module->cast;
    if (!world) {
        diag_note(diag(module->diags, E_NO_WORLD, cast->first_mention, "this story has roles, so it needs a world"),
                  NO_SPAN, "give the folder that holds both the story and the world that starts it");
        return;
    }
    if (!world->world || world->world->is_incomplete || module_has_errors(world))
        return;
    const GameStory *own = game_story(game, str_from(module->name));
    if (!own || !own->is_played)
        diag_note(diag(module->diags, W_NEVER_STARTED, cast->first_mention,
                       "this story has roles, but the world never starts it"),
                  NO_SPAN, "an effect starts it with `scene: {play: %s}`", module->name);
    RoleChecker checker = {.module = module, .game = game, .world = world};
    FOR_EACH (const Reference, use, module->symbols.references)
        if (use->symbol->kind == SYM_SYMBOL && use->use == USE_WRITE)
            map_add(module->arena, &checker.written, use->symbol->id);
    FOR_EACH (RoleDeclaration *const, role, cast->roles)
        check_declaration(&checker, *role);
    FOR_EACH (const RoleUse, use, cast->uses)
        check_use(&checker, use);
}
