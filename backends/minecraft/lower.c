#include "backends/minecraft/geometry/body.h"
#include "backends/minecraft/site/site.h"

static bool any_reads_a_slot(const Members *members) {
    FOR_EACH (const Member, member, *members)
        if (args_find(&member->args, ARG_MAT_SLOT) || any_reads_a_slot(&member->children))
            return true;
    return false;
}

static void report_no_theme(Lowering *lowering, const Body *body) {
    Diagnostic *warning = diag(lowering->diags, W_NO_THEME_BOUND, body->span,
                               "`%s` reads slots but has no theme, so its floors and walls are air", body->name->text);
    diag_note(warning, NO_SPAN,
              lowering->module->buildings->themes.count
                  ? "a struct takes the file's only theme; with several, make it a `def` and `place` it with `theme=`"
                  : "add a `theme` with a line `slot NAME -> @BLOCK` for each slot");
}

static void lower_struct(Lowering *lowering, const Body *body) {
    const Theme *theme = lowering->module->buildings->struct_themes[lowering->options.edition];
    if (!theme && body->size.w && any_reads_a_slot(&body->members))
        report_no_theme(lowering, body);
    Built built = body_build(lowering, body, theme);
    body_report_size(lowering, &built, body->span);
    Scope scope = {.kind = SCOPE_STRUCT,
                   .key = str_format(lowering->arena, "struct::%s", body->name->text),
                   .name = body->name->text,
                   .span = body->span,
                   .structure = built.structure};
    lowering_add_scope(lowering, scope);
}

Scopes minecraft_lower(Arena *arena, Module *module, Diagnostics *diags, LowerOptions options) {
    Lowering lowering = {.arena = arena, .module = module, .diags = diags, .options = options, .blocks.arena = arena};
    if (!module->buildings)
        return lowering.scopes;
    lowering.air = block_get(&lowering.blocks, STR("air"), NULL, 0);
    FOR_EACH (Body *const, body, module->buildings->bodies[BODY_STRUCT])
        lower_struct(&lowering, *body);
    sites_lower(&lowering);
    return lowering.scopes;
}

Scenes minecraft_scenes(Arena *arena, const Scopes *scopes, bool merge_sites) {
    Scenes scenes = {0};
    Interner sites = {0};
    Map scene_of_site = {0};
    FOR_EACH (const Scope, scope, *scopes) {
        if (!scope->structure)
            continue;
        Name site = merge_sites && scope->kind != SCOPE_STRUCT ? intern(arena, &sites, scope->site) : NULL;
        uint32_t index = site ? map_get_index(&scene_of_site, site->id) : NO_INDEX;
        if (index == NO_INDEX) {
            index = scenes.count;
            VEC_PUSH(arena, &scenes, (Scene){.name = site ? site->text : scope->name});
            if (site)
                map_put_index(arena, &scene_of_site, site->id, index);
        }
        scene_add(arena, &scenes.items[index], scope);
    }
    return scenes;
}

const char *scope_label(Arena *arena, const Scope *scope) {
    if (scope->kind != SCOPE_WALKWAY)
        return str_copy(arena, str_from(scope->key));
    return str_format(arena, "site::%.*s::%.*s.%.*s ↔ %.*s.%.*s", STR_ARG(scope->site), STR_ARG(scope->from.place),
                      STR_ARG(scope->from.port), STR_ARG(scope->to.place), STR_ARG(scope->to.port));
}
