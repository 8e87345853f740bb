/* The story is transcribed twice by the same code: once without output, to learn the pc of every block, and once
 * with. So the counting cannot disagree with the writing. */
#include "backends/ops/ops.h"

#include "backends/ops/condition.h"
#include "backends/ops/expressible.h"
#include "ir/declarations/story.h"
#include "ir/operands.h"
#include "support/notations/json.h"

typedef struct Writer {
    const Module *module;
    Sink *sink;
    Json *json; /* NULL while counting */
    uint32_t pc, end;
    uint32_t **starts; /* by function and block; after a function's last block, the pc that follows it */
    Buf condition;
    const Translation *translation; /* or NULL */
    Map line_of_node;               /* empty without one */
} Writer;

/* NULL unless a translation is being written and the node shows a line. */
static const StoryLine *line_of(const Writer *writer, const Node *node) {
    uint32_t index = map_get_index(&writer->line_of_node, key_of_pointer(node));
    return index == NO_INDEX ? NULL : &writer->translation->lines->all.items[index];
}

/* NULL where the source is shown. */
static const Wording *wording_of(const Writer *writer, const StoryLine *line) {
    const Wording *wording = line ? &writer->translation->wordings[line - writer->translation->lines->all.items] : NULL;
    return wording && wording->count ? wording : NULL;
}

/* For a line that is not spoken. */
static Str text_of_line(const Writer *writer, const StoryLine *line, Str source) {
    const Wording *wording = wording_of(writer, line);
    return wording ? wording->items[0].text : source;
}

/* Counts an op. If it is to be written too, opens it and gives true. */
static bool open_op(Writer *writer, Str name) {
    writer->pc++;
    if (!writer->json)
        return false;
    sink_spill(writer->sink);
    json_open(writer->json, '{');
    json_str(json_key(writer->json, "op"), name);
    return true;
}

static void bare_op(Writer *writer, Str name) {
    if (open_op(writer, name))
        json_close(writer->json, '}');
}

static void op_to(Writer *writer, Str name, uint32_t pc) {
    if (!open_op(writer, name))
        return;
    json_int(json_key(writer->json, "pc"), pc);
    json_close(writer->json, '}');
}

static uint32_t pc_of(const Writer *writer, const Block *block) {
    return writer->starts[block->function->index][block->index];
}

static void write_constant(Json *json, const Node *node);

static void write_members(Json *json, const Node *node) {
    FOR_OPERANDS (member, node) {
        if ((*member)->op == IR_FIELD)
            write_constant(json_key_str(json, node_text(*member)), operand_of(*member));
        else
            write_constant(json, *member);
    }
}

static void write_constant(Json *json, const Node *node) {
    if (node->op == IR_NUMBER) {
        json_number(json, node->number);
    } else if (node->op == IR_STRING) {
        json_str(json, node_text(node));
    } else if (node->op == IR_BOOLEAN) {
        json_bool(json, node->index);
    } else {
        json_open(json, node->op == IR_ARRAY ? '[' : '{');
        write_members(json, node);
        json_close(json, node->op == IR_ARRAY ? ']' : '}');
    }
}

static void write_text(Writer *writer, const Node *say, Str text) {
    if (!text.length || !open_op(writer, STR("TEXT_APPEND")))
        return;
    json_str(json_key(writer->json, "text"), text);
    if (say_speaker(say)) {
        const StoryLine *line = line_of(writer, say);
        const StoryLine *name = line ? &writer->translation->lines->all.items[line->speaker_line] : NULL;
        json_str(json_key(writer->json, "who"), text_of_line(writer, name, node_text(say_speaker(say))));
    }
    json_close(writer->json, '}');
}

/* A translation stands where its line's first statement did, and the line's other statements give nothing. */
static void write_say(Writer *writer, const Node *say) {
    const StoryLine *line = line_of(writer, say);
    const Wording *wording = wording_of(writer, line);
    for (uint32_t i = 0; wording && line->node == say && i < wording->count; i++) {
        if (wording->items[i].kind == PIECE_TEXT)
            write_text(writer, say, wording->items[i].text);
        else
            bare_op(writer, str_from(piece_ops[wording->items[i].kind]));
    }
    for (uint32_t i = 1; !wording && i < say->count; i++) {
        if (i > 1)
            bare_op(writer, STR("TEXT_NL"));
        write_text(writer, say, node_text(say->operands[i]));
    }
    if (say->index)
        bare_op(writer, STR("WAIT_CLICK"));
}

