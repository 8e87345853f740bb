#include "backends/bytecode/pools.h"

#include "ir/types.h"

static Str key_of_string(const void *strings, uint32_t index) {
    return ((const ImageString *)strings)[index].text;
}

uint32_t pool_string(Pools *pools, Str text) {
    ImageStringList *strings = &pools->tables.strings;
    uint32_t index = index_set_claim(pools->lookups, &pools->strings, text, key_of_string, strings->items);
    if (index == strings->count) {
        ImageString string;
        FILL(ImageString, string.text = text);
        VEC_PUSH(pools->arena, strings, string);
        VEC_PUSH(pools->lookups, &pools->constant_of_string, NO_INDEX);
    }
    return index;
}

uint32_t pool_optional(Pools *pools, Str text) {
    return text.data ? pool_string(pools, text) : NO_INDEX;
}

uint32_t pool_text(Pools *pools, const char *text) {
    return text ? pool_string(pools, str_from(text)) : NO_INDEX;
}

uint32_t pool_name(Pools *pools, Name name) {
    return name ? pool_string(pools, name_str(name)) : NO_INDEX;
}

uint32_t pool_symbol_name(Pools *pools, const Symbol *symbol) {
    return symbol ? pool_name(pools, symbol->name) : NO_INDEX;
}

/* The index that `key` already has, or else `next`, which it has from now on. */
static uint32_t claim(Pools *pools, Map *map, uint64_t key, uint32_t next) {
    uint32_t index = map_get_index(map, key);
    if (index == NO_INDEX)
        map_put_index(pools->lookups, map, key, index = next);
    return index;
}

/* A place has no padding, so its bytes serve. */
static Str key_of_place(const void *places, uint32_t index) {
    return (Str){(const char *)places + index * sizeof(ImagePlace), sizeof(ImagePlace)};
}

uint32_t pool_place(Pools *pools, Span span) {
    const Source *source = span_source(&pools->module->sources, span);
    if (!source)
        return NO_INDEX;
    /* The end of a file is the end of its last word, however many spaces and line ends were saved after that. */
    if (span.start >= source->text.length)
        while (span.start > 0 && strchr(" \t\n", source->text.data[span.start - 1]))
            span.start--;
    Position at = source_position(source, span.start, COLUMN_SCALARS);
    ImagePlace place;
    FILL(ImagePlace, place.file = pool_text(pools, source->name), place.line = at.line, place.column = at.column);
    ImagePlaceList *places = &pools->tables.places;
    uint32_t index =
        index_set_claim(pools->lookups, &pools->places, key_of_place(&place, 0), key_of_place, places->items);
    if (index == places->count)
        VEC_PUSH(pools->arena, places, place);
    return index;
}

static void add_constant(Pools *pools, ConstantKind kind, double number, uint32_t text) {
    ImageConstant constant;
    FILL(ImageConstant, constant.kind = kind, constant.number = number, constant.text = text);
    VEC_PUSH(pools->arena, &pools->tables.constants, constant);
}

uint32_t pool_constant(Pools *pools, ConstantKind kind, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    uint32_t next = pools->tables.constants.count, index = claim(pools, &pools->constants[kind], bits, next);
    if (index == next)
        add_constant(pools, kind, number, NO_INDEX);
    return index;
}

uint32_t pool_string_constant(Pools *pools, Str text) {
    uint32_t string = pool_string(pools, text), *constant = &pools->constant_of_string.items[string];
    if (*constant == NO_INDEX) {
        *constant = pools->tables.constants.count;
        add_constant(pools, CONSTANT_STRING, 0, string);
    }
    return *constant;
}

uint32_t pool_literal(Pools *pools, const Node *literal) {
    if (!literal)
        return NO_INDEX;
    if (literal->op == IR_STRING)
        return pool_string_constant(pools, node_text(literal));
    if (literal->op == IR_NUMBER)
        return pool_constant(pools, CONSTANT_NUMBER, literal->number);
    return pool_constant(pools, literal->op == IR_BOOLEAN ? CONSTANT_BOOLEAN : CONSTANT_NULL, literal->index);
}

static Str key_of_shape(const void *shapes, uint32_t index) {
    const IndexList *keys = &((const ImageShape *)shapes)[index].keys;
    return (Str){(const char *)keys->items, keys->count * sizeof *keys->items};
}

uint32_t pool_shape(Pools *pools, const uint32_t *keys, uint32_t count) {
    size_t size = count * sizeof *keys;
    uint32_t index = index_set_claim(pools->lookups, &pools->shapes, (Str){(const char *)keys, size}, key_of_shape,
                                     pools->tables.shapes.items);
    if (index == pools->tables.shapes.count) {
        ImageShape shape;
        FILL(ImageShape, shape.keys = ((IndexList){arena_copy(pools->arena, keys, size), count, count}));
        VEC_PUSH(pools->arena, &pools->tables.shapes, shape);
    }
    return index;
}

uint32_t pool_match(Pools *pools, Match match) {
    if (!match.symbol)
        return NO_INDEX;
    ImageMatchList *matches = &pools->tables.matches;
    uint32_t index = claim(pools, &pools->matches, key_of_pair(match.symbol->id, match.negated), matches->count);
    if (index == matches->count) {
        bool is_tag = match.symbol->kind == SYM_TAG;
        uint32_t named = symbol_index(match.symbol);
        ImageMatch added;
        FILL(ImageMatch, added.tag = is_tag ? named : NO_INDEX, added.type = is_tag ? NO_INDEX : named,
             added.negated = match.negated);
        VEC_PUSH(pools->arena, matches, added);
    }
    return index;
}

uint32_t pool_transfer(Pools *pools, const Symbol *from, const Symbol *to, double amount, double to_amount,
                       bool allow_overflow) {
    ImageTransfer transfer;
    FILL(ImageTransfer, transfer.from = from->index, transfer.to = to->index, transfer.amount = amount,
         transfer.to_amount = to_amount, transfer.allow_overflow = allow_overflow);
    VEC_PUSH(pools->arena, &pools->tables.transfers, transfer);
    return pools->tables.transfers.count - 1;
}

uint32_t symbol_index(const Symbol *symbol) {
    if (!symbol)
        return NO_INDEX;
    return symbol->kind == SYM_TYPE ? ((const ObjectType *)symbol->declaration)->index : symbol->index;
}

double symbol_value(const Symbol *symbol) {
    return (symbol->kind == SYM_TYPE ? FIRST_TYPE_VALUE : FIRST_SYMBOL_VALUE) + symbol_index(symbol);
}

/* The VM need not watch over a variable that can only ever be given one type, unless a debugger may give it another. */
static bool needs_no_check(const Pools *pools, const Variable *variable) {
    bool trusts_types = !pools->options.for_debugger && !pools->options.unoptimised;
    return variable->loose || (trusts_types && !variable->allowed && type_is_single(variable->type));
}

ImageVariable pool_variable(Pools *pools, const Variable *variable) {
    bool has_opening = pools->resume_points && variable->storage == STORAGE_GLOBAL;
    ImageVariable out;
    FILL(ImageVariable, out.name = pool_name(pools, variable->name),
         out.allowed = needs_no_check(pools, variable) ? TYPE_ANY : variable->allowed,
         out.persistent = variable->storage == STORAGE_PERSISTENT, out.hidden = !variable->symbol,
         out.opening_value =
             pool_literal(pools, has_opening ? pools->resume_points->opening_values[variable->index] : NULL));
    return out;
}
