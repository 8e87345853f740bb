#include "frontends/cairn/check/checker.h"

enum { COPYING_LIMIT = 1 << 22 };

static Symbol *stand_in(CairnChecker *checker, SymbolKind kind, Name name) {
    Symbol *first = symbol_find(checker->module, kind, NULL, name);
    Symbol *latest = map_get(&checker->repeats, first->id);
    Symbol *symbol = symbol_mention(checker->module, kind, latest ? latest : first, name, NO_SPAN, USE_READ);
    map_put(checker->arena, &checker->repeats, first->id, symbol);
    return symbol;
}

Symbol *cairn_declare_item(CairnChecker *checker, const Item *item, SymbolKind kind, bool *repeated) {
    Module *module = checker->module;
    Symbol *symbol = symbol_declare(module, kind, NULL, item->name.name, item->name.span, E_DUPLICATE_ITEM);
    *repeated = !symbol;
    if (symbol)
        return symbol;
    return stand_in(checker, kind, item->name.name);
}

CairnLine *cairn_copy_lines(CairnChecker *checker, CairnLine *lines, Span cause) {
    CairnLine *first = NULL, **link = &first;
    FOR_LINES (line, lines) {
        bool is_member = line->kind == LINE_MEMBER;
        checker->lines_copied += 1 + (is_member ? line->args.count : 0);
        if (checker->lines_copied > COPYING_LIMIT) {
            if (!checker->incomplete)
                diag(checker->diags, E_LIMIT, cause, "inheritance, edits and parameters repeat more than %d words",
                     COPYING_LIMIT);
            checker->incomplete = true;
            return NULL;
        }
        CairnLine *copy = *link = arena_copy(checker->arena, line, sizeof *line);
        link = &copy->next;
        if (is_member && line->args.count)
            copy->args.items =
                arena_copy(checker->arena, line->args.items, line->args.count * sizeof *line->args.items);
        if (is_member && line->extras->children)
            cairn_own_extras(checker->arena, copy)->children = cairn_copy_lines(checker, line->extras->children, cause);
    }
    return first;
}

static const SymbolKind body_symbols[] = {[BODY_STRUCT] = SYM_STRUCT, [BODY_DEF] = SYM_DEF, [BODY_SITE] = SYM_SITE};

static Body *read_body(CairnChecker *checker, Item *item, Symbol *symbol) {
    Body *body = NEW(checker->arena, Body);
    *body = (Body){.kind = (BodyKind)item->kind, .span = item->span, .name = item->name.name, .symbol = symbol};
    symbol->declaration = body;
    if (body->kind == BODY_DEF)
        body->min_versions = cairn_read_min_versions(checker, item->lines, body->symbol);
    cairn_check_header_args(checker, item, body);
    cairn_check_members(checker, item, body);
    return body;
}

Body *cairn_check_copy(CairnChecker *checker, Item *item) {
    Body *body = read_body(checker, item, stand_in(checker, body_symbols[item->kind], item->name.name));
    cairn_resolve_furniture(checker, &body->members);
    cairn_lower_logic(checker, item, body);
    return body;
}

static Body *check_body(CairnChecker *checker, Item *item) {
    bool repeated;
    Body *body = read_body(checker, item, cairn_declare_item(checker, item, body_symbols[item->kind], &repeated));
    if (!repeated || body->kind == BODY_SITE)
        VEC_PUSH(checker->arena, &checker->buildings->bodies[body->kind], body);
    if (item->imported)
        map_put_index(checker->arena, &checker->used_defs, body->name->id, 0);
    if (body->kind != BODY_DEF && cairn_is_device_name(checker, body->name))
        diag_note(diag(checker->diags, body->kind == BODY_SITE ? E_INVALID_SITE_NAME : E_INVALID_STRUCT_NAME,
                       item->name.span, "`%s` cannot be the name of a %s", body->name->text, body_keywords[body->kind]),
                  NO_SPAN, "it becomes a file name, and Windows keeps that one for a device");
    return body;
}

