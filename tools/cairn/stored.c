#include "tools/cairn/stored.h"

#include "support/files/overlay.h"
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

typedef struct StandIn {
    const char *path;
    Str text;
} StandIn;

static bool read_stand_in(void *context, const char *path, Str *bytes) {
    const StandIn *stand_in = context;
    *bytes = stand_in->text;
    return strcmp(path, stand_in->path) == 0;
}

Compilation cairn_build_text(const char *path, Str text, BuildingOptions options) {
    Overlay overlay = overlay_on(&system_host, read_stand_in, &(StandIn){path, text});
    Input input = {path, path, path, true};
    Unit unit = {.front_end = driver_front_end_for(".crn"), .name = path, .inputs = {&input, 1, 1}};
    Compilation compilation = driver_compile(
        &unit, &(CompileOptions){.host = &overlay.host, .passes = &cairn_checks_and_voxels, .buildings = options});
    compilation.module->host = &system_host;
    return compilation;
}

BuildingOptions cairn_options_at(const GameTarget *stamp) {
    BuildingOptions options = cairn_options(stamp->edition);
    options.target = stamp;
    return options;
}
