/* Checks the resume points, so that a restore can trust their offsets and registers as the VM trusts the code. */
#include "runtime/image/load.h"
#include "support/tables/story/points.h"

static bool is_site_of(PointKind kind, Opcode opcode) {
    switch (kind) {
    case POINT_TEXT: return opcode == OP_SAY;
    case POINT_STAGE: return opcode == OP_PRESENT || opcode == OP_COMMAND;
    case POINT_CALL: return opcode == OP_CALL || opcode == OP_GOSUB || opcode == OP_GOSUB_NAMED;
    case POINT_CHOICE: return opcode == OP_CHOOSE;
    case POINT_BATTLE: return opcode == OP_BATTLE;
    case POINT_LABEL:
    case POINT_SILENT: break;
    }
    return false;
}

/* NO_INDEX counts as good. */
static bool is_temporary(const ImageFunction *function, uint32_t index, uint64_t end) {
    return index == NO_INDEX || (index >= function->variables.count && index < end);
}

static bool is_variable(const Image *image, const ImageFunction *function, uint32_t operand) {
    uint32_t space = operand & SPACE_MASK, index = operand >> SPACE_BITS;
    return space == SPACE_REGISTER ? index < function->variables.count
                                   : space == SPACE_GLOBAL && index < image->globals.count;
}

static bool is_good_detail(const Image *image, const ImageFunction *function, const ImagePoint *point) {
    const ImageDetail *detail = &image->details.items[point->detail];
    const ImageInstruction *site = &function->code.items[point->site];
    /* A call keeps only the registers below its arguments. */
    uint64_t end =
        site->opcode == OP_CALL ? site->operands[1] : (uint64_t)function->variables.count + function->temporary_count;
    bool good = detail->entry < function->code.count;
    FOR_EACH (const ImagePending, it, detail->pending)
        good &= it->temporary != NO_INDEX && is_temporary(function, it->temporary, end) &&
                (it->variable == NO_INDEX || is_variable(image, function, it->variable));
    FOR_EACH (const ImageOption, it, detail->options)
        good &= it->offer < function->code.count && function->code.items[it->offer].opcode == OP_OPTION &&
                is_temporary(function, it->settled, end);
    return good;
}

/* `*details` counts those that are used. Each belongs to one point, in order, which bounds the work on them. */
static bool is_good_point(const Image *image, const ImageFunction *function, const ImagePoint *point,
                          uint32_t *details) {
    if (point->start >= function->code.count)
        return false;
    if (point->kind == POINT_LABEL || point->kind == POINT_SILENT)
        return point->detail == NO_INDEX;
    if (point->site >= function->code.count || !is_site_of(point->kind, function->code.items[point->site].opcode))
        return false;
    if (point->detail == NO_INDEX)
        return !point_is_landmark(point->kind);
    return point->detail == (*details)++ && is_good_detail(image, function, point);
}

const char *image_verify_points(Arena *arena, const Image *image) {
    uint32_t details = 0;
    FOR_EACH (const ImageFunction, function, image->functions)
        FOR_EACH (const ImagePoint, point, function->points)
            if (!is_good_point(image, function, point, &details))
                return str_format(arena, "it is damaged: a resume point of function %u is malformed",
                                  (unsigned)(function - image->functions.items));
    return NULL;
}
