/* Functions, blocks and statements to bytecode. Blocks keep their order. */
#include "backends/bytecode/optimise.h"
#include "backends/bytecode/scenes.h"
#include "ir/analysis/cfg.h"
#include "ir/declarations/story.h"
#include "runtime/format/schema.h"
#include "support/tables/faults.h"

static uint32_t label_of(const Emitter *emitter, const Block *block) {
    return map_get_index(&emitter->pools->labels, key_of_pointer(block));
}

static void compile_update(Emitter *emitter, const Node *node) {
    Operand variable = variable_operand(node->variable);
    Operand value = compile_value(emitter, operand_of(node), ANYWHERE);
    if (node->variable->loose)
        emit(emitter, OP_TALLY, variable, variable, false, 0);
    emit(emitter, arithmetic_opcode(node->index), variable, variable, value, true);
}

static void compile_store_element(Emitter *emitter, const Node *node) {
    Operand operands[3];
    compile_operands(emitter, node, operands);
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
    for (uint32_t i = 1; emitter->holds_operands && i < node->count; i++) {
        emitter->place = pool_place(emitter->pools, node->operands[i]->span);
        hold_operands(emitter, node->operands[i]);
    }
    if (emitter->holds_operands)
        points_note_entry(emitter);
    emitter->place = place;
    Operand speaker = compile_value(emitter, say_speaker(node), ANYWHERE);
    uint32_t first = compile_said_lines(emitter, node);
    emit(emitter, OP_SAY, speaker, first, node->count - 1, node->index);
}

/* For an event that still needs its operands while the story is stopped there. */
static void hold_for_event(Emitter *emitter, const Node *node) {
    hold_operands(emitter, node);
    if (emitter->holds_operands)
        points_note_entry(emitter);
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
    case IR_STORE:
        compile_value(emitter, operand_of(node), variable_operand(node->variable));
        if (node->flags & NODE_OPENING)
            note_opening_store(pools, emitter->code.count - 1);
        break;
    case IR_UPDATE: compile_update(emitter, node); break;
    case IR_STORE_ELEMENT: compile_store_element(emitter, node); break;
    case IR_SAY: compile_say(emitter, node); break;
    case IR_PRESENT: {
        Operand fields = node->count ? compile_object(emitter, node, ANYWHERE) : compile_value(emitter, NULL, ANYWHERE);
        emit(emitter, OP_PRESENT, pool_string(pools, node_text(node)), fields, 0, 0);
        break;
    }
    case IR_COMMAND: {
        hold_for_event(emitter, node);
        uint32_t first = compile_arguments(emitter, node, node->count);
        emit(emitter, OP_COMMAND, pool_string(pools, node_text(node)), first, node->count, 0);
        break;
    }
    case IR_GOSUB: compile_to_label(emitter, destination_of(node), OP_GOSUB, OP_GOSUB_NAMED); break;
    case IR_DEFINE: break;
    case ANY_LITERAL:
    case ANY_ARITHMETIC:
    case ANY_COMPARISON:
    case ANY_LOGIC:
    case ANY_COMPOSITE:
    case ANY_OTHER_VALUE:
    case ANY_WORLD_OP: compile_value(emitter, node, ANYWHERE); break;
    case ANY_PART:
    case ANY_EXIT: break;
    }
    note_line_use(emitter, node);
    points_note_site(emitter, node);
}

static void jump_to(Emitter *emitter, const Block *block) {
    if (block != emitter->following)
        emit(emitter, OP_JUMP, block->index, 0, 0, 0);
}

static void compile_branch(Emitter *emitter, const Node *node) {
    const Block *then = thread_jumps(emitter, branch_then(node));
    const Block *otherwise = thread_jumps(emitter, branch_else(node));
    bool sense = then != emitter->following;
    compile_test(emitter, branch_condition(node), sense, (sense ? then : otherwise)->index);
    jump_to(emitter, sense ? otherwise : then);
}

static void compile_return(Emitter *emitter, const Node *node) {
    emit(emitter, OP_RETURN, compile_value(emitter, operand_of(node), ANYWHERE), 0, 0, 0);
}

static void go_to(Emitter *emitter, const Block *target) {
    const Block *block = thread_jumps(emitter, target);
    if (!should_copy_exit(emitter, block)) {
        jump_to(emitter, block);
        return;
    }
    emitter->place = pool_place(emitter->pools, block->exit->span);
    if (block->exit->op == IR_RETURN)
        compile_return(emitter, block->exit);
    else
        compile_branch(emitter, block->exit);
}

