/* `cairn install` copies structures into a Java world. Every file is judged before any is written. */
#include "backends/minecraft/reading/stored.h"
#include "ir/voxels/names.h"
#include "platform/staging.h"
#include "support/files/path.h"
#include "support/files/read_problem.h"
#include "tools/cairn/commands.h"
#include "tools/cairn/refusals.h"
#include "tools/common/output.h"

#include <errno.h>

enum { SINGULAR_FOLDER_FROM = 4774 }; /* the DataVersion of the first world with `structure/` */

typedef struct Copy {
    const char *from, *id, *to;
    Str bytes;
} Copy;

typedef struct Installation {
    const Arguments *arguments;
    Arena *arena;
    Diagnostics *refusals;
    const char *world, *namespace;
    int32_t version; /* the world's; 0 if it is not known */
    VEC(Copy) copies;
} Installation;

static void read_world(Installation *job) {
    const char *path = path_join(job->arena, job->world, "level.dat");
    Str bytes;
    int error = fs_kind(path) == FILE_REGULAR ? system_read(job->arena, path, LEVEL_SIZE_LIMIT, &bytes) : EINVAL;
    if (!error && stored_world_is_bedrock(bytes)) {
        diag_note(diag(job->refusals, E_INSTALL_EDITION_UNSUPPORTED, NO_SPAN, "`%s` is a Bedrock world", job->world),
                  NO_SPAN, "`cairn pack FILE --edition bedrock -o NAME.mcpack` makes a pack for it");
        return;
    }
    const char *problem = error == EINVAL ? "it is not a file"
                          : error         ? read_problem(job->arena, error, LEVEL_SIZE_LIMIT)
                                          : stored_world_version(job->arena, bytes, &job->version);
    if (problem)
        diag(job->refusals, E_WORLD_UNREADABLE, NO_SPAN, "cannot read `%s`: %s", path, problem);
}

/* NULL, or what is wrong with one part of a path. */
static const char *judge_part(Str part, bool is_folder) {
    if (!game_name_is_valid(part))
        return "each part needs one or more of `a` to `z`, digits, `_`, `-` and `.`, and nothing else";
    if (is_folder && str_ends_with(part, "."))
        return "a folder's name cannot end in `.`";
    return game_name_is_device(part) ? "Windows keeps that name for a device" : NULL;
}

static const char *judge_id(Str id) {
    const char *problem = str_ends_with(id, ".nbt") ? "an id is written without `.nbt`" : NULL;
    for (bool more = true; more && !problem;) {
        more = memchr(id.data, '/', id.length) != NULL;
        problem = judge_part(str_cut(&id, '/'), more);
    }
    return problem;
}

static bool refuse_name(Installation *job, const char *name, const char *problem, const char *option) {
    if (problem)
        diag_note(
            diag(job->refusals, E_INVALID_STRUCTURE_ID, NO_SPAN, "the game cannot ask for `%s`: %s", name, problem),
            NO_SPAN, "give another with `--%s`", option);
    return problem != NULL;
}

static void compare_versions(Installation *job, const Copy *copy, int32_t version) {
    if (!job->version || version == job->version)
        return;
    bool allowed = cli_value(job->arguments, "allow-cross-version") != NULL;
    DiagCode code = version > job->version ? E_CROSS_VERSION_DOWNGRADE
                    : allowed              ? W_CROSS_VERSION_UPGRADE
                                           : E_CROSS_VERSION_UPGRADE;
    Diagnostic *finding = diag(job->refusals, code, NO_SPAN, "`%s` is %s than the world: its DataVersion is %d, not %d",
                               copy->from, version > job->version ? "newer" : "older", version, job->version);
    const GameTarget *fitting = NULL;
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++)
        if (game_targets[EDITION_JAVA][i].number <= job->version)
            fitting = &game_targets[EDITION_JAVA][i];
    if (code != W_CROSS_VERSION_UPGRADE && fitting && fitting->number != version)
        diag_note(finding, NO_SPAN, "the newest target that this world can load is %s", fitting->label);
    if (code == E_CROSS_VERSION_UPGRADE)
        diag_note(finding, NO_SPAN,
                  "with `--allow-cross-version` it is installed, and the game upgrades it on loading");
}

static void read_structure(Installation *job, Copy *copy) {
    if (stored_format_of(copy->from) == &format_bedrock) {
        diag_note(
            diag(job->refusals, E_INSTALL_EDITION_UNSUPPORTED, NO_SPAN, "`%s` is a Bedrock structure", copy->from),
            NO_SPAN, "`cairn pack FILE --edition bedrock -o NAME.mcpack` makes a pack for Bedrock");
        return;
    }
    int32_t version = 0;
    Arena scratch = arena_child(job->arena);
    int error = system_read(job->arena, copy->from, STORED_SIZE_LIMIT, &copy->bytes);
    const char *problem = error ? read_problem(job->arena, error, STORED_SIZE_LIMIT)
                                : stored_structure_version(&scratch, copy->bytes, &version);
    if (problem)
        diag(job->refusals, E_STRUCTURE_UNREADABLE, NO_SPAN, "cannot read `%s`: %s", copy->from, problem);
    else
        compare_versions(job, copy, version);
    arena_free(&scratch);
}

