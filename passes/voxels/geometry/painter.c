/* The materials of members. */
#include "passes/voxels/geometry/painter.h"

const Painter paint_nothing = {0};

static bool reads_mixes(MemberKind kind) {
    return kind == MEMBER_FLOOR || kind == MEMBER_WALLS || kind == MEMBER_FILL || kind == MEMBER_COLUMN ||
           kind == MEMBER_PARTITION || kind == MEMBER_ROOF;
}

const Material *plan_slot(Plan *plan, const Member *member, ArgKey key) {
    const ThemeSlot *slot = theme_slot(plan->lowering->module, plan->theme, member_label(member, key));
    if (!slot || slot->token || (slot->form->kind == FORM_MIX && reads_mixes(member->kind)))
        return slot ? material_of_slot(plan->lowering, slot) : NULL;
    diag_note(diag(plan->lowering->diags, E_INVALID_MEMBER, slot->form->settings.line,
                   "a `%s` cannot be built of a `%s`", member->keyword->text, slot->form->settings.keyword->text),
              member->line, "this reads the slot `%s`; give it one that is bound to a block", slot->name->text);
    return NULL;
}

const Material *plan_slot_or(Plan *plan, const Member *member, ArgKey key, const char *usual) {
    return args_find(&member->args, key) ? plan_slot(plan, member, key) : material_usual(plan->lowering, usual, "");
}

const BlockNeed needs_stairs = {"stair", "stairs", "_stairs", NULL};

static void report_incompatible(Plan *plan, const Member *member, const BlockNeed *requirement,
                                const MaterialToken *token, const GameBlock *block) {
    const char *slot = member_label(member, ARG_MAT_SLOT)->text;
    Diagnostic *error =
        diag(plan->lowering->diags, E_INCOMPATIBLE_MATERIAL, token->span, "slot `%s` must be %s, and `%.*s` is not",
             slot, requirement->phrase, STR_ARG(block_full_id(block)));
    diag_note(error, member->line, "this is built of %s; bind a block whose name ends in `%s`%s", requirement->phrase,
              requirement->ending, requirement->admits ? ", or one like it" : "");
    Json *data = diag_data_start(plan->lowering->diags, "incompatible_material");
    json_str(json_key(data, "id"), block_full_id(block));
    json_text(json_key(data, "required"), requirement->family);
    json_text(json_key(data, "slot"), slot);
    json_text(json_key(data, "token"), token->text->text);
    diag_data_finish(data, error);
}

static bool meets(Plan *plan, const Member *member, const BlockNeed *requirement, const Material *material) {
    const ThemeSlot *slot = theme_slot(plan->lowering->module, plan->theme, member_label(member, ARG_MAT_SLOT));
    uint32_t count = material->mix ? material->mix->tokens.count : 1;
    bool good = lowering_spend(plan->lowering, member->line, 0, count - 1);
    for (uint32_t i = 0; good && i < count; i++) {
        const GameBlock *block = (material->mix ? material->choices[i] : material)->bare;
        good = requirement->admits ? requirement->admits(plan->lowering, block)
                                   : str_ends_with(block->id, requirement->ending);
        if (!good)
            report_incompatible(plan, member, requirement,
                                material->mix ? material->mix->tokens.items[i].token : slot->token, block);
    }
    return good;
}

const Material *plan_family(Plan *plan, const Member *member, const BlockNeed *requirement, const char *usual) {
    VoxelLowering *lowering = plan->lowering;
    const Material *material = plan_material(plan, member);
    if (!material && names_a_slot(member) && lowering_reports_follow_on(lowering))
        diag(lowering->diags, W_DEFERRED_MEMBER, member->line, "the slot gives no block, so this `%s` is of `%s`",
             member->keyword->text, usual);
    if (!material || (requirement && !meets(plan, member, requirement, material)))
        return material_usual(lowering, usual, "");
    if (material->has_states)
        diag(lowering->diags, W_DEFERRED_MEMBER, member->line,
             "a `%s` sets its own states, so those in its slot's `[...]` are left out", member->keyword->text);
    return material;
}

const Material *plan_binding(Plan *plan, const Part *part) {
    const Member *member = part->member;
    if (!plan->theme || !lowering_is_later(plan->lowering))
        return NULL;
    Name level = part->level ? member_label(part->level, ARG_ID) : NULL;
    for (uint32_t i = plan->theme->rows.count; i-- > 0;) {
        const ThemeRow *row = &plan->theme->rows.items[i];
        if (!lowering_spend(plan->lowering, member->line, 0, 1 + (uint64_t)row->selector->count * member->args.count))
            break;
        if (row->token && row->kind == member->kind && selector_matches(row->selector, &member->args, level))
            return material_of(plan->lowering, row->token);
    }
    return NULL;
}

static const GameBlock *block_to_paint(Plan *plan, const Material *material, const char *states) {
    if (states)
        return *states ? block_with(plan->lowering, material->bare, "%s", states) : material->bare;
    const Member *member = VEC_LAST(plan->canvas.strokes).member;
    if (material->has_states &&
        map_add(plan->lowering->arena, &plan->stated_seen, key_of_pair(member->line.start, material->block->number)))
        VEC_PUSH(plan->lowering->arena, &plan->stated_blocks, (StatedBlock){material->block, member->line});
    return material->block;
}

void plan_fill(Plan *plan, Point a, Point b, const Material *material, const char *states) {
    if (!material->mix) {
        canvas_fill(&plan->canvas, a, b, block_to_paint(plan, material, states));
        return;
    }
    CellBox box = box_between(a, b);
    FOR_CELLS (at, box) {
        if (plan->lowering->exhausted)
            return;
        plan_put(plan, at, block_to_paint(plan, material_at(material, at), states));
    }
}

const char *waterlogged_state(const Member *member) {
    const MemberArg *arg = member_usable(member, ARG_WATERLOGGED);
    return !arg || arg->value.kind != LITERAL_BOOL ? ""
           : arg->value.number                     ? ",waterlogged=true"
                                                   : ",waterlogged=false";
}
