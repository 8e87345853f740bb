/* Checks once what the engine assumes of a world and the compiler always gives it. Above all, a question must have no
 * effects, since the engine caches answers and asks in the middle of its own work. */
#include "runtime/image/loaded.h"

#include "support/tables/world.h"

typedef struct Verifier {
    bool *acts; /* by function */
    bool question_acts;
} Verifier;

/* Looking an object up counts too: it depends on the whole tree, which no cached answer watches. */
static bool is_action(Opcode opcode) {
    switch (opcode) {
    case ANY_WORLD_ACTION: return true;
    case ANY_VM_OPCODE:
    case ANY_STORY_OPCODE:
    case ANY_WORLD_QUERY: break;
    }
    return false;
}

static void expect_question(Verifier *verifier, uint32_t function) {
    verifier->question_acts |= function != NO_INDEX && verifier->acts[function];
}

static void expect_questions(Verifier *verifier, const ImageRequirementList *requirements) {
    FOR_EACH (const ImageRequirement, requirement, *requirements)
        expect_question(verifier, requirement->test);
}

static bool questions_are_pure(Arena *arena, const Image *image) {
    Verifier verifier = {.acts = NEW_ARRAY(arena, bool, image->functions.count)};
    for (uint32_t i = 0; i < image->functions.count; i++)
        FOR_EACH (const ImageInstruction, instruction, image->functions.items[i].code)
            verifier.acts[i] |= is_action((Opcode)instruction->opcode);
    FOR_EACH (const ImagePassive, passive, image->passives)
        expect_question(&verifier, passive->gate);
    FOR_EACH (const ImageProperty, property, image->properties) {
        expect_question(&verifier, property->on_min.gate);
        expect_question(&verifier, property->on_max.gate);
    }
    FOR_EACH (const ImageSlot, slot, image->slots)
        expect_question(&verifier, slot->put_in);
    FOR_EACH (const ImageInteraction, interaction, image->interactions) {
        expect_questions(&verifier, &interaction->requirements);
        expect_question(&verifier, interaction->duration);
    }
    FOR_EACH (const ImageType, type, image->types) {
        expect_question(&verifier, type->resists);
        FOR_EACH (const ImageRecipe, recipe, type->recipes)
            expect_questions(&verifier, &recipe->requirements);
    }
    expect_questions(&verifier, &image->crafting_requirements);
    return !verifier.question_acts;
}

/* `can_become` may look its subject up, but may change nothing. */
static bool only_looks(const ImageFunction *function) {
    FOR_EACH (const ImageInstruction, instruction, function->code)
        if (is_action((Opcode)instruction->opcode) && instruction->opcode != OP_BY_ID &&
            instruction->opcode != OP_INSTANCE)
            return false;
    return true;
}

const char *image_verify_world(Arena *arena, const Image *image) {
    if (image->globals.count)
        return "it is damaged: a world has variables";
    FOR_EACH (const ImageConstant, constant, image->constants)
        if (constant->kind == CONSTANT_STRING)
            return "it is damaged: a world computes with text";
    FOR_EACH (const ImageType, type, image->types)
        if (type->base != NO_INDEX &&
            (image->types.items[type->base].base != NO_INDEX || type->axis == NO_INDEX || type->axis_value == NO_INDEX))
            return "it is damaged: a generated type has no proper coordinate";
    FOR_EACH (const ImageInteraction, interaction, image->interactions)
        if (interaction->can_become != NO_INDEX && !only_looks(&image->functions.items[interaction->can_become]))
            return "it is damaged: a condition has effects";
    return questions_are_pure(arena, image) ? NULL : "it is damaged: a condition has effects";
}
