#include "backends/minecraft/formats/pack.h"

#include "backends/minecraft/encoding/zip.h"
#include "backends/minecraft/formats/formats.h"
#include "ir/voxels/names.h"
#include "support/notations/json.h"

#include <inttypes.h>
#include <sha2.h>

enum { BEDROCK_PIECE_SIDE = 64, UUID_SIZE = 16, SINGULAR_FOLDERS_FROM = 3953 };

typedef struct Packer {
    Arena *arena;
    const GameTarget *target;
    const char *id;
    ZipEntries entries;
    Buf function;
} Packer;

const char *pack_ending(Edition edition) {
    return edition == EDITION_JAVA ? ".zip" : ".mcpack";
}

/* ---- Pieces ---- */

/* Loading should clear the rooms, and dig no ditch: so air is kept only inside a building's box, above its row 0. */
static const bool *cells_left_out(Arena *arena, const Scene *scene, const Structure *whole) {
    size_t volume = structure_volume(whole);
    bool *left_out = NEW_ARRAY(arena, bool, volume);
    for (size_t i = 0; i < volume; i++)
        left_out[i] = structure_cell(whole, i) == 0;
    FOR_EACH (const Scope *const, it, scene->scopes) {
        const Structure *part = (*it)->structure;
        Point corner = scene_corner_of(scene, *it);
        for (int64_t y = 0; (*it)->kind != SCOPE_WALKWAY && y < part->size.y; y++)
            for (int64_t z = 0; y != part->lift && z < part->size.z; z++)
                memset(left_out + structure_index(whole, point_add(corner, (Point){0, y, z})), 0, (size_t)part->size.x);
    }
    return left_out;
}

static bool has_column(const Structure *piece, double x, double z) {
    return x >= 0 && z >= 0 && x < (double)piece->size.x && z < (double)piece->size.z;
}

static void cut_entities(Arena *arena, const Structure *whole, Point corner, Structure *piece) {
    FOR_EACH (const BlockEntity, it, whole->block_entities) {
        BlockEntity moved = *it;
        moved.at = point_subtract(it->at, corner);
        if (has_column(piece, (double)moved.at.x, (double)moved.at.z))
            VEC_PUSH(arena, &piece->block_entities, moved);
    }
    FOR_EACH (const Entity, it, whole->entities) {
        Entity moved = entity_moved(*it, (Point){-corner.x, 0, -corner.z});
        if (has_column(piece, moved.x, moved.z))
            VEC_PUSH(arena, &piece->entities, moved);
    }
}

/* A box of the whole's full height. NULL if it would place nothing. */
static const Structure *cut_piece(Arena *arena, const Structure *whole, Point corner, Point size) {
    Structure *piece = NEW(arena, Structure);
    piece->size = size;
    size_t volume = structure_volume(piece), row = (size_t)size.x;
    bool *left_out = NEW_ARRAY(arena, bool, volume);
    piece->cells = NEW_ARRAY(arena, uint16_t, volume);
    for (size_t to = 0; to < volume; to += row) {
        size_t from = structure_index(whole, point_add(corner, structure_point_at(piece, to)));
        for (size_t x = 0; x < row; x++)
            piece->cells[to + x] = structure_cell(whole, from + x);
        memcpy(left_out + to, whole->left_out + from, row);
    }
    piece->left_out = left_out;
    cut_entities(arena, whole, corner, piece);
    if (!memchr(left_out, false, volume) && !piece->entities.count)
        return NULL;
    FOR_EACH (const GameBlock *const, block, whole->palette)
        VEC_PUSH(arena, &piece->palette, *block);
    structure_tidy_palette(arena, piece);
    return piece;
}

/* `data/cairn/function/` or `functions/cairn/`. Java had the plural before 1.21. */
static const char *folder_for(const Packer *packer, const char *kind) {
    if (packer->target->edition == EDITION_BEDROCK)
        return str_format(packer->arena, "%ss/cairn/", kind);
    return str_format(packer->arena, "data/cairn/%s%s/", kind,
                      packer->target->number < SINGULAR_FOLDERS_FROM ? "s" : "");
}

/* `offset` is from the player's feet. */
static void add_piece(Packer *packer, Arena *scratch, const Structure *piece, const char *name, Point offset) {
    const StructureFormat *format = format_native(packer->target->edition);
    Sink file = {.buf.arena = scratch};
    format_write(scratch, format, &(Contents){packer->target, &(Scene){.size = piece->size}, piece}, &file);
    const char *path = str_format(packer->arena, "%s%s.%s", folder_for(packer, "structure"), name, format->name);
    Str bytes = {arena_copy(packer->arena, file.buf.data, file.buf.length), file.buf.length};
    VEC_PUSH(packer->arena, &packer->entries, (ZipEntry){path, bytes, format->compressed});
    buf_printf(&packer->function, "%s cairn:%s ~%" PRId64 " ~%" PRId64 " ~%" PRId64 "\n",
               format->edition == EDITION_JAVA ? "place template" : "structure load", name, offset.x, offset.y,
               offset.z);
}

