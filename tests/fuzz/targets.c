#include "tests/fuzz/targets.h"

#include "backends/bytecode/bytecode.h"
#include "backends/index/rows.h"
#include "backends/minecraft/decompile/decompile.h"
#include "backends/minecraft/encoding/gzip.h"
#include "compiler/driver.h"
#include "compiler/image.h"
#include "ir/diag/report.h"
#include "ir/print.h"
#include "platform/files.h"
#include "runtime/codexrt.h"
#include "runtime/image/dump.h"
#include "runtime/image/load.h"
#include "simulation/scenario/runner.h"
#include "simulation/scenario/session.h"
#include "support/files/file_set.h"
#include "support/seal.h"
#include "support/wire.h"
#include "tests/fuzz/server.h"
#include "tests/fuzz/work.h"

static const char *const STORED_WORLDS[] = {"tests/stored/1/world.cxb", "tests/stored/2/built/world.cxb"};
static const char *const STORED_STORIES[] = {"tests/stored/1/story.cxb", "tests/stored/2/story.cxb"};
static const char *const EXAMPLE_WORLD = "examples/world";

enum { MOST_EVENTS = 200, MOST_OBJECTS = 12, MOST_TICKS = 20 };

/* ---- Running what was loaded ---- */

static void play_story(CodexStory *story) {
    for (int i = 0; story && i < MOST_EVENTS; i++) {
        const CodexEvent *event = codex_story_next(story);
        const void *bytes;
        size_t size;
        if (event->kind == CODEX_EVENT_END || event->kind == CODEX_EVENT_ERROR)
            break;
        if (event->kind == CODEX_EVENT_CHOICE) {
            size_t last = event->option_count - 1;
            codex_story_snapshot(story, &bytes, &size);
            codex_story_choose(story, MIN((size_t)i % 3, last));
        }
        codex_story_battle(story, i % 2);
    }
    if (story)
        codex_story_json(story, CODEX_GLOBALS);
    codex_story_free(story);
}

static void play_world(CodexWorld *world) {
    CodexId root = codex_root(world);
    for (CodexId object = 1; object <= MOST_OBJECTS; object++) {
        CodexActions actions;
        CodexExplanation explanation;
        const char *property = codex_property_name(world, object, 0);
        if (property)
            codex_explain(world, object, property, &explanation);
        if (codex_list_actions(world, root, object, &actions) == CODEX_OK && actions.count)
            codex_do(world, root, object, actions.items[0].name);
        codex_drag(world, root, object, object + 1, 2);
        codex_put(world, root, object, object - 1, NULL);
    }
    const void *bytes;
    size_t size;
    codex_advance_ticks(world, MOST_TICKS);
    codex_snapshot(world, &bytes, &size);
}

static CodexWorld *new_world(const CodexImage *image) {
    return codex_world_create(image, &(CodexOptions){.tick_limit = MOST_TICKS});
}

/* False if the loader refuses it. */
static bool run_image(Str bytes) {
    Arena arena = {0};
    Image tables;
    CodexImage *image = image_load(&arena, bytes, &tables) ? NULL : codex_image_load(bytes.data, bytes.length, NULL);
    CodexWorld *world = image ? new_world(image) : NULL;
    if (world && codex_start(world) == CODEX_OK) {
        for (uint32_t i = 0; i < MIN(tables.types.count, (uint32_t)MOST_OBJECTS); i++)
            codex_spawn(world, image_string(&tables, tables.types.items[i].name).data, 1 + i / 4, NULL, NULL);
        play_world(world);
    }
    if (image) {
        image_dump(&tables, IMAGE_VERSION, &(Buf){.arena = &arena});
        play_story(codex_story_create(image, 0));
    }
    bool loaded = image != NULL;
    codex_world_free(world);
    codex_image_free(image);
    arena_free(&arena);
    return loaded;
}

/* ---- Front ends ---- */

/* The module reads nothing more once it is compiled, so its host need not outlive this. */
static Compilation compile(const char *path, Str text, bool as_draft) {
    Input input = {path, path, path, true};
    Unit unit = {.front_end = driver_front_end_for(path), .name = "fuzz", .inputs = {&input, 1, 1}};
    FileSet files = file_set_of(&(MemoryFile){path, text}, 1);
    files.host.clock = system_host.clock;
    CompileOptions options = compile_options(&files.host, &all_passes);
    options.skip_lints = as_draft;
    options.max_seconds = 0.2;
    options.buildings = building_options(NULL, NULL, true);
    Compilation compilation = driver_compile(&unit, &options);
    compilation.module->host = &no_files.host;
    return compilation;
}

