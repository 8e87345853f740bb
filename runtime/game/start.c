/* Choosing where a game begins. */
#include "runtime/game/terrain.h"
#include "support/tables/engine_names.h"

/* What the first days need. A need is met at a site whose `explore` can spawn either of its types. */
static const EngineName NEEDS[][2] = {
    {ENGINE_DRY_GRASS},    {ENGINE_TWIG}, {ENGINE_THICK_BRANCH}, {ENGINE_STONE}, {ENGINE_PALM_TREE, ENGINE_SPRING},
    {ENGINE_WATER_SPINACH}};

typedef struct Way {
    uint32_t paths; /* NO_INDEX if there is no way */
    double minutes;
} Way;

typedef struct Prospect {
    uint32_t unmet;
    Way farthest;
} Prospect;

static bool is_shorter(Way a, Way b) {
    return a.paths != b.paths ? a.paths < b.paths : a.minutes < b.minutes;
}

static bool spawns(const Image *image, uint32_t function, const EngineName need[2]) {
    FOR_EACH (const ImageInstruction, instruction, image->functions.items[function].code) {
        if (instruction->opcode != OP_SPAWN)
            continue;
        Str type = image_string(image, image->types.items[instruction->operands[0]].name);
        if (str_is(type, engine_names[need[0]]) || (need[1] && str_is(type, engine_names[need[1]])))
            return true;
    }
    return false;
}

static bool meets(const Image *image, const TerrainSite *site, const EngineName need[2]) {
    FOR_EACH (const uint32_t, index, image->types.items[image->location_types.items[site->type].type].interactions) {
        const ImageInteraction *interaction = &image->interactions.items[*index];
        if (str_is(image_string(image, interaction->name), engine_names[ENGINE_EXPLORE]))
            return interaction->effects != NO_INDEX && spawns(image, interaction->effects, need);
    }
    return false;
}

/* From each site to the nearest that meets the need: a breadth-first search from all of those at once. */
static Way *ways_to(const Terrain *terrain, const EngineName need[2]) {
    Way *ways = NEW_ARRAY(terrain->arena, Way, terrain->sites.count);
    IndexList queue = {0};
    for (uint32_t i = 0; i < terrain->sites.count; i++) {
        if (meets(terrain->image, &terrain->sites.items[i], need))
            VEC_PUSH(terrain->arena, &queue, i);
        else
            ways[i].paths = NO_INDEX;
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        uint32_t site = queue.items[next];
        FOR_EACH (const uint32_t, index, terrain->edges_at[site]) {
            const TerrainEdge *edge = &terrain->edges.items[*index];
            uint32_t other = terrain_other_end(edge, site);
            Way way = {ways[site].paths + 1, ways[site].minutes + edge->minutes};
            if (ways[other].paths == NO_INDEX)
                VEC_PUSH(terrain->arena, &queue, other);
            if (is_shorter(way, ways[other]))
                ways[other] = way;
        }
    }
    return ways;
}

static Prospect *prospects_of(const Terrain *terrain) {
    Prospect *prospects = NEW_ARRAY(terrain->arena, Prospect, terrain->sites.count);
    for (size_t need = 0; need < COUNT_OF(NEEDS); need++) {
        const Way *ways = ways_to(terrain, NEEDS[need]);
        for (uint32_t i = 0; i < terrain->sites.count; i++) {
            if (ways[i].paths == NO_INDEX)
                prospects[i].unmet++;
            else if (is_shorter(prospects[i].farthest, ways[i]))
                prospects[i].farthest = ways[i];
        }
    }
    return prospects;
}

/* Beaches come first, then the rest of the coast, then the interior. */
static int class_of(const Terrain *terrain, uint32_t site) {
    const ImageLocationType *type = &terrain->image->location_types.items[terrain->sites.items[site].type];
    return str_is(image_string(terrain->image, type->name), engine_names[ENGINE_SANDY_BEACH]) ? 0
           : site < terrain->ring                                                             ? 1
                                                                                              : 2;
}

uint32_t terrain_starting_site(const Terrain *terrain) {
    const Prospect *prospects = prospects_of(terrain);
    uint32_t best = 0;
    for (uint32_t i = 1; i < terrain->sites.count; i++) {
        int class = class_of(terrain, i) - class_of(terrain, best);
        bool better = prospects[i].unmet != prospects[best].unmet
                          ? prospects[i].unmet < prospects[best].unmet
                          : is_shorter(prospects[i].farthest, prospects[best].farthest);
        if (class < 0 || (class == 0 && better))
            best = i;
    }
    return best;
}
