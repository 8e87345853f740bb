#include "backends/minecraft/decompile/decompile.h"

#include "backends/minecraft/decompile/boxes.h"
#include "backends/minecraft/decompile/likeness.h"
#include "ir/declarations/buildings.h"
#include "ir/voxels/names.h"
#include "ir/voxels/spelling.h"
#include "support/text/ascii.h"

#include <inttypes.h>

enum { TILE_SIDE = 48, LONGEST_NAME = 100 };

/* ---- Names and bodies ---- */

static const char *identifier_for(Arena *arena, Str text) {
    static const char *const keywords[] = {"struct", "def", "site", "theme", "edit", NULL};
    Buf name = {.arena = arena};
    bool gap = false;
    for (size_t i = 0; i < text.length && name.length < LONGEST_NAME; i++) {
        bool kept = is_word_byte(text.data[i]) && text.data[i] != '_';
        if (kept && !name.length && is_ascii_digit(text.data[i]))
            buf_puts(&name, "structure_");
        else if (kept && gap && name.length)
            buf_putc(&name, '_');
        if (kept)
            buf_putc(&name, text.data[i]);
        gap = !kept;
    }
    Str folded = str_from(game_name_folded(arena, buf_str(&name)));
    bool reserved = str_index_in(folded, keywords) != NO_INDEX || game_name_is_device(folded);
    return !folded.length ? "structure" : str_format(arena, "%s%s", folded.data, reserved ? "_structure" : "");
}

static const char *claim_name(Arena *arena, Interner *taken, const char *wanted) {
    const char *name = wanted;
    for (unsigned repeat = 2; intern_find(taken, str_from(name)); repeat++)
        name = str_format(arena, "%s_%u", wanted, repeat);
    return intern(arena, taken, str_from(name))->text;
}

const char **draft_region_names(Arena *arena, const StoredFile *file, Str stem) {
    const char **names = NEW_ARRAY(arena, const char *, file->regions.count);
    Interner taken = {0};
    for (uint32_t i = 0; i < file->regions.count; i++) {
        Str own = file->regions.items[i].name;
        names[i] = claim_name(arena, &taken, identifier_for(arena, own.length ? own : stem));
    }
    return names;
}

/* It shares the whole's palette. False if it is empty. */
static bool cut_tile(Arena *arena, const Structure *whole, const bool *unknown, DraftBody *body) {
    Structure *tile = &body->structure;
    tile->size = (Point){MIN(TILE_SIDE, whole->size.x - body->origin.x), whole->size.y,
                         MIN(TILE_SIDE, whole->size.z - body->origin.z)};
    tile->palette = whole->palette;
    tile->cells = NEW_ARRAY(arena, uint16_t, structure_volume(tile));
    bool any = false;
    for (size_t cell = 0; cell < structure_volume(tile); cell++) {
        uint16_t index = whole->cells[structure_index(whole, point_add(body->origin, structure_point_at(tile, cell)))];
        tile->cells[cell] = unknown[index] ? 0 : index;
        any |= tile->cells[cell] != 0;
    }
    body->pinned = any ? NEW_ARRAY(arena, bool, structure_volume(tile)) : NULL;
    return any;
}

static void add_region(Draft *draft, Interner *taken, const Structure *whole, const char *name) {
    Arena *arena = draft->arena;
    bool *unknown = NEW_ARRAY(arena, bool, whole->palette.count);
    for (uint32_t i = 0; i < whole->palette.count; i++)
        unknown[i] = stored_is_unknown(whole->palette.items[i]);
    bool tiled = MAX(whole->size.x, whole->size.z) > TILE_SIDE;
    for (int64_t z = 0; z < whole->size.z; z += TILE_SIDE) {
        for (int64_t x = 0; x < whole->size.x; x += TILE_SIDE) {
            DraftBody body = {.name = name, .site = tiled ? name : NULL, .origin = {x, 0, z}};
            if (!cut_tile(arena, whole, unknown, &body))
                continue;
            if (tiled)
                body.name = claim_name(
                    arena, taken, str_format(arena, "%s_x%" PRId64 "_z%" PRId64, name, x / TILE_SIDE, z / TILE_SIDE));
            VEC_PUSH(arena, &draft->bodies, body);
        }
    }
}

