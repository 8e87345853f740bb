#include "frontends/kaede/work/manifest.h"

#include "frontends/common/text.h"
#include "frontends/kaede/work/json_file.h"
#include "support/files/path.h"
#include "support/text/unicode.h"

#include <errno.h>

/* Gives 0, or why the file's text is left empty. */
static int read_text(Arena *arena, const Host *host, const char *path, Str *text) {
    int error =
        host_kind(host, arena, path) == FILE_REGULAR ? host_read(host, arena, path, SOURCE_SIZE_LIMIT, text) : ENOENT;
    if (error)
        *text = STR("");
    return error;
}

bool manifest_read(Arena *arena, const Host *host, const char *folder, WorkManifest *manifest) {
    Arena scratch = arena_child(arena);
    Str text;
    bool is_too_large = read_text(&scratch, host, path_join(&scratch, folder, WORK_MANIFEST), &text) == EFBIG;
    json_t *root = json_file_parse(&scratch, text, NULL);
    bool is_broken = !root && text_has(text, "\"chapters\"");
    const json_t *chapters = json_object_get(root, "chapters");
    *manifest =
        (WorkManifest){.id = json_file_member(arena, root, "id"), .title = json_file_member(arena, root, "title")};
    for (size_t i = 0; i < json_array_size(chapters); i++) {
        const char *chapter = json_string_value(json_array_get(chapters, i));
        VEC_PUSH(arena, &manifest->chapters, chapter ? str_copy(arena, str_from(chapter)) : NULL);
    }
    arena_free(&scratch);
    FOR_EACH (const char *, chapter, manifest->chapters)
        if (*chapter)
            return true;
    return is_too_large || is_broken;
}

Str manifest_chapter_key(Arena *arena, const char *chapter) {
    return unicode_compose(arena, str_from(path_normalise(arena, chapter)));
}

/* A folder that came from a Mac may have its name in another Unicode form. */
static bool holds_page(Module *module, const char *chapter) {
    Arena *arena = module->arena;
    const char *ending = str_format(arena, "/%.*s", STR_ARG(manifest_chapter_key(arena, chapter)));
    FOR_EACH (Source *const, page, module->sources) {
        const char *folder = str_format(arena, "/%s", path_folder(arena, (*page)->name));
        if (str_ends_with(unicode_compose(arena, str_from(folder)), ending))
            return true;
    }
    return false;
}

static bool check_syntax(Module *module, const Source *source) {
    Arena scratch = arena_child(module->arena);
    json_error_t error;
    bool is_json = json_file_parse(&scratch, source->text, &error) != NULL;
    arena_free(&scratch);
    if (!is_json)
        diag(module->diags, E_SYNTAX, json_file_error_span(source, &error), "the work's chapters cannot be read: %s",
             json_file_problem(module->arena, &error));
    return is_json;
}

void manifest_check(Module *module, const Source *source, const char *folder, const WorkManifest *manifest) {
    Arena *arena = module->arena;
    if (!source->readable || !check_syntax(module, source))
        return;
    uint32_t from = 0;
    json_file_find(source, &from, "chapters");
    FOR_EACH (const char *const, it, manifest->chapters) {
        const char *chapter = *it;
        Span span = chapter ? json_file_find(source, &from, chapter) : (Span){source->id, 0, 0};
        if (!chapter)
            diag(module->diags, E_UNKNOWN_PAGE, span, "each of `chapters` must be the name of a folder");
        else if (!path_stays_inside(path_normalise(arena, chapter)) ||
                 (host_kind(module->host, arena, path_join(arena, folder, chapter)) != FILE_FOLDER &&
                  !holds_page(module, chapter)))
            diag(module->diags, E_UNKNOWN_PAGE, span, "the work has no folder for the chapter `%s`", chapter);
    }
}

const char *manifest_page_id(Module *module, const char *page) {
    Arena scratch = arena_child(module->arena);
    const char *path = str_format(&scratch, "%.*s.json", STR_ARG(path_without_ending(str_from(page))));
    Str text;
    if (read_text(&scratch, module->host, path, &text) == EFBIG)
        module_read(module, path, str_copy(&scratch, path_name(path))); /* which raises E_LIMIT */
    const char *id = json_file_member(module->arena, json_file_parse(&scratch, text, NULL), "id");
    arena_free(&scratch);
    return id && *id ? id : NULL;
}
