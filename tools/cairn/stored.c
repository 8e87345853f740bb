#include "tools/cairn/stored.h"

#include "support/files/path.h"
#include "support/files/read_problem.h"

int cairn_read_structure(Arena *arena, const char *path, StoredFile *file) {
    const StructureFormat *format = stored_format_of(path);
    if (!format)
        return console_error(STATUS_USAGE, "`%s` is not a `.nbt`, `.schem`, `.litematic` or `.mcstructure` file", path);
    if (fs_kind(path) == FILE_MISSING)
        return console_error(STATUS_USAGE, "`%s` does not exist", path);
    Str bytes;
    int error = system_read(arena, path, STORED_SIZE_LIMIT, &bytes);
    const char *problem =
        error ? read_problem(arena, error, STORED_SIZE_LIMIT) : stored_read(arena, format, bytes, file);
    Diagnostics *refusals = cairn_new_refusals(arena, NULL);
    if (problem)
        diag(refusals, E_STRUCTURE_UNREADABLE, NO_SPAN, "cannot read `%s`: %s", path, problem);
    return cairn_flush_refusals(refusals) ? STATUS_FAILED : STATUS_OK;
}

Str cairn_structure_stem(const char *path) {
    return path_without_ending(path_name(path));
}

BuildingOptions cairn_options_at(const GameTarget *stamp) {
    BuildingOptions options = cairn_options(stamp->edition);
    options.target = stamp;
    return options;
}
