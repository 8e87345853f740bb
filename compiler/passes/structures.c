#include "backends/index/rows.h"
#include "backends/minecraft/formats/encoder.h"
#include "compiler/driver.h"

static Str block_rows(Arena *arena, const char *path, const Structure *structure) {
    Buf rows = {.arena = arena};
    const uint64_t *counts = structure_count(arena, structure);
    for (uint32_t i = 1; i < structure->palette.count; i++)
        index_row(&rows, INDEX_BLOCKS, "sth", path, block_full_id(structure->palette.items[i]), counts[i]);
    return buf_str(&rows);
}

void pass_structures(Compilation *compilation) {
    Module *module = compilation->module;
    const GameTarget *target = compilation->options.buildings.target;
    if (!compilation->voxels || !target)
        return;
    Scenes scenes = scenes_of(module->arena, compilation->voxels, false);
    Encoder encoder = {.arena = module->arena, .format = format_native(target->edition), .target = target};
    FOR_EACH (const Scene, scene, scenes) {
        const Scope *scope = scene->scopes.items[0];
        Sink file = {.buf.arena = module->arena};
        const char *problem = encoder_write(&encoder, scene, &file);
        if (problem)
            diag(module->diags, E_LIMIT, scope->span, "%s", problem);
        compilation_add_artefact(compilation, str_format(module->arena, "/%s", encoder_file_name(&encoder, scene)),
                                 buf_str(&file.buf));
        Artefact *added = &VEC_LAST(compilation->artefacts);
        added->rows = block_rows(module->arena, added->path, scope->structure);
    }
}
