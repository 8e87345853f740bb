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

static void report_lost(Module *module, const Scope *scope) {
    Diagnostic *error = diag(module->diags, E_PARTIAL_BUILD, scope->span, "`%s` %s", scope_label(module->arena, scope),
                             scope->structure ? "comes out as nothing but air" : "cannot be built");
    diag_note(error, NO_SPAN, "a file is built whole or not at all; mend this, or take it out");
}

static void report_degraded(Module *module, const Scope *scope) {
    FOR_EACH (const GameBlock *const, block, scope->structure->palette) {
        const State *lost = spelling_bedrock_block(*block).dropped;
        if (lost)
            diag(module->diags, W_INTENT_DEGRADED, scope->span, "`%.*s` loses its `%.*s`, which Bedrock cannot record",
                 STR_ARG(block_full_id(*block)), STR_ARG(lost->name));
    }
}

static void lint(Module *module, const CompileOptions *options) {
    const GameTarget *target = target_of(options);
    if (!module->buildings || !target)
        return;
    bool refused = floor_refusing(module->buildings, target) != NULL;
    Arena scratch = {.on_exhausted = module->arena->on_exhausted};
    Scopes scopes = minecraft_lower(&scratch, module, module->diags,
                                    (LowerOptions){target->edition, refused ? NULL : target, true});
    bool explained = module_has_errors(module);
    FOR_EACH (const Scope, scope, scopes) {
        if (scope_is_lost(scope) && !explained)
            report_lost(module, scope);
        else if (scope->structure && target->edition == EDITION_BEDROCK)
            report_degraded(module, scope);
    }
    arena_free(&scratch);
    floor_report(module->buildings, target, module->diags);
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
    Scopes scopes =
        minecraft_lower(module->arena, module, module->diags, (LowerOptions){target->edition, target, true});
    Scenes scenes = minecraft_scenes(module->arena, &scopes, false);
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
