#include "backends/minecraft/formats/pack.h"
#include "support/files/path.h"
#include "tools/cairn/show.h"
#include "tools/common/output.h"

static int write_pack(const CairnBuild *build, const Scenes *scenes) {
    Arena *arena = build->arguments->arena;
    const char *path = cli_value(build->arguments, "out");
    if (output_is_source(arena, path, &build->module->sources))
        return STATUS_USAGE;
    if (!scenes->count)
        return console_error(STATUS_FAILED, "there is nothing to pack: the file has no `struct` and no `place`");
    const Scene *scene = cairn_main_scene(scenes);
    GamePack pack;
    const char *problem = pack_scene(arena, scene, build->target, &pack);
    if (problem)
        return console_error(STATUS_FAILED, "cannot pack `%s`: %s", scene->name, problem);
    cairn_warn_of_degraded(build);
    cairn_flush_refusals(build->refusals);
    Staging staging = {.arena = arena};
    output_stage(&staging, path, pack.archive);
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    if (scenes->count > 1)
        cairn_say("note: this packs `%s`, one of %u structs and sites; `--only NAME` picks another", scene->name,
                  scenes->count);
    Buf out = {.arena = arena};
    buf_printf(&out, "wrote %s\n%s, then type: %s\n", path,
               build->edition == EDITION_JAVA ? "put it in the world's `datapacks` folder, open the world"
                                              : "open it, turn the behaviour pack on in the world's settings",
               pack.command);
    console_write(stdout, &out);
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    Edition edition = edition_named(cli_value(arguments, "edition"));
    if (!path_has_ending(str_from(cli_value(arguments, "out")), pack_ending(edition)))
        return console_error(STATUS_USAGE, "the name of a %s pack must end in `%s`", edition_titles[edition],
                             pack_ending(edition));
    int status;
    CairnBuild build = cairn_build(arguments, true, &status);
    if (!build.module)
        return status;
    status = cairn_refuse_build(&build) ? STATUS_FAILED : cairn_show_scenes(&build, write_pack);
    if (status == STATUS_OK)
        cairn_note_old_rules(&build);
    module_free(build.module);
    return status;
}

const Command cairn_command_pack = {
    .name = "pack",
    .operands = "FILE",
    .summary = "Writes a data pack or behaviour pack that builds a struct or a site with one command.",
    .example = "cairn pack hamlet.crn --edition java -o hamlet.zip",
    .options =
        (const Option[]){
            {"edition", 0, "java|bedrock", "the Minecraft edition", true},
            TARGET_OPTION,
            {"only", 0, "NAME", "the struct or site to pack (default: the first site, or struct)", false},
            {"out", 'o', "PACK", "the file to write: a .zip for Java, a .mcpack for Bedrock", true},
            LANGUAGE_OPTION,
            {0},
        },
    .run = run,
};
