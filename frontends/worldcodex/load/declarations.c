/* The keys of each written type and trait, and the traits that each type takes. */
#include "frontends/worldcodex/load/codex.h"

#include "frontends/worldcodex/syntax/retired.h"
#include "ir/names/suggest.h"

static void check_slot_removal(const Fields *fields) {
    Yaml *removed = wc_field(fields, K_TRAIT_remove_slots), *slots = removed ? wc_field(fields, K_TRAIT_slots) : NULL;
    if (!slots)
        return;
    uint32_t visited = wc_new_set(fields->reader);
    wc_add_keys_to_set(fields->reader, slots, visited);
    FOR_ITEMS (name, removed)
        if (wc_in_set(fields->reader, name->text, visited))
            diag_note(diag(fields->reader->module->diags, E_CONFLICTING_KEYS, name->span,
                           "the slot `%s` is both declared and removed here", name->text->text),
                      yaml_place(slots), "it is in these `slots`");
}

/* The trait that was probably meant would have declared names, whose uses are not further errors. */
static void refuse_trait(Codex *codex, const Yaml *name) {
    Reader *reader = &codex->reader;
    Module *module = reader->module;
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(name->text));
    suggest_symbols(&suggestion, SYM_TRAIT, NULL);
    Diagnostic *diagnostic =
        diag(module->diags, E_UNKNOWN_TRAIT, name->span, "there is no trait `%s`", name->text->text);
    Str nearest = suggest_finish(&suggestion, diagnostic, name->span);
    const Symbol *meant = nearest.length ? symbol_find_text(module, SYM_TRAIT, NULL, nearest) : NULL;
    if (meant && map_add(reader->arena, &codex->suppressed_traits, meant->id))
        wc_suppress(reader, codex->traits.items[meant->index].node);
}

static void find_traits(Codex *codex, Declaration *type) {
    Reader *reader = &codex->reader;
    Yaml *list = wc_given(&type->fields, K_TYPE_traits);
    uint32_t visited = wc_new_set(reader), named = 0;
    if (list && list->faulty) {
        type->fields.lenient = true;
        return;
    }
    FOR_ITEMS (name, list) {
        Symbol *trait = symbol_find(reader->module, SYM_TRAIT, NULL, name->text);
        named += trait != NULL;
        if (!trait) {
            if (!wc_is_suppressed(reader, name->text))
                refuse_trait(codex, name);
            continue;
        }
        symbol_refer(reader->module, trait, name->span, USE_READ);
        if (!wc_add_to_set(reader, name->text, visited))
            diag(reader->module->diags, E_TRAIT_CONFLICT, name->span, "the trait `%s` is listed twice",
                 name->text->text);
        else
            VEC_PUSH(reader->arena, &type->traits, (TraitUse){&codex->traits.items[trait->index], name->span});
    }
    type->fields.lenient |= list && named < list->count;
}

static void read_declaration(Codex *codex, Declaration *declaration, Form form) {
    Fields *fields = &declaration->fields;
    *fields = wc_fields(&codex->reader, declaration->node, form);
    check_slot_removal(fields);
    if (form == FORM_TYPE)
        find_traits(codex, declaration);
    if (wc_given(fields, K_TRAIT_actions) || wc_given(fields, K_TRAIT_combinations)) {
        YamlList traits = {0};
        FOR_EACH (const TraitUse, use, declaration->traits)
            VEC_PUSH(codex->reader.arena, &traits, use->trait->node);
        wc_refuse_retired_sections(fields, &traits);
    }
    FOR_VALUES (value, fields->node)
        fields->lenient |= value->faulty && wc_keys[wc_key(&codex->reader, form, yaml_name(value))].flag == BY_ENTRY;
}

void wc_read_declarations(Codex *codex) {
    FOR_EACH (Declaration, trait, codex->traits)
        read_declaration(codex, trait, FORM_TRAIT);
    FOR_EACH (Declaration, type, codex->types)
        read_declaration(codex, type, FORM_TYPE);
}
