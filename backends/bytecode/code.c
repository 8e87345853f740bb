/* Functions, blocks and statements to bytecode. Blocks keep their order. */
#include "backends/bytecode/emitter.h"

#include "ir/declarations/story.h"
#include "runtime/format/schema.h"
#include "support/tables/faults.h"

enum { LONGEST_THREAD = 16 };

static uint32_t label_of(const Emitter *emitter, const Block *block) {
    return map_get_index(&emitter->pools->labels, key_of_pointer(block));
}

static uint32_t optional_string(Emitter *emitter, Str text) {
    return text.length ? pool_string(emitter->pools, text) : NO_INDEX;
}

static void compile_update(Emitter *emitter, const Node *node) {
    Operand variable = variable_operand(node->variable);
    Operand value = compile_value(emitter, node->operands[0], ANYWHERE);
    if (node->variable->loose)
        emit(emitter, OP_TALLY, variable, variable, false, 0);
    emit(emitter, arithmetic_opcode(node->index), variable, variable, value, true);
}

static void compile_store_element(Emitter *emitter, const Node *node) {
    Operand operands[3];
    compile_operands(emitter, node->operands, 3, operands);
    if (node->index) {
        Operand combined = new_temporary(emitter);
        emit(emitter, OP_GET, combined, operands[0], operands[1], 0);
        emit(emitter, arithmetic_opcode(node->index), combined, combined, operands[2], false);
        operands[2] = combined;
    }
    emit(emitter, OP_PUT, operands[0], operands[1], operands[2], 0);
}

/* A line of text is blamed for its own failure, not the statement that it is in. */
static void compile_say(Emitter *emitter, const Node *node) {
    uint32_t place = emitter->place;
    Operand speaker = compile_value(emitter, node->operands[0], ANYWHERE);
    uint32_t first = emitter->next_register;
    for (uint32_t i = 1; i < node->count; i++) {
        const Node *line = node->operands[i];
        emitter->place = line->op == IR_STRING ? place : pool_place(emitter->pools, line->span);
        compile_value(emitter, line, new_temporary(emitter));
    }
    emitter->place = place;
    emit(emitter, OP_SAY, speaker, first, node->count - 1, node->index);
}

static void compile_to_label(Emitter *emitter, const Node *label, Opcode direct, Opcode named) {
    if (label->op == IR_TARGET)
        emit(emitter, direct, label_of(emitter, label->block), 0, 0, 0);
    else
        emit(emitter, named, compile_value(emitter, label, ANYWHERE), 0, 0, 0);
}

static void compile_statement(Emitter *emitter, const Node *node) {
    Pools *pools = emitter->pools;
    switch (node->op) {
    case IR_STORE: compile_value(emitter, node->operands[0], variable_operand(node->variable)); break;
    case IR_UPDATE: compile_update(emitter, node); break;
    case IR_STORE_ELEMENT: compile_store_element(emitter, node); break;
    case IR_SAY: compile_say(emitter, node); break;
    case IR_PRESENT: {
        Operand fields = compile_object(emitter, node, ANYWHERE);
        emit(emitter, OP_PRESENT, pool_string(pools, node->text), fields, 0, 0);
        break;
    }
    case IR_COMMAND: {
        uint32_t first = compile_arguments(emitter, node->operands, node->count);
        emit(emitter, OP_COMMAND, pool_string(pools, node->text), first, node->count, 0);
        break;
    }
    case IR_GOSUB: compile_to_label(emitter, node->operands[0], OP_GOSUB, OP_GOSUB_NAMED); break;
    case IR_DEFINE: break;
    default: compile_value(emitter, node, ANYWHERE); break;
    }
}

/* Whether an exit only goes to its first operand. Outside functions, a jump to a label has nothing to abandon. */
static bool is_plain(const Emitter *emitter, const Node *exit) {
    const Story *story = emitter->pools->module->story;
    if (exit->op != IR_JUMP)
        return exit->op == IR_FALL || exit->op == IR_GOTO;
    return exit->operands[0]->op == IR_TARGET && story && emitter->function == story->script &&
           !emitter->pools->options.for_debugger;
}

static bool is_only_exit(const Emitter *emitter, const Block *block) {
    return !block->statements.count && !block->label && !emitter->pools->options.for_debugger;
}

