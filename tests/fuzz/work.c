#include "tests/fuzz/work.h"

#include "compiler/ignore.h"
#include "platform/files.h"
#include "simulation/routes/run.h"
#include "simulation/scenario/session.h"
#include "support/files/file_set.h"
#include "tests/fuzz/targets.h"

static const char PAGE[] =
    "*pier\ncoins = 2\n@bg pier\n@ch mio calm C\n#mio\nThe last ferry.@l\n"
    "choice {\n\"Board\" {\ncoins -= 1\n@call bell.ksc\n}\n\"Stay\" {\n@jump pier\n}\n}\n*ashore\nAshore.\n";
static const char SCRIPT[] = "rings = 3\n#mio\nIt rang {rings} times.\n#\n";
static const char WORLD[] =
    "object_defs:\n  jar:\n    tags: [vessel]\n    slots: {inside: {}}\n    props: {cracks: {value: 0, stages: [{name: "
    "sound}]}}\n"
    "    interactions: {smash: {trigger: menu, signal: crash, destroy: {subject: self, reason: smashed}}}\n";

typedef bool TreeUse(Arena *arena, Units units, const CompileOptions *options, Str bytes);

/* Hands the units of a tree to `use`, with the bytes of its last file. */
static bool with_tree(MemoryFile *files, size_t count, TreeUse *use) {
    Arena arena = {0};
    Str bytes = files[count - 1].bytes;
    FileSet set = file_set_of(files, count);
    set.host.clock = system_host.clock;
    CompileOptions options = compile_options(&set.host, &all_passes);
    Inputs inputs = {0};
    bool accepted = !driver_find(&arena, &set.host, &(PathList){(const char *[]){"."}, 1, 1}, &inputs) &&
                    use(&arena, driver_plan(&arena, &inputs, &options), &options, bytes);
    arena_free(&arena);
    return accepted;
}

static bool with_work(const char *path, Str bytes, TreeUse *use) {
    MemoryFile files[] = {
        {"ferry/scenario/1.ks", str_from(PAGE)}, {"ferry/scenario/bell.ksc", str_from(SCRIPT)}, {path, bytes}};
    return with_tree(files, COUNT_OF(files), use);
}

static bool build(Arena *arena, Units units, const CompileOptions *options, Str bytes) {
    (void)arena, (void)bytes;
    bool accepted = units.count > 0;
    FOR_EACH (Unit, unit, units) {
        Compilation compilation = driver_compile(unit, options);
        accepted &= fuzz_use_compilation(&compilation);
    }
    return accepted;
}

bool fuzz_table(Str bytes) {
    return with_work("ferry/lines/ja.csv", bytes, build);
}

bool fuzz_assets(Str bytes) {
    bool accepted = with_work("ferry/assets.json", bytes, build);
    return with_work("ferry/characters.json", bytes, build) || accepted;
}

bool fuzz_ignore(Str bytes) {
    return with_work(IGNORE_FILE, bytes, build);
}

bool fuzz_manifest(Str bytes) {
    MemoryFile files[] = {{"well/dawn/1.ks", STR("Dawn.@p\n")},
                          {"well/dusk/1.json", bytes},
                          {"well/dusk/1.ks", STR("Dusk.@p\n")},
                          {"well/work.json", bytes}};
    return with_tree(files, COUNT_OF(files), build);
}

bool fuzz_locale(Str bytes) {
    MemoryFile files[] = {{"cove/world.yaml", str_from(WORLD)}, {"cove/locale/en.yaml", bytes}};
    return with_tree(files, COUNT_OF(files), build);
}

static bool run_route_test(Arena *arena, Units units, const CompileOptions *options, Str text) {
    TestedStories stories = tested_stories(arena, units, options);
    Module *module = scenario_module_new(arena, "fuzz", options->host);
    const Source *source = module_add_text(module, "fuzz.scenario", text);
    bool is_test = !module_has_errors(module) && route_is_test(source->text);
    if (is_test) {
        RouteScript script = route_parse(module, source);
        if (route_check(module, &stories, &script))
            route_run(module, &script);
    }
    bool accepted = fuzz_finish(module) && is_test;
    tested_stories_free(&stories);
    return accepted;
}

bool fuzz_route_test(Str text) {
    return with_work("ferry/tests/fuzz.txt", text, run_route_test);
}
