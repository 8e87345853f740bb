#include "backends/index/rows.h"

#include "support/wire.h"

#include <math.h>

static void add_text(Buf *rows, CellKind kind, Str text) {
    wire_add_number(rows, kind);
    wire_add_text(rows, text);
}

static void add_optional_text(Buf *rows, const char *text) {
    if (text)
        add_text(rows, CELL_TEXT, str_from(text));
    else
        wire_add_number(rows, CELL_NULL);
}

static void add_integer(Buf *rows, int64_t value) {
    wire_add_number(rows, CELL_INTEGER);
    wire_add_signed(rows, value);
}

static void add_real(Buf *rows, double value) {
    if (fabs(value) < 0x1p53 && value == floor(value)) {
        add_integer(rows, (int64_t)value);
        return;
    }
    wire_add_number(rows, isnan(value) ? CELL_NULL : CELL_REAL);
    if (!isnan(value))
        wire_add_real(rows, value);
}

static void add_place(Buf *rows, const Module *module, Span span, bool with_column) {
    const Source *source = span_source(&module->sources, span);
    add_optional_text(rows, source ? source->name : NULL);
    add_real(rows, source ? (double)source_line_of(source, span.start) : NAN);
    if (with_column)
        add_real(rows, source ? (double)source_position(source, span.start, COLUMN_SCALARS).column : NAN);
}

void index_row(Buf *rows, IndexTable table, const char *cells, ...) {
    va_list arguments;
    va_start(arguments, cells);
    wire_add_number(rows, table);
    for (; *cells; cells++) {
        switch (*cells) {
        case 's': add_optional_text(rows, va_arg(arguments, const char *)); break;
        case 't': add_text(rows, CELL_TEXT, va_arg(arguments, Str)); break;
        case 'b': add_text(rows, CELL_BLOB, va_arg(arguments, Str)); break;
        case 'u': add_integer(rows, va_arg(arguments, unsigned)); break;
        case 'h': add_integer(rows, (int64_t)va_arg(arguments, uint64_t)); break;
        case 'd': add_real(rows, va_arg(arguments, double)); break;
        case 'n': {
            Name name = va_arg(arguments, Name);
            add_optional_text(rows, name ? name->text : NULL);
            break;
        }
        default: {
            const Module *module = va_arg(arguments, const Module *);
            add_place(rows, module, va_arg(arguments, Span), *cells == 'C');
        }
        }
    }
    wire_add_number(rows, CELL_END);
    va_end(arguments);
}

static Name scope_of(const Symbol *symbol) {
    return symbol->scope ? symbol->scope->name : NULL;
}

void index_module(Module *module, Buf *rows) {
    static const char *const uses[] = {[USE_DECLARE] = "declare", [USE_READ] = "read", [USE_WRITE] = "write"};
    for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++)
        FOR_EACH (Symbol *const, it, module->symbols.of_kind[kind])
            index_row(rows, INDEX_SYMBOLS, "nsnC", (*it)->name, symbol_kinds[kind].name, scope_of(*it), module,
                      (*it)->span);
    symbol_sort_references(module);
    FOR_EACH (const Reference, it, module->symbols.references)
        index_row(rows, INDEX_REFS, "nsnsC", it->symbol->name, symbol_kinds[it->symbol->kind].name,
                  scope_of(it->symbol), uses[it->use], module, it->span);
    if (module->world)
        index_world(module, rows);
    if (module->story)
        index_story(module, rows);
}
