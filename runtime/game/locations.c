/* What each site is: its location type, and then its variant. */
#include "runtime/game/terrain.h"
#include "runtime/world/random.h"

/* A free site's place in a queue: fitting ones first, then by rising key, then by index. */
typedef struct Ranked {
    bool misfit;
    double key;
    uint32_t site;
} Ranked;

typedef struct Chooser {
    Terrain *terrain;
    const ImageLocationType *types;
    IndexList applicable;
    uint32_t *uses; /* how many sites each type has so far */
    VEC(Ranked) queue;
} Chooser;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->misfit != b->misfit)
        return a->misfit ? 1 : -1;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return COMPARE(a->site, b->site);
}

static bool applies(const ImageLocationType *type, const ImageScope *scope) {
    FOR_EACH (const uint32_t, name, type->scopes)
        if (*name == scope->name)
            return true;
    return !type->scopes.count;
}

static bool fits(const ImageLocationType *type, const TerrainSite *site) {
    FOR_EACH (const ImageLimit, limit, type->limits)
        if (site->values[limit->axis] < limit->min || site->values[limit->axis] > limit->max)
            return false;
    return true;
}

/* How far the site is from the type's ideal. Infinite where the type does not compete for it. */
static double mismatch(const ImageLocationType *type, const TerrainSite *site) {
    if (!type->preferences.count || !fits(type, site))
        return INFINITY;
    double sum = 0, weights = 0;
    FOR_EACH (const ImagePreference, preference, type->preferences) {
        double off = (site->values[preference->axis] - preference->ideal) / preference->tolerance;
        sum += preference->weight * off * off;
        weights += preference->weight;
    }
    return sqrt(sum / weights);
}

static void assign(Chooser *chooser, uint32_t site, uint32_t type) {
    chooser->terrain->sites.items[site].type = type;
    chooser->uses[type]++;
}

/* Gives the guaranteed type to the free sites that lie highest, or lowest, on its axis. */
static void apply_guarantee(Chooser *chooser, const ImageGuarantee *guarantee) {
    Terrain *terrain = chooser->terrain;
    chooser->queue.count = 0;
    for (uint32_t i = 0; i < terrain->sites.count; i++) {
        const TerrainSite *site = &terrain->sites.items[i];
        double value = site->values[guarantee->axis];
        if (site->type == NO_INDEX)
            VEC_PUSH(terrain->arena, &chooser->queue,
                     (Ranked){!fits(&chooser->types[guarantee->location_type], site),
                              guarantee->highest ? -value : value, i});
    }
    VEC_SORT(chooser->queue, compare_ranked);
    for (uint32_t i = 0; i < MIN(guarantee->count, chooser->queue.count); i++)
        assign(chooser, chooser->queue.items[i].site, guarantee->location_type);
}

/* The sites that suit some type best choose first. */
static void queue_free_sites(Chooser *chooser) {
    Terrain *terrain = chooser->terrain;
    chooser->queue.count = 0;
    for (uint32_t i = 0; i < terrain->sites.count; i++) {
        if (terrain->sites.items[i].type != NO_INDEX)
            continue;
        double least = INFINITY;
        FOR_EACH (const uint32_t, type, chooser->applicable)
            least = fmin(least, mismatch(&chooser->types[*type], &terrain->sites.items[i]));
        VEC_PUSH(terrain->arena, &chooser->queue, (Ranked){false, least, i});
    }
    VEC_SORT(chooser->queue, compare_ranked);
}

/* Leaves out the types that have `cap` sites already, unless it is 0. NO_INDEX if none fits. */
static uint32_t best_type(const Chooser *chooser, const TerrainSite *site, uint32_t cap) {
    uint32_t best = NO_INDEX;
    double least = INFINITY;
    FOR_EACH (const uint32_t, type, chooser->applicable) {
        uint32_t uses = chooser->uses[*type];
        double score = mismatch(&chooser->types[*type], site) * (1 + chooser->terrain->scope->crowding_penalty * uses);
        if ((!cap || uses < cap) && score < least) {
            best = *type;
            least = score;
        }
    }
    return best;
}

