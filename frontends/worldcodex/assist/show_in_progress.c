/* The type of a half-made object has no text of its own, so this writes the YAML that would declare it. It has only the
 * parts that lower/generate.c gives it. */
#include "frontends/worldcodex/assist/assist.h"

#include "ir/declarations/world.h"
#include "ir/module.h"
#include "support/text/number.h"

static void add_number(Buf *out, const char *before, double value) {
    char text[NUMBER_TEXT_SIZE];
    buf_puts(out, before);
    buf_add(out, number_format(text, value));
}

static void add_interval(Buf *out, double min, double max) {
    add_number(out, "{min: ", min);
    add_number(out, ", max: ", max);
    buf_putc(out, '}');
}

static void add_property(Buf *out, const ObjectType *type, const Property *property) {
    buf_printf(out, "    %s: {value: ", property->symbol->name->text);
    if (property->named)
        buf_printf(out, property->initial == INITIAL_TYPE ? "{object: %s}" : "%s", property->named->name->text);
    else if (property->initial == INITIAL_ROLL)
        add_interval(out, property->value, property->value_max);
    else
        add_number(out, "", property->value);
    if (property->has_range) {
        buf_puts(out, ", range: ");
        add_interval(out, property->min, property->max);
    }
    if (property->gauge_min)
        buf_printf(out, ", gauge: {min: %s, max: %s}", gauge_words[property->gauge_min],
                   gauge_words[property->gauge_max]);
    if (property->on_max->effects)
        buf_printf(out, ", on_max: {become: {%s: none}}", type->axis->name->text);
    buf_puts(out, "}\n");
}

static void add_slot(Buf *out, const Slot *slot) {
    const char *name = slot->symbol->name->text;
    buf_printf(out, "  slots:\n    %s:\n      placement: [manual]\n      cells:%s\n", name,
               slot->cells.count ? "" : " []");
    FOR_EACH (const Cell, cell, slot->cells)
        buf_printf(out, "        - {accept: {%s: %s}, max: %u}\n",
                   cell->accept.symbol->kind == SYM_TAG ? "tag" : "object", cell->accept.symbol->name->text, cell->max);
    buf_printf(out, "  visible_slots: [%s]\n", name);
}

void wc_show_in_progress(const Module *module, const ObjectType *type, Buf *out) {
    const Source *source = span_source(&module->sources, type->span);
    buf_printf(out, "%s:  # generated from the recipe %s, %s:%u\n  tags: [", type->symbol->name->text,
               type->axis_value->text, source->name, source_line_of(source, type->span.start));
    FOR_EACH (Symbol *const, tag, type->tags)
        buf_printf(out, "%s%s", tag == type->tags.items ? "" : ", ", (*tag)->name->text);
    buf_puts(out, "]\n  stackable: false\n  props:\n");
    FOR_EACH (Property *const, property, type->properties)
        add_property(out, type, *property);
    add_slot(out, type->slots.items[0]);
}