static void choose_destination(Installation *job, Copy *copy) {
    const char *below = str_format(job->arena, "generated/%s/structure%s/%s.nbt", job->namespace,
                                   job->version < SINGULAR_FOLDER_FROM ? "s" : "", copy->id);
    copy->to = path_join(job->arena, job->world, below);
    const char *obstacle = fs_kind(copy->to) == FILE_FOLDER || fs_kind(copy->to) == FILE_OTHER ? copy->to : NULL;
    for (const char *up = path_folder(job->arena, below); *up; up = path_folder(job->arena, up)) {
        const char *folder = path_join(job->arena, job->world, up);
        if (fs_kind(folder) != FILE_FOLDER && (fs_kind(folder) != FILE_MISSING || system_is_link(folder)))
            obstacle = folder;
    }
    if (obstacle)
        diag(job->refusals, E_WORLD_UNWRITABLE, NO_SPAN, "cannot write `%s`: `%s` is in the way", copy->to, obstacle);
    else if ((fs_kind(copy->to) != FILE_MISSING || system_is_link(copy->to)) && !cli_value(job->arguments, "replace"))
        diag(job->refusals, E_STRUCTURE_EXISTS, NO_SPAN, "`%s` is there already; `--replace` writes over it", copy->to);
}

static void write_copies(Installation *job) {
    Staging staging = {.arena = job->arena, .durable = true};
    FOR_EACH (const Copy, copy, job->copies)
        staging_add(&staging, copy->to, copy->bytes);
    if (!staging_commit(&staging))
        diag(job->refusals, E_WORLD_UNWRITABLE, NO_SPAN, "cannot write `%s`: %s", staging.failed,
             output_failure(&staging));
}

/* Gives STATUS_OK, or STATUS_USAGE after saying what is wrong with the command line. */
static int list_copies(Installation *job) {
    const char *name = cli_value(job->arguments, "name");
    if (name && job->arguments->operands.count > 1)
        return console_error(STATUS_USAGE, "`--name` is for one file, and there are %u",
                             job->arguments->operands.count);
    if (fs_kind(path_join(job->arena, job->world, "level.dat")) == FILE_MISSING)
        return console_error(STATUS_USAGE, "`%s` is not a world's folder: it has no `level.dat`", job->world);
    Interner ids = {0};
    FOR_EACH (const char *const, path, job->arguments->operands) {
        if (fs_kind(*path) == FILE_MISSING)
            return console_error(STATUS_USAGE, "`%s` does not exist", *path);
        Name id = intern(job->arena, &ids, name ? str_from(name) : path_without_ending(path_name(*path)));
        if (id->id != job->copies.count)
            return console_error(STATUS_USAGE, "two files would both be installed as `%s`", id->text);
        VEC_PUSH(job->arena, &job->copies, (Copy){.from = *path, .id = id->text});
    }
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    const char *namespace = cli_value(arguments, "namespace");
    Installation job = {.arguments = arguments,
                        .arena = arguments->arena,
                        .refusals = cairn_new_refusals(arguments->arena, NULL),
                        .world = cli_value(arguments, "world"),
                        .namespace = namespace ? namespace : "minecraft"};
    int status = list_copies(&job);
    if (status != STATUS_OK)
        return status;
    read_world(&job);
    bool placeless = refuse_name(&job, job.namespace, judge_part(str_from(job.namespace), true), "namespace");
    FOR_EACH (Copy, copy, job.copies) {
        read_structure(&job, copy);
        if (!refuse_name(&job, copy->id, judge_id(str_from(copy->id)), "name") && !placeless && job.version)
            choose_destination(&job, copy);
    }
    bool dry = cli_value(arguments, "dry-run") != NULL;
    if (!job.refusals->errors && !dry)
        write_copies(&job);
    if (cairn_flush_refusals(job.refusals))
        return STATUS_FAILED;
    Buf out = {.arena = job.arena};
    FOR_EACH (const Copy, copy, job.copies)
        buf_printf(&out, "%s %s\n  in the game: /place template %s:%s\n", dry ? "would write" : "wrote", copy->to,
                   job.namespace, copy->id);
    console_write(stdout, &out);
    return STATUS_OK;
}

const Command cairn_command_install = {
    .name = "install",
    .operands = "STRUCTURE...",
    .summary = "Copies .nbt structures into a Java world, where the game can load them by name.",
    .example = "cairn install house.nbt --world ~/.minecraft/saves/Town",
    .options =
        (const Option[]){
            {"world", 0, "DIR", "the world's folder, which holds level.dat", true},
            {"namespace", 0, "NS", "the part of the name before the colon (default: minecraft)", false},
            {"name", 0, "ID", "the part after it (default: the file's name)", false},
            {"replace", 0, NULL, "write over a structure of that name", false},
            {"allow-cross-version", 0, NULL, "install a structure that is older than the world", false},
            {"dry-run", 0, NULL, "say what would be written, and write nothing", false},
            {0},
        },
    .run = run,
};
