/* The blocks of `passives`, of an object or of an interaction. */
#include "frontends/worldcodex/lower/lower.h"

static void add_links(const CodeContext *context, Passive *passive, const Yaml *targets, bool each_tick) {
    WorldLowering *lowering = context->lowering;
    uint32_t count = 0;
    FOR_VALUES (amounts, targets)
        count += amounts->count / 2;
    if (!passive->links.capacity)
        VEC_RESERVE(lowering->arena, &passive->links, count);
    FOR_VALUES (amounts, targets) {
        unsigned target =
            wc_subject(context, yaml_key(amounts), yaml_place(amounts), each_tick ? AS_ADDED_TO : AS_MODIFIED);
        FOR_VALUES (amount, amounts) {
            Symbol *property = wc_mention(lowering, SYM_PROPERTY, yaml_key(amount), USE_WRITE);
            if (!property || target >= SUBJECT_COUNT)
                continue;
            VEC_PUSH(
                lowering->arena, &passive->links,
                (Link){yaml_place(amount), each_tick, target, property, wc_number_in(lowering->reader, amount, 0)});
            if (!each_tick && !map_get(&lowering->modified, property->id))
                map_put(lowering->arena, &lowering->modified, property->id,
                        arena_copy(lowering->arena, &yaml_key(amount)->span, sizeof(Span)));
        }
    }
}

Passive *wc_passive(const CodeContext *context, Yaml *node) {
    WorldLowering *lowering = context->lowering;
    Form form = context->setting == IN_OBJECT ? FORM_PASSIVE : FORM_TIMED;
    Passive *passive = form == FORM_PASSIVE ? wc_lowered(lowering, node, form) : NULL;
    if (passive)
        return passive;
    Fields fields = wc_fields(lowering->reader, node, form);
    passive = wc_remember(lowering, node, form, NEW(lowering->arena, Passive));
    passive->span = node->span;
    passive->gate = wc_conditions(context, wc_field(&fields, K_TIMED_conditions), "gate");
    FOR_VALUES (value, node) {
        Key key = value->faulty ? NO_KEY : wc_key(lowering->reader, form, yaml_name(value));
        if (key == K_TIMED_modify || key == K_TIMED_add)
            add_links(context, passive, value, key == K_TIMED_add);
        else if (key == K_PASSIVE_transfer)
            passive->transfers = wc_transfers(context, value);
    }
    return passive;
}

Passives wc_passives(const CodeContext *context, Yaml *list) {
    Passives passives = {0};
    VEC_RESERVE(context->lowering->arena, &passives, yaml_item_count(list));
    FOR_ITEMS (node, list)
        VEC_PUSH(context->lowering->arena, &passives, wc_passive(context, node));
    return passives;
}