static bool has_impure_condition(const Node *choice) {
    FOR_LATER_OPERANDS (option, choice)
        if (option_condition(*option) && !node_is_pure(condition_test(option_condition(*option))))
            return true;
    return false;
}

/* A condition that calls a function could come to another choice. So then all are settled before any option is offered,
 * in consecutive temporaries, of which this gives the first. Each is evaluated only while its temporary is null, so
 * that a restored story can fill in those that it has evaluated already. */
static uint32_t settle_conditions(Emitter *emitter, const Node *choice) {
    uint32_t first = emitter->next_register, next = first;
    Operand null = constant_operand(emitter, CONSTANT_NULL, 0);
    FOR_LATER_OPERANDS (option, choice)
        if (option_condition(*option))
            emit(emitter, OP_MOVE, new_temporary(emitter), null, 0, 0);
    points_note_entry(emitter);
    FOR_LATER_OPERANDS (option, choice) {
        if (!option_condition(*option))
            continue;
        const Node *test = condition_test(option_condition(*option));
        Operand truth = operand_in(SPACE_REGISTER, next++);
        Anchor settled = new_anchor(emitter);
        emit(emitter, OP_IF_EQUAL, truth, null, settled, false);
        compile_truth(emitter, test, truth);
        set_anchor(emitter, settled);
        map_put_index(emitter->pools->arena, &emitter->held, key_of_pointer(test), truth);
    }
    return first;
}

/* A choice and a pick have one shape: each entry whose condition holds is offered to the host, which then jumps. */
static void compile_offers(Emitter *emitter, const Node *node) {
    bool settles = node->op == IR_CHOOSE && has_impure_condition(node);
    uint32_t next_settled = settles ? settle_conditions(emitter, node) : NO_INDEX, mark = emitter->next_register;
    FOR_LATER_OPERANDS (it, node) {
        const Node *entry = *it, *condition = option_condition(entry);
        Anchor skip = new_anchor(emitter), target = thread_jumps(emitter, option_block(entry))->index;
        uint32_t settled = condition && settles ? next_settled++ : NO_INDEX;
        if (settled != NO_INDEX)
            emit(emitter, OP_IF, operand_in(SPACE_REGISTER, settled), 0, skip, false);
        else if (condition)
            compile_test(emitter, condition, false, skip);
        Operand value = compile_value(emitter, option_id(entry), ANYWHERE);
        if (entry->op == IR_OPTION) {
            emit(emitter, OP_OPTION, pool_string(emitter->pools, node_text(entry)), value, target, 0);
            note_line_use(emitter, entry);
            points_note_option(emitter, entry, settled);
        } else {
            emit(emitter, OP_CANDIDATE, value, 0, target, 0);
        }
        set_anchor(emitter, skip);
        emitter->next_register = mark;
    }
}

static void compile_choice(Emitter *emitter, const Node *node) {
    Pools *pools = emitter->pools;
    compile_offers(emitter, node);
    emit(emitter, OP_CHOOSE, pool_optional(emitter->pools, node_text(node)), 0, 0, 0);
    note_line_use(emitter, node);
    points_note_site(emitter, node);
    if (choice_fallback(node))
        go_to(emitter, choice_fallback(node));
    else if (node_text(node).length)
        emit(emitter, OP_FAIL, FAULT_SOFT_LOCK,
             pool_text(pools, str_format(pools->arena, "the pool `%.*s` has nothing to offer and cannot be left",
                                         STR_ARG(node_text(node)))),
             0, 0);
    else
        emit(emitter, OP_FAIL, FAULT_RUNTIME, pool_string(pools, STR("表示できる選択肢がありません")), 0, 0);
}

static void compile_battle(Emitter *emitter, const Node *node) {
    Operand operands[3];
    hold_for_event(emitter, node);
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        const Node *operand = node->operands[i];
        if (!operand || operand->op == IR_TARGET)
            operands[i] = string_operand(emitter, operand ? name_str(operand->block->label->name) : STR(""));
        else
            operands[i] = compile_value(emitter, operand, new_temporary(emitter));
    }
    emit(emitter, OP_BATTLE, operands[0], operands[1], operands[2], 0);
    points_note_site(emitter, node);
}

