/* An interaction, and the rules between its trigger and its effects. */
#include "frontends/worldcodex/lower/lower.h"

#include "frontends/worldcodex/syntax/rewrite.h"

/* Gives the `allow_multiple` that is true, if any. A trigger that cannot be read counts as the one that allows most. */
static const Yaml *lower_trigger(WorldLowering *lowering, Interaction *interaction, const Fields *fields) {
    int word = wc_choice(fields, K_INTERACTION_trigger);
    interaction->trigger = word < 0 ? TRIGGER_DRAG : (Trigger)word;
    Fields drag = wc_record(fields, K_INTERACTION_trigger);
    interaction->drag = wc_match(lowering, wc_field(&drag, K_TRIGGER_drag));
    interaction->allow_multiple = wc_flag(&drag, K_TRIGGER_allow_multiple);
    return interaction->allow_multiple ? wc_field(&drag, K_TRIGGER_allow_multiple) : NULL;
}

static void check_repeats(WorldLowering *lowering, const Yaml *allow_multiple, const Outline *outline) {
    if (!allow_multiple || (!outline->pick && (outline->vessels == 1 || outline->uncertain)))
        return;
    Diagnostic *diagnostic = diag(lowering->module->diags, E_ALLOW_MULTIPLE, yaml_place(allow_multiple),
                                  "there is no telling how many of these would fit");
    if (outline->pick)
        diag_note(diagnostic, yaml_place(outline->pick), "a `pick` may do something different each time");
    else
        diag_note(diagnostic, NO_SPAN,
                  "that takes exactly one `transfer` to something other than the instrument, and there are %u",
                  outline->vessels);
}

static void check_losses(WorldLowering *lowering, const Outline *outline) {
    if (!outline->destroys_instrument)
        return;
    FOR_EACH (Yaml *const, transfer, outline->lossy) {
        Diagnostic *diagnostic =
            diag(lowering->module->diags, E_LOSSY_TRANSFER, yaml_place(*transfer),
                 "what does not fit would vanish with the instrument; say so with `allow_overflow: true`");
        diag_note(diagnostic, outline->destroys_instrument->span, "the instrument is destroyed here");
        if (!yaml_find(*transfer, lowering->reader->words[K_TRANSFER_allow_overflow]))
            wc_fix_by_adding(lowering->reader, diagnostic, *transfer, "allow_overflow: true");
    }
}

static void lower_outcome(const CodeContext *context, Interaction *interaction, const Fields *fields,
                          const Yaml *allow_multiple) {
    Module *module = context->lowering->module;
    Outline outline = {0};
    interaction->effects = wc_effects(context, fields, interaction->symbol->name->text, &outline);
    check_repeats(context->lowering, allow_multiple, &outline);
    check_losses(context->lowering, &outline);
    FOR_EACH (const Intake, intake, outline.intakes)
        VEC_PUSH(module->arena, &interaction->intakes, *intake);
    if (outline.becomes.count)
        interaction->can_become =
            ir_function_of(module, "can_become",
                           ir_node(module, IR_AND, interaction->span, outline.becomes.items, outline.becomes.count));
}

Interaction *wc_interaction(WorldLowering *lowering, Yaml *entry) {
    Interaction *interaction = wc_lowered(lowering, entry, FORM_INTERACTION);
    if (interaction)
        return interaction;
    interaction = wc_remember(lowering, entry, FORM_INTERACTION, NEW(lowering->arena, Interaction));
    interaction->span = yaml_place(entry);
    interaction->symbol = wc_mention(lowering, SYM_INTERACTION, yaml_key(entry), USE_DECLARE);
    Fields fields = wc_fields_of(lowering->reader, entry, FORM_INTERACTION, lowering->merged.lenient);
    if (!fields.node)
        return interaction;
    const Yaml *allow_multiple = lower_trigger(lowering, interaction, &fields);
    CodeContext context = {lowering, interaction->trigger == TRIGGER_DRAG ? IN_DRAG : IN_MENU, NULL};
    interaction->requirements = wc_requirements(&context, wc_field(&fields, K_INTERACTION_conditions));
    Yaml *duration = wc_field(&fields, K_INTERACTION_duration), *announce = wc_field(&fields, K_INTERACTION_announce);
    if (duration)
        interaction->duration = ir_function_of(lowering->module, "duration", wc_amount(&context, duration));
    if (announce)
        interaction->announce = wc_announcement(&context, announce);
    wc_needs(&fields, K_INTERACTION_passives, K_INTERACTION_duration);
    interaction->passives = wc_passives(&context, wc_field(&fields, K_INTERACTION_passives));
    lower_outcome(&context, interaction, &fields, allow_multiple);
    return interaction;
}
