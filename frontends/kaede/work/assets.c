#include "frontends/kaede/work/assets.h"

#include "frontends/kaede/work/json_file.h"
#include "ir/declarations/story.h"
#include "support/files/path.h"
#include "support/files/read_problem.h"
#include "support/tables/story/stage_fields.h"

/* The language names just these endings, which are fewer than an exported page plays. */
static bool turns_on_sound_checks(const char *path) {
    Str name = str_from(path);
    return path_has_ending(name, ".ogg") || path_has_ending(name, ".mp3") || path_has_ending(name, ".wav");
}

static const char *find_file(Arena *arena, const Host *host, PathList folders, const char *name) {
    FOR_EACH (const char *const, folder, folders) {
        const char *path = path_join(arena, *folder, name);
        if (host_kind(host, arena, path) == FILE_REGULAR)
            return path;
    }
    return NULL;
}

AssetFiles assets_find(Arena *arena, const Host *host, const char *work, bool looks_above) {
    PathList folders = looks_above ? assets_folders_from(arena, host, work) : (PathList){&work, 1, 1};
    return (AssetFiles){find_file(arena, host, folders, "assets.json"),
                        find_file(arena, host, folders, "characters.json")};
}

typedef struct Listing {
    const char *shape; /* for the warning */
    bool (*has_shape)(json_t *root);
    void (*declare)(Module *module, const Source *source, json_t *root);
} Listing;

static Symbol *declare(Module *module, SymbolKind kind, Symbol *scope, const char *name, Span span) {
    return symbol_mention(module, kind, scope, module_intern(module, str_from(name)), span, USE_DECLARE);
}

static bool is_asset_list(json_t *root) {
    for (void *it = json_object_iter(root); it; it = json_object_iter_next(root, it))
        if (!json_is_string(json_object_iter_value(it)))
            return false;
    return json_is_object(root);
}

static void declare_assets(Module *module, const Source *source, json_t *root) {
    AssetSearch search = assets_search(module, source->path);
    StageLists *lists = module->story ? &module->story->stage_lists : &(StageLists){0};
    lists->has_pictures = true;
    uint32_t from = 0;
    for (void *it = json_object_iter(root); it; it = json_object_iter_next(root, it)) {
        const char *id = json_object_iter_key(it), *path = json_string_value(json_object_iter_value(it));
        Symbol *asset = declare(module, SYM_ASSET, NULL, id, json_file_find(source, &from, id));
        asset->declaration = str_copy(module->arena, str_from(path));
        lists->has_sounds |= turns_on_sound_checks(path);
        assets_check_file(&search, asset->declaration, json_file_find(source, &from, path));
    }
}

static bool is_slug_list(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_string(json_object_get(json_array_get(list, i), "slug")))
            return false;
    return json_is_array(list);
}

static bool is_character_list(json_t *root) {
    for (size_t i = 0; i < json_array_size(root); i++) {
        const json_t *expressions = json_object_get(json_array_get(root, i), "expressions");
        if (expressions && !is_slug_list(expressions))
            return false;
    }
    return is_slug_list(root);
}

static void declare_characters(Module *module, const Source *source, json_t *root) {
    if (module->story)
        module->story->stage_lists.has_characters = true;
    uint32_t from = 0;
    for (size_t i = 0; i < json_array_size(root); i++) {
        const json_t *entry = json_array_get(root, i), *expressions = json_object_get(entry, "expressions");
        const char *slug = json_file_member(module->arena, entry, "slug");
        Span span = json_file_find(source, &from, slug);
        Symbol *character = declare(module, SYM_CHARACTER, NULL, slug, span);
        for (size_t k = 0; k < json_array_size(expressions); k++)
            declare(module, SYM_EXPRESSION, character,
                    json_file_member(module->arena, json_array_get(expressions, k), "slug"), span);
        const char *usual = json_file_member(module->arena, entry, "defaultExpressionId");
        character->declaration =
            usual ? symbol_find(module, SYM_EXPRESSION, character, module_intern(module, str_from(usual))) : NULL;
    }
}

/* Whatever is wrong with such a file, the story can do without it, so it does not go through module_read. */
static void read_listing(Module *module, const char *path, const Listing *listing) {
    Arena *arena = module->arena;
    Str saved;
    int failure = host_read(module->host, arena, path, SOURCE_SIZE_LIMIT, &saved);
    Source *source =
        source_new(arena, &module->sources, path, str_copy(arena, path_name(path)), failure ? STR("") : saved);
    source->readable = true;
    Arena scratch = arena_child(arena);
    json_error_t error;
    json_t *root = json_file_parse(&scratch, source->text, &error);
    if (root && listing->has_shape(root)) {
        listing->declare(module, source, root);
    } else {
        Span span = root ? (Span){source->id, 0, 0} : json_file_error_span(source, &error);
        Diagnostic *diagnostic = diag(module->diags, W_BAD_ASSET_LIST, span, "this file is not used: %s",
                                      failure ? read_problem(arena, failure, SOURCE_SIZE_LIMIT)
                                      : root  ? "it has another shape"
                                              : json_file_problem(arena, &error));
        diag_note(diagnostic, NO_SPAN, "it should be %s", listing->shape);
    }
    arena_free(&scratch);
}

void assets_declare(Module *module, AssetFiles files) {
    static const Listing assets = {"an object from each id to its path, such as `{\"pier\": \"art/pier.png\"}`",
                                   is_asset_list, declare_assets};
    static const Listing characters = {
        "an array such as `[{\"slug\": \"ida\", \"expressions\": [{\"slug\": \"calm\"}]}]`", is_character_list,
        declare_characters};
    if (files.assets)
        read_listing(module, files.assets, &assets);
    if (files.characters)
        read_listing(module, files.characters, &characters);
}
