/* Circuit extraction: from blocks to the network that they form. This file knows the game's rules and nothing of the
 * layout, so a mistake in a pattern or in the router shows when the network is run.
 *
 * For each device that gives power, it follows that power as far as it goes at once:
 *
 *   - A device signals the cells on some of its sides, and *strongly* powers a conductor on one of them.
 *   - A powered conductor signals all that is next to it; but dust only if the power is strong.
 *   - Dust passes power to the dust that it joins, less one. It signals the cell under it and those that it points at,
 *     and *weakly* powers a conductor there.
 *   - A torch listens only to the block that carries it, and a repeater only behind it. A repeater that signals
 *     the side of another locks it.
 *   - An actuator listens all round, and on Java a piston or dispenser also to the cell above. */
#include "passes/redstone/design.h"

#include "support/text/number.h"

typedef struct Extractor {
    Plan *plan;
    Arena *arena;
    Network *network;
    NetworkIndex *index;
    Map listeners;     /* an actuator, by a further cell at which it listens */
    uint32_t source;   /* the device whose power is being followed */
    VEC(uint32_t) lit; /* the dust that it has reached, the strongest first */
    bool strays;
} Extractor;

uint32_t network_index_find(const Map *map, const Structure *structure, Point at) {
    return structure_holds(structure, at) ? map_get_index(map, structure_index(structure, at)) : NO_INDEX;
}

static uint32_t find(const Extractor *extractor, const Map *map, Point at) {
    return network_index_find(map, extractor->plan->canvas.structure, at);
}

static void enter(const Extractor *extractor, Map *map, Point at, uint32_t value) {
    const Structure *structure = extractor->plan->canvas.structure;
    if (structure_holds(structure, at))
        map_put_index(extractor->arena, map, structure_index(structure, at), value);
}

static Device *device_at(const Extractor *extractor, uint32_t index) {
    return &extractor->network->devices.items[index];
}

/* The search is breadth-first, so the first power to arrive is the strongest. */
static void light(Extractor *extractor, uint32_t index, unsigned power) {
    Dust *dust = index == NO_INDEX ? NULL : &extractor->network->dust.items[index];
    if (!dust || !power || (dust->feeds.count && VEC_LAST(dust->feeds).device == extractor->source))
        return;
    VEC_PUSH(extractor->arena, &dust->feeds, (DustFeed){extractor->source, (uint8_t)power});
    VEC_PUSH(extractor->arena, &extractor->lit, index);
}

typedef enum Sender { FROM_DEVICE, FROM_DUST, FROM_STRONG_BLOCK, FROM_WEAK_BLOCK } Sender;

/* A signal enters the cell next to `from`. */
static void send(Extractor *extractor, Point from, Face towards, Sender sender) {
    Point at = point_moved(from, towards, 1);
    const BlockTraits *traits = plan_traits(extractor->plan, at);
    Device *source = device_at(extractor, extractor->source);
    uint32_t dust = find(extractor, &extractor->index->dust, at),
             index = find(extractor, &extractor->index->devices, at);
    uint32_t listener = find(extractor, &extractor->listeners, at);
    bool lights_dust = sender == FROM_DEVICE || sender == FROM_STRONG_BLOCK;
    if (lights_dust)
        light(extractor, dust, FULL_POWER);
    if (listener != NO_INDEX)
        VEC_PUSH(extractor->arena, &source->powers, listener);
    if (index == NO_INDEX) {
        bool foreign = traits->reacts || (lights_dust && traits->family == FAMILY_DUST && dust == NO_INDEX);
        extractor->strays |= foreign && listener == NO_INDEX && source->kind >= DEVICE_TORCH;
        return;
    }
    DeviceKind kind = device_at(extractor, index)->kind;
    Face back = face_opposite(towards);
    if (kind == DEVICE_ACTUATOR || (kind == DEVICE_REPEATER && traits->facing == back) ||
        (kind == DEVICE_TORCH && traits->support == back && sender >= FROM_STRONG_BLOCK))
        VEC_PUSH(extractor->arena, &source->powers, index);
    else if (kind == DEVICE_REPEATER && source->kind == DEVICE_REPEATER && sender == FROM_DEVICE &&
             traits->facing != towards)
        VEC_PUSH(extractor->arena, &source->locks, index);
}

