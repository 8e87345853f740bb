#include "frontends/cairn/check/checker.h"

Symbol *cairn_declare_item(CairnChecker *checker, const Item *item, SymbolKind kind, bool *repeated) {
    Module *module = checker->module;
    Symbol *symbol = symbol_declare(module, kind, NULL, item->name.name, item->name.span, E_DUPLICATE_ITEM);
    *repeated = !symbol;
    if (symbol)
        return symbol;
    Symbol *first = symbol_find(module, kind, NULL, item->name.name);
    Symbol *latest = map_get(&checker->repeats, first->id);
    symbol = symbol_mention(module, kind, latest ? latest : first, item->name.name, NO_SPAN, USE_READ);
    map_put(checker->arena, &checker->repeats, first->id, symbol);
    return symbol;
}

static Body *check_body(CairnChecker *checker, Item *item) {
    static const SymbolKind kinds[] = {[BODY_STRUCT] = SYM_STRUCT, [BODY_DEF] = SYM_DEF, [BODY_SITE] = SYM_SITE};
    bool repeated;
    Body *body = NEW(checker->arena, Body);
    *body = (Body){.kind = (BodyKind)item->kind, .span = item->span, .name = item->name.name};
    body->symbol = cairn_declare_item(checker, item, kinds[body->kind], &repeated);
    body->symbol->declaration = body;
    if (!repeated || body->kind == BODY_SITE)
        VEC_PUSH(checker->arena, &checker->buildings->bodies[body->kind], body);
    if (body->kind == BODY_DEF)
        body->min_versions = cairn_read_min_versions(checker, item->lines, body->symbol);
    cairn_check_header_args(checker, item, body);
    cairn_check_members(checker, item, body);
    return body;
}

static void report_unused_defs(CairnChecker *checker) {
    FOR_EACH (Body *const, it, checker->buildings->bodies[BODY_DEF]) {
        const char *name = (*it)->name->text;
        if (map_get_index(&checker->used_defs, (*it)->name->id) == NO_INDEX)
            diag_note(diag(checker->diags, W_UNUSED_DEF, (*it)->span,
                           "the def `%s` is never placed, so it is not built", name),
                      NO_SPAN, "place it in a site with `use=%s`, or make it a `struct`", name);
    }
}

/* All that needs more than one line. */
static void check_whole(CairnChecker *checker, Body *const *bodies) {
    const CairnFile *file = checker->file;
    cairn_bind_lone_theme(checker);
    for (uint32_t i = 0; i < file->items.count; i++) {
        if (file->items.items[i].kind == ITEM_SITE)
            cairn_check_site(checker, &file->items.items[i], bodies[i]);
        if (bodies[i])
            cairn_lower_logic(checker, &file->items.items[i], bodies[i]);
    }
    report_unused_defs(checker);
    cairn_report_unmatched(checker);
    cairn_check_file_names(checker);
    cairn_gather_min_versions(checker);
    cairn_weigh_targets(checker);
}

void cairn_check(Module *module, CairnFile *file, const CairnCheckOptions *options) {
    CairnChecker checker = {.module = module,
                            .arena = module->arena,
                            .diags = module->diags,
                            .options = options,
                            .file = file,
                            .buildings = NEW(module->arena, Buildings),
                            .names = NEW_ARRAY(module->arena, NameFacts, module->names.count)};
    checker.buildings->edition = options->edition;
    cairn_check_headers(&checker);

    /* Themes come first, because their selectors make keys legal. */
    cairn_declare_themes(&checker);
    Body **bodies = NEW_ARRAY(module->arena, Body *, file->items.count);
    FOR_EACH (Item, item, file->items)
        if (item->kind != ITEM_THEME)
            bodies[item - file->items.items] = check_body(&checker, item);
    if (file->damaged)
        return;
    check_whole(&checker, bodies);
    module->buildings = checker.buildings;
}
