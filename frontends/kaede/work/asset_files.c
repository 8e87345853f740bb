/* Whether the files of `assets.json` exist. Names are compared with those in a listing of the folder, since Windows and
 * macOS would open a file whose name differs in case, and a web server then would not. */
#include "frontends/kaede/work/assets.h"

#include "ir/names/suggest.h"
#include "support/files/path.h"
#include "support/text/unicode.h"

PathList assets_folders_from(Arena *arena, const Host *host, const char *folder) {
    PathList folders = {0};
    folder = path_normalise(arena, folder);
    const char *whole = host_identity(host, arena, *folder ? folder : ".");
    VEC_PUSH(arena, &folders, folder);
    for (const char *at = whole; at; at = strchr(at + (*at != '\0'), '/')) {
        folder = path_normalise(arena, path_join(arena, folder, ".."));
        VEC_PUSH(arena, &folders, folder);
    }
    return folders;
}

AssetSearch assets_search(Module *module, const char *list) {
    return (AssetSearch){
        module, assets_folders_from(module->arena, module->host, path_folder(module->arena, list)), {{0}}};
}

typedef struct FolderListing {
    PathList names;
    Interner exact, folded;
    Map name_of_folded;
} FolderListing;

static const FolderListing *listing_of(AssetSearch *search, const char *folder, ListDepth depth) {
    Module *module = search->module;
    Arena *arena = module->arena;
    uint32_t key = module_intern(module, str_from(folder))->id;
    FolderListing *listing = map_get(&search->listings[depth], key);
    if (listing)
        return listing;
    map_put(arena, &search->listings[depth], key, listing = NEW(arena, FolderListing));
    const char *failed;
    host_list(module->host, arena, *folder ? folder : ".", depth, &listing->names, &failed);
    FOR_EACH (const char *, name, listing->names) {
        Str composed = unicode_compose(arena, str_from(*name));
        intern(arena, &listing->exact, composed);
        map_put(arena, &listing->name_of_folded,
                intern(arena, &listing->folded, unicode_fold_name(arena, composed))->id, *name);
    }
    return listing;
}

static bool is_there(AssetSearch *search, const char *path) {
    Arena *arena = search->module->arena;
    const char *folder = path_folder(arena, path);
    if (*path_name(path).data == '.')
        return host_kind(search->module->host, arena, path) == FILE_REGULAR;
    return intern_find(&listing_of(search, folder, LIST_SHALLOW)->exact, unicode_compose(arena, path_name(path)));
}

/* The path as it is spelt on the disk, if there is such a file in another case; otherwise NULL. Only the nearest folder
 * is searched whole. In one above it, which may be a whole disk, the path's first part must be right. */
static const char *in_other_case(AssetSearch *search, const char *path) {
    Arena *arena = search->module->arena;
    Str rest = str_from(path);
    const char *first = str_copy(arena, str_cut(&rest, '/'));
    for (uint32_t i = 0; i < search->folders.count && path_stays_inside(path); i++) {
        const char *start = i && rest.length ? first : "";
        const FolderListing *listing = listing_of(search, path_join(arena, search->folders.items[i], start),
                                                  rest.length ? LIST_DEEP : LIST_SHALLOW);
        Name found = intern_find(&listing->folded, unicode_fold_name(arena, *start ? rest : str_from(path)));
        if (found)
            return path_join(arena, start, map_get(&listing->name_of_folded, found->id));
    }
    return NULL;
}

static void report_missing(AssetSearch *search, const char *path, Span span) {
    Module *module = search->module;
    Arena *arena = module->arena;
    Diagnostic *diagnostic = diag(module->diags, W_MISSING_ASSET, span, "there is no file `%s`", path);
    Str name = path_name(path);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name);
    FOR_EACH (const char *const, folder, search->folders) {
        const PathList *names =
            &listing_of(search, path_folder(arena, path_join(arena, *folder, path)), LIST_SHALLOW)->names;
        for (uint32_t i = 0; i < names->count && suggest_offer(&suggestion, str_from(names->items[i]));)
            i++;
    }
    suggest_finish(&suggestion, diagnostic, span);
    diag_note(diagnostic, NO_SPAN,
              "a path has `/` between its parts, and starts at this file's folder or at one above it");
}

void assets_check_file(AssetSearch *search, const char *path, Span span) {
    Module *module = search->module;
    Arena *arena = module->arena;
    if (strstr(path, "://") || str_starts_with(str_from(path), "data:"))
        return;
    const char *plain = path_normalise(arena, path);
    FOR_EACH (const char *const, folder, search->folders)
        if (is_there(search, path_join(arena, *folder, plain)))
            return;
    const char *spelt = in_other_case(search, plain);
    if (!spelt) {
        report_missing(search, plain, span);
        return;
    }
    Diagnostic *diagnostic = diag(module->diags, W_MISSING_ASSET, span, "the file `%s` is called `%s`", path, spelt);
    diag_note(diagnostic, NO_SPAN, "upper and lower case are different on Linux and on a web server");
    if (span.end > span.start && !strpbrk(spelt, "\"\\"))
        diag_fix(diagnostic, span, str_from(spelt), "write `%s`", spelt);
}

/* A Mac writes が in a file's name as か and a combining mark, and the name stays so when the file is copied elsewhere.
 */
const char *assets_locate(AssetSearch *search, const char *path) {
    Arena *arena = search->module->arena;
    FOR_EACH (const char *const, folder, search->folders) {
        const char *whole = path_join(arena, *folder, path_normalise(arena, path)), *parent = path_folder(arena, whole);
        if (host_kind(search->module->host, arena, whole) == FILE_REGULAR)
            return whole;
        if (!is_there(search, whole))
            continue;
        const FolderListing *listing = listing_of(search, parent, LIST_SHALLOW);
        Name folded = intern_find(&listing->folded, unicode_fold_name(arena, path_name(whole)));
        return path_join(arena, parent, map_get(&listing->name_of_folded, folded->id));
    }
    return NULL;
}
