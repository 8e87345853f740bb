/* The island game: how it starts, what exploring reveals, and how it ends. It drives the world as any game would,
 * through the public functions, and reaches inside only to set the outcome. */
#include "runtime/game/map.h"
#include "runtime/image/loaded.h"
#include "runtime/world/calls/command.h"
#include "support/tables/engine_names.h"

#include <stdio.h>

enum { EARLIEST_START = 8 * 60, LATEST_START = 12 * 60 };

#define HIDDEN engine_names[ENGINE_UNDISCOVERED_FIXTURES]
#define FOUND engine_names[ENGINE_FIXTURES]

typedef struct Builder {
    CodexWorld *world;
    const Terrain *terrain;
    CodexId player;
    CodexId (*ends)[2]; /* for each edge, the path from `a` and the path from `b` */
} Builder;

static void give_up(CodexWorld *world, const CallArguments *request) {
    command_refuse(world, NO_INDEX, "%s", request->name);
}

/* Ends a call with an outcome of the game's own. The arguments may point into the outcome that it replaces. */
static PRINTF_LIKE(4, 5) CodexStatus
    conclude(CodexWorld *world, CodexStatus status, CodexPlace place, const char *format, ...) {
    char message[2 * CODEX_PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (command_ask(world, give_up, &(CallArguments){.name = message}) != CODEX_REFUSED)
        return CODEX_FAILED;
    world->outcome.place = place;
    return world->outcome.status = status;
}

static bool set_morning(CodexWorld *world) {
    CodexId root = codex_root(world);
    double step = codex_raw(world, root, engine_names[ENGINE_MINUTES_PER_TICK]);
    if (!(step > 0)) {
        conclude(world, CODEX_FAILED, (CodexPlace){0}, "`world` needs a positive `minutes_per_tick`");
        return false;
    }
    double minutes = codex_random(world, ceil(EARLIEST_START / step), trunc(LATEST_START / step) + 1) * step;
    return codex_set(world, root, engine_names[ENGINE_HOUR], trunc(minutes / 60)) == CODEX_OK &&
           codex_set(world, root, engine_names[ENGINE_MINUTE], fmod(minutes, 60)) == CODEX_OK;
}

static CodexId site_id(const Builder *builder, uint32_t site) {
    return builder->player + 1 + site;
}

/* All are created before any is placed, so that whatever placing sets off, their ids follow each other. */
static bool create_site(const Builder *builder, const TerrainSite *site) {
    const Image *image = builder->terrain->image;
    const ImageLocationType *type = &image->location_types.items[site->type];
    CodexId made;
    if (codex_create(builder->world, image_string(image, image->types.items[type->type].name).data, &made) != CODEX_OK)
        return false;
    if (site->variant == NO_INDEX)
        return true;
    FOR_EACH (const ImageStoredValue, stored, type->variants.items[site->variant].values) {
        const char *property = image_string(image, image->property_names.items[stored->property].name).data;
        if (codex_store(builder->world, made, property, stored->value) != CODEX_OK)
            return false;
    }
    return true;
}

static bool create_sites(const Builder *builder) {
    FOR_EACH (const TerrainSite, site, builder->terrain->sites)
        if (!create_site(builder, site))
            return false;
    for (uint32_t i = 0; i < builder->terrain->sites.count; i++)
        if (codex_move(builder->world, site_id(builder, i), codex_root(builder->world),
                       engine_names[ENGINE_LOCATIONS]) != CODEX_OK)
            return false;
    return true;
}

/* The edge to the site's neighbour of lowest index from `least` on. There must be one. */
static uint32_t next_edge(const Terrain *terrain, uint32_t site, uint32_t least) {
    uint32_t found = 0, lowest = NO_INDEX;
    FOR_EACH (const uint32_t, index, terrain->edges_at[site]) {
        uint32_t other = terrain_other_end(&terrain->edges.items[*index], site);
        if (other >= least && other < lowest) {
            found = *index;
            lowest = other;
        }
    }
    return found;
}

/* The first path is found early, and the others at even steps until just before the site is fully explored. */
static bool create_paths(const Builder *builder, uint32_t site) {
    CodexWorld *world = builder->world;
    uint32_t count = builder->terrain->edges_at[site].count, least = 0;
    CodexValue progress;
    if (count &&
        codex_read(world, site_id(builder, site), engine_names[ENGINE_EXPLORATION_PROGRESS], &progress) != CODEX_OK)
        return false;
    if (count && !progress.has_range) {
        conclude(world, CODEX_FAILED, progress.place, "`exploration_progress` needs a `range`");
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = next_edge(builder->terrain, site, least);
        const TerrainEdge *edge = &builder->terrain->edges.items[index];
        uint32_t other = terrain_other_end(edge, site);
        double required = count == 1 ? 2 : 2 + trunc((progress.max - 3) * i / (count - 1));
        CodexId *path = &builder->ends[index][edge->b == site];
        if (codex_spawn(world, engine_names[ENGINE_PATH], site_id(builder, site), HIDDEN, path) != CODEX_OK ||
            codex_store(world, *path, engine_names[ENGINE_TRAVEL_MINUTES], edge->minutes) != CODEX_OK ||
            codex_store(world, *path, engine_names[ENGINE_DESTINATION_ID], site_id(builder, other)) != CODEX_OK ||
            codex_store(world, *path, engine_names[ENGINE_REQUIRED_PROGRESS], required) != CODEX_OK)
            return false;
        least = other + 1;
    }
    return true;
}

static bool build_island(const Builder *builder) {
    if (!create_sites(builder))
        return false;
    for (uint32_t i = 0; i < builder->terrain->sites.count; i++)
        if (!create_paths(builder, i))
            return false;
    for (uint32_t i = 0; i < builder->terrain->edges.count; i++)
        for (int end = 0; end < 2; end++)
            if (codex_store(builder->world, builder->ends[i][end], engine_names[ENGINE_RETURN_PATH_ID],
                            builder->ends[i][!end]) != CODEX_OK)
                return false;
    return true;
}

static bool is_character(const CodexImage *image, const char *name) {
    uint32_t type = loaded_find(image, TABLE_TYPE, str_from(name));
    return type != NO_INDEX &&
           kind_type_has_tag(&image->image.types.items[type],
                             loaded_find(image, TABLE_TAG, str_from(engine_names[ENGINE_CHARACTER])));
}

static bool begin(Builder *builder, const CodexMap *map, const char *character) {
    CodexWorld *world = builder->world;
    return set_morning(world) && codex_start_singletons(world) == CODEX_OK &&
           codex_create(world, character, &builder->player) == CODEX_OK && build_island(builder) &&
           codex_move(world, builder->player, site_id(builder, map->start), engine_names[ENGINE_CHARACTERS]) ==
               CODEX_OK;
}

/* A refusal on the way means that the world lacks something that the game relies on. */
static CodexStatus cannot_begin(CodexWorld *world, CodexPlace place, const char *cause) {
    return conclude(world, CODEX_FAILED, place, "cannot start a game: %s", cause ? cause : "the world is busy");
}

CodexStatus codex_new_game(CodexWorld *world, uint32_t seed, const char *character, CodexId *player) {
    const CodexImage *image = codex_world_image(world);
    *player = 0;
    if (!is_character(image, character))
        return conclude(world, CODEX_REFUSED, (CodexPlace){0}, "`%s` is not a type with the tag `character`",
                        character);
    if (codex_root(world))
        return conclude(world, CODEX_REFUSED, (CodexPlace){0}, "the world has started already");
    char problem[CODEX_PROBLEM_SIZE] = "there is not enough memory";
    CodexMap *map = codex_map_generate(image, seed, problem);
    Builder builder = {.world = world, .ends = map ? calloc(map->path_count + 1, sizeof *builder.ends) : NULL};
    if (!builder.ends) {
        const ImageScope *scope = terrain_island_scope(&image->image);
        codex_map_free(map);
        return cannot_begin(world, loaded_place(image, scope ? scope->place : NO_INDEX), problem);
    }
    builder.terrain = &((GeneratedMap *)map)->terrain;
    codex_seed(world, seed);
    bool begun = codex_start_root(world) == CODEX_OK && begin(&builder, map, character);
    free(builder.ends);
    codex_map_free(map);
    if (!begun && world->broken) /* the outcome says why, and such a world could conclude nothing */
        return CODEX_FAILED;
    if (!begun)
        return cannot_begin(world, codex_outcome(world)->place, codex_outcome(world)->message);
    *player = builder.player;
    codex_game_adopt(world, builder.player, seed);
    return CODEX_OK;
}

void codex_game_adopt(CodexWorld *world, CodexId player, uint32_t seed) {
    world->player = player;
    world->island_seed = seed;
}

CodexId codex_game_player(const CodexWorld *world) {
    return world->player;
}

uint32_t codex_game_seed(const CodexWorld *world) {
    return world->island_seed;
}

/* 0 where the object lacks the property. False if the world fails. */
static bool read_or_zero(CodexWorld *world, CodexId object, const char *property, double *number) {
    CodexValue value = {0};
    CodexStatus status = codex_read(world, object, property, &value);
    *number = status == CODEX_OK ? value.effective : 0;
    return status != CODEX_FAILED;
}

static CodexStatus reveal(CodexWorld *world, CodexId object) {
    const char *slot = codex_parent_slot(world, object);
    return slot && strcmp(slot, HIDDEN) == 0 ? codex_move(world, object, codex_parent(world, object), FOUND)
                                             : CODEX_REFUSED;
}

static bool reveal_way_back(CodexWorld *world, CodexId object) {
    double id;
    if (!read_or_zero(world, object, engine_names[ENGINE_RETURN_PATH_ID], &id))
        return false;
    return !(id >= 1 && id <= UINT32_MAX && id == trunc(id)) || reveal(world, (CodexId)id) != CODEX_FAILED;
}

/* False if the world fails. */
static bool discover(CodexWorld *world, CodexId location) {
    double progress, required;
    if (!read_or_zero(world, location, engine_names[ENGINE_EXPLORATION_PROGRESS], &progress))
        return false;
    size_t at = 0;
    for (size_t left = codex_content_count(world, location, HIDDEN); left > 0; left--) {
        CodexId object = codex_content(world, location, HIDDEN, at);
        if (!read_or_zero(world, object, engine_names[ENGINE_REQUIRED_PROGRESS], &required))
            return false;
        CodexStatus status = required <= progress ? reveal(world, object) : CODEX_REFUSED;
        if (status == CODEX_FAILED || (status == CODEX_OK && !reveal_way_back(world, object)))
            return false;
        at += status != CODEX_OK;
    }
    return true;
}

CodexStatus codex_game_do(CodexWorld *world, CodexId agent, CodexId object, const char *interaction) {
    CodexStatus status = codex_do(world, agent, object, interaction);
    if (status != CODEX_OK || strcmp(interaction, engine_names[ENGINE_EXPLORE]) != 0)
        return status;
    double minutes = codex_outcome(world)->minutes;
    CodexOutcome outcome = discover(world, object) ? (CodexOutcome){.status = CODEX_OK} : *codex_outcome(world);
    outcome.minutes = minutes;
    world->outcome = outcome;
    return outcome.status;
}

CodexGameState codex_game_state(const CodexWorld *world, CodexId player) {
    if (!codex_in_world(world, player))
        return CODEX_DIED;
    for (CodexId above = codex_parent(world, player); above; above = codex_parent(world, above))
        if (codex_has_tag(world, above, engine_names[ENGINE_MAINLAND]))
            return CODEX_ESCAPED;
    return CODEX_PLAYING;
}
