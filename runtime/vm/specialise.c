#include "runtime/vm/specialise.h"

#include "runtime/format/schema.h"
#include "support/map.h"
#include "support/tables/story/utilities.h"

_Static_assert(HANDLER_LIMIT <= UINT8_MAX + 1, "a handler's number must fit a byte");

/* Added to the first handler of an operation on integers. */
typedef enum Sources { CELL_CELL, CELL_CONSTANT, CELL_LAST, LAST_CELL, LAST_CONSTANT } Sources;

typedef struct Specialiser {
    const Program *program;
    Map key_positions; /* for each key, its position in the first object literal that has it */
    bool *is_leaf;     /* by function */
} Specialiser;

static bool is_constant(const Program *program, uint32_t cell, unsigned tag) {
    return cell < program->first_global && value_tag(program->initial_cells[cell]) == tag;
}

/* `last` is the cell of the last result, or NO_INDEX. The general handler is kept for a constant that is no integer. */
static uint8_t on_integers(const Program *program, const Instruction *it, Handler first, uint32_t left, uint32_t right,
                           uint32_t last) {
    bool right_is_constant = right < program->first_global;
    if (right_is_constant && !is_constant(program, right, TAG_INTEGER))
        return it->opcode;
    if (left == last)
        return (uint8_t)(first + (right_is_constant ? LAST_CONSTANT : LAST_CELL));
    return (uint8_t)(first + (right_is_constant ? CELL_CONSTANT : right == last ? CELL_LAST : CELL_CELL));
}

/* By opcode, the first handler of its operation on integers. A comparison has one for each value of its flag. */
static const uint8_t ARITHMETIC[OPCODE_LIMIT] = {
    [OP_ADD] = HANDLER_ADD_CELL_CELL,
    [OP_SUBTRACT] = HANDLER_SUBTRACT_CELL_CELL,
    [OP_MULTIPLY] = HANDLER_MULTIPLY_CELL_CELL,
    [OP_REMAINDER] = HANDLER_REMAINDER_CELL_CELL,
};
static const uint8_t COMPARISONS[OPCODE_LIMIT][2] = {
    [OP_IF_EQUAL] = {HANDLER_JUMP_UNEQUAL_CELL_CELL, HANDLER_JUMP_EQUAL_CELL_CELL},
    [OP_IF_DIFFERS] = {HANDLER_JUMP_EQUAL_CELL_CELL, HANDLER_JUMP_UNEQUAL_CELL_CELL},
    [OP_IF_LESS] = {HANDLER_JUMP_AT_LEAST_CELL_CELL, HANDLER_JUMP_LESS_CELL_CELL},
    [OP_IF_AT_MOST] = {HANDLER_JUMP_GREATER_CELL_CELL, HANDLER_JUMP_AT_MOST_CELL_CELL},
    [OP_IF_GREATER] = {HANDLER_JUMP_AT_MOST_CELL_CELL, HANDLER_JUMP_GREATER_CELL_CELL},
    [OP_IF_AT_LEAST] = {HANDLER_JUMP_LESS_CELL_CELL, HANDLER_JUMP_AT_LEAST_CELL_CELL},
};

static const uint8_t UTILITIES[UTILITY_COUNT] = {
    [UTILITY_MIN] = HANDLER_MIN,
    [UTILITY_MAX] = HANDLER_MAX,
    [UTILITY_PUSH] = HANDLER_PUSH,
};

/* Code never runs off its end, so an instruction follows every MOVE. */
static uint8_t for_move(const Program *program, const Instruction *move) {
    const Instruction *next = move + 1;
    if (!program->variables[move->a] && next->opcode == OP_UTILITY && next->d == UTILITY_LEN && next->b == move->a)
        return HANDLER_MOVE_LENGTH;
    return move->b < program->first_global && !move->checked ? HANDLER_MOVE_CONSTANT : HANDLER_MOVE_CELL;
}

static uint8_t for_call(const Specialiser *specialiser, const Routine *caller, Instruction *call) {
    const Routine *callee = &specialiser->program->routines[call->d];
    call->c = callee->first_cell;
    if (callee->has_annotations)
        return OP_CALL;
    return callee == caller ? HANDLER_CALL_ITSELF : specialiser->is_leaf[call->d] ? HANDLER_CALL_LEAF : OP_CALL;
}

