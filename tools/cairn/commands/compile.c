#include "backends/minecraft/formats/encoder.h"
#include "backends/minecraft/formats/lockfile.h"
#include "ir/voxels/names.h"
#include "support/files/path.h"
#include "support/files/read_problem.h"
#include "tools/cairn/build.h"
#include "tools/common/output.h"

/* The files of one compile. */
typedef struct Outputs {
    Arena *arena;
    Diagnostics *refusals;
    Encoder encoder;
    Scenes scenes;
    const char **paths; /* one for each scene */
    const char *lock;
    bool lock_is_named; /* by the user. Otherwise a link in its place is replaced, as a structure's is, not followed */
} Outputs;

static Outputs plan_outputs(const CairnBuild *build, const StructureFormat *format) {
    const Arguments *arguments = build->arguments;
    Arena *arena = arguments->arena;
    const char *source = arguments->operands.items[0];
    const char *folder = cli_value(arguments, "out") ? cli_value(arguments, "out") : path_folder(arena, source);
    Outputs outputs = {
        .arena = arena,
        .refusals = build->refusals,
        .encoder = {.arena = arena, .format = format, .target = build->target},
        .scenes = scenes_of(arena, &build->scopes, cli_value(arguments, "merge") != NULL),
        .lock = cli_value(arguments, "lock") ? cli_value(arguments, "lock") : str_format(arena, "%s.lock", source),
        .lock_is_named = cli_value(arguments, "lock") != NULL,
    };
    outputs.paths = NEW_ARRAY(arena, const char *, outputs.scenes.count);
    for (uint32_t i = 0; i < outputs.scenes.count; i++)
        outputs.paths[i] = path_join(arena, folder, encoder_file_name(&outputs.encoder, &outputs.scenes.items[i]));
    return outputs;
}

/* The path of the structure that would be written to the same file, or NULL. */
static const char *structure_at(const Outputs *outputs, const char *path) {
    const char *identity = fs_identity(outputs->arena, path), *ending = outputs->encoder.format->name;

    /* Finding out which file a path means is slow, and a name with another ending cannot be a structure's. */
    if (!path_has_ending(str_from(identity), ending) && !path_has_ending(path_name(path), ending))
        return NULL;
    for (uint32_t i = 0; i < outputs->scenes.count; i++)
        if (fs_same_file(outputs->arena, identity, outputs->paths[i]))
            return outputs->paths[i];
    return NULL;
}

/* A lockfile is YAML, and may be named as such. */
static bool lock_is_source(const Outputs *outputs, const Sources *sources) {
    Str bytes;
    bool is_lockfile = fs_kind(outputs->lock) == FILE_REGULAR &&
                       system_read(outputs->arena, outputs->lock, SOURCE_SIZE_LIMIT, &bytes) == 0 &&
                       !lockfile_read(outputs->arena, bytes, &(OldLock){0});
    return !is_lockfile && output_is_source(outputs->arena, outputs->lock, sources);
}

static bool refuse_overwriting(const Outputs *outputs, const Sources *sources) {
    const char *over_source = structure_at(outputs, sources->items[0]->path);
    const char *under_lock = structure_at(outputs, outputs->lock);
    if (over_source)
        console_error(STATUS_FAILED, "the structure `%s` would overwrite the source; give another `--out`",
                      over_source);
    else if (under_lock)
        console_error(STATUS_FAILED, "the lockfile `%s` would overwrite `%s`; give another `--lock`", outputs->lock,
                      under_lock);
    return over_source || under_lock || (outputs->lock_is_named && lock_is_source(outputs, sources));
}

/* Lowering counted the places, but a merged site is written with all the air between them. */
static void refuse_vast_sites(const Outputs *outputs) {
    double cells = 0;
    FOR_EACH (const Scene, scene, outputs->scenes)
        cells += MIN(box_volume(scene->size), SCENE_CELL_LIMIT);
    bool vast = cells > OUTPUT_CELL_LIMIT && !outputs->encoder.format->has_regions;
    if (vast)
        diag(outputs->refusals, E_LIMIT, NO_SPAN, "with `--merge`, the sites would have more than %u cells in all",
             OUTPUT_CELL_LIMIT);
}

