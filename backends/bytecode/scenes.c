#include "backends/bytecode/scenes.h"

#include "backends/bytecode/fill.h"
#include "ir/declarations/scenes.h"

ImageSceneList convert_scenes(Pools *pools) {
    const World *world = pools->module->world;
    ImageSceneList list = {0};
    for (uint32_t i = 0; world && i < world->scenes.count; i++) {
        const SceneStart *scene = world->scenes.items[i];
        IndexList roles = {0};
        FOR_EACH (const CastEntry, entry, scene->cast)
            VEC_PUSH(pools->arena, &roles, pool_name(pools, entry->role));
        ImageScene out;
        FILL(ImageScene, out.story = pool_name(pools, scene->story), out.label = pool_name(pools, scene->label),
             out.roles = roles, out.place = pool_place(pools, scene->span));
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

ImageRoleList convert_roles(Pools *pools) {
    const Cast *cast = pools->module->cast;
    ImageRoleList list = {0};
    for (uint32_t i = 0; cast && i < cast->roles.count; i++) {
        const RoleDeclaration *role = cast->roles.items[i];
        ImageRole out;
        FILL(ImageRole, out.name = pool_symbol_name(pools, role->symbol),
             out.kind = pool_symbol_name(pools, role->kind), out.is_tag = role->kind->kind == SYM_TAG);
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

void note_opening_store(Pools *pools, uint32_t offset) {
    ImageOffset out;
    FILL(ImageOffset, out.offset = offset);
    VEC_PUSH(pools->arena, &pools->tables.opening_stores, out);
}
