#include "compiler/outputs.h"

#include "support/text/unicode.h"

typedef struct Claim {
    const Unit *unit;
    const char *path;
} Claim;

static Str key_of(const OutputClaims *claims, const char *path) {
    return claims->ignores_case ? unicode_fold_name(claims->arena, str_from(path)) : str_from(path);
}

static const Claim *claim_on(const OutputClaims *claims, const char *path) {
    Name name = intern_find(&claims->paths, key_of(claims, path));
    return name ? map_get(&claims->claims, name->id) : NULL;
}

const Unit *outputs_owner(const OutputClaims *claims, const char *path) {
    const Claim *claim = claim_on(claims, path);
    return claim ? claim->unit : NULL;
}

bool outputs_include(const OutputClaims *claims, const char *path) {
    const Claim *claim = claim_on(claims, path);
    return claim && strcmp(claim->path, path) == 0;
}

const Unit *outputs_claim(OutputClaims *claims, const Unit *unit, const char *path) {
    Arena *arena = claims->arena;
    const Unit *other = outputs_owner(claims, path);
    if (!other)
        map_put(arena, &claims->claims, intern(arena, &claims->paths, key_of(claims, path))->id,
                arena_copy(arena, &(Claim){unit, str_copy(arena, str_from(path))}, sizeof(Claim)));
    return other;
}

Module *outputs_report_collision(const OutputClaims *claims, const Host *host, const Unit *unit, const Unit *other,
                                 const char *path) {
    Module **holder = module_holder(claims->arena); /* in case memory runs out before the caller has it */
    Module *module = *holder = module_new(unit->front_end->language, unit->name, host);
    if (!module)
        arena_exhausted(claims->arena);
    module->arena->on_exhausted = claims->arena->on_exhausted;
    const Input *input = unit->inputs.items;
    Span here = {module_read(module, input->path, input->name)->id, 0, 0};
    const char *rival = other ? str_format(module->arena, "`%s`", other->inputs.items[0].path) : "the index";
    Diagnostic *diagnostic =
        diag(module->diags, E_OUTPUT_NAME_COLLISION, here, "this and %s would both be built as `%s`", rival, path);
    if (other && !outputs_include(claims, path))
        diag_note(diagnostic, NO_SPAN, "the other is `%s`, and this disk does not tell upper from lower case",
                  claim_on(claims, path)->path);
    diag_note(diagnostic, NO_SPAN, "rename one of them, or move it to a folder of its own");
    *holder = NULL;
    return module;
}
