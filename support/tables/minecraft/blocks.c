/* blocks.def has five kinds of row.
 *
 *     PROPERTIES(7, "axis=y:x,y,z lit=false:true,false")    each property, with its default and then its values
 *     BLOCK("oak_log", 0xff, 7)                             a name, the targets that have it, and its properties
 *     STATES(3, "pillar_axis/s/axis/x,y,z")                 Bedrock's states, as functions of a block's properties
 *     FORM("oak_log", 0xf0, 7, "", 3, 0)                    how those targets write a source's block; see BedrockForm
 *     EXPERIMENT("crafter", 0x01)                           those targets have it only with an experiment turned on
 *
 * The targets are a bit each, oldest lowest: Java's in the low hexadecimal digit and Bedrock's in the high one. BLOCK
 * and FORM rows are in byte order, and a block that changed between targets has a row for each of its forms. */
#include "support/tables/minecraft/blocks.h"

typedef struct BlockRow {
    const char *name;
    uint8_t targets, properties;
    bool shares_id; /* this and the rest are a FORM's alone */
    uint16_t states;
    const char *ids;
} BlockRow;

/* Each table includes the file with a meaning for its own kind of row, which the file then takes away. */
static const char *const property_lists[] = {
#define PROPERTIES(index, text) [index] = text,
#include "support/tables/minecraft/blocks.def"
};

static const char *const state_lists[] = {
#define STATES(index, text) [index] = text,
#include "support/tables/minecraft/blocks.def"
};

static const BlockRow block_rows[] = {
#define BLOCK(name, targets, properties) {name, targets, properties, false, 0, NULL},
#include "support/tables/minecraft/blocks.def"
};

static const BlockRow form_rows[] = {
#define FORM(name, targets, properties, ids, states, shares_id) {name, targets, properties, shares_id, states, ids},
#include "support/tables/minecraft/blocks.def"
};

static const BlockRow experiment_rows[] = {
#define EXPERIMENT(name, targets) {name, targets, 0, false, 0, NULL},
#include "support/tables/minecraft/blocks.def"
};

typedef struct BlockTable {
    const BlockRow *rows;
    size_t count;
} BlockTable;

static const BlockTable blocks = {block_rows, COUNT_OF(block_rows)}, forms = {form_rows, COUNT_OF(form_rows)},
                        experiments = {experiment_rows, COUNT_OF(experiment_rows)};

static unsigned bit_of(const GameTarget *target) {
    return 1U << (target->edition * TARGETS_PER_EDITION + (target - game_targets[target->edition]));
}

static const BlockRow *find(BlockTable table, const GameTarget *target, Str name) {
    size_t low = 0;
    for (size_t high = table.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (str_compare(str_from(table.rows[middle].name), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < table.count && str_is(name, table.rows[low].name); low++)
        if (table.rows[low].targets & bit_of(target))
            return &table.rows[low];
    return NULL;
}

static const BlockRow *next(BlockTable table, const GameTarget *target, uint32_t *cursor) {
    while (*cursor < table.count) {
        const BlockRow *row = &table.rows[(*cursor)++];
        if (row->targets & bit_of(target))
            return row;
    }
    return NULL;
}

bool blocks_has(const GameTarget *target, Str name) {
    return find(blocks, target, name) != NULL;
}

bool blocks_is_experimental(const GameTarget *target, Str name) {
    return find(experiments, target, name) != NULL;
}

const char *blocks_next(const GameTarget *target, uint32_t *cursor) {
    const BlockRow *row = next(blocks, target, cursor);
    return row ? row->name : NULL;
}

bool blocks_properties(const GameTarget *target, Str name, Str *properties) {
    const BlockRow *row = find(target->edition == EDITION_JAVA ? blocks : forms, target, name);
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

static bool read_form(const BlockRow *row, BedrockForm *form) {
    if (row)
        *form = (BedrockForm){str_from(row->name), str_from(property_lists[row->properties]), str_from(row->ids),
                              str_from(state_lists[row->states]), row->shares_id};
    return row != NULL;
}

bool blocks_form(const GameTarget *target, Str name, BedrockForm *form) {
    return read_form(find(forms, target, name), form);
}

bool blocks_next_form(const GameTarget *target, uint32_t *cursor, BedrockForm *form) {
    return read_form(next(forms, target, cursor), form);
}

void blocks_describe(Edition edition, unsigned target_count, Buf *out) {
    for (const BlockRow *row = block_rows; row < block_rows + blocks.count; row++) {
        unsigned targets = row->targets >> (edition * TARGETS_PER_EDITION) & ((1U << target_count) - 1);
        if (!targets)
            continue;
        buf_putc(out, (char)('0' + targets));
        buf_puts(out, row->name);
        buf_putc(out, ' ');
        buf_puts(out, property_lists[row->properties]);
        buf_putc(out, '\n');
    }
}
