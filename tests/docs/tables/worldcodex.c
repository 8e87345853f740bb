/* The keys of WorldCodex, grouped by their records. They have no pattern: references.py finds them with the schema. */
#include "frontends/worldcodex/syntax/grammar.h"
#include "tests/docs/tables/entries.h"

/* The form's noun, linked to the keys that it has or that its entries have. */
static const char *linked_noun(Arena *arena, Form form) {
    Form target = wc_forms[form].record ? form : wc_forms[form].value;
    return wc_forms[target].record ? str_format(arena, "[%s](@%s)", wc_forms[form].noun, wc_forms[target].id)
                                   : wc_forms[form].noun;
}

static const char *takes(Arena *arena, const KeyInfo *key) {
    static const char *const before[] = {[ONE] = "",
                                         [LIST] = "a list, each item of which is ",
                                         [SOME] = "a list of at least one item, each of which is ",
                                         [MANY] = ""};
    return str_format(arena, "%s%s%s%s", before[key->many], linked_noun(arena, key->form),
                      key->many == MANY ? ", or a list of them" : "", key->flag == REQUIRED ? " (required)" : "");
}

void list_worldcodex(Entries *entries) {
    Arena *arena = entries->arena;
    for (Key key = NO_KEY + 1; key < KEY_TOTAL; key++) {
        const KeyInfo *info = &wc_keys[key];
        const char *record = wc_forms[info->record].id;
        Entry entry = {.table = "worldcodex",
                       .group = info->flag == RETIRED ? "RETIRED" : record,
                       .name = str_format(arena, "%s.%s", record, info->word),
                       .kind = "Key",
                       .sentence = wc_key_sentence(arena, key),
                       .use = info->flag == RETIRED ? NULL : "schema"};
        entry.columns[0] = info->flag == RETIRED ? (EntryColumn){"Stood in", linked_noun(arena, info->record)}
                                                 : (EntryColumn){"Takes", takes(arena, info)};
        entries_add(entries, entry);
    }
}