void fuzz_print_diagnostics(Module *module) {
    Report report = {.arena = module->arena};
    Buf out = {.arena = module->arena};
    report_add(&report, module->diags);
    report_sort(&report);
    report_text(&report, (TextStyle){.cap = 20}, &out);
    report_json(&report, &(Json){.out = &out});
    FOR_EACH (Diagnostic *, diagnostic, module->diags->list)
        if ((*diagnostic)->code == E_INTERNAL)
            abort();
}

void fuzz_use_compilation(Compilation *compilation) {
    Module *module = compilation->module;
    if (!module_has_errors(module)) {
        Buf out = {.arena = module->arena};
        ir_print(module, &out);
        index_module(module, &out);
        driver_emit(compilation);
        FOR_EACH (const Artefact, artefact, compilation->artefacts)
            if (str_ends_with(str_from(artefact->path), ".cxb") && !run_image(artefact->bytes))
                abort();
    }
    fuzz_print_diagnostics(module);
    module_free(module);
}

static void fuzz_source(const char *path, Str text, bool as_draft) {
    Compilation compilation = compile(path, text, as_draft);
    fuzz_use_compilation(&compilation);
}

static void fuzz_worldcodex(Str text) {
    fuzz_source("fuzz.yaml", text, false);
}

static void fuzz_lattice(Str text) {
    fuzz_source("fuzz.lattice", text, false);
}

static void fuzz_cairn(Str text) {
    fuzz_source("fuzz.crn", text, false);
}

static void fuzz_ks(Str text) {
    fuzz_source("fuzz.ks", text, false);
}

static void fuzz_ksc(Str text) {
    fuzz_source("fuzz.ksc", text, text.length % 2);
}

/* ---- Stored bytes ---- */

/* A copy with a good checksum, so that the fuzzer gets past it. Images and snapshots keep theirs in the same place. */
static Str mend(Arena *arena, Str bytes, bool has_size) {
    char *file = arena_copy(arena, bytes.data, bytes.length);
    if (bytes.length >= IMAGE_SECTIONS_AT) {
        if (has_size)
            wire_set_fixed(file + IMAGE_SIZE_AT, bytes.length, 4);
        seal_finish(file, bytes.length);
    }
    return (Str){file, bytes.length};
}

static void fuzz_image(Str bytes) {
    Arena arena = {0};
    run_image(mend(&arena, bytes, true));
    arena_free(&arena);
}

/* One of tests/stored/, which lasts as long as the process. */
static const CodexImage *stored_image(CodexImage **kept, const char *path) {
    Arena arena = {0};
    Str bytes;
    if (!*kept && system_read(&arena, path, IMAGE_SIZE_LIMIT, &bytes) == 0)
        *kept = codex_image_load(bytes.data, bytes.length, NULL);
    arena_free(&arena);
    if (!*kept)
        abort();
    return *kept;
}

/* The example game, which has terrain and recipes. It too lasts as long as the process. */
static const Content *example_world(void) {
    static Arena arena;
    static Content content;
    if (content.runtime)
        return &content;
    Inputs inputs = {0};
    if (driver_find(&arena, &system_host, &(PathList){(const char *[]){EXAMPLE_WORLD}, 1, 1}, &inputs))
        abort();
    CompileOptions options = compile_options(&system_host, &all_passes);
    Compilation compilation = driver_compile(driver_plan(&arena, &inputs, &options).items, &options);
    Module *module = compilation.module;
    driver_transform(&compilation);
    Buf image = {.arena = module->arena};
    compilation_write_image(&compilation, (BytecodeOptions){0}, &image);
    if (content_open(&content, &arena, &system_host, buf_str(&image)))
        abort();
    module_free(module);
    return &content;
}

static void restore_world(const CodexImage *image, Str bytes) {
    CodexWorld *world = new_world(image);
    if (codex_restore(world, bytes.data, bytes.length) == CODEX_OK)
        play_world(world);
    codex_world_free(world);
}