/* Only its blocks are wanted, to compare with, so what is wrong with it is not reported. */
static const Body *check_unedited(CairnChecker *checker, Item item, CairnLine *lines) {
    Diagnostics *reported = checker->diags, muted = {.arena = checker->arena, .sources = &checker->module->sources};
    checker->diags = checker->module->diags = &muted;
    item.lines = lines;
    cairn_declare_params(checker, &item);
    const Body *body = cairn_check_copy(checker, &item);
    checker->diags = checker->module->diags = reported;
    return body;
}

static void report_unused_defs(CairnChecker *checker) {
    FOR_EACH (Body *const, it, checker->buildings->bodies[BODY_DEF]) {
        const char *name = (*it)->name->text;
        if (map_get_index(&checker->used_defs, (*it)->name->id) != NO_INDEX)
            continue;
        Diagnostic *diagnostic =
            diag(checker->diags, W_UNUSED_DEF, (*it)->span, "the def `%s` is never placed, so it is not built", name);
        diag_note(diagnostic, NO_SPAN, "place it in a site with `use=%s`, or make it a `struct`", name);
        diagnostic->name = name_str((*it)->name);
    }
}

/* All that needs more than one line. */
static void check_whole(CairnChecker *checker, Body *const *bodies) {
    const CairnFile *file = checker->file;
    for (uint32_t i = 0; checker->rules == RULES_LATER && i < file->items.count; i++) {
        if (!bodies[i])
            continue;
        cairn_resolve_furniture(checker, &bodies[i]->members);
        CairnLine *unedited = map_get(&checker->unedited, i);
        if (unedited)
            bodies[i]->unedited = check_unedited(checker, file->items.items[i], unedited);
    }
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

/* Leaves the lines that the rest of the stage reads: without those that a guard refuses, edited, and with the defaults
 * of parameters put in. */
static void rewrite_bodies(CairnChecker *checker, CairnFile *file) {
    FOR_EACH (Item, item, file->items)
        if (item->kind != ITEM_THEME)
            cairn_check_guards(checker, &item->lines);
    cairn_apply_edits(checker, file);
    FOR_EACH (Item, item, file->items)
        if (item->kind != ITEM_THEME)
            cairn_declare_params(checker, item);
}

void cairn_report_bare_values(CairnChecker *checker, const CairnFile *file) {
    FOR_EACH (const BareValues, it, file->bare_values) {
        if (it->is_logic)
            diag_note(diag(checker->diags, E_UNEXPECTED_POSITIONAL, it->span, "this `logic` line has no `=`"), NO_SPAN,
                      "it is written `logic sig.NAME = EXPRESSION`");
        else
            diag_note(diag(checker->diags, E_UNEXPECTED_POSITIONAL, it->span, "this line takes no bare value"), NO_SPAN,
                      "an argument is written `key=value`, and a comment starts with `#`");
    }
}

void cairn_check(Module *module, CairnFile *parsed, const CairnCheckOptions *options) {
    CairnFile *file = arena_copy(module->arena, parsed, sizeof *parsed);
    CairnChecker checker = {.module = module,
                            .arena = module->arena,
                            .diags = module->diags,
                            .options = options,
                            .file = file,
                            .rules = file->rules,
                            .buildings = NEW(module->arena, Buildings)};
    *checker.buildings = (Buildings){.rules = file->rules, .new_form = file->new_form, .edition = options->edition};
    if (file->rules == RULES_LATER) {
        cairn_gather_imports(&checker, file);
        cairn_inherit_themes(&checker, file);
    }
    checker.key_uses = NEW_ARRAY(module->arena, KeyUse, module->names.count);
    cairn_check_headers(&checker);
    cairn_report_bare_values(&checker, parsed);

    /* Themes come first, because their selectors make keys legal. */
    cairn_declare_themes(&checker);
    if (file->rules == RULES_LATER)
        rewrite_bodies(&checker, file);
    Body **bodies = NEW_ARRAY(module->arena, Body *, file->items.count);
    FOR_EACH (Item, item, file->items)
        if (item->kind != ITEM_THEME)
            bodies[item - file->items.items] = check_body(&checker, item);
    if (file->damaged || checker.incomplete)
        return;
    check_whole(&checker, bodies);
    buildings_note_edits(checker.buildings, checker.diags, 0);
    if (!checker.incomplete)
        module->buildings = checker.buildings;
}
