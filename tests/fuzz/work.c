#include "tests/fuzz/work.h"

#include "platform/files.h"
#include "simulation/routes/run.h"
#include "simulation/scenario/session.h"
#include "support/files/file_set.h"
#include "tests/fuzz/targets.h"

static const char PAGE[] =
    "*pier\ncoins = 2\n@bg pier\n@ch mio calm C\n#mio\nThe last ferry.@l\n"
    "choice {\n\"Board\" {\ncoins -= 1\n@call bell.ksc\n}\n\"Stay\" {\n@jump pier\n}\n}\n*ashore\nAshore.\n";
static const char SCRIPT[] = "rings = 3\n#mio\nIt rang {rings} times.\n#\n";

/* Hands the units of the work, with one more file in it, to `use`. */
static void with_work(const char *path, Str bytes, void (*use)(Arena *, Units, const CompileOptions *, Str)) {
    Arena arena = {0};
    MemoryFile files[] = {
        {"ferry/scenario/1.ks", str_from(PAGE)}, {"ferry/scenario/bell.ksc", str_from(SCRIPT)}, {path, bytes}};
    FileSet set = file_set_of(files, COUNT_OF(files));
    set.host.clock = system_host.clock;
    CompileOptions options = compile_options(&set.host, &all_passes);
    Inputs inputs = {0};
    if (driver_find(&arena, &set.host, &(PathList){(const char *[]){"."}, 1, 1}, &inputs))
        abort();
    use(&arena, driver_plan(&arena, &inputs, &options), &options, bytes);
    arena_free(&arena);
}

static void build(Arena *arena, Units units, const CompileOptions *options, Str bytes) {
    (void)arena, (void)bytes;
    Compilation compilation = driver_compile(units.items, options);
    fuzz_use_compilation(&compilation);
}

void fuzz_table(Str bytes) {
    with_work("ferry/lines/ja.csv", bytes, build);
}

void fuzz_assets(Str bytes) {
    with_work("ferry/assets.json", bytes, build);
    with_work("ferry/characters.json", bytes, build);
}

static void run_route_test(Arena *arena, Units units, const CompileOptions *options, Str text) {
    TestedStories stories = tested_stories(arena, units, options);
    Module *module = scenario_module_new(arena, "fuzz", options->host);
    const Source *source = module_add_text(module, "fuzz.scenario", text);
    if (!module_has_errors(module) && route_is_test(source->text)) {
        RouteScript script = route_parse(module, source);
        if (route_check(module, &stories, &script))
            route_run(module, &script);
    }
    fuzz_print_diagnostics(module);
    module_free(module);
    tested_stories_free(&stories);
}

void fuzz_route_test(Str text) {
    with_work("ferry/tests/fuzz.txt", text, run_route_test);
}
