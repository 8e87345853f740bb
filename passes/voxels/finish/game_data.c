/* Block entities, and the order of entities. */
#include "passes/voxels/finish/finish.h"
#include "passes/voxels/finish/tags.h"

#include "support/number.h"
#include "support/tables/paintings.h"

enum { JAVA_PLAIN_TEXT = 4325, SIGN_LINES = 4, LONGEST_STRING = UINT16_MAX };

const char *tags_joined_lines(VoxelLowering *lowering, const Member *member, ArgKey key) {
    const MemberArg *text = member_usable(member, key);
    if (!text || text->value.kind == LITERAL_STRING)
        return text ? text->value.name->text : "";
    Buf joined = {.arena = lowering->arena};
    FOR_EACH (const Literal, line, *text->value.list)
        buf_printf(&joined, "%s%s", line == text->value.list->items ? "" : "\n", line->name->text);
    return buf_str(&joined).data;
}

const char *tags_java_text(VoxelLowering *lowering, const char *text) {
    if (lowering->blocks.target->number >= JAVA_PLAIN_TEXT)
        return text;
    Buf quoted = {.arena = lowering->arena};
    json_quote(&quoted, str_from(text));
    return buf_str(&quoted).data;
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

NbtTags tags_finish(TagList *list, const Member *member, Str *id) {
    VoxelLowering *lowering = list->lowering;
    const MemberArg *own = member_usable(member, ARG_NBT);
    NbtTags written = own ? own->value.compound->tags : (NbtTags){0};
    uint32_t ours = list->tags.count;
    bool bedrock = tags_for_bedrock(lowering);
    const char *id_key = bedrock && member->kind != MEMBER_RAW_BLOCK ? "identifier" : "id";
    FOR_EACH (const NbtTag, tag, written) {
        uint32_t at = 0;
        while (at < ours && !str_equal(list->tags.items[at].name, tag->name))
            at++;
        if (tag->type == NBT_STRING && str_is(tag->name, id_key))
            *id = tag->text;
        else if (at < ours)
            list->tags.items[at] = *tag;
        else
            tags_add(list, *tag);
    }
    if (lowering_spend(lowering, member->line, own ? own->value.compound->text.length : 0, 0) &&
        (is_too_long(*id, bedrock) || has_long_string(list->tags, bedrock)))
        diag(lowering->diags, E_LIMIT, member->line,
             "this has a text of more than %d bytes, which no structure file can hold", LONGEST_STRING);
    return list->tags;
}

static TagList sign_side(VoxelLowering *lowering, const DataBlock *sign, ArgKey key) {
    TagList side = {.lowering = lowering}, messages = side;
    const char *text = tags_joined_lines(lowering, sign->member, key);
    if (tags_for_bedrock(lowering)) {
        tags_string(&side, "Text", text);
        tags_string(&side, "TextOwner", "");
        tags_integer(&side, NBT_INT, "SignTextColor", -16777216);
        tags_integer(&side, NBT_BYTE, "IgnoreLighting", sign->glowing);
        tags_integer(&side, NBT_BYTE, "HideGlowOutline", 0);
        tags_integer(&side, NBT_BYTE, "PersistFormatting", 1);
        return side;
    }
    for (Str rest = str_from(text); messages.tags.count < SIGN_LINES;)
        tags_string(&messages, "", tags_java_text(lowering, str_copy(lowering->arena, str_cut(&rest, '\n'))));
    tags_nest(&side, NBT_LIST, "messages", messages);
    tags_string(&side, "color", "black");
    tags_integer(&side, NBT_BYTE, "has_glowing_text", sign->glowing);
    return side;
}

/* A cell keeps the first that it is given, and what the source wrote comes first. */
static void add_block_entity(Plan *plan, Map *filled, Point at, Str id, NbtTags data) {
    if (map_add(plan->lowering->arena, filled, structure_index(plan->canvas.structure, at)))
        VEC_PUSH(plan->lowering->arena, &plan->canvas.structure->block_entities, (BlockEntity){at, id, data});
}

static void add_holder(Plan *plan, Map *filled, const DataBlock *holder) {
    VoxelLowering *lowering = plan->lowering;
    bool bedrock = tags_for_bedrock(lowering);
    TagList data = {.lowering = lowering};
    Str id = block_full_id(canvas_block(&plan->canvas, holder->at));
    if (holder->member->kind != MEMBER_RAW_BLOCK) {
        id = bedrock ? STR("Sign") : STR("minecraft:sign");
        tags_nest(&data, NBT_COMPOUND, bedrock ? "FrontText" : "front_text", sign_side(lowering, holder, ARG_TEXT));
        tags_nest(&data, NBT_COMPOUND, bedrock ? "BackText" : "back_text", sign_side(lowering, holder, ARG_BACK));
        tags_integer(&data, NBT_BYTE, bedrock ? "IsWaxed" : "is_waxed", 0);
    }
    NbtTags tags = tags_finish(&data, holder->member, &id);
    add_block_entity(plan, filled, holder->at, id, tags);
}

static void add_chest_pair(Plan *plan, Map *filled, Point at, Face facing) {
    const GameBlock *chest = canvas_block(&plan->canvas, at);
    bool right = str_is(block_state(chest, "type"), "right");
    if (facing == NO_FACE || (!right && !str_is(block_state(chest, "type"), "left")))
        return;
    Point other = point_moved(at, face_turned(facing, right ? 3 : 1), 1);
    const GameBlock *half = canvas_block(&plan->canvas, other);
    if (!str_equal(half->id, chest->id) || !str_is(block_state(half, "type"), right ? "left" : "right"))
        return;
    TagList data = {.lowering = plan->lowering};
    tags_integer(&data, NBT_BYTE, "pairlead", right);
    tags_integer(&data, NBT_INT, "pairx", other.x);
    tags_integer(&data, NBT_INT, "pairz", other.z);
    add_block_entity(plan, filled, at, STR("Chest"), data.tags);
}

/* What Java keeps in an id or a state, and Bedrock in a block entity. */
static void add_bedrock_data(Plan *plan, Point at, const BlockTraits *traits, void *filled) {
    static const char *const beds[] = {"white_bed",  "orange_bed", "magenta_bed", "light_blue_bed", "yellow_bed",
                                       "lime_bed",   "pink_bed",   "gray_bed",    "light_gray_bed", "cyan_bed",
                                       "purple_bed", "blue_bed",   "brown_bed",   "green_bed",      "red_bed",
                                       "black_bed",  NULL};
    const GameBlock *block = canvas_block(&plan->canvas, at);
    TagList data = {.lowering = plan->lowering};
    uint64_t note;
    if (traits->family == FAMILY_CHEST) {
        add_chest_pair(plan, filled, at, traits->facing);
    } else if (str_ends_with(block->id, "_bed") && str_index_in(block->id, beds) != NO_INDEX) {
        tags_integer(&data, NBT_BYTE, "color", str_index_in(block->id, beds));
        add_block_entity(plan, filled, at, STR("Bed"), data.tags);
    } else if (str_is(block->id, "note_block") && number_read_digits(block_state(block, "note"), 24, &note) && note) {
        tags_integer(&data, NBT_BYTE, "note", (int64_t)note);
        add_block_entity(plan, filled, at, STR("Music"), data.tags);
    }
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
    TagList data = {.lowering = lowering};
    if (member_usable(member, ARG_ITEM))
        tags_nest(&data, NBT_COMPOUND, "Item", tags_of_item(lowering, member, ARG_ITEM, 1));
    tags_float(&data, "ItemRotation", 0);
    tags_float(&data, "ItemDropChance", 1);
    Str id = glowing ? STR("GlowItemFrame") : STR("ItemFrame");
    NbtTags tags = tags_finish(&data, member, &id);
    add_block_entity(plan, filled, figure->at, id, tags);
}

static int compare_cells(Point a, Point b) {
    return a.y != b.y ? COMPARE(a.y, b.y) : a.z != b.z ? COMPARE(a.z, b.z) : COMPARE(a.x, b.x);
}

static int compare_figures(const void *left, const void *right) {
    const Figure *a = left, *b = right;
    int order = compare_cells(a->at, b->at);
    return order ? order : COMPARE(a->member->line.start, b->member->line.start);
}

static int compare_block_entities(const void *a, const void *b) {
    return compare_cells(((const BlockEntity *)a)->at, ((const BlockEntity *)b)->at);
}

/* The game knows a painting by the cell at or just before its middle. */
static void turn_contents(Plan *plan, unsigned turns) {
    uint32_t kept = 0;
    FOR_EACH (DataBlock, holder, plan->holders)
        if (canvas_owner(&plan->canvas, holder->at) == holder->member)
            plan->holders.items[kept++] =
                (DataBlock){point_turned(holder->at, plan->size, turns), holder->member, holder->glowing};
    plan->holders.count = kept;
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
    FOR_EACH (const DataBlock, holder, plan->holders)
        add_holder(plan, &filled, holder);
    if (tags_for_bedrock(lowering))
        finish_visit(plan, add_bedrock_data, &filled);
    VEC_SORT(plan->figures, compare_figures);
    FOR_EACH (const Figure, figure, plan->figures) {
        if (figure->settings->kind == MEMBER_ITEM_FRAME && tags_for_bedrock(lowering))
            add_frame_block(plan, &filled, figure);
        else
            VEC_PUSH(lowering->arena, &structure->entities,
                     figure_entity(lowering, figure, structure->entities.count + 1));
    }
    VEC_SORT(structure->block_entities, compare_block_entities);
}
