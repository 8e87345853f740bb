#include "compiler/units.h"

#include "compiler/ignore.h"
#include "compiler/tables.h"
#include "support/files/path.h"
#include "support/text/utf8.h"

#include <errno.h>

const FrontEnd *driver_front_end_for(const char *path) {
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++)
        for (const char *const *ending = (*front_end)->endings; *ending; ending++)
            if (path_has_ending(str_from(path), *ending))
                return *front_end;
    return NULL;
}

bool driver_is_story(const char *path) {
    const FrontEnd *front_end = driver_front_end_for(path);
    return front_end && front_end->makes == MAKES_STORY;
}

static bool has_own_source(Arena *arena, const Host *host, const char *folder, const FrontEnd *front_end) {
    PathList names = {0};
    const char *failed;
    host_list(host, arena, folder, LIST_DEEP, &names, &failed);
    FOR_EACH (const char *, name, names)
        if (driver_front_end_for(*name) == front_end)
            return true;
    return false;
}

bool driver_is_unit_folder(Arena *arena, const Host *host, const char *folder) {
    for (const FrontEnd *const *it = front_ends; *it; it++)
        if (((*it)->unit_marker && has_own_source(arena, host, path_join(arena, folder, (*it)->unit_marker), *it)) ||
            ((*it)->is_unit_folder && (*it)->is_unit_folder(arena, host, folder)))
            return true;
    return false;
}

bool driver_is_source(const char *path) {
    return driver_front_end_for(path) || path_has_ending(str_from(path), SCENARIO_ENDING);
}

static bool is_ignored_folder(void *ignorer, const char *folder) {
    return ignorer_skips(ignorer, folder, true);
}

static const char *find_under(Arena *arena, const Host *host, const char *root, PathList excludes, Inputs *inputs) {
    FileKind kind = host_kind(host, arena, root);
    if (kind == FILE_MISSING && errno != ENOENT && errno != ENOTDIR)
        return str_format(arena, "cannot reach `%s`: %s", root, strerror(errno));
    if (kind == FILE_MISSING)
        return str_format(arena, "`%s` does not exist", root);
    if (kind != FILE_FOLDER) {
        VEC_PUSH(arena, inputs, (Input){root, str_copy(arena, path_name(root)), root, true});
        return NULL;
    }
    PathList names = {0};
    const char *failed;
    Ignorer ignorer = {.arena = arena, .host = host, .root = root, .excludes = excludes};
    int error = host->list(host, arena, root, LIST_DEEP, &(FolderFilter){is_ignored_folder, &ignorer}, &names, &failed);
    FOR_EACH (const char *, name, names)
        if (!ignorer_skips(&ignorer, *name, false))
            VEC_PUSH(arena, inputs, (Input){path_join(arena, root, *name), *name, root, false});
    return error ? str_format(arena, "cannot read the folder `%s`: %s", failed, strerror(error)) : ignorer.problem;
}

const char *driver_find_except(Arena *arena, const Host *host, const PathList *paths, PathList excludes,
                               Inputs *inputs) {
    Interner seen = {0};
    FOR_EACH (const char *const, root, *paths) {
        Inputs found = {0};
        const char *problem = find_under(arena, host, *root, excludes, &found);
        if (problem)
            return problem;
        FOR_EACH (const Input, input, found) {
            /* Outputs are named after their sources, and images hold those names as text. */
            if (utf8_valid_length(str_from(input->name)) < strlen(input->name) && driver_is_source(input->path))
                return str_format(arena,
                                  "the name of `%s` is not UTF-8; rename the file, or unpack its archive "
                                  "with the right encoding",
                                  input->path);
            uint32_t before = seen.count;
            if (paths->count == 1 ||
                intern(arena, &seen, str_from(host_identity(host, arena, input->path)))->id == before)
                VEC_PUSH(arena, inputs, *input);
        }
    }
    return NULL;
}

const char *driver_find(Arena *arena, const Host *host, const PathList *paths, Inputs *inputs) {
    return driver_find_except(arena, host, paths, (PathList){0}, inputs);
}

static void plan_each_alone(Arena *arena, const Inputs *inputs, Units *units) {
    FOR_EACH (Input, input, *inputs) {
        const char *name = str_copy(arena, path_without_ending(str_from(input->name)));
        VEC_PUSH(arena, units, (Unit){.name = name, .inputs = {input, 1, 1}});
    }
}

/* Notes the files of other languages that a work has taken in, or has made. */
static void claim_files(Arena *arena, const Unit *unit, Interner *claimed) {
    for (uint32_t i = 0; unit->work.path && i < unit->inputs.count; i++)
        intern(arena, claimed, str_from(unit->inputs.items[i].path));
    FOR_EACH (const char *, path, unit->generated)
        intern(arena, claimed, str_from(*path));
}

Units driver_plan(Arena *arena, const Inputs *inputs, const CompileOptions *options) {
    Units units = {0};
    Interner claimed = {0};
    for (const FrontEnd *const *it = front_ends; *it; it++) {
        const FrontEnd *front_end = *it;
        Inputs own = {0};
        FOR_EACH (const Input, input, *inputs)
            if (driver_front_end_for(input->path) == front_end && !intern_find(&claimed, str_from(input->path)))
                VEC_PUSH(arena, &own, *input);
        if (own.count && front_end->plan)
            front_end->plan(arena, &own, options, &units);
        else
            plan_each_alone(arena, &own, &units);
        FOR_EACH (Unit, unit, units) {
            if (!unit->front_end) {
                unit->front_end = front_end;
                claim_files(arena, unit, &claimed);
            }
        }
    }
    tables_find(arena, options->host, &units);
    return units;
}

static const char *copy_path(Arena *arena, const char *path) {
    return path ? str_copy(arena, str_from(path)) : NULL;
}

static Input copy_input(Arena *arena, Input it) {
    return (Input){copy_path(arena, it.path), copy_path(arena, it.name), copy_path(arena, it.root), it.named};
}

Unit driver_copy_unit(Arena *arena, const Unit *unit) {
    Unit copy = {.front_end = unit->front_end,
                 .name = copy_path(arena, unit->name),
                 .is_folder = unit->is_folder,
                 .work = copy_input(arena, unit->work)};
    FOR_EACH (const Input, it, unit->inputs)
        VEC_PUSH(arena, &copy.inputs, copy_input(arena, *it));
    FOR_EACH (const TableFile, it, unit->tables)
        VEC_PUSH(arena, &copy.tables,
                 (TableFile){copy_path(arena, it->language), copy_path(arena, it->path), copy_path(arena, it->name)});
    FOR_EACH (const char *, path, unit->generated)
        VEC_PUSH(arena, &copy.generated, copy_path(arena, *path));
    FOR_EACH (const char *, path, unit->asset_lists)
        VEC_PUSH(arena, &copy.asset_lists, copy_path(arena, *path));
    return copy;
}

const Unit *driver_named_unit(Units units) {
    FOR_EACH (const Unit, unit, units)
        if (unit->is_folder || unit->inputs.items[0].named)
            return unit;
    return NULL;
}