static void write_present(Writer *writer, const Node *node) {
    const StoryLine *line = line_of(writer, node);
    if ((wording_of(writer, line) && line->kind == STORY_LINE_SPOKEN) || !open_op(writer, node_text(node)))
        return;
    FOR_OPERANDS (field, node) {
        const Node *value = operand_of(*field);
        json_key_str(writer->json, node_text(*field));
        if (value->flags & NODE_PROSE)
            json_str(writer->json, text_of_line(writer, line, node_text(value)));
        else
            write_constant(writer->json, value);
    }
    json_close(writer->json, '}');
}

static void write_assignment(Writer *writer, const Node *node) {
    const Node *value = operand_of(node);
    if (!open_op(writer, node->op == IR_STORE    ? STR("VAR_SET")
                         : node->index == IR_ADD ? STR("VAR_ADD")
                                                 : STR("VAR_SUB")))
        return;
    json_str(json_key(writer->json, "name"), name_str(node->variable->name));
    write_constant(json_key(writer->json, "value"), value);
    json_close(writer->json, '}');
}

static void write_to_label(Writer *writer, Str name, const Node *node) {
    op_to(writer, name, pc_of(writer, block_of(destination_of(node))));
}

static void write_function(Writer *writer, const Function *function);

static void write_statement(Writer *writer, const Node *node) {
    switch (node->op) {
    case IR_SAY: write_say(writer, node); break;
    case IR_STORE:
    case IR_UPDATE: write_assignment(writer, node); break;
    case IR_GOSUB: write_to_label(writer, STR("CALL"), node); break;
    case IR_FAIL: op_to(writer, STR("JUMP"), writer->end); break;
    case IR_PRESENT: write_present(writer, node); break;
    case IR_CALL: op_to(writer, STR("CALL"), writer->starts[node->function->index][0]); break;
    case IR_DEFINE:
        op_to(writer, STR("JUMP"), writer->starts[node->function->index][node->function->blocks.count]);
        write_function(writer, node->function);
        break;
    case IR_STORE_ELEMENT:
    case IR_COMMAND:
    case IR_UTILITY:
    case IR_LOAD:
    case IR_NEGATE:
    case IR_OR_ZERO:
    case IR_SUBJECT:
    case IR_NAMED:
    case ANY_LITERAL:
    case ANY_ARITHMETIC:
    case ANY_COMPARISON:
    case ANY_LOGIC:
    case ANY_COMPOSITE:
    case ANY_PART:
    case ANY_EXIT:
    case ANY_WORLD_OP: break; /* expressible.c has refused these */
    }
}

static void write_jump_if(Writer *writer, const Node *condition, uint32_t pc) {
    writer->condition.length = 0;
    ops_add_condition(&writer->condition, condition);
    if (!open_op(writer, STR("JUMP_IF")))
        return;
    json_str(json_key(writer->json, "condition"), buf_str(&writer->condition));
    json_int(json_key(writer->json, "pc"), pc);
    json_close(writer->json, '}');
}

