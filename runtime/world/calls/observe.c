/* Telling the host of changes in the values that it observes. They are compared after each tick and command, which
 * memos make cheap, so that no write has to know of them and a world without observers pays nothing. */
#include "runtime/world/calls/command.h"

static uint64_t key_of(const Observation *observation) {
    return key_of_pair(observation->object, observation->property);
}

/* Where the observation is, or would be inserted. */
static uint32_t position_of(const CodexWorld *world, uint64_t key) {
    uint32_t low = 0, high = world->observations.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (key_of(&world->observations.items[middle]) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void observe(CodexWorld *world, const CallArguments *request) {
    Prop *prop = command_prop(world, request->object, request->name);
    Observation wanted = {.object = request->object, .property = prop->declared->name, .observer = request->observer};
    if (wanted.observer)
        wanted.value = prop_describe(world, prop);
    uint32_t at = position_of(world, key_of(&wanted));
    if (at < world->observations.count && key_of(&world->observations.items[at]) == key_of(&wanted))
        world->observations.items[at] = wanted;
    else
        SLAB_INSERT(&world->slabs, &world->observations, at, wanted);
}

CodexStatus codex_observe(CodexWorld *world, CodexId object, const char *property, CodexObserver *observer) {
    return command_ask(world, observe, &(CallArguments){.object = object, .name = property, .observer = observer});
}

static void drop_ended(CodexWorld *world) {
    uint32_t kept = 0;
    FOR_EACH (const Observation, it, world->observations)
        if (it->observer && object_of_id(world, it->object))
            world->observations.items[kept++] = *it;
    world->observations.count = kept;
}

static bool is_unchanged(const CodexValue *before, const CodexValue *after) {
    return before->stage == after->stage &&
           (before->effective == after->effective || (isnan(before->effective) && isnan(after->effective)));
}

void observe_changes(CodexWorld *world) {
    drop_ended(world);
    FOR_EACH (Observation, it, world->observations) {
        Object *object = object_of_id(world, it->object);
        Prop *prop = object_in_world(world, object) ? object_prop(object, it->property) : NULL;
        if (!prop)
            continue;
        CodexValueChange change = {it->object, world_name(world, TABLE_PROPERTY_NAME, it->property), it->value,
                                   prop_describe(world, prop)};
        it->value = change.after;
        if (!is_unchanged(&change.before, &change.after))
            it->observer(world->options.context, &change);
    }
}
