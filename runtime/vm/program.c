#include "runtime/vm/program.h"

#include "runtime/format/schema.h"
#include "runtime/vm/heap.h"
#include "support/tables/world.h"

typedef struct Linker {
    Arena *arena;
    Program *program;
    String **strings; /* one for each of the image's, made on demand, so that equal keys are the same pointer */
} Linker;

static String *constant_string(Linker *linker, uint32_t index) {
    if (!linker->strings[index])
        linker->strings[index] = string_permanent(linker->arena, image_string(linker->program->image, index));
    return linker->strings[index];
}

static Value constant_value(Linker *linker, const ImageConstant *constant) {
    switch (constant->kind) {
    case CONSTANT_BOOLEAN: return value_of_boolean(constant->number != 0);
    case CONSTANT_NUMBER: return value_of_number(constant->number);
    case CONSTANT_STRING: return value_of_cell(&constant_string(linker, constant->text)->cell);
    default: return VALUE_NULL;
    }
}

static void place_variables(Program *program, const ImageVariableList *variables, uint32_t cell) {
    FOR_EACH (const ImageVariable, variable, *variables) {
        program->variables[cell] = variable;
        program->initial_cells[cell++] = VALUE_UNSET;
    }
}

static void fill_cells(Linker *linker) {
    Program *program = linker->program;
    const Image *image = program->image;
    Value *cells = program->initial_cells = NEW_ARRAY(linker->arena, Value, program->cell_count);
    program->variables = NEW_ARRAY(linker->arena, const ImageVariable *, program->cell_count);
    for (int32_t subject = 0; subject < SUBJECT_COUNT; subject++)
        *cells++ = value_of_integer(subject);
    FOR_EACH (const ImageConstant, constant, image->constants)
        *cells++ = constant_value(linker, constant);
    place_variables(program, &image->globals, program->first_global);
    for (uint32_t i = 0; i < image->functions.count; i++)
        place_variables(program, &image->functions.items[i].variables, program->routines[i].first_cell);
}

static uint32_t link_operand(const Program *program, const Routine *routine, OperandKind kind, uint32_t operand) {
    const uint32_t first_of_space[] = {routine->first_cell, program->first_global, SUBJECT_COUNT, 0};
    switch (kind) {
    case OPERAND_DST:
    case OPERAND_SRC: return first_of_space[operand & SPACE_MASK] + (operand >> SPACE_BITS);
    case OPERAND_ARGS: return routine->first_cell + operand;
    case OPERAND_TO: return (uint32_t)(routine->entry - program->code) + operand;
    case OPERAND_NONE:
    case OPERAND_COUNT_OF_ARGS:
    case OPERAND_NUM:
    case OPERAND_FLAG:
    case OPERAND_IN:
    case OPERAND_MAYBE: break;
    }
    return operand;
}

static void link_routine(Program *program, Routine *routine, Instruction *code) {
    routine->entry = code;
    FOR_EACH (const ImageInstruction, instruction, routine->function->code) {
        const OperandSchema *schemas = opcode_schemas[instruction->opcode].operands;
        uint32_t linked[OPERAND_COUNT];
        for (size_t i = 0; i < OPERAND_COUNT; i++)
            linked[i] = link_operand(program, routine, schemas[i].kind, instruction->operands[i]);
        const ImageVariable *written = schemas[0].kind == OPERAND_DST ? program->variables[linked[0]] : NULL;
        bool checked = written && written->allowed < TYPE_ANY;
        uint8_t opcode = (uint8_t)instruction->opcode;
        *code++ = (Instruction){opcode, checked, opcode, opcode, linked[0], linked[1], linked[2], linked[3]};
    }
}

static void link_story_tables(Linker *linker) {
    Program *program = linker->program;
    const Image *image = program->image;
    program->shapes = NEW_ARRAY(linker->arena, String **, image->shapes.count);
    for (uint32_t i = 0; i < image->shapes.count; i++) {
        const IndexList *keys = &image->shapes.items[i].keys;
        program->shapes[i] = NEW_ARRAY(linker->arena, String *, keys->count);
        for (uint32_t k = 0; k < keys->count; k++)
            program->shapes[i][k] = constant_string(linker, keys->items[k]);
    }
    program->label_of_name = NEW_ARRAY(linker->arena, uint32_t, image->labels.count);
    for (uint32_t i = 0; i < image->labels.count; i++)
        program->label_of_name[intern(linker->arena, &program->label_names, table_name(image, TABLE_LABEL, i))->id] = i;
}

static bool has_annotations(const ImageFunction *function) {
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (function->variables.items[i].allowed)
            return true;
    return false;
}

void program_link(Arena *arena, const Image *image, Program *program) {
    *program = (Program){.image = image, .first_global = SUBJECT_COUNT + image->constants.count};
    Linker linker = {arena, program, NEW_ARRAY(arena, String *, image->strings.count)};
    program->routines = NEW_ARRAY(arena, Routine, image->functions.count);
    program->script = image->script == NO_INDEX ? NULL : &program->routines[image->script];
    program->cell_count = program->first_global + image->globals.count;
    for (uint32_t i = 0; i < image->functions.count; i++) {
        const ImageFunction *function = &image->functions.items[i];
        uint32_t cells = function->variables.count + function->temporary_count;
        program->routines[i] = (Routine){.function = function,
                                         .first_cell = program->cell_count,
                                         .cell_count = cells,
                                         .parameter_count = function->parameter_count,
                                         .variable_count = function->variables.count,
                                         .has_annotations = has_annotations(function)};
        program->cell_count += cells;
        program->code_size += function->code.count;
    }
    fill_cells(&linker);
    Instruction *code = program->code = NEW_ARRAY(arena, Instruction, program->code_size);
    for (uint32_t i = 0; i < image->functions.count; i++) {
        link_routine(program, &program->routines[i], code);
        code += image->functions.items[i].code.count;
    }
    link_story_tables(&linker);
}

void program_skip(Program *program, uint32_t instruction) {
    program->code[instruction] = (Instruction){OP_JUMP, false, OP_JUMP, OP_JUMP, .a = instruction + 1};
}

uint32_t program_find_label(const Program *program, Str name) {
    Name found = intern_find(&program->label_names, name);
    return found ? program->label_of_name[found->id] : NO_INDEX;
}

Value program_constant(const Program *program, uint32_t constant) {
    return program->initial_cells[SUBJECT_COUNT + constant];
}

const Routine *program_routine_at(const Program *program, const Instruction *instruction) {
    uint32_t low = 0, high = program->image->functions.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (program->routines[middle].entry <= instruction)
            low = middle;
        else
            high = middle;
    }
    return &program->routines[low];
}

uint32_t program_place_of(const Program *program, const Instruction *instruction) {
    const Routine *routine = program_routine_at(program, instruction);
    return routine->function->code.items[instruction - routine->entry].place;
}
