/* Where entities stand. What the game is told about them is in finish/entity_data.c. */
#include "passes/voxels/geometry/painter.h"

#include "support/tables/minecraft/paintings.h"

static const Painting *find_painting(Plan *plan, const Member *member) {
    VoxelLowering *lowering = plan->lowering;
    const Literal *variant = &member_usable(member, ARG_VARIANT)->value;
    const GameTarget *target = lowering->blocks.target;
    Str name = name_str(literal_item(variant));
    const Painting *found = paintings;
    while (found->name && !str_is(name, found->name))
        found++;
    if (found->name && found->since <= target - game_targets[target->edition])
        return found;
    Diagnostic *error = lowering_refuse(lowering, member, "%s %s has no painting `%.*s`",
                                        edition_titles[target->edition], target->label, STR_ARG(name));
    if (found->name) {
        diag_note(error, NO_SPAN, "it is there from the target %s on",
                  game_targets[target->edition][found->since].label);
        return NULL;
    }
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name);
    for (const Painting *painting = paintings; painting->name; painting++)
        suggest_offer(&suggestion, str_from(painting->name));
    suggest_finish(&suggestion, error, variant->span);
    return NULL;
}

static bool hang_painting(Plan *plan, Figure *figure) {
    const Painting *painting = figure->painting = find_painting(plan, figure->member);
    if (!painting)
        return false;
    Point far = point_moved(point_moved(figure->at, face_turned(figure->facing, 3), painting->width - 1), FACE_UP,
                            painting->height - 1);
    if (!canvas_holds(&plan->canvas, far))
        lowering_defer(plan->lowering, figure->member, "it is %u by %u, and would reach out of the structure",
                       painting->width, painting->height);
    return canvas_holds(&plan->canvas, far);
}

/* `settings` is the member, or a hologram's form. */
static void place_figure(Plan *plan, const Part *part, const Member *settings) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    MemberKind kind = settings->kind;
    bool hangs = kind == MEMBER_PAINTING || kind == MEMBER_ITEM_FRAME;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FIXED_AT_WALL | (hangs ? STAND_FACING_AT_CELL : 0), &stand))
        return;
    if (kind >= MEMBER_TEXT_DISPLAY && lowering->options.edition == EDITION_BEDROCK) {
        diag_note(
            diag(lowering->diags, E_PARITY_UNSUPPORTED, member->line, "Bedrock has no `%s`", settings->keyword->text),
            NO_SPAN, "for text, use a `hologram`, and bind its slot to `sign` in a `_bedrock` variant of the theme");
        return;
    }
    Figure figure = {.member = member,
                     .settings = settings,
                     .at = stand.at,
                     .facing = stand.facing == NO_FACE ? FACE_SOUTH : stand.facing};
    const Material *shown = kind == MEMBER_BLOCK_DISPLAY ? plan_material(plan, member) : NULL;
    if ((kind == MEMBER_PAINTING && !hang_painting(plan, &figure)) || (kind == MEMBER_BLOCK_DISPLAY && !shown))
        return;
    figure.block = shown ? shown->block : NULL;
    Name id = kind == MEMBER_VILLAGER ? member_label(member, ARG_ID) : NULL;
    if (id)
        map_put_index(lowering->arena, &plan->villagers, id->id, plan->figures.count);
    VEC_PUSH(lowering->arena, &plan->figures, figure);
}

static void place_entity(Plan *plan, const Part *part) {
    place_figure(plan, part, part->member);
}

const Painter paint_entity = {.paint = place_entity};

static void place_hologram(Plan *plan, const Part *part) {
    const ThemeSlot *slot = theme_slot(plan->lowering->module, plan->theme, member_label(part->member, ARG_MAT_SLOT));
    if (!slot)
        return;
    if (slot->form)
        lowering_report_ignored(plan->lowering, &slot->form->settings);
    if (!slot->form || slot->form->kind == FORM_MIX)
        lowering_refuse(plan->lowering, part->member, "its slot `%s` must be bound to `text_display` or `sign`",
                        slot->name->text);
    else
        (slot->form->kind == FORM_SIGN ? place_sign : place_figure)(plan, part, &slot->form->settings);
}

const Painter paint_hologram = {.paint = place_hologram};

/* A villager that is not built has said so, or is the other edition's. */
static void add_trade(Plan *plan, const Part *part) {
    Name id = member_label(part->member, ARG_VILLAGER);
    uint32_t index = id ? map_get_index(&plan->villagers, id->id) : NO_INDEX;
    if (index != NO_INDEX)
        VEC_PUSH(plan->lowering->arena, &plan->figures.items[index].trades, part->member);
    else if (id && !map_get(&plan->villager_lines, id->id))
        lowering_refuse(plan->lowering, part->member, "no villager here has the id `%s`", id->text);
}

const Painter paint_trade = {.paint = add_trade};
