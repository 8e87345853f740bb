#include "tests/fuzz/targets.h"

#include "backends/index/rows.h"
#include "backends/minecraft/decompile/decompile.h"
#include "backends/minecraft/encoding/gzip.h"
#include "backends/minecraft/formats/lockfile.h"
#include "compiler/driver.h"
#include "ir/diag/report.h"
#include "ir/print.h"
#include "platform/files.h"
#include "simulation/scenario/runner.h"
#include "simulation/scenario/session.h"
#include "support/files/file_set.h"
#include "tests/fuzz/console.h"
#include "tests/fuzz/server.h"
#include "tests/fuzz/stored.h"
#include "tests/fuzz/work.h"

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

bool fuzz_finish(Module *module) {
    Report report = {.arena = module->arena};
    Buf out = {.arena = module->arena};
    report_add(&report, module->diags);
    report_sort(&report);
    report_text(&report, (TextStyle){.cap = 20}, &out);
    report_json(&report, &(Json){.out = &out});
    FOR_EACH (Diagnostic *, diagnostic, module->diags->list)
        if ((*diagnostic)->code == E_INTERNAL)
            abort();
    bool accepted = !module_has_errors(module);
    module_free(module);
    return accepted;
}

bool fuzz_use_compilation(Compilation *compilation) {
    Module *module = compilation->module;
    if (!module_has_errors(module)) {
        Buf out = {.arena = module->arena};
        ir_print(module, &out);
        index_module(module, &out);
        driver_emit(compilation);
        FOR_EACH (const Artefact, artefact, compilation->artefacts)
            if (str_ends_with(str_from(artefact->path), ".cxb") && !fuzz_run_image(artefact->bytes))
                abort();
    }
    return fuzz_finish(module);
}

static bool fuzz_source(const char *path, Str text, bool as_draft) {
    Compilation compilation = compile(path, text, as_draft);
    return fuzz_use_compilation(&compilation);
}

static bool fuzz_worldcodex(Str text) {
    return fuzz_source("fuzz.yaml", text, false);
}

static bool fuzz_lattice(Str text) {
    return fuzz_source("fuzz.lattice", text, false);
}

static bool fuzz_cairn(Str text) {
    return fuzz_source("fuzz.crn", text, false);
}

static bool fuzz_ks(Str text) {
    return fuzz_source("fuzz.ks", text, false);
}

static bool fuzz_ksc(Str text) {
    return fuzz_source("fuzz.ksc", text, text.length % 2);
}

/* ---- Scenarios ---- */

/* Unlike a test, it goes on after a line fails, as the prompt does. */
static void run_scenario(Module *module, const Script *script) {
    Session session;
    bool open = !session_open(&session, fuzz_example_world(), (SessionOptions){.seed = 1, .keep_changes = true}).code;
    Runner runner = {.session = &session, .script = script};
    for (LineRun step; open && runner.lines_run < RUNNER_LINE_LIMIT && runner_step(&runner, &step);
         runner.stopped = false) {
        if (step.verdict.code)
            session_report(&session, module, step.line->span, step.verdict);
    }
    session_close(&session);
}

static bool fuzz_scenario(Str text) {
    Module *module = scenario_module_new(&(Arena){0}, "fuzz", &system_host);
    Script script = scenario_read(module, fuzz_example_world(), module_add_text(module, "fuzz.scenario", text));
    if (!module_has_errors(module))
        run_scenario(module, &script);
    return fuzz_finish(module);
}

/* ---- The game's files ---- */

/* The bytes are the inside of a compound, on a line that is otherwise right. */
static bool fuzz_snbt(Str bytes) {
    Arena arena = {0};
    Buf source = {.arena = &arena};
    buf_puts(&source, "struct a size=3x3\n  @edition java\n    spawn type=cat at=1,0,1 nbt={");
    buf_add(&source, bytes);
    buf_puts(&source, "}\n");
    bool accepted = fuzz_cairn(buf_str(&source));
    arena_free(&arena);
    return accepted;
}

/* Each eight bytes give the fields that start a run of records, and the last few are added as they are. All must unpack
 * again. */
static bool fuzz_gzip(Str bytes) {
    static const RecordLayout layout = {{"ab\0\0\0\0c\0\0\0\0", 11}, 2, {2, 7}};
    Arena arena = {0};
    uint32_t values[2];
    Sink packed = {.buf.arena = &arena}, expected = packed, *plain = gzip_open(&arena, &packed);
    Records *lists[] = {gzip_open_records(plain, layout, bytes.length), records_open_plain(&arena, layout, &expected)};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        size_t at = 0;
        for (; at + sizeof values <= bytes.length; at += sizeof values)
            records_add_run(lists[i], memcpy(values, bytes.data + at, sizeof values), at / 8 % 2,
                            1 + (uint8_t)bytes.data[at] % 8);
        if (at < bytes.length)
            records_add_bytes(lists[i], str_slice(bytes, at, bytes.length));
        records_close(lists[i]);
    }
    gzip_close(plain);
    Str unpacked = buf_str(&packed.buf);
    if (!gzip_unpack(&arena, &unpacked, expected.buf.length) || !str_equal(unpacked, buf_str(&expected.buf)))
        abort();
    arena_free(&arena);
    return true;
}

/* The bytes need not be in gzip, so the fuzzer gets past that. */
static bool fuzz_structure(Str bytes) {
    const StructureFormat *formats[] = {&format_java, &format_sponge, &format_litematic, &format_bedrock};
    bool accepted = false;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Arena arena = {0};
        StoredFile file;
        if (!stored_read(&arena, formats[i], bytes, &file)) {
            accepted = true;
            Draft draft = draft_of(&arena, &file, STR("fuzz"));
            draft_write(&draft, &(Buf){.arena = &arena});
        }
        arena_free(&arena);
    }
    return accepted;
}

/* `cairn install` reads the version of a world's `level.dat`, and of each structure. */
static bool fuzz_level(Str bytes) {
    Arena arena = {0};
    bool accepted = stored_world_is_bedrock(bytes) || !stored_world_version(&arena, bytes, &(int32_t){0});
    accepted |= !stored_structure_version(&arena, bytes, &(int32_t){0});
    arena_free(&arena);
    return accepted;
}

static bool fuzz_lockfile(Str bytes) {
    Arena arena = {0};
    bool accepted = !lockfile_read(&arena, bytes, &(OldLock){0});
    arena_free(&arena);
    return accepted;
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
    {"manifest", fuzz_manifest},
    {"ignore", fuzz_ignore},
    {"locale", fuzz_locale},
    {"image", fuzz_image},
    {"snapshot", fuzz_snapshot},
    {"save", fuzz_save},
    {"persist", fuzz_persistent},
    {"database", fuzz_save_database},
    {"index", fuzz_index},
    {"structure", fuzz_structure},
    {"level", fuzz_level},
    {"lockfile", fuzz_lockfile},
    {"snbt", fuzz_snbt},
    {"gzip", fuzz_gzip},
    {"debugger", fuzz_debugger},
    {"framing", fuzz_framing},
    {"lsp", fuzz_messages},
    {"editor", fuzz_editing},
    {0},
};