/* Where going to a block really leads. One that leads elsewhere gets no code. */
static const Block *arrival(const Emitter *emitter, const Block *block) {
    const Block *at = block;
    for (uint32_t step = 0; block->index && step < LONGEST_THREAD; step++) {
        if (!at->index || !is_only_exit(emitter, at) || !is_plain(emitter, at->exit))
            return at;
        at = at->exit->operands[0]->block;
    }
    return block;
}

static void jump_to(Emitter *emitter, const Block *block) {
    if (block != emitter->following)
        emit(emitter, OP_JUMP, block->index, 0, 0, 0);
}

static void compile_branch(Emitter *emitter, const Node *node) {
    const Block *then = arrival(emitter, node->operands[1]->block);
    const Block *otherwise = arrival(emitter, node->operands[2]->block);
    bool sense = then != emitter->following;
    compile_test(emitter, node->operands[0], sense, (sense ? then : otherwise)->index);
    jump_to(emitter, sense ? otherwise : then);
}

/* The way back to the top of a loop repeats its test, which saves a jump each time round. A test with a call in it is
 * never repeated, since saves count the calls. */
static void go_to(Emitter *emitter, const Node *target) {
    const Block *block = arrival(emitter, target->block);
    bool is_behind = emitter->anchors.items[block->index] != NO_INDEX;
    if (is_behind && is_only_exit(emitter, block) && block->exit->op == IR_BRANCH &&
        node_is_pure(block->exit->operands[0]->operands[0])) {
        emitter->place = pool_place(emitter->pools, block->exit->span);
        compile_branch(emitter, block->exit);
    } else {
        jump_to(emitter, block);
    }
}

/* A condition that calls a function could come to another choice. So then all are settled before any option is offered,
 * in consecutive temporaries, of which this gives the first; otherwise it gives NO_INDEX. */
static uint32_t settle_conditions(Emitter *emitter, const Node *node) {
    bool needed = false;
    for (uint32_t i = 1; i < node->count && node->op == IR_CHOOSE; i++)
        needed |= node->operands[i]->operands[0] && !node_is_pure(node->operands[i]->operands[0]->operands[0]);
    uint32_t first = emitter->next_register;
    for (uint32_t i = 1; i < node->count && needed; i++)
        if (node->operands[i]->operands[0])
            compile_value(emitter, node->operands[i]->operands[0]->operands[0], new_temporary(emitter));
    return needed ? first : NO_INDEX;
}

/* A choice and a pick have one shape: each entry whose condition holds is offered to the host, which then jumps. */
static void compile_offers(Emitter *emitter, const Node *node) {
    uint32_t settled = settle_conditions(emitter, node), mark = emitter->next_register;
    for (uint32_t i = 1; i < node->count; i++) {
        const Node *entry = node->operands[i];
        Anchor skip = new_anchor(emitter), target = arrival(emitter, entry->operands[2]->block)->index;
        if (entry->operands[0] && settled != NO_INDEX)
            emit(emitter, OP_IF, settled++ << SPACE_BITS | SPACE_REGISTER, 0, skip, false);
        else if (entry->operands[0])
            compile_test(emitter, entry->operands[0], false, skip);
        Operand value = compile_value(emitter, entry->operands[1], ANYWHERE);
        if (entry->op == IR_OPTION)
            emit(emitter, OP_OPTION, pool_string(emitter->pools, entry->text), value, target, 0);
        else
            emit(emitter, OP_CANDIDATE, value, 0, target, 0);
        set_anchor(emitter, skip);
        emitter->next_register = mark;
    }
}

static void compile_choice(Emitter *emitter, const Node *node) {
    Pools *pools = emitter->pools;
    compile_offers(emitter, node);
    emit(emitter, OP_CHOOSE, optional_string(emitter, node->text), 0, 0, 0);
    if (node->operands[0])
        go_to(emitter, node->operands[0]);
    else if (node->text.length)
        emit(emitter, OP_FAIL, FAULT_SOFT_LOCK,
             pool_string(pools,
                         str_from(str_format(pools->arena, "the pool `%.*s` has nothing to offer and cannot be left",
                                             STR_ARG(node->text)))),
             0, 0);
    else
        emit(emitter, OP_FAIL, FAULT_RUNTIME, pool_string(pools, STR("表示できる選択肢がありません")), 0, 0);
}