/* The check stage keeps the names of scopes apart, but a merged site's file is named after the site. */
static bool refuse_shared_name(const Outputs *outputs) {
    Interner seen = {0};
    for (uint32_t i = 0; i < outputs->scenes.count; i++) {
        const char *name = game_name_folded(outputs->arena, str_from(outputs->scenes.items[i].name));
        if (intern(outputs->arena, &seen, str_from(name))->id != i) {
            diag(outputs->refusals, E_OUTPUT_NAME_COLLISION, NO_SPAN,
                 "with `--merge`, two structs or sites would be written to `%s`; "
                 "rename one of them",
                 outputs->paths[i]);
            return true;
        }
    }
    return false;
}

static void warn_of_other_target(Diagnostics *refusals, const OldLock *old, const GameTarget *target) {
    Arena *arena = refusals->arena;
    const char *edition = edition_words[target->edition];
    const char *number = str_format(arena, "%d", target->number);
    bool same_edition = str_is(old->edition, edition);
    if (same_edition && target_labelled(target->edition, old->label) == target && str_is(old->number, number))
        return;
    const char *unit = str_is(old->edition, "bedrock") ? "block version" : "DataVersion";
    const char *before = same_edition ? "" : str_format(arena, "%.*s ", STR_ARG(old->edition));
    const char *after = same_edition ? "" : str_format(arena, "%s ", edition);
    diag(refusals, W_PREVIOUSLY_VERIFIED_TARGET, NO_SPAN, "verified for %s%.*s/%s %.*s, now %s%s/%s.", before,
         STR_ARG(old->label), unit, STR_ARG(old->number), after, target->label, number);
    Buf ids = {.arena = arena};
    FOR_EACH (const Str, id, old->sensitive)
        buf_printf(&ids, "%s%.*s", ids.length ? ", " : "", STR_ARG(*id));
    if (old->sensitive.count)
        diag(refusals, W_SEMANTIC_SENSITIVITY, NO_SPAN, "these members may mean something else now: %s",
             buf_str(&ids).data);
}

static void compare_with_old_lock(const Outputs *outputs) {
    if (fs_kind(outputs->lock) != FILE_REGULAR)
        return;
    Str bytes;
    int error = system_read(outputs->arena, outputs->lock, SOURCE_SIZE_LIMIT, &bytes);
    OldLock old;
    const char *problem =
        error ? read_problem(outputs->arena, error, SOURCE_SIZE_LIMIT) : lockfile_read(outputs->arena, bytes, &old);
    if (problem)
        console_warning("the old lockfile `%s` cannot be used, and is replaced: %s", outputs->lock, problem);
    else if (!error)
        warn_of_other_target(outputs->refusals, &old, outputs->encoder.target);
}

static void write_batch(void *stream, Str bytes) {
    fwrite(bytes.data, 1, bytes.length, stream);
}

/* False, after raising a refusal, if a scene does not fit the format. Failures to write are left in `staging`. */
static bool stage_structures(Outputs *outputs, Staging *staging) {
    Sink out = {.buf.arena = outputs->arena, .drain = write_batch};
    for (uint32_t i = 0; i < outputs->scenes.count; i++) {
        FILE *stream = staging_open(staging, outputs->paths[i]);
        if (!stream)
            break;
        setvbuf(stream, NULL, _IONBF, 0);
        out.context = stream;
        const char *problem = encoder_write(&outputs->encoder, &outputs->scenes.items[i], &out);
        staging_close(staging, stream);
        if (problem) {
            diag(outputs->refusals, E_LIMIT, NO_SPAN, "cannot write `%s`: %s", outputs->paths[i], problem);
            return false;
        }
    }
    return true;
}

