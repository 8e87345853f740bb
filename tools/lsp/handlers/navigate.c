/* Definitions, references and lists of symbols, from the IR's symbol table alone. */
#include "tools/lsp/request.h"

#include <strings.h>

enum { MOST_WORKSPACE_SYMBOLS = 2000 };

/* The same name in another module that shares the file. */
static const Symbol *counterpart(Request *request, const Cursor *cursor, const Module *module) {
    const Source *source = module_source_at(request->arena, module, cursor->path);
    const Reference *own = cursor->reference;
    FOR_EACH (const Reference, it, module->symbols.references)
        if (source && it->symbol->kind == own->symbol->kind &&
            span_equal(it->span, (Span){source->id, own->span.start, own->span.end}))
            return it->symbol;
    return NULL;
}

/* Passes each occurrence on once, however many modules have its file. */
typedef struct OccurrenceFilter {
    Arena *arena;
    Interner paths;
    Map seen;
    OccurrenceVisitor *visit;
    void *context;
} OccurrenceFilter;

static void visit_once(void *context, const Module *module, const Reference *reference) {
    OccurrenceFilter *filter = context;
    Name path = intern(filter->arena, &filter->paths,
                       str_from(source_key(filter->arena, span_source(&module->sources, reference->span))));
    if (map_add(filter->arena, &filter->seen, key_of_pair(path->id, reference->span.start)))
        filter->visit(filter->context, module, reference);
}

void visit_occurrences(Request *request, const Cursor *cursor, OccurrenceVisitor *visit, void *context) {
    OccurrenceFilter filter = {.arena = request->arena, .visit = visit, .context = context};
    for (const OpenUnit *it = request->workspace->open_units; it; it = it->next) {
        const Module *module = it->module;
        const Symbol *symbol =
            module == cursor->module ? cursor->reference->symbol : counterpart(request, cursor, module);
        FOR_EACH (const Reference, reference, module->symbols.references)
            if (reference->symbol == symbol)
                visit_once(&filter, module, reference);
    }
    visit_game_occurrences(request, cursor, visit_once, &filter);
}

static void add_location(Request *request, const Module *module, Span span) {
    json_open(request->result, '{');
    write_location(request, request->result, &module->sources, span);
    json_close(request->result, '}');
}

static void add_declaration(void *request, const Module *module, const Reference *reference) {
    if (reference->use == USE_DECLARE)
        add_location(request, module, reference->span);
}

static void add_use(void *request, const Module *module, const Reference *reference) {
    if (reference->use != USE_DECLARE)
        add_location(request, module, reference->span);
}

void handle_definition(Request *request) {
    Cursor cursor;
    if (!request_cursor(request, "position", &cursor) || !cursor.reference)
        return;
    json_open(request->result, '[');
    visit_occurrences(request, &cursor, add_declaration, request);
    /* A name that needs no declaration is defined by its first use. */
    if (!request->result->after_value && cursor.reference->symbol->span.file)
        add_location(request, cursor.module, cursor.reference->symbol->span);
    json_close(request->result, ']');
}

void handle_references(Request *request) {
    Cursor cursor;
    if (!request_cursor(request, "position", &cursor) || !cursor.reference)
        return;
    json_open(request->result, '[');
    if (!json_is_false(value_at(request->params, "context.includeDeclaration")))
        visit_occurrences(request, &cursor, add_declaration, request);
    visit_occurrences(request, &cursor, add_use, request);
    json_close(request->result, ']');
}

/* The protocol's SymbolKind, which only picks an icon. */
static int icon_of(SymbolKind kind) {
    enum {
        MODULE = 2,
        CLASS = 5,
        METHOD = 6,
        PROPERTY = 7,
        INTERFACE = 11,
        FUNCTION = 12,
        VARIABLE = 13,
        CONSTANT = 14,
        KEY = 20
    };
    static const uint8_t icons[SYMBOL_KIND_COUNT] = {
        [SYM_TYPE] = CLASS,         [SYM_STRUCT] = CLASS,    [SYM_DEF] = CLASS,         [SYM_ENTITY] = CLASS,
        [SYM_TRAIT] = INTERFACE,    [SYM_THEME] = INTERFACE, [SYM_PROPERTY] = PROPERTY, [SYM_SLOT] = PROPERTY,
        [SYM_INTERACTION] = METHOD, [SYM_RECIPE] = METHOD,   [SYM_FUNCTION] = FUNCTION, [SYM_VARIABLE] = VARIABLE,
        [SYM_STATE] = VARIABLE,     [SYM_LABEL] = KEY,       [SYM_BLOCK] = KEY,         [SYM_MODULE] = MODULE,
        [SYM_POOL] = MODULE,        [SYM_SITE] = MODULE,     [SYM_STORY] = MODULE,
    };
    return icons[kind] ? icons[kind] : CONSTANT;
}

static void add_symbol(Request *request, const Module *module, const Symbol *symbol, Span span) {
    Json *json = request->result;
    json_open(json, '{');
    json_str(json_key(json, "name"), name_str(symbol->name));
    json_int(json_key(json, "kind"), icon_of(symbol->kind));
    json_text(json_key(json, "containerName"),
              symbol->scope ? symbol->scope->name->text : symbol_kinds[symbol->kind].noun);
    json_open(json_key(json, "location"), '{');
    write_location(request, json, &module->sources, span);
    json_close(json, '}');
    json_close(json, '}');
}

void handle_document_symbols(Request *request) {
    Cursor cursor;
    json_open(request->result, '[');
    if (request_cursor(request, NULL, &cursor)) {
        symbol_sort_references(cursor.module);
        FOR_EACH (const Reference, it, cursor.module->symbols.references)
            if (it->use == USE_DECLARE && it->span.file == cursor.source->id)
                add_symbol(request, cursor.module, it->symbol, it->span);
    }
    json_close(request->result, ']');
}

static bool contains_ignoring_case(const char *text, const char *query) {
    for (size_t length = strlen(query); *text; text++)
        if (strncasecmp(text, query, length) == 0)
            return true;
    return false;
}

void handle_workspace_symbols(Request *request) {
    const char *query = json_string_value(value_at(request->params, "query"));
    if (!query) {
        request_fail(request, ERROR_INVALID_PARAMS, "the request needs a `query`");
        return;
    }
    Units units = workspace_all_units(request->workspace, request->arena);
    uint32_t count = 0;
    json_open(request->result, '[');
    for (uint32_t i = 0; i < units.count && count < MOST_WORKSPACE_SYMBOLS; i++) {
        Module *module = workspace_compile(request->workspace, &units.items[i], NULL, true);
        for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++)
            FOR_EACH (Symbol *, it, module->symbols.of_kind[kind])
                if ((*it)->declared && (*it)->span.file && contains_ignoring_case((*it)->name->text, query) &&
                    count++ < MOST_WORKSPACE_SYMBOLS)
                    add_symbol(request, module, *it, (*it)->span);
        module_free(module);
    }
    json_close(request->result, ']');
}