static void fuzz_snapshot(Str bytes) {
    static CodexImage *worlds[COUNT_OF(STORED_WORLDS)], *stories[COUNT_OF(STORED_STORIES)];
    Arena arena = {0};
    bytes = mend(&arena, bytes, false);
    restore_world(example_world()->runtime, bytes);
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        restore_world(stored_image(&worlds[i], STORED_WORLDS[i]), bytes);
    for (size_t i = 0; i < COUNT_OF(stories); i++)
        play_story(codex_story_restore(stored_image(&stories[i], STORED_STORIES[i]), bytes.data, bytes.length, NULL));
    arena_free(&arena);
}

/* ---- Scenarios ---- */

/* Unlike a test, it goes on after a line fails, as the prompt does. */
static void run_scenario(Module *module, const Script *script) {
    Session session;
    bool open = !session_open(&session, example_world(), (SessionOptions){.seed = 1, .keep_changes = true}).code;
    Runner runner = {.session = &session, .script = script};
    for (LineRun step; open && runner.lines_run < RUNNER_LINE_LIMIT && runner_step(&runner, &step);
         runner.stopped = false) {
        if (step.verdict.code)
            session_report(&session, module, step.line->span, step.verdict);
    }
    session_close(&session);
}

static void fuzz_scenario(Str text) {
    Module *module = scenario_module_new(&(Arena){0}, "fuzz", &system_host);
    Script script = scenario_read(module, example_world(), module_add_text(module, "fuzz.scenario", text));
    if (!module_has_errors(module))
        run_scenario(module, &script);
    fuzz_print_diagnostics(module);
    module_free(module);
}

/* ---- The game's files ---- */

/* The bytes are the inside of a compound, on a line that is otherwise right. */
static void fuzz_snbt(Str bytes) {
    Arena arena = {0};
    Buf source = {.arena = &arena};
    buf_puts(&source, "struct a size=3x3\n  @edition java\n    spawn type=cat at=1,0,1 nbt={");
    buf_add(&source, bytes);
    buf_puts(&source, "}\n");
    fuzz_cairn(buf_str(&source));
    arena_free(&arena);
}

/* Whatever the bytes, they must unpack to themselves. The first gives the size of a record. */
static void fuzz_gzip(Str bytes) {
    Arena arena = {0};
    Sink packed = {.buf.arena = &arena}, *plain = gzip_open(&arena, &packed);
    sink_expect_records(plain, bytes.length ? 5 + (uint8_t)*bytes.data : 0);
    buf_add(&plain->buf, bytes);
    gzip_close(plain);
    Str unpacked = buf_str(&packed.buf);
    if (!gzip_unpack(&arena, &unpacked, bytes.length) || !str_equal(unpacked, bytes))
        abort();
    arena_free(&arena);
}

/* The bytes need not be in gzip, so the fuzzer gets past that. */
static void fuzz_structure(Str bytes) {
    const StructureFormat *formats[] = {&format_java, &format_sponge, &format_litematic, &format_bedrock};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Arena arena = {0};
        StoredFile file;
        if (!stored_read(&arena, formats[i], bytes, &file)) {
            Draft draft = draft_of(&arena, &file, STR("fuzz"));
            draft_write(&draft, &(Buf){.arena = &arena});
        }
        arena_free(&arena);
    }
}

static void fuzz_install(Str bytes) {
    Arena arena = {0};
    if (!stored_world_is_bedrock(bytes))
        stored_world_version(&arena, bytes, &(int32_t){0});
    stored_structure_version(&arena, bytes, &(int32_t){0});
    arena_free(&arena);
}

const FuzzTarget fuzz_targets[] = {
    {"worldcodex", fuzz_worldcodex},
    {"lattice", fuzz_lattice},
    {"cairn", fuzz_cairn},
    {"ks", fuzz_ks},
    {"ksc", fuzz_ksc},
    {"scenario", fuzz_scenario},
    {"route", fuzz_route_test},
    {"table", fuzz_table},
    {"assets", fuzz_assets},
    {"image", fuzz_image},
    {"snapshot", fuzz_snapshot},
    {"structure", fuzz_structure},
    {"level", fuzz_install},
    {"snbt", fuzz_snbt},
    {"gzip", fuzz_gzip},
    {"lsp", fuzz_messages},
    {"editor", fuzz_editing},
    {0},
};