static void add_pieces(Packer *packer, const Structure *whole, int64_t bottom) {
    int64_t side = packer->target->edition == EDITION_BEDROCK ? BEDROCK_PIECE_SIDE : MAX(whole->size.x, whole->size.z);
    for (int64_t x = 0; x < whole->size.x; x += side) {
        for (int64_t z = 0; z < whole->size.z; z += side) {
            Arena scratch = arena_child(packer->arena);
            Point size = {MIN(side, whole->size.x - x), whole->size.y, MIN(side, whole->size.z - z)};
            const Structure *piece = cut_piece(&scratch, whole, (Point){x, 0, z}, size);
            const char *name = str_format(&scratch, "%s_%" PRId64 "_%" PRId64, packer->id, x / side, z / side);
            if (piece)
                add_piece(packer, &scratch, piece, name, (Point){1 + x, bottom - 1, 1 + z});
            arena_free(&scratch);
        }
    }
}

/* ---- What a pack says of itself ---- */

static void write_java_description(const Packer *packer, Json *json) {
    static const int formats[TARGETS_PER_EDITION] = {26, 48, 61, 121};
    enum { RANGES_FROM = 82 }; /* from this format on, a pack gives a range of them */
    int format = formats[packer->target - game_targets[EDITION_JAVA]];
    json_open(json_key(json, "pack"), '{');
    json_text(json_key(json, "description"), packer->id);
    if (format < RANGES_FROM) {
        json_int(json_key(json, "pack_format"), format);
    } else {
        Str version = str_from(str_format(packer->arena, "[%d, 0]", format));
        json_raw(json_key(json, "min_format"), version);
        json_raw(json_key(json, "max_format"), version);
    }
    json_close(json, '}');
}

/* Sets the bits that mark version 4. */
static void write_identity(Json *json, uint8_t bytes[static UUID_SIZE]) {
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    Buf text = {.arena = json->out->arena};
    for (int i = 0; i < UUID_SIZE; i++)
        buf_printf(&text, "%s%02x", i == 4 || i == 6 || i == 8 || i == 10 ? "-" : "", bytes[i]);
    json_str(json_key(json, "uuid"), buf_str(&text));
    json_raw(json_key(json, "version"), STR("[1, 0, 0]"));
}

/* The game will not import a pack whose UUID it has, so the two are the halves of a hash of the other entries. */
static void write_bedrock_description(const Packer *packer, Json *json) {
    SHA2_CTX hash;
    uint8_t digest[SHA256_DIGEST_LENGTH];
    SHA256Init(&hash);
    FOR_EACH (const ZipEntry, entry, packer->entries) {
        SHA256Update(&hash, (const uint8_t *)entry->path, strlen(entry->path) + 1);
        SHA256Update(&hash, (const uint8_t *)entry->bytes.data, entry->bytes.length);
    }
    SHA256Final(digest, &hash);
    json_int(json_key(json, "format_version"), 2);
    json_open(json_key(json, "header"), '{');
    json_text(json_key(json, "name"), packer->id);
    json_text(json_key(json, "description"), packer->id);
    write_identity(json, digest);
    json_open(json_key(json, "min_engine_version"), '[');
    for (Str rest = str_from(packer->target->label); rest.length;)
        json_raw(json, str_cut(&rest, '.'));
    json_close(json, ']');
    json_close(json, '}');
    json_open(json_key(json, "modules"), '[');
    json_open(json, '{');
    json_text(json_key(json, "type"), "data");
    write_identity(json, digest + UUID_SIZE);
    json_close(json, '}');
    json_close(json, ']');
}

static void add_description(Packer *packer) {
    bool java = packer->target->edition == EDITION_JAVA;
    Buf text = {.arena = packer->arena};
    Json json = {.out = &text, .indent = 2};
    json_open(&json, '{');
    (java ? write_java_description : write_bedrock_description)(packer, &json);
    json_close(&json, '}');
    buf_putc(&text, '\n');
    VEC_PUSH(packer->arena, &packer->entries,
             (ZipEntry){java ? "pack.mcmeta" : "manifest.json", buf_str(&text), false});
}

const char *pack_scene(Arena *arena, const Scene *scene, const GameTarget *target, GamePack *pack) {
    const char *id = game_name_folded(arena, str_from(scene->name));
    id = str_format(arena, "%s%s", id, game_name_is_device(str_from(id)) ? "_" : "");
    if (!game_name_is_valid(str_from(id)))
        return "the game's names have only `a` to `z`, digits, `_`, `-` and `.`; rename it";
    if (scene->size.y > PACK_HEIGHT_LIMIT)
        return str_format(arena, "it is %" PRId64 " blocks high, and a world is %d", scene->size.y, PACK_HEIGHT_LIMIT);
    const Structure *merged = scene_merge(arena, scene);
    if (!merged)
        return scene_merge_limits(arena);
    Structure whole = *merged;
    whole.left_out = cells_left_out(arena, scene, merged);
    Packer packer = {.arena = arena, .target = target, .id = id, .function.arena = arena};
    add_pieces(&packer, &whole, scene->scopes.items[0]->kind == SCOPE_STRUCT ? -merged->lift : scene->origin.y);
    const char *function = str_format(arena, "%s%s.mcfunction", folder_for(&packer, "function"), id);
    VEC_PUSH(arena, &packer.entries, (ZipEntry){function, buf_str(&packer.function), false});
    add_description(&packer);
    *pack = (GamePack){zip_archive(arena, packer.entries),
                       str_format(arena, "/function cairn%c%s", target->edition == EDITION_JAVA ? ':' : '/', id)};
    return NULL;
}
