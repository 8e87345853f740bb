/* Slots that are bound to a form: `text_display`, `sign` or `mix`. */
#include "frontends/cairn/check/checker.h"

static const char *const *const form_keys[] = {[FORM_TEXT_DISPLAY] = (const char *const[]){"billboard", "scale", NULL},
                                               [FORM_SIGN] = (const char *const[]){"glowing", NULL},
                                               [FORM_MIX] = (const char *const[]){"of", "weights", "seed", NULL}};

bool cairn_is_form(const CairnChecker *checker, const CairnLine *slot) {
    const Literal *value = &slot->slot->value;
    return checker->rules == RULES_LATER && value->kind == LITERAL_WORD &&
           str_index_in(name_str(value->name), cairn_form_words) != NO_INDEX;
}

static const char *read_mix(Arena *arena, const MemberArgs *args, SlotForm *form) {
    const MemberArg *of = args_find(args, ARG_OF), *weights = args_find(args, ARG_WEIGHTS),
                    *seed = args_find(args, ARG_SEED);
    if (!of || of->value.kind != LITERAL_LIST || !of->value.list->count)
        return "`of=` takes a list of materials, such as `[@stone, @andesite]`";
    const Literals *tokens = of->value.list;
    if (weights && (weights->value.kind != LITERAL_LIST || weights->value.list->count != tokens->count))
        return "`weights=` takes a list with one number for each material";
    if (seed && (seed->value.kind != LITERAL_INT || seed->value.number > UINT32_MAX))
        return "`seed=` takes a whole number from 0 to 4294967295";
    form->seed = seed ? (uint32_t)seed->value.number : 0;
    for (uint32_t i = 0; i < tokens->count; i++) {
        const Literal *weight = weights ? &weights->value.list->items[i] : NULL;
        if (tokens->items[i].kind != LITERAL_TOKEN)
            return "each material in `of=` starts with `@`";
        if (weight && (weight->kind != LITERAL_INT || weight->number < 1 || weight->number > UINT16_MAX))
            return "a weight is a whole number from 1 to 65535";
        VEC_PUSH(arena, &form->tokens, (WeightedToken){tokens->items[i].token, weight ? (uint32_t)weight->number : 1});
    }
    return NULL;
}

const SlotForm *cairn_read_form(CairnChecker *checker, const CairnLine *slot) {
    const Literal *name = &slot->slot->value;
    SlotForm *form = NEW(checker->arena, SlotForm);
    form->kind = str_index_in(name_str(name->name), cairn_form_words);
    form->settings = (Member){.line = {name->span.file, name->span.start, slot->span.end},
                              .kind = form->kind == FORM_SIGN ? MEMBER_SIGN : MEMBER_TEXT_DISPLAY,
                              .rules = RULES_LATER,
                              .keyword = name->name,
                              .extras = &no_member_extras};
    MemberArgs *args = &form->settings.args;
    args->items = NEW_ARRAY(checker->arena, MemberArg, slot->slot->args.count);
    FOR_EACH (const MemberArg, arg, slot->slot->args) {
        if (str_index_in(name_str(arg->name), form_keys[form->kind]) != NO_INDEX)
            args->items[args->count++] = *arg;
        else
            cairn_report_unknown_key(checker, arg, name->name->text, form_keys[form->kind]);
    }
    if (form->kind != FORM_MIX) {
        cairn_check_member_args(checker, NULL, &form->settings);
        return form;
    }
    cairn_report_repeated_keys(checker, args, false);
    const char *fault = read_mix(checker->arena, args, form);
    if (fault)
        diag(checker->diags, E_UNKNOWN_SLOT_TARGET, form->settings.line, "this mix cannot be used: %s", fault);
    return fault ? NULL : form;
}