static uint32_t fallback_type(const Chooser *chooser) {
    uint32_t best = NO_INDEX;
    FOR_EACH (const uint32_t, type, chooser->applicable)
        if (chooser->types[*type].is_fallback &&
            (best == NO_INDEX || chooser->types[*type].priority > chooser->types[best].priority))
            best = *type;
    return best;
}

static const char *choose_freely(Chooser *chooser) {
    Terrain *terrain = chooser->terrain;
    queue_free_sites(chooser);
    FOR_EACH (const Ranked, next, chooser->queue) {
        const TerrainSite *site = &terrain->sites.items[next->site];
        uint32_t type = best_type(chooser, site, terrain->scope->max_sites_per_type);
        if (type == NO_INDEX)
            type = best_type(chooser, site, 0);
        if (type == NO_INDEX)
            type = fallback_type(chooser);
        if (type == NO_INDEX)
            return str_format(terrain->arena, "no location type fits site %u, and none has `is_fallback: true`",
                              next->site);
        assign(chooser, next->site, type);
    }
    return NULL;
}

const char *terrain_choose_types(Terrain *terrain) {
    const Image *image = terrain->image;
    const char *scope = image_string(image, terrain->scope->name).data;
    Chooser chooser = {.terrain = terrain,
                       .types = image->location_types.items,
                       .uses = NEW_ARRAY(terrain->arena, uint32_t, image->location_types.count)};
    for (uint32_t i = 0; i < image->location_types.count; i++)
        if (applies(&chooser.types[i], terrain->scope))
            VEC_PUSH(terrain->arena, &chooser.applicable, i);
    if (!chooser.applicable.count)
        return str_format(terrain->arena, "no location type applies to the scope `%s`", scope);
    FOR_EACH (const ImageGuarantee, guarantee, terrain->scope->guarantees) {
        const ImageLocationType *type = &chooser.types[guarantee->location_type];
        if (!applies(type, terrain->scope))
            return str_format(terrain->arena, "`%s` is guaranteed, but its `applicable_scopes` leave out `%s`",
                              image_string(image, type->name).data, scope);
        apply_guarantee(&chooser, guarantee);
    }
    return choose_freely(&chooser);
}

/* The numbers below `count`, after a Fisher-Yates shuffle. */
static uint32_t *shuffled(Arena *arena, Random *random, uint32_t count) {
    uint32_t *order = NEW_ARRAY(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    for (uint32_t left = count; left > 1; left--) {
        uint32_t other = (uint32_t)random_int(random, 0, left), last = order[left - 1];
        order[left - 1] = order[other];
        order[other] = last;
    }
    return order;
}

static void deal_to_type(Terrain *terrain, Random *random, uint32_t type) {
    uint32_t count = terrain->image->location_types.items[type].variants.count, dealt = 0;
    const uint32_t *order = shuffled(terrain->arena, random, count);
    FOR_EACH (TerrainSite, site, terrain->sites) {
        if (site->type != type)
            continue;
        if (dealt < count)
            site->variant = order[dealt];
        else
            site->ordinal = dealt + 1;
        dealt++;
    }
}

void terrain_deal_variants(Terrain *terrain) {
    Random random = random_start(terrain->seed, "names");
    uint32_t *waiting = NEW_ARRAY(terrain->arena, uint32_t, terrain->image->location_types.count);
    FOR_EACH (const TerrainSite, site, terrain->sites)
        waiting[site->type]++;
    for (uint32_t i = 0; i < terrain->sites.count; i++) {
        uint32_t type = terrain->sites.items[i].type;
        if (waiting[type] > 1)
            deal_to_type(terrain, &random, type);
        waiting[type] = 0;
    }
}
