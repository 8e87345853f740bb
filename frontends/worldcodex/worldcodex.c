#include "frontends/worldcodex/worldcodex.h"

#include "frontends/worldcodex/lower/lower.h"

const Language worldcodex_language = {.name = "worldcodex", .suggestions = &nearest_default_rule};

void worldcodex_compile(Module *module, const WorldFiles *files, bool keep_syntax) {
    Codex *codex = NEW(module->arena, Codex);
    codex->pool.arena = module->arena;
    module->syntax = keep_syntax ? codex : NULL;
    WorldLowering lowering = {.codex = codex, .reader = &codex->reader, .module = module, .arena = module->arena};
    lowering.world = module->world = NEW(module->arena, World);
    wc_start_reader(&codex->reader, module);

    wc_load_files(codex, files);
    wc_apply_patches(codex);
    wc_read_declarations(codex);

    wc_lower_roots(&lowering);
    wc_lower_written_types(&lowering);
    wc_lower_terrain(&lowering);
    wc_generate_types(&lowering);
    map_release(&lowering.lowered);
    wc_check_world(&lowering);
    wc_lower_locales(&lowering);
    lowering.world->is_incomplete = codex->reader.broken;
}
