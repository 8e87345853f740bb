/* A recipe. generate.c makes its type in progress. */
#include "frontends/worldcodex/lower/lower.h"

enum { SHORTEST_DEFT_STEP = 15 };

static Ingredient lower_ingredient(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_INGREDIENT);
    Key key = wc_exactly_one(&fields, KEYS(K_INGREDIENT_object, K_INGREDIENT_tag));
    const Yaml *name = key ? wc_field(&fields, key) : NULL;
    Symbol *symbol = key == K_INGREDIENT_tag ? wc_mention(lowering, SYM_TAG, name, USE_READ)
                                             : wc_resolve(lowering, SYM_TYPE, name, E_UNKNOWN_OBJECT, USE_READ);
    return (Ingredient){name ? name->span : node->span,
                        {symbol, false},
                        wc_count(&fields, K_INGREDIENT_count, 1, CELL_LIMIT),
                        wc_flag(&fields, K_INGREDIENT_consume)};
}

Recipe *wc_recipe(WorldLowering *lowering, Symbol *product, Yaml *entry) {
    Module *module = lowering->module;
    Recipe *recipe = NEW(lowering->arena, Recipe);
    recipe->span = yaml_place(entry);
    recipe->symbol = symbol_mention(module, SYM_RECIPE, product, yaml_name(entry), recipe->span, USE_DECLARE);
    recipe->symbol->declaration = recipe;
    Fields fields = wc_fields(lowering->reader, entry, FORM_RECIPE);
    recipe->requirements =
        wc_requirements(&(CodeContext){lowering, IN_RECIPE, NULL}, wc_field(&fields, K_RECIPE_conditions));

    Fields deftness = wc_record(&fields, K_RECIPE_deftness);
    const Yaml *minutes = wc_field(&deftness, K_DEFTNESS_minutes);
    recipe->skill = wc_mention(lowering, SYM_PROPERTY, wc_field(&deftness, K_DEFTNESS_skill), USE_READ);
    recipe->skill_stage = wc_stage(lowering, recipe->skill, wc_field(&deftness, K_DEFTNESS_from_stage), USE_READ);
    recipe->skill_minutes = wc_number_in(lowering->reader, minutes, 0);

    Yaml *steps = wc_field(&fields, K_RECIPE_steps);
    FOR_ITEMS (node, steps) {
        Fields keys = wc_fields(lowering->reader, node, FORM_STEP);
        Yaml *duration = wc_field(&keys, K_STEP_duration), *requires = wc_field(&keys, K_STEP_requires);
        Step step = {.duration = wc_number_in(lowering->reader, duration, 0)};
        if (minutes && duration && step.duration + recipe->skill_minutes < SHORTEST_DEFT_STEP)
            diag_note(diag(module->diags, E_BAD_VALUE, minutes->span, "this would leave a step shorter than %d minutes",
                           SHORTEST_DEFT_STEP),
                      duration->span, "this one takes %s", duration->text->text);
        FOR_ITEMS (ingredient, requires)
            VEC_PUSH(lowering->arena, &step.ingredients, lower_ingredient(lowering, ingredient));
        VEC_PUSH(lowering->arena, &recipe->steps, step);
    }
    return recipe;
}
