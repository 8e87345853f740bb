/* Buildings are lowered to blocks when they are checked, since many of their mistakes show only then. */
#include "backends/index/rows.h"
#include "backends/minecraft/floors.h"
#include "backends/minecraft/formats/encoder.h"
#include "backends/minecraft/lower.h"
#include "backends/minecraft/materials/spelling.h"
#include "tools/driver/driver.h"

/* NULL if the options name none. */
static const GameTarget *target_of(const CompileOptions *options) {
    return target_named(options->edition ? edition_named(options->edition) : EDITION_JAVA, options->target);
}

static void report_lost(Diagnostics *diags, const Scope *scope) {
    Diagnostic *error = diag(diags, E_PARTIAL_BUILD, scope->span, "`%s` %s", scope_label(diags->arena, scope),
                             scope->structure ? "comes out as nothing but air" : "cannot be built");
    diag_note(error, NO_SPAN, "a file is built whole or not at all; mend this, or take it out");
}

static void report_degraded(Diagnostics *diags, const Scope *scope) {
    FOR_EACH (const GameBlock *const, block, scope->structure->palette) {
        const State *lost = spelling_bedrock_block(*block).dropped;
        if (lost)
            diag(diags, W_INTENT_DEGRADED, scope->span, "`%.*s` loses its `%.*s`, which Bedrock cannot record",
                 STR_ARG(block_full_id(*block)), STR_ARG(lost->name));
    }
}

/* Lowers on `arena`, and reports all that would keep the target from being built. */
static Scopes try_target(Arena *arena, Module *module, const GameTarget *target, Diagnostics *diags) {
    bool refused = floor_refusing(module->buildings, target) != NULL;
    Scopes scopes =
        minecraft_lower(arena, module, diags, (LowerOptions){target->edition, refused ? NULL : target, true});
    bool explained = diags->errors > 0;
    FOR_EACH (const Scope, scope, scopes) {
        if (scope_is_lost(scope) && !explained)
            report_lost(diags, scope);
        else if (scope->structure && module->buildings->edition == EDITION_BEDROCK)
            report_degraded(diags, scope);
    }
    floor_report(module->buildings, target, diags);
    return scopes;
}

/* The findings for a target, kept apart from the module's. Their `errors` include the module's. */
static Diagnostics findings_for(Module *module, const GameTarget *target) {
    Diagnostics findings = {.arena = module->arena, .sources = &module->sources, .errors = module->diags->errors};
    Arena scratch = {.on_exhausted = module->arena->on_exhausted};
    try_target(&scratch, module, target, &findings);
    arena_free(&scratch);
    return findings;
}

static bool has_code(const Diagnostics *diags, DiagCode code) {
    FOR_EACH (Diagnostic *const, it, diags->list)
        if ((*it)->code == code)
            return true;
    return false;
}

/* With no edition, a file is in order if any target can be built, newest first. Otherwise it gets Java's findings. */
static Diagnostics findings_for_any(Module *module) {
    Diagnostics usual = findings_for(module, target_latest(EDITION_JAVA));
    if (usual.errors == module->diags->errors || has_code(&usual, E_LIMIT))
        return usual;
    for (size_t age = TARGETS_PER_EDITION; age-- > 0;) {
        for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
            const GameTarget *target = &game_targets[edition][age];
            Diagnostics other = target == target_latest(EDITION_JAVA) ? usual : findings_for(module, target);
            if (other.errors == module->diags->errors)
                return other;
        }
    }
    return usual;
}

static void keep_scopes(Module *module, const GameTarget *target) {
    Scopes scopes = try_target(module->arena, module, target, module->diags);
    module->buildings->lowered = arena_copy(module->arena, &scopes, sizeof scopes);
}

static void lint(Module *module, const CompileOptions *options) {
    const GameTarget *target = target_of(options);
    if (!module->buildings || !target)
        return;
    if (options->will_emit) {
        keep_scopes(module, target);
        return;
    }
    Diagnostics findings =
        module->buildings->edition == NO_EDITION ? findings_for_any(module) : findings_for(module, target);
    FOR_EACH (Diagnostic *const, it, findings.list)
        VEC_PUSH(module->arena, &module->diags->list, *it);
    module->diags->errors = findings.errors;
}

static Str block_rows(Arena *arena, const char *path, const Structure *structure) {
    Buf rows = {.arena = arena};
    const uint64_t *counts = structure_count(arena, structure);
    for (uint32_t i = 1; i < structure->palette.count; i++)
        index_row(&rows, INDEX_BLOCKS, "sth", path, block_full_id(structure->palette.items[i]), counts[i]);
    return buf_str(&rows);
}

static void emit(Module *module, const CompileOptions *options, Artefacts *artefacts) {
    const GameTarget *target = target_of(options);
    if (!module->buildings || !target)
        return;
    if (!module->buildings->lowered)
        keep_scopes(module, target);
    Scenes scenes = minecraft_scenes(module->arena, module->buildings->lowered, false);
    Encoder encoder = {.arena = module->arena, .format = format_native(target->edition), .target = target};
    FOR_EACH (const Scene, scene, scenes) {
        Sink file = {.buf.arena = module->arena};
        const char *problem = encoder_write(&encoder, scene, &file);
        if (problem)
            diag(module->diags, E_LIMIT, scene->scopes.items[0]->span, "%s", problem);
        const char *path = str_format(module->arena, "%s/%s", module->name, encoder_file_name(&encoder, scene));
        VEC_PUSH(
            module->arena, artefacts,
            (Artefact){path, buf_str(&file.buf), block_rows(module->arena, path, scene->scopes.items[0]->structure)});
    }
}

const Pass pass_minecraft = {.lint = lint, .emit = emit};
