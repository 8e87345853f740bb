/* The fields of Lattice, grouped by the declaration that they stand in. */
#include "frontends/lattice/fields.h"
#include "tests/docs/tables/entries.h"

#define VALUE "(?:\"[^\"]*\"|\\[.*?\\]|\\{.*?\\}|[^,;)} \\n]+)"

void list_lattice(Entries *entries) {
    static const char *const groups[LATTICE_FIELD_COUNT] = {
#define FIELD(place, ...) #place,
#include "frontends/lattice/fields.def"
#undef FIELD
    };
    static const char *const shapes[] = {[SHAPE_FREE] = "any value",
                                         [SHAPE_TEXT] = "a string or prose",
                                         [SHAPE_ID] = "a name",
                                         [SHAPE_STATES] = "a list of states"};
    Arena *arena = entries->arena;
    for (size_t i = 0; i < LATTICE_FIELD_COUNT; i++) {
        const FieldRule *rule = &lattice_fields[i];
        const char *holder = rule->place == IN_TUPLE ? "state" : groups[i];
        entries_add(entries, (Entry){"lattice",
                                     groups[i],
                                     str_format(arena, "%s.%s", groups[i], rule->name),
                                     "Field",
                                     lattice_field_sentence(arena, rule),
                                     str_format(arena, "\\b(?i:%s) (?s:.*?)\\b(%s: " VALUE ")", holder, rule->name),
                                     {{"Takes", shapes[rule->shape]}, {"Required", rule->required ? "yes" : ""}}});
    }
}
