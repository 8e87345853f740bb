#include "backends/bytecode/pools.h"

uint32_t pool_string(Pools *pools, Str text) {
    Name name = intern(pools->arena, &pools->strings, text);
    if (name->id == pools->image.strings.count)
        VEC_PUSH(pools->arena, &pools->image.strings, (ImageString){name_str(name)});
    return name->id;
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
        map_put_index(pools->arena, map, key, index = next);
    return index;
}

uint32_t pool_place(Pools *pools, Span span) {
    const Source *source = span_source(&pools->module->sources, span);
    if (!source)
        return NO_INDEX;
    /* The end of a file is the end of its last word, however many spaces and line ends were saved after that. */
    if (span.start >= source->text.length)
        while (span.start > 0 && strchr(" \t\n", source->text.data[span.start - 1]))
            span.start--;
    ImagePlaceList *places = &pools->image.places;
    uint32_t index = claim(pools, &pools->places, key_of_pair(span.file, span.start), places->count);
    if (index == places->count) {
        Position at = source_position(source, span.start, COLUMN_SCALARS);
        VEC_PUSH(pools->arena, places, (ImagePlace){pool_string(pools, str_from(source->name)), at.line, at.column});
    }
    return index;
}

uint32_t pool_constant(Pools *pools, ImageConstant constant) {
    uint64_t key = constant.text;
    if (constant.kind != CONSTANT_STRING)
        memcpy(&key, &constant.number, sizeof key);
    ImageConstantList *constants = &pools->image.constants;
    uint32_t index = claim(pools, &pools->constants[constant.kind], key, constants->count);
    if (index == constants->count)
        VEC_PUSH(pools->arena, constants, constant);
    return index;
}

uint32_t pool_match(Pools *pools, Match match) {
    if (!match.symbol)
        return NO_INDEX;
    ImageMatchList *matches = &pools->image.matches;
    uint32_t index = claim(pools, &pools->matches, key_of_pair(match.symbol->id, match.negated), matches->count);
    if (index == matches->count) {
        bool is_tag = match.symbol->kind == SYM_TAG;
        uint32_t named = symbol_index(match.symbol);
        VEC_PUSH(pools->arena, matches,
                 (ImageMatch){is_tag ? named : NO_INDEX, is_tag ? NO_INDEX : named, match.negated});
    }
    return index;
}

uint32_t pool_transfer(Pools *pools, ImageTransfer transfer) {
    VEC_PUSH(pools->arena, &pools->image.transfers, transfer);
    return pools->image.transfers.count - 1;
}

uint32_t symbol_index(const Symbol *symbol) {
    if (!symbol)
        return NO_INDEX;
    return symbol->kind == SYM_TYPE ? ((const ObjectType *)symbol->declaration)->index : symbol->index;
}

double symbol_value(const Symbol *symbol) {
    return (symbol->kind == SYM_TYPE ? FIRST_TYPE_VALUE : FIRST_SYMBOL_VALUE) + symbol_index(symbol);
}

ImageVariable pool_variable(Pools *pools, const Variable *variable) {
    return (ImageVariable){.name = pool_name(pools, variable->name),
                           .allowed = variable->loose ? TYPE_ANY : variable->allowed,
                           .persistent = variable->storage == STORAGE_PERSISTENT,
                           .hidden = !variable->symbol};
}
