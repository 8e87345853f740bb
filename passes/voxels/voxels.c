#include "passes/voxels/geometry/body.h"
#include "passes/voxels/site/site.h"

static bool any_reads_a_slot(const Members *members) {
    FOR_EACH (const Member, member, *members)
        if ((member->rules == RULES_OLD ? args_find(&member->args, ARG_MAT_SLOT)
                                        : member_usable(member, ARG_MAT_SLOT)) ||
            any_reads_a_slot(&member->extras->children))
            return true;
    return false;
}

static void report_no_theme(VoxelLowering *lowering, const Body *body) {
    Diagnostic *warning = diag(lowering->diags, W_NO_THEME_BOUND, body->span,
                               "`%s` reads slots but has no theme, so its floors and walls are air", body->name->text);
    diag_note(warning, NO_SPAN,
              lowering->module->buildings->themes.count
                  ? "a struct takes the file's only theme; with several, make it a `def` and `place` it with `theme=`"
                  : "add a `theme` with a line `slot NAME -> @BLOCK` for each slot");
}

static void lower_struct(VoxelLowering *lowering, const Body *body) {
    const Theme *theme = lowering->module->buildings->struct_themes[lowering->options.edition];
    if (!theme && body->size.w && any_reads_a_slot(&body->members))
        report_no_theme(lowering, body);
    Built built = body_build(lowering, body, theme, 0);
    body_report_size(lowering, &built, body->span);
    Scope scope = {.kind = SCOPE_STRUCT,
                   .key = str_format(lowering->arena, "struct::%s", body->name->text),
                   .name = body->name->text,
                   .span = body->span,
                   .structure = built.structure};
    lowering_add_scope(lowering, scope);
}

/* The old rules only warn of these. */
static void note_new_form(const Buildings *buildings, Diagnostics *diags, uint32_t first) {
    for (uint32_t i = first; i < diags->list.count; i++)
        if (diags->list.items[i]->code == E_INVALID_MEMBER || diags->list.items[i]->code == E_PLACEMENT_OVERLAP)
            buildings_note_new_form(buildings, diags->list.items[i]);
}

Scopes voxels_build(Arena *arena, Module *module, Diagnostics *diags, VoxelOptions options) {
    VoxelLowering lowering = {.arena = arena,
                              .scratch = arena_child(arena),
                              .module = module,
                              .diags = diags,
                              .options = options,
                              .blocks.arena = arena};
    if (!module->buildings)
        return lowering.scopes;
    uint32_t earlier_findings = diags->list.count;
    /* Without a target to check against, blocks are spelt for the edition's newest. */
    Edition edition = options.edition == NO_EDITION ? EDITION_JAVA : options.edition;
    lowering.blocks.target = options.target ? options.target : target_newest(edition, lowering_is_later(&lowering));
    lowering.blocks.all_states = lowering_is_later(&lowering);
    lowering.air = block_get(&lowering.blocks, STR("air"), NULL, 0);
    FOR_EACH (Body *const, body, module->buildings->bodies[BODY_STRUCT])
        lower_struct(&lowering, *body);
    sites_lower(&lowering);
    buildings_note_edits(module->buildings, diags, earlier_findings);
    note_new_form(module->buildings, diags, earlier_findings);
    return lowering.scopes;
}
