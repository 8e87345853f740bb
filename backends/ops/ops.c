/* The story is transcribed twice by the same code: once without output, to learn the pc of every block, and once
 * with. So the counting cannot disagree with the writing. */
#include "backends/ops/ops.h"

#include "backends/ops/condition.h"
#include "ir/declarations/story.h"
#include "support/json.h"

typedef struct Writer {
    const Module *module;
    Json *json; /* NULL while counting */
    uint32_t pc, end;
    uint32_t **starts; /* by function and block; after a function's last block, the pc that follows it */
    Buf condition;
    Inexpressible obstacle; /* the first */
} Writer;

/* Counts an op. If it is to be written too, opens it and gives true. */
static bool open_op(Writer *writer, Str name) {
    writer->pc++;
    if (!writer->json)
        return false;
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

static bool require(Writer *writer, const Node *node, bool expressible) {
    if (!expressible && !writer->obstacle.reason)
        writer->obstacle = (Inexpressible){node->span, "this statement"};
    return expressible;
}

static bool is_scalar(const Node *node) {
    return node->op == IR_NUMBER || node->op == IR_STRING || node->op == IR_BOOLEAN;
}

static void write_constant(Json *json, const Node *node);

static void write_members(Json *json, const Node *node) {
    FOR_OPERANDS (member, node) {
        if ((*member)->op == IR_FIELD)
            write_constant(json_key_str(json, (*member)->text), (*member)->operands[0]);
        else
            write_constant(json, *member);
    }
}

static void write_constant(Json *json, const Node *node) {
    switch (node->op) {
    case IR_NUMBER: json_number(json, node->number); break;
    case IR_STRING: json_str(json, node->text); break;
    case IR_BOOLEAN: json_bool(json, node->index); break;
    default:
        json_open(json, node->op == IR_ARRAY ? '[' : '{');
        write_members(json, node);
        json_close(json, node->op == IR_ARRAY ? ']' : '}');
        break;
    }
}

static void write_say(Writer *writer, const Node *say) {
    const Node *speaker = say->operands[0];
    require(writer, say, !speaker || speaker->op == IR_STRING);
    for (uint32_t i = 1; i < say->count; i++) {
        const Node *line = say->operands[i];
        if (i > 1)
            bare_op(writer, STR("TEXT_NL"));
        if (!require(writer, line, line->op == IR_STRING) || !line->text.length || !open_op(writer, STR("TEXT_APPEND")))
            continue;
        json_str(json_key(writer->json, "text"), line->text);
        if (speaker)
            json_str(json_key(writer->json, "who"), speaker->text);
        json_close(writer->json, '}');
    }
    if (say->index)
        bare_op(writer, STR("WAIT_CLICK"));
}

static void write_assignment(Writer *writer, const Node *node) {
    const Node *value = node->operands[0];
    bool counts = value->op == IR_NUMBER && (node->index == IR_ADD || node->index == IR_SUBTRACT);
    require(writer, node,
            node->variable->storage == STORAGE_GLOBAL && (node->op == IR_STORE ? is_scalar(value) : counts));
    if (!open_op(writer, node->op == IR_STORE    ? STR("VAR_SET")
                         : node->index == IR_ADD ? STR("VAR_ADD")
                                                 : STR("VAR_SUB")))
        return;
    json_str(json_key(writer->json, "name"), name_str(node->variable->name));
    write_constant(json_key(writer->json, "value"), value);
    json_close(writer->json, '}');
}

static void write_to_label(Writer *writer, Str name, const Node *node) {
    if (require(writer, node, node->operands[0]->op == IR_TARGET))
        op_to(writer, name, pc_of(writer, node->operands[0]->block));
}

static void write_function(Writer *writer, const Function *function);

static void write_statement(Writer *writer, const Node *node) {
    switch (node->op) {
    case IR_SAY: write_say(writer, node); break;
    case IR_STORE:
    case IR_UPDATE: write_assignment(writer, node); break;
    case IR_GOSUB: write_to_label(writer, STR("CALL"), node); break;
    case IR_FAIL: op_to(writer, STR("JUMP"), writer->end); break;
    case IR_PRESENT:
        if (open_op(writer, node->text)) {
            write_members(writer->json, node);
            json_close(writer->json, '}');
        }
        break;
    case IR_CALL:
        require(writer, node, !node->count);
        op_to(writer, STR("CALL"), writer->starts[node->function->index][0]);
        break;
    case IR_DEFINE:
        op_to(writer, STR("JUMP"), writer->starts[node->function->index][node->function->blocks.count]);
        write_function(writer, node->function);
        break;
    default: require(writer, node, false); break;
    }
}

static void write_jump_if(Writer *writer, const Node *condition, uint32_t pc) {
    writer->condition.length = 0;
    require(writer, condition, ops_add_condition(&writer->condition, condition));
    if (!open_op(writer, STR("JUMP_IF")))
        return;
    json_str(json_key(writer->json, "condition"), buf_str(&writer->condition));
    json_int(json_key(writer->json, "pc"), pc);
    json_close(writer->json, '}');
}

/* `shown` has a bit for each option that has a condition, the first lowest. */
static void write_leaf(Writer *writer, const Node *choose, uint32_t conditions, uint32_t shown) {
    if (!shown && conditions == choose->count - 1) {
        op_to(writer, STR("JUMP"), choose->operands[0] ? pc_of(writer, choose->operands[0]->block) : writer->end);
        return;
    }
    if (!open_op(writer, STR("CHOICE")))
        return;
    Json *json = writer->json;
    json_open(json_key(json, "options"), '[');
    for (uint32_t i = 1, bit = 0; i < choose->count; i++) {
        const Node *option = choose->operands[i];
        if (option->operands[0] && !(shown >> bit++ & 1))
            continue;
        json_open(json, '{');
        json_str(json_key(json, "label"), option->text);
        json_int(json_key(json, "jump"), pc_of(writer, option->operands[2]->block));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

typedef struct Tree {
    const Node *choose, *conditions[STORY_MOST_STATIC_CONDITIONS];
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
    for (uint32_t i = 1; i < choose->count; i++) {
        const Node *condition = choose->operands[i]->operands[0];
        if (condition && require(writer, choose, tree.count < COUNT_OF(tree.conditions)))
            tree.conditions[tree.count++] = condition;
    }
    write_tree(writer, &tree, 0, 0);
}

static void write_battle(Writer *writer, const Node *battle) {
    static const char *const keys[] = {"onWin", "onLose"};
    Node *const *labels = battle->operands + 1;
    require(writer, battle, battle->operands[0]->op == IR_STRING);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        require(writer, battle, !labels[i] || labels[i]->op == IR_TARGET);
    if (!open_op(writer, STR("BATTLE_START")))
        return;
    json_str(json_key(writer->json, "troopId"), battle->operands[0]->text);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_str(json_key(writer->json, keys[i]), labels[i] ? name_str(labels[i]->block->label->name) : STR(""));
    json_close(writer->json, '}');
}

static void go_on_to(Writer *writer, const Block *from, const Node *target) {
    if (target->block->index != from->index + 1)
        op_to(writer, STR("JUMP"), pc_of(writer, target->block));
}

static void write_exit(Writer *writer, const Block *block) {
    const Node *node = block->exit;
    switch (node->op) {
    case IR_FALL: break;
    case IR_GOTO:
    case IR_JUMP: write_to_label(writer, STR("JUMP"), node); break;
    case IR_CHOOSE: write_choice(writer, node); break;
    case IR_RESUME: bare_op(writer, STR("RETURN")); break;
    case IR_RETURN:
        require(writer, node, !node->operands[0]);
        bare_op(writer, STR("RETURN"));
        break;
    case IR_BRANCH:
        write_jump_if(writer, node->operands[0], pc_of(writer, node->operands[1]->block));
        go_on_to(writer, block, node->operands[2]);
        break;
    case IR_BATTLE:
        write_battle(writer, node);
        go_on_to(writer, block, node->operands[3]);
        break;
    case IR_END:
        if (block != VEC_LAST(writer->module->story->script->blocks))
            op_to(writer, STR("JUMP"), writer->end);
        break;
    default: require(writer, node, false); break;
    }
}

static void write_function(Writer *writer, const Function *function) {
    uint32_t *start = writer->starts[function->index];
    FOR_EACH (Block *const, block, function->blocks) {
        *start++ = writer->pc;
        FOR_EACH (Node *const, statement, (*block)->statements)
            write_statement(writer, *statement);
        write_exit(writer, *block);
    }
    *start = writer->pc;
}

static Writer count_ops(const Module *module, Arena *arena) {
    Writer writer = {.module = module, .condition = {.arena = arena}};
    writer.starts = NEW_ARRAY(arena, uint32_t *, module->functions.count);
    FOR_EACH (Function *const, function, module->functions)
        writer.starts[(*function)->index] = NEW_ARRAY(arena, uint32_t, (*function)->blocks.count + 1);
    write_function(&writer, module->story->script);
    writer.end = writer.pc;
    writer.pc = 0;
    return writer;
}

bool ops_write(const Module *module, Buf *out) {
    const Story *story = module->story;
    if (story->inexpressible.count)
        return false;
    Writer writer = count_ops(module, out->arena);
    if (writer.obstacle.reason)
        return false;
    Json json = {.out = out, .indent = 2};
    writer.json = &json;
    json_open(&json, '{');
    json_text(json_key(&json, "id"), story->id);
    if (story->title)
        json_text(json_key(&json, "title"), story->title);
    json_open(json_key(&json, "ops"), '[');
    write_function(&writer, story->script);
    json_close(&json, ']');
    json_open(json_key(&json, "labels"), '{');
    FOR_EACH (Block *const, block, story->labels)
        json_int(json_key_str(&json, name_str((*block)->label->name)), pc_of(&writer, *block));
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(out, '\n');
    return true;
}

static void report(Module *module, Inexpressible what) {
    diag(module->diags, E_NOT_STATIC, what.span, "Op[] cannot express %s", what.reason);
}

void ops_report_inexpressible(Module *module) {
    if (!module->story)
        return;
    FOR_EACH (const Inexpressible, what, module->story->inexpressible)
        report(module, *what);
    Inexpressible unlisted = module_has_errors(module) ? (Inexpressible){0} : count_ops(module, module->arena).obstacle;
    if (unlisted.reason)
        report(module, unlisted);
}
