/* blocks.def has two kinds of row.
 *
 *     PROPERTIES(7, "axis=y:x,y,z lit=false:true,false")    each property, with its default and then its values
 *     BLOCK("oak_log", 077, 7)                              a name, the targets that have it, and its properties
 *
 * The targets are a bit each, oldest lowest: Java's in the low octal digit and Bedrock's in the high one. BLOCK rows
 * are in byte order, and a block whose properties changed between targets has a row for each form. */
#include "support/tables/blocks.h"

typedef struct BlockRow {
    const char *name;
    uint8_t targets, properties;
} BlockRow;

static const char *const property_lists[] = {
#define PROPERTIES(index, text) [index] = text,
#define BLOCK(name, targets, properties)
#include "support/tables/blocks.def"
#undef PROPERTIES
#undef BLOCK
};

static const BlockRow rows[] = {
#define PROPERTIES(index, text)
#define BLOCK(name, targets, properties) {name, targets, properties},
#include "support/tables/blocks.def"
#undef PROPERTIES
#undef BLOCK
};

static unsigned bit_of(const GameTarget *target) {
    return 1U << (target->edition * TARGETS_PER_EDITION + (target - game_targets[target->edition]));
}

static const BlockRow *find(const GameTarget *target, Str name) {
    size_t low = 0;
    for (size_t high = COUNT_OF(rows); low < high;) {
        size_t middle = (low + high) / 2;
        if (str_compare(str_from(rows[middle].name), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < COUNT_OF(rows) && str_is(name, rows[low].name); low++)
        if (rows[low].targets & bit_of(target))
            return &rows[low];
    return NULL;
}

bool blocks_has(const GameTarget *target, Str name) {
    return find(target, name) != NULL;
}

const char *blocks_next(const GameTarget *target, uint32_t *cursor) {
    while (*cursor < COUNT_OF(rows)) {
        const BlockRow *row = &rows[(*cursor)++];
        if (row->targets & bit_of(target))
            return row->name;
    }
    return NULL;
}

bool blocks_properties(const GameTarget *target, Str name, Str *properties) {
    const BlockRow *row = find(target, name);
    *properties = str_from(row ? property_lists[row->properties] : "");
    return row != NULL;
}

bool blocks_next_property(Str *properties, BlockProperty *property) {
    if (!properties->length)
        return false;
    property->values = str_cut(properties, ' ');
    property->name = str_cut(&property->values, '=');
    property->usual = str_cut(&property->values, ':');
    return true;
}

void blocks_describe(Edition edition, Buf *out) {
    for (const BlockRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        unsigned targets = row->targets >> (edition * TARGETS_PER_EDITION) & ((1U << TARGETS_PER_EDITION) - 1);
        if (!targets)
            continue;
        buf_putc(out, (char)('0' + targets));
        buf_puts(out, row->name);
        buf_putc(out, ' ');
        buf_puts(out, property_lists[row->properties]);
        buf_putc(out, '\n');
    }
}
