/* A page enters a script with a GOSUB, so `ret()` leaves it with no more ado. But the script may also come to its end
 * with calls of its own still open, and must then go back past all of them. It does so one call at a time: the end
 * raises a flag and returns, and after each `call()` a raised flag leads to another return. */
#include "frontends/kaede/ksc/called.h"

#include "frontends/kaede/ksc/lower.h"

typedef struct CalledScript {
    const Source *source;
    Stmts statements;
    Symbol *page;
    const char *label_prefix;
} CalledScript;

struct CalledScripts {
    KscLowering lowering; /* one for all, since they share what is known of the globals */
    CalledScript *items;
    uint32_t count;
    bool is_draft, fits;
};

CalledScripts *ksc_parse_called(Module *module, Arena *trees, const Work *work, Pins *pins) {
    CalledScripts *scripts = NEW(module->arena, CalledScripts);
    *scripts = (CalledScripts){.lowering.module = module,
                               .items = NEW_ARRAY(module->arena, CalledScript, work->scripts.count),
                               .count = work->scripts.count,
                               .is_draft = work->is_draft,
                               .fits = true};
    for (uint32_t i = 0; i < scripts->count; i++) {
        const Source *source = scripts->items[i].source = work->scripts.items[i].source;
        if (source->readable)
            scripts->items[i].statements = ksc_parse(module, trees, source, pins);
        scripts->is_draft &= source->readable;
    }
    scripts->lowering.damaged = module_has_errors(module);
    return scripts;
}

static void turn_to(KscLowering *lowering, const CalledScript *script) {
    lowering->source = script->source;
    lowering->page = script->page;
    lowering->label_prefix = script->label_prefix;
    lowering->leave = NULL;
}

void ksc_declare_called(CalledScripts *scripts, uint32_t index, Symbol *page, const char *label_prefix) {
    CalledScript *script = &scripts->items[index];
    script->page = page;
    script->label_prefix = label_prefix;
    turn_to(&scripts->lowering, script);
    scripts->fits &= ksc_declare(&scripts->lowering, script->statements);
}

Node *ksc_qualify_label(KscLowering *lowering, Node *name) {
    Module *module = lowering->module;
    if (!lowering->page)
        return name;
    Node *call = IR(module, IR_CALL, name->span, ir_string(module, name->span, str_from(lowering->label_prefix)), name);
    call->function = builtin_qualifier(module, &lowering->builtins);
    return call;
}

static void set_leaving(KscLowering *lowering, Span span, bool value) {
    Module *module = lowering->module;
    ir_emit(lowering->builder, ir_store(module, span, lowering->is_leaving, ir_boolean(module, span, value)));
}

static void prepare_to_leave(KscLowering *lowering) {
    Module *module = lowering->module;
    if (!lowering->is_leaving)
        lowering->is_leaving = ir_global(module, module_intern(module, STR("#leaving")), STORAGE_GLOBAL);
    if (lowering->leave)
        return;
    Block *leave = lowering->leave = ir_block(module);
    leave->span = lowering->page->span;
    leave->label = NEW(module->arena, Symbol);
    *leave->label =
        (Symbol){.name = module_intern(module, str_from(str_format(module->arena, "%s#leave", lowering->label_prefix))),
                 .kind = SYM_LABEL,
                 .span = leave->span,
                 .declaration = leave};
}

/* The way on is a JUMP, which also abandons any function that made the call. */
void ksc_emit_gosub(KscLowering *lowering, Node *gosub) {
    Module *module = lowering->module;
    Builder *builder = lowering->builder;
    Span span = gosub->span;
    if (!lowering->page) {
        layout_statement(builder, gosub);
        return;
    }
    prepare_to_leave(lowering);
    set_leaving(lowering, span, false);
    layout_statement(builder, gosub);
    Block *leaving = ir_block(module), *staying = ir_block(module);
    ir_branch(builder, ir_condition(module, ir_load(module, span, lowering->is_leaving), STR("")), leaving, staying);
    ir_start_block(builder, leaving);
    ir_emit(builder, IR(module, IR_JUMP, span, ir_target(module, span, lowering->leave)));
    ir_start_block(builder, staying);
}

static void emit_return(KscLowering *lowering, Span span) {
    ir_emit(lowering->builder, ir_with_index(ir_node(lowering->module, IR_RESUME, span, NULL, 0), 1));
}

static void lower_script(KscLowering *lowering, const CalledScript *script) {
    Span end = {script->source->id, (uint32_t)script->source->text.length, (uint32_t)script->source->text.length};
    turn_to(lowering, script);
    layout_label(lowering->builder, lowering->story, script->page->declaration);
    ksc_lower_statements(lowering, script->statements);
    if (lowering->leave)
        set_leaving(lowering, end, true);
    emit_return(lowering, end);
    if (lowering->leave) {
        layout_label(lowering->builder, lowering->story, lowering->leave);
        emit_return(lowering, end);
    }
}

bool ksc_lower_called(CalledScripts *scripts, Story *story, Builder *builder) {
    KscLowering *lowering = &scripts->lowering;
    lowering->story = story;
    lowering->builder = builder;
    for (uint32_t i = 0; scripts->fits && i < scripts->count; i++)
        lower_script(lowering, &scripts->items[i]);
    if (scripts->count && scripts->is_draft)
        ksc_keep_load_errors(lowering->module->diags, scripts->items->source->id);
    return scripts->fits;
}
