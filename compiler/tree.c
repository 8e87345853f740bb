#include "compiler/tree.h"

#include "support/files/path.h"
#include "support/text/ascii.h"

typedef struct TreeChecker {
    Diagnostics *diags;
    Sources *sources;
    Interner paths; /* of all the inputs */
} TreeChecker;

static Span whole_file(TreeChecker *checker, const char *path) {
    return (Span){source_new(checker->diags->arena, checker->sources, path, path, STR(""))->id, 0, 0};
}

/* A name without what Explorer, the Finder or a browser adds to that of a copy: ` - Copy (2)`, ` copy 2`, ` (1)`. */
static Str without_copy_mark(Str stem) {
    static const char *const marks[] = {" - コピー", " - Copy", "のコピー", " copy"};
    Str bare = stem;
    bool in_brackets = str_ends_with(bare, ")");
    for (bare.length -= in_brackets; bare.length && is_ascii_digit(bare.data[bare.length - 1]);)
        bare.length--;
    if (in_brackets && !str_ends_with(bare, " ("))
        return stem;
    bare.length -= in_brackets ? 2 : str_ends_with(bare, " ");
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (str_ends_with(bare, marks[i]))
            return str_slice(bare, 0, bare.length - strlen(marks[i]));
    return in_brackets ? bare : stem;
}

static void check_input(TreeChecker *checker, const Input *input) {
    Arena *arena = checker->diags->arena;
    Str path = str_from(input->path), stem = path_without_ending(path), original = without_copy_mark(stem);
    if (!driver_is_source(input->path)) {
        if ((path_has_ending(path, ".txt") || path_has_ending(path, ".rtf")) && driver_is_source(str_copy(arena, stem)))
            diag_note(diag(checker->diags, W_STRAY_FILE, whole_file(checker, input->path),
                           "this file is skipped, because its name ends in `%s`", input->path + stem.length),
                      NO_SPAN, "save it as plain text, under the name `%.*s`",
                      STR_ARG(path_without_ending(path_name(input->path))));
    } else if (original.length < stem.length) {
        const char *other = str_format(arena, "%.*s%s", STR_ARG(original), input->path + stem.length);
        if (intern_find(&checker->paths, str_from(other)))
            diag_note(diag(checker->diags, W_STRAY_FILE, whole_file(checker, input->path),
                           "this looks like a copy of `%s`, and is read as well", other),
                      NO_SPAN, "move it out of the tree, or list it in `.codexignore`");
    }
}

const Diagnostics *tree_check(Arena *arena, const PathList *paths, const Inputs *inputs) {
    TreeChecker checker = {.diags = NEW(arena, Diagnostics), .sources = NEW(arena, Sources)};
    *checker.diags = (Diagnostics){.arena = arena, .sources = checker.sources};
    bool has_source = false;
    FOR_EACH (const Input, input, *inputs) {
        intern(arena, &checker.paths, str_from(input->path));
        has_source |= driver_is_source(input->path);
    }
    FOR_EACH (const Input, input, *inputs)
        if (!input->named)
            check_input(&checker, input);
    if (!has_source && paths->count)
        diag(checker.diags, W_NO_SOURCE, whole_file(&checker, paths->items[0]), "there is no source in this folder");
    return checker.diags;
}
