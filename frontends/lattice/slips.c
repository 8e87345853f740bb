/* An unknown word is only warned about, and what it starts is left out of the story. If the word is a slip, the routes
 * are then not those that the writer meant, and a fault in them is best reported at the word. */
#include "frontends/lattice/checker.h"

static bool lists_states(Str field) {
    for (FieldId id = 0; id < LATTICE_FIELD_COUNT; id++)
        if (lattice_fields[id].shape == SHAPE_STATES && str_is(field, lattice_fields[id].name))
            return true;
    return false;
}

/* A misspelt keyword, or a list of states whose name is misspelt or out of place. */
static bool is_slip(const Module *module, const Diagnostic *warning) {
    if (warning->code != W_UNKNOWN_DECLARATION && warning->code != W_UNKNOWN_FIELD)
        return false;
    if (lists_states(module_text(module, warning->span)))
        return true;
    return warning->fixes.count &&
           (warning->code == W_UNKNOWN_DECLARATION || lists_states(warning->fixes.items[0]->edits.items[0].text));
}

Span lattice_find_slip(const Module *module) {
    FOR_EACH (Diagnostic *const, it, module->diags->list)
        if (is_slip(module, *it))
            return (*it)->span;
    return NO_SPAN;
}