static void power_block(Extractor *extractor, Point at, Sender strength) {
    for (Face face = 0; face < NO_FACE && plan_traits(extractor->plan, at)->conducts; face++)
        send(extractor, at, face, strength);
}

static void spread(Extractor *extractor, const Dust *dust) {
    Plan *plan = extractor->plan;
    const Map *all = &extractor->index->dust;
    const GameBlock *block = canvas_block(&plan->canvas, dust->at);
    unsigned power = VEC_LAST(dust->feeds).power - 1U;
    bool roofed = plan_traits(plan, point_moved(dust->at, FACE_UP, 1))->conducts;
    power_block(extractor, point_moved(dust->at, FACE_DOWN, 1), FROM_WEAK_BLOCK);
    FOR_COMPASS (side) {
        Point beside = point_moved(dust->at, side, 1);
        bool solid = plan_traits(plan, beside)->conducts;
        light(extractor, find(extractor, all, beside), power);
        if (!solid || !roofed)
            light(extractor, find(extractor, all, point_moved(beside, solid ? FACE_UP : FACE_DOWN, 1)), power);
        if (str_is(block_state(block, face_words[side]), "none"))
            continue;
        send(extractor, dust->at, side, FROM_DUST);
        power_block(extractor, beside, FROM_WEAK_BLOCK);
    }
}

static void follow(Extractor *extractor, uint32_t source) {
    Point at = device_at(extractor, source)->at;
    const BlockTraits *traits = plan_traits(extractor->plan, at);
    extractor->source = source;
    extractor->lit.count = 0;
    for (Face face = 0; face < NO_FACE; face++)
        if (traits->emits >> face & 1)
            send(extractor, at, face, FROM_DEVICE);
    if (traits->drives != NO_FACE)
        power_block(extractor, point_moved(at, traits->drives, 1), FROM_STRONG_BLOCK);
    for (uint32_t i = 0; i < extractor->lit.count; i++)
        spread(extractor, &extractor->network->dust.items[extractor->lit.items[i]]);
}

static void add_torches_and_repeaters(Extractor *extractor) {
    const Structure *structure = extractor->plan->canvas.structure;
    for (size_t i = 0; i < structure_index(structure, (Point){0, structure->lift, 0}); i++) {
        const GameBlock *block = structure->palette.items[structure->cells[i]];
        const BlockTraits *traits = block_traits(extractor->plan->lowering, block);
        if (!traits->emits || traits->family == FAMILY_DUST)
            continue;
        uint64_t delay = 1;
        bool is_repeater = number_read_digits(block_state(block, "delay"), UINT8_MAX, &delay);
        VEC_PUSH(extractor->arena, &extractor->network->devices,
                 (Device){.kind = is_repeater ? DEVICE_REPEATER : DEVICE_TORCH,
                          .at = structure_point_at(structure, i),
                          .delay = is_repeater ? (uint8_t)delay : 1});
    }
}

bool network_extract(Plan *plan, Network *network, const Points *dust, NetworkIndex *index) {
    Extractor extractor = {.plan = plan, .arena = plan->lowering->arena, .network = network, .index = index};
    add_torches_and_repeaters(&extractor);
    FOR_EACH (const Point, at, *dust) {
        enter(&extractor, &index->dust, *at, network->dust.count);
        VEC_PUSH(extractor.arena, &network->dust, (Dust){.at = *at});
    }
    bool on_java = plan->lowering->options.edition == EDITION_JAVA;
    for (uint32_t i = 0; i < network->devices.count; i++) {
        Point at = device_at(&extractor, i)->at;
        enter(&extractor, &index->devices, at, i);
        if (str_ends_with(canvas_block(&plan->canvas, at)->id, "_door") ||
            (on_java && plan_traits(plan, at)->hears_above))
            enter(&extractor, &extractor.listeners, point_moved(at, FACE_UP, 1), i);
    }
    for (uint32_t i = 0; i < network->devices.count; i++)
        follow(&extractor, i);
    return !extractor.strays;
}
