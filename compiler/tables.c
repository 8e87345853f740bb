#include "compiler/tables.h"

#include "support/files/path.h"
#include "support/text/ascii.h"

#define TABLE_ENDING ".csv"
#define TABLES_FOLDER "lines"

bool tables_is_language(Str name) {
    if (str_ends_with(name, "-"))
        return false;
    size_t parts = 0;
    for (; name.length; parts++) {
        Str part = str_cut(&name, '-');
        if (!part.length || (!parts && (part.length < 2 || part.length > 3)))
            return false;
        for (size_t i = 0; i < part.length; i++)
            if (!is_word_byte(part.data[i]) || part.data[i] == '_' || (!parts && is_ascii_digit(part.data[i])))
                return false;
    }
    return parts > 0;
}

/* What the path or the name of a table starts with: `tale/lines/` in a work, and `talk/shop.` for a single file. */
static const char *table_prefix(Arena *arena, const char *work, const char *file) {
    return work ? path_join(arena, work, TABLES_FOLDER "/")
                : str_format(arena, "%.*s.", STR_ARG(path_without_ending(str_from(file))));
}

static TableFile table_file(Arena *arena, const Unit *unit, Str file_name) {
    const Input *first = &unit->inputs.items[0];
    return (TableFile){
        .language = str_copy(arena, path_without_ending(file_name)),
        .path = str_format(arena, "%s%.*s", table_prefix(arena, unit->work.path, first->path), STR_ARG(file_name)),
        .name = str_format(arena, "%s%.*s", table_prefix(arena, unit->work.name, first->name), STR_ARG(file_name))};
}

TableFile tables_file_for(Arena *arena, const Unit *unit, const char *language) {
    FOR_EACH (const TableFile, table, unit->tables)
        if (strcmp(table->language, language) == 0)
            return *table;
    return table_file(arena, unit, str_from(str_format(arena, "%s" TABLE_ENDING, language)));
}

/* The tables of the folders that have been listed, each as `en.csv` under the prefix that stands before that. */
typedef struct Listings {
    Interner folders, prefixes;
    Map tables; /* a PathList, by prefix */
} Listings;

static void list_folder(Arena *arena, const Host *host, const char *folder, Listings *listings) {
    uint32_t known = listings->folders.count;
    if (intern(arena, &listings->folders, str_from(folder))->id < known)
        return;
    PathList names = {0};
    const char *failed;
    host_list(host, arena, *folder ? folder : ".", LIST_SHALLOW, &names, &failed);
    FOR_EACH (const char *, name, names) {
        Str stem = path_without_ending(str_from(*name));
        size_t start = stem.length;
        while (start && stem.data[start - 1] != '.')
            start--;
        if (!path_has_ending(str_from(*name), TABLE_ENDING) || !tables_is_language(str_slice(stem, start, stem.length)))
            continue;
        const char *prefix = str_format(arena, "%s/%.*s", folder, (int)start, *name);
        uint32_t key = intern(arena, &listings->prefixes, str_from(prefix))->id;
        PathList *tables = map_get(&listings->tables, key);
        if (!tables)
            map_put(arena, &listings->tables, key, tables = NEW(arena, PathList));
        VEC_PUSH(arena, tables, *name + start);
    }
}

void tables_find(Arena *arena, const Host *host, Units *units) {
    Listings listings = {0};
    FOR_EACH (Unit, unit, *units) {
        if (unit->front_end->makes != MAKES_STORY)
            continue;
        const char *file = unit->inputs.items[0].path, *work = unit->work.path;
        const char *folder = work ? path_join(arena, work, TABLES_FOLDER) : path_folder(arena, file);
        list_folder(arena, host, folder, &listings);
        const char *stem = work ? "" : table_prefix(arena, NULL, str_copy(arena, path_name(file)));
        Name prefix = intern_find(&listings.prefixes, str_from(str_format(arena, "%s/%s", folder, stem)));
        const PathList *names = prefix ? map_get(&listings.tables, prefix->id) : NULL;
        for (uint32_t i = 0; names && i < names->count; i++)
            VEC_PUSH(arena, &unit->tables, table_file(arena, unit, str_from(names->items[i])));
    }
}

void tables_attach(Module *module, const Unit *unit) {
    Arena *arena = module->arena;
    Story *story = module->story;
    if (!story)
        return;
    Unit own = driver_copy_unit(arena, unit);
    story->folder = own.work.path ? own.work.path : path_folder(arena, own.inputs.items[0].path);
    story->tables = own.tables;
}