/* `shown` has a bit for each option that has a condition, the first lowest. */
static void write_leaf(Writer *writer, const Node *choose, uint32_t conditions, uint32_t shown) {
    if (!shown && conditions == option_count(choose)) {
        op_to(writer, STR("JUMP"), choice_fallback(choose) ? pc_of(writer, choice_fallback(choose)) : writer->end);
        return;
    }
    if (!open_op(writer, STR("CHOICE")))
        return;
    Json *json = writer->json;
    json_open(json_key(json, "options"), '[');
    for (uint32_t i = 0, bit = 0; i < option_count(choose); i++) {
        const Node *option = option_at(choose, i);
        if (option_condition(option) && !(shown >> bit++ & 1))
            continue;
        json_open(json, '{');
        json_str(json_key(json, "label"), text_of_line(writer, line_of(writer, option), node_text(option)));
        json_int(json_key(json, "jump"), pc_of(writer, option_block(option)));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

typedef struct Tree {
    const Node *choose, *conditions[OPS_MOST_CONDITIONS];
    uint32_t count;
} Tree;

/* A test of one condition, the tree without its option, and the tree with it. With n conditions left, a tree has
 * 2^(n+1) - 1 ops. */
static void write_tree(Writer *writer, const Tree *tree, uint32_t decided, uint32_t shown) {
    if (decided >= tree->count) {
        write_leaf(writer, tree->choose, tree->count, shown);
        return;
    }
    write_jump_if(writer, tree->conditions[decided], writer->pc + (1U << (tree->count - decided)));
    write_tree(writer, tree, decided + 1, shown);
    write_tree(writer, tree, decided + 1, shown | 1U << decided);
}

static void write_choice(Writer *writer, const Node *choose) {
    Tree tree = {.choose = choose};
    FOR_LATER_OPERANDS (option, choose)
        if (option_condition(*option))
            tree.conditions[tree.count++] = option_condition(*option);
    write_tree(writer, &tree, 0, 0);
}

static void write_battle(Writer *writer, const Node *battle) {
    static const char *const keys[] = {"onWin", "onLose"};
    const Block *labels[] = {block_of(battle_on_win(battle)), block_of(battle_on_loss(battle))};
    if (!open_op(writer, STR("BATTLE_START")))
        return;
    json_str(json_key(writer->json, "troopId"), node_text(battle_troop(battle)));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_str(json_key(writer->json, keys[i]), labels[i] ? name_str(labels[i]->label->name) : STR(""));
    json_close(writer->json, '}');
}

static void go_on_to(Writer *writer, const Block *from, const Block *target) {
    if (target->index != from->index + 1)
        op_to(writer, STR("JUMP"), pc_of(writer, target));
}

static void write_exit(Writer *writer, const Block *block) {
    const Node *node = block->exit;
    switch (node->op) {
    case IR_FALL: break;
    case IR_GOTO:
    case IR_JUMP: write_to_label(writer, STR("JUMP"), node); break;
    case IR_CHOOSE: write_choice(writer, node); break;
    case IR_RESUME:
    case IR_RETURN: bare_op(writer, STR("RETURN")); break;
    case IR_BRANCH:
        write_jump_if(writer, branch_condition(node), pc_of(writer, branch_then(node)));
        go_on_to(writer, block, branch_else(node));
        break;
    case IR_BATTLE:
        write_battle(writer, node);
        go_on_to(writer, block, battle_next(node));
        break;
    case IR_END:
        if (block != VEC_LAST(writer->module->story->script->blocks))
            op_to(writer, STR("JUMP"), writer->end);
        break;
    case IR_PICK:
    case ANY_BUT_AN_EXIT: break;
    }
}

static void write_function(Writer *writer, const Function *function) {
    uint32_t *start = writer->starts[function->index];
    FOR_BLOCKS (block, function) {
        *start++ = writer->pc;
        FOR_STATEMENTS (statement, *block)
            write_statement(writer, *statement);
        write_exit(writer, *block);
    }
    *start = writer->pc;
}

static Writer count_ops(const Module *module, const Translation *translation, Arena *arena) {
    Writer writer = {.module = module, .condition = {.arena = arena}, .translation = translation};
    if (translation)
        writer.line_of_node = lines_by_node(arena, translation->lines);
    writer.starts = NEW_ARRAY(arena, uint32_t *, module->functions.count);
    FOR_EACH (Function *const, function, module->functions)
        writer.starts[(*function)->index] = NEW_ARRAY(arena, uint32_t, (*function)->blocks.count + 1);
    write_function(&writer, module->story->script);
    writer.end = writer.pc;
    writer.pc = 0;
    return writer;
}

bool ops_can_express(const Module *module) {
    return !ops_find_inexpressible(module->arena, module).count;
}

void ops_write(const Module *module, const Translation *translation, Sink *out) {
    const Story *story = module->story;
    Writer writer = count_ops(module, translation, out->buf.arena);
    Json json = {.out = &out->buf, .indent = 2};
    writer.sink = out;
    writer.json = &json;
    json_open(&json, '{');
    json_text(json_key(&json, "id"), story->id);
    if (story->title)
        json_str(json_key(&json, "title"),
                 text_of_line(&writer, translation && *story->title ? translation->lines->all.items : NULL,
                              str_from(story->title)));
    json_open(json_key(&json, "ops"), '[');
    write_function(&writer, story->script);
    json_close(&json, ']');
    json_open(json_key(&json, "labels"), '{');
    FOR_EACH (Block *const, block, story->labels)
        json_int(json_key_str(&json, name_str((*block)->label->name)), pc_of(&writer, *block));
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(&out->buf, '\n');
}

void ops_report_inexpressible(Module *module) {
    if (!module->story)
        return;
    Inexpressibles found = ops_find_inexpressible(module->arena, module);
    FOR_EACH (const Inexpressible, it, found)
        diag(module->diags, E_NOT_STATIC, it->span, "Op[] cannot express %s", it->reason);
}
