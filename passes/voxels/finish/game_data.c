/* The block entities that a source asks for, and the order of entities. Those that Bedrock needs for a mere block are
 * added by its writer. */
#include "passes/voxels/finish/game_data.h"
#include "passes/voxels/finish/finish.h"

#include "support/tables/minecraft/paintings.h"

enum { JAVA_PLAIN_TEXT = 4325, LONGEST_STRING = UINT16_MAX };

Str data_joined_lines(VoxelLowering *lowering, const Member *member, ArgKey key) {
    const MemberArg *text = member_usable(member, key);
    if (!text || text->value.kind == LITERAL_STRING)
        return text ? name_str(text->value.name) : STR("");
    Buf joined = {.arena = lowering->arena};
    FOR_EACH (const Literal, line, *text->value.list)
        buf_printf(&joined, "%s%s", line == text->value.list->items ? "" : "\n", line->name->text);
    return buf_str(&joined);
}

Str data_java_text(VoxelLowering *lowering, Str text) {
    if (lowering->blocks.target->number >= JAVA_PLAIN_TEXT)
        return text;
    Buf quoted = {.arena = lowering->arena};
    json_quote(&quoted, text);
    return buf_str(&quoted);
}

/* Java writes a character of four bytes as six. */
static bool is_too_long(Str text, bool bedrock) {
    size_t length = text.length;
    for (size_t i = 0; !bedrock && i < text.length; i++)
        length += (uint8_t)text.data[i] >= 0xF0 ? 2 : 0;
    return length > LONGEST_STRING;
}

static bool has_long_string(NbtTags tags, bool bedrock) {
    FOR_EACH (const NbtTag, tag, tags)
        if (is_too_long(tag->name, bedrock) || (tag->type == NBT_STRING && is_too_long(tag->text, bedrock)) ||
            ((tag->type == NBT_LIST || tag->type == NBT_COMPOUND) && has_long_string(tag->children, bedrock)))
            return true;
    return false;
}

NbtTags data_finish(VoxelLowering *lowering, TagTree *data, const Member *member, Str *id) {
    const MemberArg *own = member_usable(member, ARG_NBT);
    NbtTags written = own ? own->value.compound->tags : (NbtTags){0}, others = {0};
    bool bedrock = data_is_for_bedrock(lowering);
    const char *id_key = bedrock && member->kind != MEMBER_RAW_BLOCK ? "identifier" : "id";
    FOR_EACH (const NbtTag, tag, written) {
        if (tag->type == NBT_STRING && str_is(tag->name, id_key))
            *id = tag->text;
        else
            VEC_PUSH(lowering->arena, &others, *tag);
    }
    tree_override(data, others);
    if (lowering_spend(lowering, member->line, own ? own->value.compound->text.length : 0, 0) &&
        (is_too_long(*id, bedrock) || has_long_string(data->tags, bedrock)))
        diag(lowering->diags, E_LIMIT, member->line,
             "this has a text of more than %d bytes, which no structure file can hold", LONGEST_STRING);
    return data->tags;
}

static NbtTags sign_side(VoxelLowering *lowering, const DataBlock *sign, ArgKey key) {
    TagTree side = {.arena = lowering->arena}, messages = side;
    Str text = data_joined_lines(lowering, sign->member, key);
    if (data_is_for_bedrock(lowering)) {
        tree_string(&side, "Text", text);
        tree_string(&side, "TextOwner", STR(""));
        tree_integer(&side, NBT_INT, "SignTextColor", -16777216);
        tree_integer(&side, NBT_BYTE, "IgnoreLighting", sign->glowing);
        tree_integer(&side, NBT_BYTE, "HideGlowOutline", 0);
        tree_integer(&side, NBT_BYTE, "PersistFormatting", 1);
        return side.tags;
    }
    for (Str rest = text; messages.tags.count < SIGN_LINES;)
        tree_string(&messages, "", data_java_text(lowering, str_cut(&rest, '\n')));
    tree_branch(&side, NBT_LIST, "messages", messages.tags);
    tree_string(&side, "color", STR("black"));
    tree_integer(&side, NBT_BYTE, "has_glowing_text", sign->glowing);
    return side.tags;
}

/* A cell keeps the first that it is given, and what the source wrote comes first. */
static void add_block_entity(Plan *plan, Map *filled, Point at, Str id, NbtTags data) {
    if (map_add(plan->lowering->arena, filled, structure_index(plan->canvas.structure, at)))
        VEC_PUSH(plan->lowering->arena, &plan->canvas.structure->block_entities, (BlockEntity){at, id, data});
}

