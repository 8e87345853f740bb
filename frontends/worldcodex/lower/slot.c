/* A slot and its cells. */
#include "frontends/worldcodex/lower/lower.h"

static Cell lower_cell(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_CELL);
    return (Cell){wc_match(lowering, wc_field(&fields, K_CELL_accept)), (uint32_t)wc_number(&fields, K_CELL_max, 0)};
}

Slot *wc_slot(WorldLowering *lowering, Yaml *entry) {
    Slot *slot = wc_lowered(lowering, entry, FORM_SLOT);
    if (slot)
        return slot;
    slot = wc_remember(lowering, entry, FORM_SLOT, NEW(lowering->arena, Slot));
    slot->span = yaml_place(entry);
    slot->symbol = wc_mention(lowering, SYM_SLOT, yaml_key(entry), USE_DECLARE);
    Fields fields = wc_fields(lowering->reader, entry, FORM_SLOT);

    Yaml *cells = wc_field(&fields, K_SLOT_cells), *placement = wc_field(&fields, K_SLOT_placement);
    wc_at_most_one(&fields, KEYS(K_SLOT_cells, wc_given(&fields, K_SLOT_cell) ? K_SLOT_cell : K_SLOT_cell_count));
    FOR_ITEMS (cell, cells)
        VEC_PUSH(lowering->arena, &slot->cells, lower_cell(lowering, cell));
    if (!cells)
        VEC_PUSH(lowering->arena, &slot->cells, lower_cell(lowering, wc_field(&fields, K_SLOT_cell)));
    slot->cell_count = cells ? slot->cells.count : wc_count(&fields, K_SLOT_cell_count, 0, CELL_LIMIT);
    slot->fixed = slot->cell_count;

    slot->has_capacity = wc_field(&fields, K_SLOT_capacity);
    slot->capacity = wc_number(&fields, K_SLOT_capacity, 0);
    slot->automatic = slot->manual = !placement;
    FOR_ITEMS (word, placement)
        *(str_is(name_str(word->text), "auto") ? &slot->automatic : &slot->manual) = true;

    Fields put_in = wc_record(&fields, K_SLOT_put_in);
    Yaml *duration = wc_field(&put_in, K_PUT_IN_duration);
    if (duration)
        slot->put_in =
            ir_function_of(lowering->module, "put_in", wc_amount(&(CodeContext){lowering, IN_PUT_IN, NULL}, duration));
    return slot;
}
