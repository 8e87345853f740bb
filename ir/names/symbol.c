#include "ir/names/symbol.h"

#include "ir/module.h"
#include "ir/names/suggest.h"

const SymbolKindInfo symbol_kinds[SYMBOL_KIND_COUNT] = {
#define KIND(id, name, noun) {name, noun},
#include "ir/names/symbol_kinds.def"
#undef KIND
};

enum { FIRST_BUCKETS = 64 };

/* The symbols of one kind in one scope. */
typedef struct Siblings {
    Symbol *first, *last;
} Siblings;

static uint32_t namespace_of(SymbolKind kind, const Symbol *scope) {
    return (scope ? scope->id + 1 : 0) * SYMBOL_KIND_COUNT + kind;
}

/* Names are numbered as they are met, so the symbols that a file mentions together lie in buckets side by side. */
static Symbol **bucket_of(const SymbolTable *table, SymbolKind kind, const Symbol *scope, Name name) {
    uint32_t start = (uint32_t)(namespace_of(kind, scope) * 0x9E3779B97F4A7C15u >> 32);
    return &table->buckets.items[(start + name->id) & (table->buckets.count - 1)];
}

static void add_to_bucket(SymbolTable *table, Symbol *symbol) {
    Symbol **bucket = bucket_of(table, symbol->kind, symbol->scope, symbol->name);
    symbol->collision = *bucket;
    *bucket = symbol;
}

static void double_buckets(Arena *arena, SymbolTable *table) {
    for (uint32_t more = MAX(table->buckets.count, FIRST_BUCKETS); more; more--)
        VEC_PUSH(arena, &table->buckets, NULL);
    FOR_EACH (Symbol *, bucket, table->buckets)
        *bucket = NULL;
    for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++)
        FOR_EACH (Symbol *, symbol, table->of_kind[kind])
            add_to_bucket(table, *symbol);
}

Symbol *symbol_find(const Module *module, SymbolKind kind, const Symbol *scope, Name name) {
    Symbol *symbol = module->symbols.count ? *bucket_of(&module->symbols, kind, scope, name) : NULL;
    while (symbol && (symbol->name != name || symbol->kind != kind || symbol->scope != scope))
        symbol = symbol->collision;
    return symbol;
}

Symbol *symbol_find_text(const Module *module, SymbolKind kind, const Symbol *scope, Str name) {
    Name interned = intern_find(&module->names, name);
    return interned ? symbol_find(module, kind, scope, interned) : NULL;
}

Symbol *symbol_first(const Module *module, SymbolKind kind, const Symbol *scope) {
    const Siblings *siblings = map_get(&module->symbols.siblings, namespace_of(kind, scope));
    return siblings ? siblings->first : NULL;
}

static void add_to_siblings(Arena *arena, SymbolTable *table, Symbol *symbol) {
    uint32_t key = namespace_of(symbol->kind, symbol->scope);
    Siblings *siblings = map_get(&table->siblings, key);
    if (siblings) {
        siblings->last->sibling = symbol;
        siblings->last = symbol;
    } else {
        map_put(arena, &table->siblings, key, arena_copy(arena, &(Siblings){symbol, symbol}, sizeof(Siblings)));
    }
}

static Symbol *create(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span) {
    SymbolTable *table = &module->symbols;
    Arena *arena = module->arena;
    if (table->count == table->buckets.count)
        double_buckets(arena, table);
    Symbol *symbol = NEW(arena, Symbol);
    *symbol = (Symbol){.name = name,
                       .kind = kind,
                       .id = table->count++,
                       .index = table->of_kind[kind].count,
                       .span = span,
                       .scope = scope};
    VEC_PUSH(arena, &table->of_kind[kind], symbol);
    add_to_bucket(table, symbol);
    add_to_siblings(arena, table, symbol);
    return symbol;
}

void symbol_refer(Module *module, Symbol *symbol, Span span, Use use) {
    if (span.file)
        VEC_PUSH(module->arena, &module->symbols.references, (Reference){symbol, span, use});
}

Symbol *symbol_mention(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, Use use) {
    Symbol *symbol = symbol_find(module, kind, scope, name);
    if (!symbol)
        symbol = create(module, kind, scope, name, span);
    if (use == USE_DECLARE && !symbol->declared) {
        symbol->declared = true;
        symbol->span = span;
    }
    symbol_refer(module, symbol, span, use);
    return symbol;
}

Symbol *symbol_declare(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, DiagCode duplicate) {
    Symbol *earlier = symbol_find(module, kind, scope, name);
    if (earlier && earlier->declared) {
        bool replaces = module->language->last_duplicate_wins;
        Diagnostic *diagnostic =
            diag(module->diags, duplicate, span, "the %s `%s` is declared twice", symbol_kinds[kind].noun, name->text);
        diag_note(diagnostic, earlier->span, replaces ? "this earlier one is not used" : "first declared here");
        if (!replaces)
            return NULL;
        earlier->span = span;
    }
    return symbol_mention(module, kind, scope, name, span, USE_DECLARE);
}

Diagnostic *symbol_unknown(Module *module, SymbolKind kind, const Symbol *scope, Name name, Span span,
                           DiagCode unknown) {
    const char *noun = symbol_kinds[kind].noun;
    Diagnostic *diagnostic = scope ? diag(module->diags, unknown, span, "the %s `%s` has no %s `%s`",
                                          symbol_kinds[scope->kind].noun, scope->name->text, noun, name->text)
                                   : diag(module->diags, unknown, span, "there is no %s `%s`", noun, name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(name));
    suggest_symbols(&suggestion, kind, scope);
    suggest_finish(&suggestion, diagnostic, span);
    return diagnostic;
}

Symbol *symbol_resolve(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, DiagCode unknown) {
    Symbol *symbol = symbol_find(module, kind, scope, name);
    if (!symbol || !symbol->declared) {
        symbol_unknown(module, kind, scope, name, span, unknown);
        return NULL;
    }
    symbol_refer(module, symbol, span, USE_READ);
    return symbol;
}

static int compare_references(const void *left, const void *right) {
    const Reference *a = left, *b = right;
    uint64_t keys[][2] = {{key_of_pair(a->span.file, a->span.start), key_of_pair(b->span.file, b->span.start)},
                          {key_of_pair(a->span.end, a->symbol->id), key_of_pair(b->span.end, b->symbol->id)},
                          {a->use, b->use}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

void symbol_sort_references(Module *module) {
    SymbolTable *table = &module->symbols;
    VEC_SORT(table->references, compare_references);
    uint32_t kept = 0;
    FOR_EACH (const Reference, it, table->references)
        if (!kept || compare_references(it, &table->references.items[kept - 1]) != 0)
            table->references.items[kept++] = *it;
    table->references.count = kept;
}