static void compile_exit(Emitter *emitter, const Node *node) {
    Op op = is_plain_exit(emitter, node) ? IR_GOTO : node->op;
    switch (op) {
    case IR_BRANCH: compile_branch(emitter, node); break;
    case IR_RETURN: compile_return(emitter, node); break;
    case IR_JUMP: compile_to_label(emitter, destination_of(node), OP_GO, OP_GO_NAMED); break;
    case IR_RESUME:
        emit(emitter, OP_RESUME, node->index, 0, 0, 0);
        emit(emitter, OP_END, NO_INDEX, 0, 0, 0);
        break;
    case IR_END: emit(emitter, OP_END, pool_optional(emitter->pools, node_text(node)), 0, 0, 0); break;
    case IR_BATTLE:
        compile_battle(emitter, node);
        go_to(emitter, battle_next(node));
        break;
    case IR_CHOOSE: compile_choice(emitter, node); break;
    case IR_PICK:
        compile_offers(emitter, node);
        emit(emitter, OP_DRAW, 0, 0, 0, 0);
        go_to(emitter, choice_fallback(node));
        break;
    case IR_FALL:
    case IR_GOTO: go_to(emitter, only_successor(node)); break;
    case ANY_BUT_AN_EXIT: break;
    }
}

static void start_statement(Emitter *emitter, const Node *node) {
    emitter->next_register = emitter->function->locals.count;
    points_start_statement(emitter, node);
    if ((node->op != IR_FALL && node->op != IR_GOTO) || (node->flags & NODE_STATEMENT))
        emitter->place = pool_place(emitter->pools, node->span);
    if (emitter->pools->options.for_proof || (emitter->pools->options.for_debugger && (node->flags & NODE_STATEMENT)))
        emit(emitter, OP_STATEMENT, 0, 0, 0, 0);
}

static void compile_block(Emitter *emitter, const Block *block) {
    set_anchor(emitter, block->index);
    points_start_block(emitter, block);
    const Dataflow *analysis = emitter->pools->assignment;
    if (analysis)
        emitter->assigned = assigned_at_start(analysis, block);
    uint32_t label = block->label ? label_of(emitter, block) : NO_INDEX;
    if (label != NO_INDEX) {
        emitter->pools->tables.labels.items[label].offset = emitter->code.count;
        emit(emitter, OP_LABEL, label, 0, 0, 0);
    }
    FOR_STATEMENTS (statement, block) {
        start_statement(emitter, *statement);
        compile_statement(emitter, *statement);
        points_end_statement(emitter);
        if (analysis)
            assigned_step(&emitter->assigned, *statement);
    }
    start_statement(emitter, block->exit);
    compile_exit(emitter, block->exit);
    points_end_statement(emitter);
}

static const Block *next_with_code(const Emitter *emitter, const Block *block) {
    Block *const *blocks = emitter->function->blocks.items;
    for (uint32_t i = block->index + 1; i < emitter->function->blocks.count; i++)
        if (thread_jumps(emitter, blocks[i]) == blocks[i])
            return blocks[i];
    return NULL;
}

static void resolve_anchors(Emitter *emitter) {
    FOR_EACH (ImageInstruction, instruction, emitter->code)
        for (size_t i = 0; i < OPERAND_COUNT; i++)
            if (opcode_schemas[instruction->opcode].operands[i].kind == OPERAND_TO)
                instruction->operands[i] = emitter->anchors.items[instruction->operands[i]];
}

static void compile_blocks(Emitter *emitter) {
    const Function *function = emitter->function;
    for (uint32_t i = 0; i < function->blocks.count; i++)
        new_anchor(emitter);
    FOR_BLOCKS (block, function) {
        if (thread_jumps(emitter, *block) != *block) {
            points_skip_block(emitter, *block);
            continue;
        }
        emitter->following = next_with_code(emitter, *block);
        compile_block(emitter, *block);
    }
    resolve_anchors(emitter);
    FOR_BLOCKS (block, function) {
        const Block *target = thread_jumps(emitter, *block);
        if (target != *block)
            points_redirect_block(emitter, *block, emitter->anchors.items[target->index]);
    }
}

ImageFunction compile_function(Pools *pools, const Function *function) {
    uint32_t name = pool_text(pools, function->name), place = pool_place(pools, function->span);
    ImageVariableList variables = {0};
    FOR_EACH (Variable *const, local, function->locals)
        VEC_PUSH(pools->arena, &variables, pool_variable(pools, *local));
    Emitter emitter = {.pools = pools, .function = function, .register_count = function->locals.count, .place = place};
    if (pools->resume_points)
        emitter.points = pools->resume_points->of_function[function->index];
    compile_blocks(&emitter);
    ImageFunction out;
    FILL(ImageFunction, out.name = name, out.place = place, out.parameter_count = function->parameter_count,
         out.variables = variables, out.temporary_count = emitter.register_count - function->locals.count,
         out.code = emitter.code, out.points = emitter.placed, out.line_uses = emitter.line_uses);
    return out;
}