/* Notes the position in the instruction. False if no literal has the key, or it is no constant. */
static bool expect_key(const Specialiser *specialiser, Instruction *it, uint32_t key) {
    const Program *program = specialiser->program;
    if (!is_constant(program, key, TAG_STRING))
        return false;
    it->d = map_get_index(&specialiser->key_positions, key_of_pointer(value_pointer(program->initial_cells[key])));
    return it->d != NO_INDEX;
}

/* Whether the instruction adds a constant to a counter, and the next goes round again while that is below a bound. */
static bool ends_loop(const Program *program, const Instruction *it) {
    const Instruction *test = it + 1;
    return it->opcode == OP_ADD && it->a == it->b && is_constant(program, it->c, TAG_INTEGER) &&
           test->opcode == OP_IF_LESS && test->d && test->a == it->a;
}

static uint8_t choose_handler(const Specialiser *specialiser, const Routine *routine, Instruction *it, uint32_t last) {
    const Program *program = specialiser->program;
    if (ends_loop(program, it))
        return HANDLER_COUNT_AND_LOOP;
    if (ARITHMETIC[it->opcode])
        return on_integers(program, it, ARITHMETIC[it->opcode], it->b, it->c, last);
    if (COMPARISONS[it->opcode][0])
        return on_integers(program, it, COMPARISONS[it->opcode][it->d], it->a, it->b, last);
    if (it->opcode == OP_MOVE)
        return for_move(program, it);
    if (it->opcode == OP_CALL)
        return for_call(specialiser, routine, it);
    if (it->opcode == OP_RETURN) {
        it->b = routine->first_cell;
        return HANDLER_RETURN_INTEGER;
    }
    if (it->opcode == OP_UTILITY && UTILITIES[it->d])
        return UTILITIES[it->d];
    if (it->opcode == OP_GET && !is_constant(program, it->c, TAG_STRING))
        return it->c == last ? HANDLER_GET_ELEMENT_LAST : HANDLER_GET_ELEMENT;
    if (it->opcode == OP_PUT && !is_constant(program, it->b, TAG_STRING))
        return HANDLER_PUT_ELEMENT;
    if (it->opcode == OP_GET && expect_key(specialiser, it, it->c))
        return HANDLER_GET_FIELD;
    return it->opcode == OP_PUT && expect_key(specialiser, it, it->b) ? HANDLER_PUT_FIELD : it->opcode;
}

/* A leaf calls nothing, and never hands over to the host, which might. */
static bool is_leaf(const Routine *routine) {
    for (const Instruction *it = routine->entry; it < routine_end(routine); it++)
        if (it->opcode == OP_CALL || it->opcode == OP_GOSUB || it->opcode == OP_GOSUB_NAMED ||
            opcode_schemas[it->opcode].domain == DOMAIN_STORY)
            return false;
    return true;
}

static void find_key_positions(Arena *arena, Specialiser *specialiser) {
    const Program *program = specialiser->program;
    for (const Instruction *it = program->code; it < program->code + program->code_size; it++) {
        /* The fields of an event are in an object too, but no code reads them. */
        if (it->opcode != OP_OBJECT || it[1].opcode == OP_PRESENT)
            continue;
        for (uint32_t i = 0; i < it->c; i++) {
            uint64_t key = key_of_pointer(program->shapes[it->d][i]);
            if (map_get_index(&specialiser->key_positions, key) == NO_INDEX)
                map_put_index(arena, &specialiser->key_positions, key, i);
        }
    }
}

void program_specialise(Arena *arena, Program *program) {
    uint32_t count = program->image->functions.count;
    Specialiser specialiser = {.program = program, .is_leaf = NEW_ARRAY(arena, bool, count)};
    find_key_positions(arena, &specialiser);
    for (uint32_t i = 0; i < count; i++)
        specialiser.is_leaf[i] = is_leaf(&program->routines[i]);
    Instruction *it = program->code;
    for (const Routine *routine = program->routines; routine < program->routines + count; routine++) {
        for (; it < routine_end(routine); it++) {
            it->handler = choose_handler(&specialiser, routine, it, NO_INDEX);
            /* Only an instruction with a destination gives an integer, so it does not matter what `a` is in others. */
            it->handler_after_integer =
                it == routine->entry ? it->handler : choose_handler(&specialiser, routine, it, it[-1].a);
        }
    }
}
