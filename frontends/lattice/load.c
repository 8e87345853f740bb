/* Following imports. */
#include "frontends/lattice/syntax/syntax.h"
#include "ir/names/suggest.h"
#include "support/files/path.h"
#include "support/text/unicode.h"

typedef struct OpenFile {
    const Source *source;
    Clause *next;
} OpenFile;

typedef struct Loader {
    Module *module;
    Interner seen; /* the identities of the files that are read or being read */
    VEC(OpenFile) open;
    Map listings; /* from the id of a folder's identity to its PathList, once an import has missed there */
} Loader;

const char *lattice_import_path(Arena *arena, const Host *host, const char *importer, const Clause *import) {
    const char *path = path_join(arena, path_folder(arena, importer), str_copy(arena, import->value->text));
    const char *tidy = path_normalise(arena, path);
    /* After a symbolic link, `..` does not take back the part before it. */
    return strcmp(path, tidy) == 0 || strcmp(host_identity(host, arena, path), host_identity(host, arena, tidy)) == 0
               ? tidy
               : path;
}

static Str identity_of(Loader *loader, const char *path) {
    return str_from(host_identity(loader->module->host, loader->module->arena, path));
}

static void open_file(Loader *loader, const Source *source) {
    Arena *arena = loader->module->arena;
    intern(arena, &loader->seen, identity_of(loader, source->path));
    VEC_PUSH(arena, &loader->open, (OpenFile){source, lattice_parse(loader->module, source).first});
}

static const PathList *stories_in(Loader *loader, const char *folder) {
    Module *module = loader->module;
    Name identity = module_intern(module, identity_of(loader, folder));
    PathList *files = map_get(&loader->listings, identity->id);
    if (!files) {
        PathList all = {0};
        const char *failed;
        host_list(module->host, module->arena, identity->text, LIST_SHALLOW, &all, &failed);
        files = NEW(module->arena, PathList);
        FOR_EACH (const char *const, file, all)
            if (path_has_ending(str_from(*file), ".lattice"))
                VEC_PUSH(module->arena, files, *file);
        map_put(module->arena, &loader->listings, identity->id, files);
    }
    return files;
}

/* False if no file beside the missing one has a name near its own. */
static bool suggest_file(Loader *loader, Diagnostic *diagnostic, const char *path) {
    Arena *arena = loader->module->arena;
    Str wanted = path_name(path);
    Suggestion suggestion;
    suggest_start(&suggestion, loader->module, wanted);
    const PathList *files = stories_in(loader, path_folder(arena, path));
    FOR_EACH (const char *const, file, *files)
        if (!suggest_offer(&suggestion, str_from(*file)))
            break;
    Str found = suggest_finish(&suggestion, diagnostic, diagnostic->span);
    if (found.length && str_equal(unicode_compose(arena, found), unicode_compose(arena, wanted)))
        diag_note(diagnostic, NO_SPAN,
                  "the two look alike, but one has its marks as separate characters, as macOS saves them");
    return found.length > 0;
}

/* `error` is an errno value, or 0 for a pipe or a device. */
static void report_unread(Loader *loader, const Term *written, const char *path, int error) {
    Arena *arena = loader->module->arena;
    Diagnostic *diagnostic = diag(loader->module->diags, E_IMPORT_NOT_FOUND, written->span, "cannot read `%s`: %s",
                                  path, error ? strerror(error) : "it is not an ordinary file");
    if (host_kind(loader->module->host, arena, str_format(arena, "%s.lattice", path)) == FILE_REGULAR)
        diag_note(diagnostic, NO_SPAN, "did you mean `%.*s.lattice`?", STR_ARG(written->text));
    else if (host_kind(loader->module->host, arena, path) != FILE_REGULAR && !suggest_file(loader, diagnostic, path))
        diag_note(diagnostic, NO_SPAN, "the path starts at the folder of the file that imports it, and uses `/`");
}

static void follow(Loader *loader, const Source *importer, const Clause *import) {
    Module *module = loader->module;
    Arena *arena = module->arena;
    const char *written = str_copy(arena, import->value->text);
    const char *path = lattice_import_path(arena, module->host, importer->path, import);
    if (intern_find(&loader->seen, identity_of(loader, path)))
        return;
    const char *name = path_normalise(arena, path_join(arena, path_folder(arena, importer->name), written));
    int error = 0;
    const Source *source =
        host_kind(loader->module->host, arena, path) == FILE_OTHER ? NULL : module_try_read(module, path, name, &error);
    if (source)
        open_file(loader, source);
    else
        report_unread(loader, import->value, path, error);
}

Clauses lattice_load(Module *module, const char *path, const char *name) {
    Loader loader = {.module = module};
    Clauses clauses = {0};
    open_file(&loader, module_read(module, path, name));
    while (loader.open.count) {
        OpenFile *file = &VEC_LAST(loader.open);
        Clause *clause = file->next;
        if (!clause) {
            loader.open.count--;
            continue;
        }
        file->next = clause->next;
        if (clause->kind == CLAUSE_IMPORT)
            follow(&loader, file->source, clause);
        else
            VEC_PUSH(module->arena, &clauses, clause);
    }
    return clauses;
}
