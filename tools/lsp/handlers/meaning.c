/* Whether a rename keeps the meaning. It does if the renamed sources have the same names in the same places, bound as
 * before, and raise nothing new; and if nothing that the symbol table cannot see relies on the old name or the new. */
#include "tools/lsp/request.h"

#include "frontends/common/text.h"
#include "frontends/worldcodex/worldcodex.h"
#include "support/tables/story/utilities.h"

static const Diagnostic *new_diagnostic(const Module *before, const Module *after) {
    uint32_t counts[DIAG_CODE_COUNT] = {0};
    FOR_EACH (Diagnostic *const, it, before->diags->list)
        counts[(*it)->code]++;
    FOR_EACH (Diagnostic *const, it, after->diags->list)
        if (!counts[(*it)->code]-- && (*it)->code != E_TOO_COMPLEX)
            return *it;
    return NULL;
}

/* Symbols are numbered in order of first mention, which a rename that captures nothing leaves alone. */
static bool binds_alike(Module *before, Module *after) {
    symbol_sort_references(before);
    symbol_sort_references(after);
    const SymbolTable *a = &before->symbols, *b = &after->symbols;
    if (a->count != b->count || a->references.count != b->references.count)
        return false;
    for (uint32_t i = 0; i < a->references.count; i++) {
        const Reference *x = &a->references.items[i], *y = &b->references.items[i];
        if (x->symbol->id != y->symbol->id || x->symbol->kind != y->symbol->kind || x->use != y->use)
            return false;
    }
    return true;
}

static bool is_built_in(const Module *module, SymbolKind kind, Str name) {
    for (uint32_t i = 0; kind == SYM_FUNCTION && i < UTILITY_COUNT; i++)
        if (str_is(name, utilities[i].name))
            return true;
    return module->language == &worldcodex_language && worldcodex_engine_knows(kind, name);
}

/* A symbol is in the stage of its own name, so the two must be renamed together or not at all. */
static bool has_namesake(const Module *module, SymbolKind kind, Str name) {
    if (kind != SYM_STAGE && kind != SYM_SYMBOL)
        return false;
    FOR_EACH (Symbol *const, other, module->symbols.of_kind[kind == SYM_STAGE ? SYM_SYMBOL : SYM_STAGE])
        if (str_equal(name_str((*other)->name), name))
            return true;
    return false;
}

const char *rename_obstacle(Request *request, const Cursor *cursor, const Symbol *symbol, Module *renamed, Str to) {
    Arena *arena = request->arena;
    Module *module = cursor->module;
    const Str names[] = {name_str(symbol->name), to};
    if (str_equal(names[0], to))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (is_built_in(module, symbol->kind, names[i]))
            return str_format(arena, "the engine gives the name `%.*s` a meaning of its own", STR_ARG(names[i]));
        if (has_namesake(module, symbol->kind, names[i]))
            return str_format(arena, "a stage and a symbol are matched by the name `%.*s`", STR_ARG(names[i]));
    }
    const Diagnostic *raised = new_diagnostic(module, renamed);
    if (raised)
        return str_format(arena, "`%.*s` cannot be used: %s", STR_ARG(to), raised->message);
    if (!binds_alike(module, renamed) || (symbol->kind == SYM_VARIABLE && is_ascii_digit(to.data[0])) ||
        !str_equal(name_str(renamed->symbols.of_kind[symbol->kind].items[symbol->index]->name), to))
        return str_format(arena, "`%.*s` is taken, or cannot name a %s", STR_ARG(to), symbol_kinds[symbol->kind].noun);
    return NULL;
}
