/* Functions, blocks and statements to bytecode. Blocks keep their order. */
#include "backends/bytecode/emitter.h"

#include "runtime/format/schema.h"
#include "support/tables/faults.h"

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

static void go_to(Emitter *emitter, const Block *from, const Node *target) {
    if (target->block->index != from->index + 1)
        emit(emitter, OP_JUMP, target->block->index, 0, 0, 0);
}

static void compile_branch(Emitter *emitter, const Block *block, const Node *node) {
    const Node *then = node->operands[1], *otherwise = node->operands[2];
    bool sense = then->block->index != block->index + 1;
    compile_test(emitter, node->operands[0], sense, (sense ? then : otherwise)->block->index);
    go_to(emitter, block, sense ? otherwise : then);
}

/* A choice and a pick have one shape: each entry whose condition holds is offered to the host, which then jumps. */
static void compile_offers(Emitter *emitter, const Node *node) {
    uint32_t mark = emitter->next_register;
    for (uint32_t i = 1; i < node->count; i++) {
        const Node *entry = node->operands[i];
        Anchor skip = new_anchor(emitter), target = entry->operands[2]->block->index;
        if (entry->operands[0])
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

static void compile_exit(Emitter *emitter, const Block *block, const Node *node) {
    switch (node->op) {
    case IR_BRANCH: compile_branch(emitter, block, node); break;
    case IR_RETURN: emit(emitter, OP_RETURN, compile_value(emitter, node->operands[0], ANYWHERE), 0, 0, 0); break;
    case IR_JUMP: compile_to_label(emitter, node->operands[0], OP_GO, OP_GO_NAMED); break;
    case IR_RESUME:
        emit(emitter, OP_RESUME, node->index, 0, 0, 0);
        emit(emitter, OP_END, NO_INDEX, 0, 0, 0);
        break;
    case IR_END: emit(emitter, OP_END, optional_string(emitter, node->text), 0, 0, 0); break;
    case IR_BATTLE:
        compile_battle(emitter, node);
        go_to(emitter, block, node->operands[3]);
        break;
    case IR_CHOOSE:
        compile_offers(emitter, node);
        emit(emitter, OP_CHOOSE, optional_string(emitter, node->text), 0, 0, 0);
        if (node->operands[0])
            go_to(emitter, block, node->operands[0]);
        else
            emit(emitter, OP_FAIL, FAULT_RUNTIME, pool_string(emitter->pools, STR("表示できる選択肢がありません")), 0,
                 0);
        break;
    case IR_PICK:
        compile_offers(emitter, node);
        emit(emitter, OP_DRAW, 0, 0, 0, 0);
        go_to(emitter, block, node->operands[0]);
        break;
    default: go_to(emitter, block, node->operands[0]); break;
    }
}

static void start_statement(Emitter *emitter, const Node *node) {
    emitter->next_register = emitter->function->locals.count;
    if (node->op != IR_FALL && node->op != IR_GOTO)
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
    compile_exit(emitter, block, block->exit);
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
    FOR_EACH (Block *const, block, function->blocks)
        compile_block(&emitter, *block);
    resolve_anchors(&emitter);
    compiled.temporary_count = emitter.register_count - function->locals.count;
    compiled.code = emitter.code;
    return compiled;
}