static void compile_battle(Emitter *emitter, const Node *node) {
    Operand operands[3];
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        const Node *operand = node->operands[i];
        if (!operand || operand->op == IR_TARGET)
            operands[i] = string_operand(emitter, operand ? name_str(operand->block->label->name) : STR(""));
        else
            operands[i] = compile_value(emitter, operand, new_temporary(emitter));
    }
    emit(emitter, OP_BATTLE, operands[0], operands[1], operands[2], 0);
}

static void compile_exit(Emitter *emitter, const Node *node) {
    switch (is_plain(emitter, node) ? IR_GOTO : node->op) {
    case IR_BRANCH: compile_branch(emitter, node); break;
    case IR_RETURN: emit(emitter, OP_RETURN, compile_value(emitter, node->operands[0], ANYWHERE), 0, 0, 0); break;
    case IR_JUMP: compile_to_label(emitter, node->operands[0], OP_GO, OP_GO_NAMED); break;
    case IR_RESUME:
        emit(emitter, OP_RESUME, node->index, 0, 0, 0);
        emit(emitter, OP_END, NO_INDEX, 0, 0, 0);
        break;
    case IR_END: emit(emitter, OP_END, optional_string(emitter, node->text), 0, 0, 0); break;
    case IR_BATTLE:
        compile_battle(emitter, node);
        go_to(emitter, node->operands[3]);
        break;
    case IR_CHOOSE: compile_choice(emitter, node); break;
    case IR_PICK:
        compile_offers(emitter, node);
        emit(emitter, OP_DRAW, 0, 0, 0, 0);
        go_to(emitter, node->operands[0]);
        break;
    default: go_to(emitter, node->operands[0]); break;
    }
}

static void start_statement(Emitter *emitter, const Node *node) {
    emitter->next_register = emitter->function->locals.count;
    if ((node->op != IR_FALL && node->op != IR_GOTO) || (node->flags & NODE_STATEMENT))
        emitter->place = pool_place(emitter->pools, node->span);
    if (emitter->pools->options.for_debugger && (node->flags & NODE_STATEMENT))
        emit(emitter, OP_STATEMENT, 0, 0, 0, 0);
}

static void compile_block(Emitter *emitter, const Block *block) {
    set_anchor(emitter, block->index);
    uint32_t label = block->label ? label_of(emitter, block) : NO_INDEX;
    if (label != NO_INDEX) {
        emitter->pools->image.labels.items[label].offset = emitter->code.count;
        emit(emitter, OP_LABEL, label, 0, 0, 0);
    }
    FOR_EACH (Node *const, statement, block->statements) {
        start_statement(emitter, *statement);
        compile_statement(emitter, *statement);
    }
    start_statement(emitter, block->exit);
    compile_exit(emitter, block->exit);
}

static const Block *next_with_code(const Emitter *emitter, const Block *block) {
    Block *const *blocks = emitter->function->blocks.items;
    for (uint32_t i = block->index + 1; i < emitter->function->blocks.count; i++)
        if (arrival(emitter, blocks[i]) == blocks[i])
            return blocks[i];
    return NULL;
}

static void resolve_anchors(Emitter *emitter) {
    FOR_EACH (ImageInstruction, instruction, emitter->code)
        for (size_t i = 0; i < OPERAND_COUNT; i++)
            if (opcode_schemas[instruction->opcode].operands[i].kind == OPERAND_TO)
                instruction->operands[i] = emitter->anchors.items[instruction->operands[i]];
}

ImageFunction compile_function(Pools *pools, const Function *function) {
    ImageFunction compiled = {.name = pool_string(pools, str_from(function->name)),
                              .parameter_count = function->parameter_count};
    compiled.place = pool_place(pools, function->span);
    FOR_EACH (Variable *const, local, function->locals)
        VEC_PUSH(pools->arena, &compiled.variables, pool_variable(pools, *local));

    Emitter emitter = {
        .pools = pools, .function = function, .register_count = function->locals.count, .place = compiled.place};
    for (uint32_t i = 0; i < function->blocks.count; i++)
        new_anchor(&emitter);
    for (const Block *block = function->blocks.items[0]; block; block = emitter.following) {
        emitter.following = next_with_code(&emitter, block);
        compile_block(&emitter, block);
    }
    resolve_anchors(&emitter);
    compiled.temporary_count = emitter.register_count - function->locals.count;
    compiled.code = emitter.code;
    return compiled;
}
