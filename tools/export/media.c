/* Which files an exported game needs. */
#include "frontends/kaede/work/assets.h"
#include "support/files/path.h"
#include "tools/export/game.h"

static AssetFiles lists_in(Arena *arena, const char *folder) {
    return assets_find(arena, &system_host, folder, false);
}

/* The first in a PATH, or else beside one of the world's files. */
static AssetFiles lists_of_world(Arena *arena, const Unit *world) {
    AssetFiles lists = {0};
    for (uint32_t i = 0; i < world->inputs.count && !lists.assets; i++)
        lists = lists_in(arena, world->inputs.items[i].root);
    for (uint32_t i = 0; i < world->inputs.count && !lists.assets; i++)
        lists = lists_in(arena, path_folder(arena, world->inputs.items[i].path));
    return lists;
}

void game_declare_media(Project *project) {
    Arena *arena = project->arguments->arena;
    const char *shared = NULL; /* the world's list, which the player gives to every scene */
    for (uint32_t i = 0; i < project->units.count; i++) {
        const Unit *unit = &project->units.items[i];
        Module *module = project->compilations.items[i].module;
        if (unit->work.path)
            continue;
        AssetFiles lists = module->world ? lists_of_world(arena, unit) : lists_in(arena, module->story->folder);
        const char *identity = lists.assets ? fs_identity(arena, lists.assets) : NULL;
        if (!identity || (shared && strcmp(shared, identity) == 0))
            continue;
        assets_declare(module, lists);
        shared = module->world ? identity : shared;
    }
}

/* False if a page cannot hold it. The check has already warned of a file that is missing. */
static bool locate(AssetSearch *search, const Symbol *asset, MediaFile *file) {
    const char *written = asset->declaration;
    if (str_starts_with(str_from(written), "data:")) {
        *file = (MediaFile){.url = written};
        return true;
    }
    if (strstr(written, "://")) {
        console_warning("`%s` is left out: an exported page fetches nothing, so `%s` has to be a file",
                        asset->name->text, written);
        return false;
    }
    const char *path = assets_locate(search, written);
    /* Only media are copied, so a list cannot draw any other file of the author's into a page that is then published.
     */
    const MediaFormat *format = path ? media_format_of(path) : NULL;
    if (format) {
        *file = (MediaFile){path, format, NULL};
        return true;
    }
    if (path)
        console_warning("`%s` is left out: `%s` is no picture or sound that a browser plays", asset->name->text,
                        written);
    return false;
}

void game_find_media(ExportedGame *game) {
    Interner seen = {0}; /* the id of a file's identity is its index */
    FOR_EACH (GamePart, part, game->parts) {
        AssetSearch search = {0};
        FOR_EACH (Symbol *const, asset, part->module->symbols.of_kind[SYM_ASSET]) {
            MediaFile file;
            if (!(*asset)->declaration)
                continue;
            if (!search.module)
                search = assets_search(part->module, span_source(&part->module->sources, (*asset)->span)->path);
            if (!locate(&search, *asset, &file))
                continue;
            Name identity =
                intern(game->arena, &seen, str_from(file.path ? fs_identity(game->arena, file.path) : file.url));
            if (identity->id == game->files.count)
                VEC_PUSH(game->arena, &game->files, file);
            VEC_PUSH(game->arena, &part->assets, (Asset){(*asset)->name->text, identity->id});
        }
    }
}