Draft draft_of(Arena *arena, StoredFile *file, Str stem) {
    Draft draft = {.arena = arena, .file = file};
    const char **names = draft_region_names(arena, file, stem);
    Interner taken = {0};
    for (uint32_t i = 0; i < file->regions.count; i++)
        intern(arena, &taken, str_from(names[i]));
    for (uint32_t i = 0; i < file->regions.count; i++)
        add_region(&draft, &taken, &file->regions.items[i].structure, names[i]);
    return draft;
}

/* ---- Blocks ---- */

/* The states that joining writes for a block of this id, with commas between. */
static Str joined_states(Str id) {
    if (str_ends_with(id, "_wall"))
        return STR("east,north,south,up,west");
    if (str_ends_with(id, "_pane") || str_ends_with(id, "_bars") || str_ends_with(id, "_fence") ||
        str_is(id, "redstone_wire"))
        return STR("east,north,south,west");
    return str_ends_with(id, "_fence_gate") ? STR("in_wall") : str_ends_with(id, "chest") ? STR("type") : STR("");
}

/* The block without its joined states, or if `pinned` with all of them. */
static const GameBlock *as_written(BlockSet *set, const GameBlock *block, bool pinned) {
    BlockStates states = {0};
    FOR_EACH (const BlockState, state, block->states) {
        bool joined = false;
        for (Str rest = joined_states(block->id); rest.length;)
            joined |= str_equal(str_cut(&rest, ','), state->name);
        if (!joined)
            VEC_PUSH(set->arena, &states, *state);
    }
    for (Str rest = joined_states(block->id); pinned && rest.length;) {
        Str name = str_cut(&rest, ',');
        Str value = block_value(set->target, block, name);
        if (value.length)
            VEC_PUSH(set->arena, &states, (BlockState){name, value});
    }
    return block_get(set, block->id, states.items, states.count);
}

/* A raw id cannot ask for a block that Bedrock tells from others by a state which Java lacks, such as a lava cauldron.
 * Those are bound to slots, under their Java names. */
static bool needs_slot(BlockSet *set, const GameBlock *block) {
    if (!block->bedrock)
        return false;
    BlockStates states = states_copy(set->arena, block->states);
    return !str_equal(spelling_of_own_id(set->arena, set->target, block->bedrock->id, &states), block->id);
}

typedef struct SourceWriter {
    BlockSet *blocks;
    Buf slots, bodies;
    Map written; /* by a block's number and whether it is pinned: the block to write */
    Map slotted; /* by the number of that block, if it has a slot */
} SourceWriter;

static const GameBlock *block_to_write(SourceWriter *writer, const GameBlock *block, bool pinned) {
    Arena *arena = writer->blocks->arena;
    const GameBlock *known = map_get(&writer->written, key_of_pair(block->number, pinned));
    if (known)
        return known;
    known = as_written(writer->blocks, block, pinned);
    map_put(arena, &writer->written, key_of_pair(block->number, pinned), known);
    if (needs_slot(writer->blocks, known) && !map_get(&writer->slotted, known->number)) {
        map_put(arena, &writer->slotted, known->number, known);
        buf_printf(&writer->slots, "  slot block_%u -> @%.*s%s\n", known->number, STR_ARG(known->id),
                   known->text->text + block_full_id(known).length);
    }
    return known;
}

/* ---- Lines ---- */

static void write_cell(Buf *out, const char *key, Point at) {
    buf_printf(out, " %s=%" PRId64 ",%" PRId64 ",%" PRId64, key, at.x, at.y, at.z);
}

static void write_corners(Buf *out, Point from, Point size) {
    write_cell(out, "from", from);
    write_cell(out, "to", box_at(from, size).high);
}

static void write_raw(Buf *out, const GameBlock *block, const BoxSeries *series) {
    bool single = box_volume(series->size) == 1;
    if (series->count > 1) {
        buf_printf(out, "  raw_repeat count=%u", series->count);
        write_cell(out, "step", series->step);
        buf_puts(out, "\n  ");
    }
    buf_printf(out, "  %s mat=%s", single ? "raw_block" : "raw_fill", block->text->text);
    if (single)
        write_cell(out, "at", series->from);
    else
        write_corners(out, series->from, series->size);
    buf_puts(out, " origin=imported\n");
}

static void write_fills(Buf *out, const GameBlock *block, const BoxSeries *series) {
    Point from = series->from;
    for (uint32_t i = 0; i < series->count; i++, from = point_add(from, series->step)) {
        buf_puts(out, "  fill");
        write_corners(out, from, series->size);
        buf_printf(out, " mat_slot=block_%u\n", block->number);
    }
}

