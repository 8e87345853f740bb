#include "passes/voxels/voxels.h"
#include "compiler/driver.h"
#include "lint/buildings/assertions.h"
#include "lint/buildings/buildable.h"
#include "lint/buildings/loading.h"
#include "lint/buildings/min_version.h"

static Scopes build(Arena *arena, Module *module, const BuildingOptions *options, Diagnostics *diags) {
    const GameTarget *target = options->target;
    bool ruled_out = target && options->heed_min_version && min_version_refusing(module->buildings, target);
    VoxelOptions wanted = {.edition = options->edition,
                           .target = ruled_out ? NULL : target,
                           .suppress_follow_on = !options->follow_on_warnings,
                           .keep_owners = options->keep_owners,
                           .omit_circuits = options->omit_circuits};
    Scopes scopes = voxels_build(arena, module, diags, wanted);
    lint_laid_assertions(&scopes, diags);
    if (wanted.target)
        lint_loading(module->buildings, &scopes, target, diags);
    if (target && options->report_unbuildable)
        lint_buildable(module->buildings, &scopes, target, diags);
    return scopes;
}

/* Builds only to see what is wrong. The findings are kept apart from the module's, but their `errors` include those. */
static Diagnostics findings_for(Module *module, const BuildingOptions *options) {
    Diagnostics findings = {.arena = module->arena, .sources = &module->sources, .errors = module->diags->errors};
    Arena scratch = arena_child(module->arena);
    build(&scratch, module, options, &findings);
    arena_free(&scratch);
    return findings;
}

static Diagnostics findings_for_target(Module *module, BuildingOptions options, const GameTarget *target) {
    options.edition = target->edition;
    options.target = target;
    return findings_for(module, &options);
}

static bool has_code(const Diagnostics *diags, DiagCode code) {
    FOR_EACH (Diagnostic *const, it, diags->list)
        if ((*it)->code == code)
            return true;
    return false;
}

/* Tries the targets from the newest, and takes the first that can be built. If none can, Java's findings stand. */
static Diagnostics findings_for_any(Module *module, BuildingOptions options) {
    bool later = module->buildings->rules == RULES_LATER;
    const GameTarget *first = target_newest(EDITION_JAVA, later);
    Diagnostics usual = findings_for_target(module, options, first);
    if (usual.errors == module->diags->errors || has_code(&usual, E_LIMIT) || has_code(&usual, E_ROUTE_CONGESTION))
        return usual;
    for (size_t age = targets_counted(later); age-- > 0;) {
        for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
            const GameTarget *target = &game_targets[edition][age];
            Diagnostics other = target == first ? usual : findings_for_target(module, options, target);
            if (other.errors == module->diags->errors)
                return other;
        }
    }
    return usual;
}

void pass_voxels(Compilation *compilation) {
    Module *module = compilation->module;
    BuildingOptions *wanted = &compilation->options.buildings;
    if (!module->buildings || (wanted->lower_only_later && module->buildings->rules == RULES_OLD))
        return;
    if (wanted->target && wanted->target_is_latest)
        wanted->target = target_newest(wanted->target->edition, module->buildings->rules == RULES_LATER);
    BuildingOptions options = *wanted;
    if (options.keep_voxels) {
        Scopes scopes = build(module->arena, module, &options, module->diags);
        compilation->voxels = arena_copy(module->arena, &scopes, sizeof scopes);
        return;
    }
    Diagnostics findings = options.any_target ? findings_for_any(module, options) : findings_for(module, &options);
    FOR_EACH (Diagnostic *const, it, findings.list)
        VEC_PUSH(module->arena, &module->diags->list, *it);
    module->diags->errors = findings.errors;
}