static void add_data_block(Plan *plan, Map *filled, const DataBlock *block) {
    VoxelLowering *lowering = plan->lowering;
    bool bedrock = data_is_for_bedrock(lowering);
    TagTree data = {.arena = lowering->arena};
    Str id = block_full_id(canvas_block(&plan->canvas, block->at));
    if (block->member->kind != MEMBER_RAW_BLOCK) {
        id = bedrock ? STR("Sign") : STR("minecraft:sign");
        tree_branch(&data, NBT_COMPOUND, bedrock ? "FrontText" : "front_text", sign_side(lowering, block, ARG_TEXT));
        tree_branch(&data, NBT_COMPOUND, bedrock ? "BackText" : "back_text", sign_side(lowering, block, ARG_BACK));
        tree_integer(&data, NBT_BYTE, bedrock ? "IsWaxed" : "is_waxed", 0);
    }
    NbtTags tags = data_finish(lowering, &data, block->member, &id);
    add_block_entity(plan, filled, block->at, id, tags);
}

static void add_frame_block(Plan *plan, Map *filled, const Figure *figure) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = figure->member;
    if (canvas_block(&plan->canvas, figure->at) != lowering->air) {
        lowering_refuse(lowering, member, "on Bedrock a frame is a block, and its cell holds another");
        return;
    }
    bool glowing = member_number(member, ARG_GLOWING);
    canvas_restate(&plan->canvas, figure->at,
                   block_with(lowering, material_default(lowering, glowing ? "glow_frame" : "frame"),
                              "facing_direction=%d", (int)figure->facing));
    TagTree data = {.arena = lowering->arena};
    if (member_usable(member, ARG_ITEM))
        tree_branch(&data, NBT_COMPOUND, "Item", data_of_item(lowering, member, ARG_ITEM, 1));
    tree_float(&data, "ItemRotation", 0);
    tree_float(&data, "ItemDropChance", 1);
    Str id = glowing ? STR("GlowItemFrame") : STR("ItemFrame");
    NbtTags tags = data_finish(lowering, &data, member, &id);
    add_block_entity(plan, filled, figure->at, id, tags);
}

static int compare_figures(const void *left, const void *right) {
    const Figure *a = left, *b = right;
    int order = point_compare(a->at, b->at);
    return order ? order : COMPARE(a->member->line.start, b->member->line.start);
}

/* The game knows a painting by the cell at or just before its middle. */
static void turn_contents(Plan *plan, unsigned turns) {
    uint32_t kept = 0;
    FOR_EACH (DataBlock, block, plan->data_blocks)
        if (canvas_owner(&plan->canvas, block->at) == block->member)
            plan->data_blocks.items[kept++] =
                (DataBlock){point_turned(block->at, plan->size, turns), block->member, block->glowing};
    plan->data_blocks.count = kept;
    FOR_EACH (Figure, figure, plan->figures) {
        const Painting *painting = figure->painting;
        if (painting)
            figure->at = point_moved(point_moved(figure->at, face_turned(figure->facing, 3), (painting->width - 1) / 2),
                                     FACE_UP, (painting->height - 1) / 2);
        figure->at = point_turned(figure->at, plan->size, turns);
        figure->facing = face_turned(figure->facing, turns);
        figure->block = figure->block ? block_turned(plan->lowering, figure->block, turns) : NULL;
    }
    if (turns)
        canvas_turn(&plan->canvas, turns);
    plan->size = plan->canvas.structure->size;
}

void finish_game_data(Plan *plan, unsigned turns) {
    VoxelLowering *lowering = plan->lowering;
    Structure *structure = plan->canvas.structure;
    Map filled = {0};
    turn_contents(plan, turns);
    FOR_EACH (const DataBlock, block, plan->data_blocks)
        add_data_block(plan, &filled, block);
    VEC_SORT(plan->figures, compare_figures);
    FOR_EACH (const Figure, figure, plan->figures) {
        if (figure->settings->kind == MEMBER_ITEM_FRAME && data_is_for_bedrock(lowering)) {
            add_frame_block(plan, &filled, figure);
        } else {
            Entity entity = figure_entity(lowering, figure, structure->entities.count + 1);
            entity.line = figure->settings->line;
            VEC_PUSH(lowering->arena, &structure->entities, entity);
        }
    }
    structure_sort_block_entities(structure);
}
