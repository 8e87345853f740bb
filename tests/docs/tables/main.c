/* Prints every entry of the manual's references, as a JSON list. */
#include "tests/docs/tables/entries.h"

#include <stdio.h>

void entries_add(Entries *entries, Entry entry) {
    Json *json = &entries->json;
    json_open(json, '{');
    json_text(json_key(json, "table"), entry.table);
    json_text(json_key(json, "group"), entry.group);
    json_text(json_key(json, "name"), entry.name);
    json_text(json_key(json, "kind"), entry.kind);
    json_text(json_key(json, "sentence"), entry.sentence);
    json_text(json_key(json, "use"), entry.use);
    json_open(json_key(json, "columns"), '{');
    for (size_t i = 0; i < MOST_COLUMNS && entry.columns[i].heading; i++)
        json_text(json_key(json, entry.columns[i].heading), entry.columns[i].markdown);
    json_close(json, '}');
    json_close(json, '}');
}

int main(void) {
    Arena arena = {0};
    Buf out = {.arena = &arena};
    Entries entries = {&arena, {.out = &out}};
    json_open(&entries.json, '[');
    list_cairn(&entries);
    list_ks(&entries);
    list_ksc(&entries);
    list_lattice(&entries);
    list_scenarios(&entries);
    list_worldcodex(&entries);
    json_close(&entries.json, ']');
    bool failed = puts(buf_str(&out).data) == EOF;
    arena_free(&arena);
    return failed;
}
