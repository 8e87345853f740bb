/* A whole script, and which of its errors a draft keeps. */
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ksc/lower.h"

static bool stops_loading(DiagCode code) {
    return code == E_SYNTAX || code == E_LIMIT || code == E_MISPLACED || code == E_RESERVED_NAME ||
           code == E_DUPLICATE_FUNCTION || code == E_DUPLICATE_DEF;
}

void ksc_keep_load_errors(Diagnostics *diags, uint32_t first_file) {
    uint32_t kept = 0;
    diags->errors = 0;
    FOR_EACH (Diagnostic *, it, diags->list) {
        if (stops_loading((*it)->code) || (*it)->span.file < first_file) {
            diags->errors += (*it)->severity == SEVERITY_ERROR;
            diags->list.items[kept++] = *it;
        }
    }
    diags->list.count = kept;
}

void ksc_compile(Module *module, const Source *source, const char *id, bool draft) {
    if (!source->readable)
        return;
    Pins pins = {0};
    Arena tree = arena_child_of_small_pages(module->arena);
    Stmts script = ksc_parse(module, &tree, source, &pins);
    Builder builder;
    KscLowering lowering = {.module = module, .source = source, .builder = &builder};
    lowering.damaged = module_has_errors(module);
    lowering.story = layout_story(module, id, (Span){source->id, 0, 0}, &builder);
    lowering.story->pins = pins;
    if (ksc_declare(&lowering, script)) {
        ksc_lower_statements(&lowering, script);
        uint32_t end = (uint32_t)source->text.length;
        ir_emit(&builder, ir_node(module, IR_END, (Span){source->id, end, end}, NULL, 0));
        if (!lowering.damaged)
            kaede_check_unread(module);
        module->story = lowering.damaged ? NULL : lowering.story;
        module->cast = lowering.damaged ? NULL : module->cast;
    }
    arena_free(&tree);
    if (draft)
        ksc_keep_load_errors(module->diags, 0);
}