/* One note serves for all: the way to load them is the same. */
static void note_long_sides(const Outputs *outputs) {
    enum { STRUCTURE_BLOCK_SIDE = 48 };
    const StructureFormat *format = outputs->encoder.format;
    FOR_EACH (const Scene, scene, outputs->scenes) {
        int64_t side = MAX(scene->size.x, MAX(scene->size.y, scene->size.z));
        if (side <= STRUCTURE_BLOCK_SIDE || format != format_native(format->edition))
            continue;
        cairn_say("note: `%s` has a side of %lld blocks, and a structure block may not take more than %d; load it with "
                  "`%s`, or use `cairn pack`",
                  scene->name, (long long)side, STRUCTURE_BLOCK_SIDE,
                  format->edition == EDITION_JAVA ? "/place template" : "/structure load");
        return;
    }
}

static int write_outputs(const CairnBuild *build, Outputs *outputs) {
    Staging staging = {.arena = outputs->arena};
    if (!stage_structures(outputs, &staging)) {
        staging_abandon(&staging);
        cairn_flush_refusals(build->refusals);
        return STATUS_FAILED;
    }
    Buf text = {.arena = outputs->arena};
    Buf sources = {.arena = text.arena};
    FOR_EACH (Source *const, source, build->module->sources)
        buf_add(&sources, (*source)->saved);
    lockfile_write(buf_str(&sources), cairn_version_of(build->module->buildings->rules), build->target, &build->scopes,
                   &text);
    (outputs->lock_is_named ? output_stage : staging_add)(&staging, outputs->lock, buf_str(&text));
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    staging_sweep(&staging);
    text.length = 0;
    for (uint32_t i = 0; i < outputs->scenes.count; i++)
        buf_printf(&text, "wrote %s\n", outputs->paths[i]);
    buf_printf(&text, "wrote %s\n", outputs->lock);
    console_write(stdout, &text);
    note_long_sides(outputs);
    return STATUS_OK;
}

static int compile(const CairnBuild *build, const StructureFormat *format) {
    if (cairn_refuse_build(build))
        return STATUS_FAILED;
    Outputs outputs = plan_outputs(build, format);
    if (refuse_overwriting(&outputs, &build->module->sources))
        return STATUS_FAILED;
    bool merges = cli_value(build->arguments, "merge") != NULL;
    if (merges && !refuse_shared_name(&outputs))
        refuse_vast_sites(&outputs);
    if (!build->refusals->errors)
        cairn_warn_of_degraded(build);
    if (cairn_flush_refusals(build->refusals))
        return STATUS_FAILED;
    compare_with_old_lock(&outputs);
    cairn_flush_refusals(build->refusals);
    return write_outputs(build, &outputs);
}

static int run(Arguments *arguments) {
    Edition edition = edition_named(cli_value(arguments, "edition"));
    const char *format_name = cli_value(arguments, "structure-format");
    const StructureFormat *format = format_name ? format_named(format_name) : format_native(edition);
    if (format->edition != edition)
        return console_error(STATUS_USAGE, "`--structure-format %s` needs `--edition %s`", format->name,
                             edition_words[format->edition]);
    int status;
    CairnBuild build = cairn_build(arguments, true, &status);
    if (!build.module)
        return status;
    status = compile(&build, format);
    if (status == STATUS_OK)
        cairn_note_old_rules(&build);
    module_free(build.module);
    return status;
}

const Command cairn_command_compile = {
    .name = "compile",
    .operands = "FILE",
    .summary = "Writes a structure file for each struct, place and walkway, and a lockfile.",
    .example = "cairn compile house.crn --edition java --out structures",
    .options =
        (const Option[]){
            {"edition", 0, "java|bedrock", "the Minecraft edition", true},
            TARGET_OPTION,
            {"out", 0, "DIR", "where to write the structures (default: FILE's folder)", false},
            {"lock", 0, "PATH", "where to write the lockfile (default: FILE.lock)", false},
            {"structure-format", 0, "nbt|mcstructure|schem|litematic", "the kind of file (default: the game's own)",
             false},
            {"merge", 0, NULL, "write each site as one file, with its walkways", false},
            LANGUAGE_OPTION,
            {0},
        },
    .run = run,
};
