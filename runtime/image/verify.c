/* Checks bytecode once, so that the VM need not. Values carry their types, so registers need no checking by type. */
#include "runtime/image/load.h"

#include "runtime/format/schema.h"
#include "support/tables/story/roles.h"
#include "support/tables/story/utilities.h"
#include "support/tables/world.h"

static uint64_t register_count(const ImageFunction *function) {
    return (uint64_t)function->variables.count + function->temporary_count;
}

static bool is_cell(const Image *image, const ImageFunction *function, uint32_t operand, bool written) {
    uint32_t index = operand >> SPACE_BITS;
    switch ((Space)(operand & SPACE_MASK)) {
    case SPACE_REGISTER: return index < register_count(function);
    case SPACE_GLOBAL: return index < image->globals.count;
    case SPACE_CONSTANT: return !written && index < image->constants.count;
    case SPACE_SUBJECT: return !written && index < SUBJECT_COUNT;
    }
    return false;
}

static bool has_right_count(const Image *image, const ImageInstruction *instruction) {
    uint32_t count = instruction->operands[2], index = instruction->operands[3];
    if (instruction->opcode == OP_CALL)
        return index != image->script && count == image->functions.items[index].parameter_count;
    if (instruction->opcode == OP_SCENE)
        return count == image->scenes.items[instruction->operands[0]].roles.count;
    if (instruction->opcode == OP_ROLE)
        return count == ROLE_ARGUMENT_COUNT;
    if (instruction->opcode == OP_OBJECT)
        return count == image->shapes.items[index].keys.count;
    return instruction->opcode != OP_UTILITY || count == utilities[index].parameter_count;
}

static const char *check_instruction(const Image *image, const ImageFunction *function, uint32_t at) {
    const ImageInstruction *instruction = &function->code.items[at];
    const OpcodeSchema *schema = &opcode_schemas[instruction->opcode];
    bool is_world = image->script == NO_INDEX;
    if (!schema->name)
        return "has an unknown opcode";
    if (schema->domain != DOMAIN_CORE && (schema->domain == DOMAIN_WORLD) != is_world)
        return "does not belong in this kind of image";
    if (schema->goes_on && at + 1 == function->code.count)
        return "runs off the end";
    if (instruction->opcode == OP_RETURN && !is_world && function == &image->functions.items[image->script])
        return "returns from the script";
    for (size_t i = 0; i < OPERAND_COUNT; i++) {
        OperandKind kind = schema->operands[i].kind;
        uint32_t operand = instruction->operands[i];
        if ((kind == OPERAND_DST || kind == OPERAND_SRC) && !is_cell(image, function, operand, kind == OPERAND_DST))
            return "names a register that does not exist";
        if (kind == OPERAND_ARGS && (operand < function->variables.count ||
                                     (uint64_t)operand + instruction->operands[2] > register_count(function)))
            return "has arguments outside its temporaries";
        if (kind == OPERAND_TO && (operand >= function->code.count || (is_world && operand <= at)))
            return "jumps where it may not";
    }
    return has_right_count(image, instruction) ? NULL : "has the wrong number of arguments";
}

const char *image_verify_code(Arena *arena, const Image *image) {
    FOR_EACH (const ImageFunction, function, image->functions) {
        unsigned index = (unsigned)(function - image->functions.items);
        /* Each temporary is written by some instruction, which bounds the memory that a small file can ask for. */
        if (!function->code.count || function->parameter_count > function->variables.count ||
            function->temporary_count > function->code.count)
            return str_format(arena, "it is damaged: function %u is malformed", index);
        for (uint32_t at = 0; at < function->code.count; at++) {
            const char *problem = check_instruction(image, function, at);
            if (problem)
                return str_format(arena, "it is damaged: instruction %u of function %u %s", at, index, problem);
        }
    }
    FOR_EACH (const ImageLabel, label, image->labels)
        if (image->script == NO_INDEX || label->offset >= image->functions.items[image->script].code.count)
            return "it is damaged: a label lies outside the script";
    FOR_EACH (const ImageConstant, constant, image->constants)
        if (constant->kind == CONSTANT_STRING && constant->text == NO_INDEX)
            return "it is damaged: a string constant has no text";
    return NULL;
}