static void write_body(SourceWriter *writer, Arena *scratch, const DraftBody *body) {
    const Structure *structure = &body->structure;
    Point size = structure->size;
    uint32_t *values = NEW_ARRAY(scratch, uint32_t, structure_volume(structure));
    bool has_fills = false;
    size_t last = 0;
    for (size_t cell = 0; cell < structure_volume(structure); cell++) {
        if (!structure->cells[cell])
            continue;
        const GameBlock *block =
            block_to_write(writer, structure->palette.items[structure->cells[cell]], body->pinned[cell]);
        values[cell] = block->number + 1;
        has_fills |= map_get(&writer->slotted, block->number) != NULL;
        last = cell;
    }
    Buf *out = &writer->bodies;
    buf_printf(out, "\n%s %s size=%" PRId64 "x%" PRId64, body->site ? "def" : "struct", body->name, size.x, size.z);
    buf_puts(out, has_fills ? str_format(scratch, " height=%" PRId64 "\n", size.y) : "\n");
    BoxCover cover = box_cover_of(scratch, structure, values);
    FOR_EACH (const BoxSeries, series, cover) {
        const GameBlock *block = writer->blocks->blocks.items[series->value - 1];
        (map_get(&writer->slotted, block->number) ? write_fills : write_raw)(out, block, series);
    }
    if (structure_point_at(structure, last).y < size.y - 1)
        write_raw(out, structure->palette.items[0], &(BoxSeries){.count = 1, .from.y = size.y - 1, .size = {1, 1, 1}});
}

/* True if there was a site. */
static bool write_sites(const Draft *draft, Buf *out) {
    const char *site = NULL;
    FOR_EACH (const DraftBody, body, draft->bodies) {
        if (!body->site)
            continue;
        if (body->site != site)
            buf_printf(out, "\nsite %s\n", body->site);
        site = body->site;
        buf_printf(out, "  place id=%s use=%s theme=imported", body->name, body->name);
        write_cell(out, "at", body->origin);
        buf_putc(out, '\n');
    }
    return site != NULL;
}

void draft_write(const Draft *draft, Buf *out) {
    const GameTarget *stamp = draft->file->stamp;
    SourceWriter writer = {.blocks = &draft->file->blocks, .slots.arena = out->arena, .bodies.arena = out->arena};
    for (uint32_t i = 0; i < draft->bodies.count && writer.bodies.length <= SOURCE_SIZE_LIMIT; i++) {
        Arena scratch = arena_child(out->arena);
        write_body(&writer, &scratch, &draft->bodies.items[i]);
        arena_free(&scratch);
    }
    buf_printf(out, "@cairn %s\n@requires %s version>=%s\n@intended_targets [\"%s\"]\n", CAIRN_LATER_VERSION,
               edition_words[stamp->edition], stamp->label, stamp->label);
    if (write_sites(draft, &writer.bodies) || writer.slots.length)
        buf_printf(out, "\ntheme imported\n%s", buf_str(&writer.slots).data);
    buf_add(out, buf_str(&writer.bodies));
}

/* ---- The proof ---- */

static uint64_t correct_body(BlockJudge *judge, DraftBody *body, const Structure *built) {
    const Structure *stored = &body->structure;
    if (!built || !point_equal(built->size, stored->size))
        return structure_volume(stored);
    uint64_t wrong = 0;
    for (size_t cell = 0; cell < structure_volume(stored); cell++) {
        if ((stored->cells[cell] || structure_cell(built, cell)) &&
            likeness_of(judge, stored->palette.items[stored->cells[cell]],
                        built->palette.items[structure_cell(built, cell)]) != LIKENESS_SAME) {
            body->pinned[cell] = true;
            wrong++;
        }
    }
    return wrong;
}

uint64_t draft_correct(Draft *draft, const Scopes *built) {
    Arena *arena = draft->arena;
    BlockJudge judge = {.arena = arena, .target = draft->file->stamp};
    Interner names = {0};
    Map structures = {0};
    FOR_EACH (const Scope, scope, *built)
        if (scope->structure)
            map_put(arena, &structures, intern(arena, &names, str_from(scope->name))->id, scope->structure);
    uint64_t wrong = 0;
    FOR_EACH (DraftBody, body, draft->bodies)
        wrong += correct_body(&judge, body, map_get(&structures, intern(arena, &names, str_from(body->name))->id));
    return wrong;
}

void draft_pin_all(Draft *draft) {
    FOR_EACH (DraftBody, body, draft->bodies)
        memset(body->pinned, true, structure_volume(&body->structure));
}
