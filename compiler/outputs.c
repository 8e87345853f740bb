#include "compiler/outputs.h"

const Unit *outputs_owner(const OutputClaims *claims, const char *path) {
    Name name = intern_find(&claims->paths, str_from(path));
    return name ? map_get(&claims->owners, name->id) : NULL;
}

const Unit *outputs_claim(OutputClaims *claims, const Unit *unit, const char *path) {
    const Unit *other = outputs_owner(claims, path);
    if (!other)
        map_put(claims->arena, &claims->owners, intern(claims->arena, &claims->paths, str_from(path))->id, unit);
    return other;
}

Module *outputs_report_collision(const OutputClaims *claims, const Host *host, const Unit *unit, const Unit *other,
                                 const char *path) {
    Module *module = module_new(unit->front_end->language, unit->name, host);
    if (!module)
        arena_exhausted(claims->arena);
    module->arena->on_exhausted = claims->arena->on_exhausted;
    const Input *input = unit->inputs.items;
    Span here = {module_read(module, input->path, input->name)->id, 0, 0};
    const char *rival = other ? str_format(module->arena, "`%s`", other->inputs.items[0].path) : "the index";
    Diagnostic *diagnostic =
        diag(module->diags, E_OUTPUT_NAME_COLLISION, here, "this and %s would both be built as `%s`", rival, path);
    diag_note(diagnostic, NO_SPAN, "rename one of them, or move it to a folder of its own");
    return module;
}
