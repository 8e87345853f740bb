/* Lowering `logic` lines and assertions to code. The signals are walked depth first, so the gates come out in
 * topological order, and meeting a signal that is still open means a cycle. Equal gates are shared (hash consing). */
#include "frontends/cairn/check/wiring.h"

#include "ir/build.h"

enum { MOST_SIGNALS_LISTED = 12 };

typedef enum Progress { SIGNAL_WAITING, SIGNAL_OPEN, SIGNAL_FINISHED } Progress;

/* A signal's symbol leads to this. */
typedef struct Driver {
    CairnWord signal;
    const CairnLine *line; /* NULL for a sensor */
    Progress progress;
    bool read, in_cycle;
    uint32_t net; /* once finished; NO_INDEX if it or anything that it reads was refused */
} Driver;

/* One step of lowering. The steps are on a stack of their own, since a chain of forward references has no limit. */
typedef struct Step {
    enum { STEP_VISIT, STEP_GATE, STEP_FINISH } action;
    const LogicExpr *expression;
    Driver *driver; /* whose line it is in */
} Step;

typedef struct Lowering {
    Wiring wiring;
    Module *module;
    const Body *body;
    Circuit *circuit;
    Builder builder;
    VEC(Driver *) drivers;
    Map refused;    /* the names of `logic` lines that drive no signal */
    Interner gates; /* by kind, inputs and number; an id is an index into the circuit's */
    VEC(Step) steps;
    VEC(uint32_t) nets;
} Lowering;

/* Signals */

/* The symbol has the part after `sig.`, so that renaming it leaves that alone. */
static CairnWord own_part(Module *module, CairnWord signal) {
    Str text = name_str(signal.name);
    if (!str_starts_with(text, "sig."))
        return (CairnWord){0};
    Name name = module_intern(module, str_slice(text, strlen("sig."), text.length));
    return (CairnWord){.span = {signal.span.file, signal.span.end - name->length, signal.span.end}, .name = name};
}

static Symbol *find_signal(const Lowering *lowering, CairnWord part) {
    return part.name ? symbol_find(lowering->module, SYM_SIGNAL, lowering->body->symbol, part.name) : NULL;
}

static Span driver_span(const Driver *driver) {
    return driver->line ? driver->line->span : driver->signal.span;
}

static Driver *declare(Lowering *lowering, CairnWord signal, const CairnLine *line) {
    Module *module = lowering->module;
    CairnWord part = own_part(module, signal);
    const Symbol *earlier = find_signal(lowering, part);
    if (earlier) {
        diag_note(diag(lowering->wiring.diags, E_LOGIC_MULTIPLE_DRIVERS, line ? line->span : signal.span,
                       "`%s` is driven twice; name the two apart, and join them with `or`", signal.name->text),
                  driver_span(earlier->declaration), "also driven here");
        return NULL;
    }
    Driver *driver = NEW(module->arena, Driver);
    *driver = (Driver){.signal = signal, .line = line};
    Symbol *symbol = symbol_mention(module, SYM_SIGNAL, lowering->body->symbol, part.name, part.span, USE_DECLARE);
    symbol->declaration = driver;
    symbol->type = TYPE_BOOLEAN;
    VEC_PUSH(module->arena, &lowering->drivers, driver);
    return driver;
}

static void report_unbound(Lowering *lowering, CairnWord signal, Span span) {
    Module *module = lowering->module;
    Diagnostic *diagnostic =
        diag(lowering->wiring.diags, E_LOGIC_UNBOUND_SIGNAL, span, "nothing drives `%s`", signal.name->text);
    CairnWord part = own_part(module, signal);
    Suggestion suggestion;
    suggest_start(&suggestion, module, part.name ? name_str(part.name) : STR(""));
    suggest_symbols(&suggestion, SYM_SIGNAL, lowering->body->symbol);
    suggest_finish(&suggestion, diagnostic, part.span);
    Buf list = {.arena = module->arena};
    for (uint32_t i = 0; i < MIN(lowering->drivers.count, MOST_SIGNALS_LISTED); i++)
        buf_printf(&list, "%s`%.60s`", i ? ", " : "", lowering->drivers.items[i]->signal.name->text);
    if (list.length)
        diag_note(diagnostic, NO_SPAN, "the signals here are %s%s", buf_str(&list).data,
                  lowering->drivers.count > MOST_SIGNALS_LISTED ? " and more" : "");
    else
        diag_note(diagnostic, NO_SPAN, "a signal starts at a `pressure_plate` that ends in `-> sig.NAME`");
}

/* NULL if nothing drives it, which is reported at `blame` unless that is NO_SPAN. */
static Driver *read_signal(Lowering *lowering, CairnWord signal, Span blame) {
    CairnWord part = own_part(lowering->module, signal);
    Symbol *symbol = find_signal(lowering, part);
    if (!symbol) {
        if (blame.file && !map_get(&lowering->refused, signal.name->id))
            report_unbound(lowering, signal, blame);
        return NULL;
    }
    symbol_refer(lowering->module, symbol, part.span, USE_READ);
    Driver *driver = symbol->declaration;
    driver->read = true;
    return driver;
}

static void read_refused(Lowering *lowering, const LogicExpr *expression) {
    if (!logic_operand_count(expression))
        read_signal(lowering, expression->signal, NO_SPAN);
    for (uint32_t i = 0; i < logic_operand_count(expression); i++)
        read_refused(lowering, expression->operands[i]);
}

/* Code */

static Variable *new_local(Lowering *lowering, const char *name) {
    Variable *local =
        ir_local(lowering->module, lowering->circuit->function, module_intern(lowering->module, str_from(name)));
    local->type = TYPE_BOOLEAN;
    return local;
}

static Node *load(Lowering *lowering, Span span, uint32_t net) {
    return ir_load(lowering->module, span, lowering->circuit->function->locals.items[net]);
}

static Node *net_is(Lowering *lowering, Span span, uint32_t net, bool on) {
    Node *value = load(lowering, span, net);
    return on ? value : IR(lowering->module, IR_NOT, span, value);
}

static Variable *new_numbered(Lowering *lowering, const char *what, uint32_t number) {
    return new_local(lowering, str_format(lowering->module->arena, "%s%u", what, number));
}

static void store(Lowering *lowering, Variable *local, Node *value) {
    ir_emit(&lowering->builder, ir_store(lowering->module, value->span, local, value));
}

/* What a gate comes to rest at while its inputs are held. `own` is its net. */
static Node *resting_value(Lowering *lowering, const Gate *gate, uint32_t own) {
    Module *module = lowering->module;
    Span line = gate->line;
#define ON(port) net_is(lowering, line, gate->inputs[port], true)
#define OFF(port) net_is(lowering, line, gate->inputs[port], false)
#define BOTH(a, b) IR(module, IR_AND, line, a, b)
#define EITHER(a, b) IR(module, IR_OR, line, a, b)
    switch (gate->kind) {
    case GATE_AND: return BOTH(ON(0), ON(1));
    case GATE_OR: return EITHER(ON(0), ON(1));
    case GATE_NOT: return OFF(0);
    case GATE_NAND: return EITHER(OFF(0), OFF(1));
    case GATE_NOR: return BOTH(OFF(0), OFF(1));
    case GATE_XOR: return EITHER(BOTH(ON(0), OFF(1)), BOTH(OFF(0), ON(1)));
    case GATE_MUX: return EITHER(BOTH(OFF(0), ON(1)), BOTH(ON(0), ON(2)));
    case GATE_LATCH: return BOTH(EITHER(ON(0), load(lowering, line, own)), OFF(1));
    case GATE_COUNTER: return load(lowering, line, own);
    case GATE_DELAY: return ON(0);
    case GATE_PULSE:
    case GATE_EDGE_RISING:
    case GATE_EDGE_FALLING:
    case GATE_KIND_COUNT: break;
    }
#undef ON
#undef OFF
#undef BOTH
#undef EITHER
    return ir_boolean(module, line, false);
}

/* Takes the nets of the operands off the stack. A gate that equals an earlier one is that one. */
static uint32_t add_gate(Lowering *lowering, const LogicExpr *expression, Span line) {
    Arena *arena = lowering->module->arena;
    Circuit *circuit = lowering->circuit;
    Gate gate = {.kind = expression->gate, .number = expression->number, .line = line};
    uint32_t *inputs = gate.inputs;
    bool refused = false;
    for (uint32_t port = gate_input_count(&gate); port-- > 0;) {
        inputs[port] = lowering->nets.items[--lowering->nets.count];
        refused |= inputs[port] == NO_INDEX;
    }
    if (refused)
        return NO_INDEX;
    if (!gate_kinds[gate.kind].call && gate_input_count(&gate) == 2 && inputs[0] > inputs[1]) {
        uint32_t higher = inputs[0];
        inputs[0] = inputs[1];
        inputs[1] = higher;
    }
    const uint32_t key[] = {gate.kind, gate.number, inputs[0], inputs[1], inputs[2]};
    uint32_t index = intern(arena, &lowering->gates, (Str){(const char *)key, sizeof key})->id;
    if (index == circuit->gates.count) {
        Variable *local = new_numbered(lowering, "gate", index);
        Node *value = resting_value(lowering, &gate, local->index);
        store(lowering, local, value);
        gate.value = value;
        VEC_PUSH(arena, &circuit->gates, gate);
    }
    return circuit->sensors.count + index;
}

static void finish(Lowering *lowering, Driver *driver, uint32_t net) {
    driver->progress = SIGNAL_FINISHED;
    driver->net = net;
    VEC_PUSH(lowering->module->arena, &lowering->circuit->signals,
             (NamedNet){driver->signal.name, driver->signal.span, net, NULL});
}

static void push_step(Lowering *lowering, Step step) {
    VEC_PUSH(lowering->module->arena, &lowering->steps, step);
}

static void push_net(Lowering *lowering, uint32_t net) {
    VEC_PUSH(lowering->module->arena, &lowering->nets, net);
}

static void open_signal(Lowering *lowering, Driver *driver) {
    driver->progress = SIGNAL_OPEN;
    push_step(lowering, (Step){STEP_FINISH, NULL, driver});
    push_step(lowering, (Step){STEP_VISIT, driver->line->logic.value, driver});
}

static void visit_signal(Lowering *lowering, CairnWord signal, const Driver *reader) {
    Driver *driver = read_signal(lowering, signal, reader->line->span);
    if (driver && driver->progress == SIGNAL_WAITING) {
        open_signal(lowering, driver);
        return;
    }
    if (driver && driver->progress == SIGNAL_OPEN && !driver->in_cycle) {
        driver->in_cycle = true;
        diag_note(diag(lowering->wiring.diags, E_LOGIC_CYCLE, driver_span(driver), "`%s` depends on itself",
                       signal.name->text),
                  signal.span, "the loop closes here; to remember something, use a `latch`");
    }
    push_net(lowering, driver && driver->progress == SIGNAL_FINISHED ? driver->net : NO_INDEX);
}

static void take_step(Lowering *lowering, Step step) {
    const LogicExpr *expression = step.expression;
    if (step.action == STEP_FINISH) {
        finish(lowering, step.driver, VEC_LAST(lowering->nets));
    } else if (step.action == STEP_GATE) {
        push_net(lowering, add_gate(lowering, expression, step.driver->line->span));
    } else if (!logic_operand_count(expression)) {
        visit_signal(lowering, expression->signal, step.driver);
    } else {
        push_step(lowering, (Step){STEP_GATE, expression, step.driver});
        for (uint32_t port = logic_operand_count(expression); port-- > 0;)
            push_step(lowering, (Step){STEP_VISIT, expression->operands[port], step.driver});
    }
}

static void lower_sensors(Lowering *lowering) {
    Circuit *circuit = lowering->circuit;
    FOR_EACH (const SignalBinding, sensor, lowering->wiring.sensors) {
        Driver *driver = declare(lowering, sensor->signal, NULL);
        if (!driver)
            continue;
        finish(lowering, driver, new_local(lowering, sensor->signal.name->text)->index);
        VEC_LAST(circuit->signals).member = sensor->member;
        VEC_PUSH(lowering->module->arena, &circuit->sensors, VEC_LAST(circuit->signals));
    }
    circuit->function->parameter_count = circuit->sensors.count;
}

static void lower_lines(Lowering *lowering) {
    Arena *arena = lowering->module->arena;
    LineList refused = {0};
    FOR_EACH (const CairnLine *const, it, lowering->wiring.logic) {
        CairnWord signal = (*it)->logic.signal;
        if (cairn_check_signal_name(&lowering->wiring, signal.name, (*it)->span) && declare(lowering, signal, *it))
            continue;
        map_put(arena, &lowering->refused, signal.name->id, *it);
        VEC_PUSH(arena, &refused, *it);
    }
    FOR_EACH (Driver *const, driver, lowering->drivers) {
        if ((*driver)->progress == SIGNAL_WAITING)
            open_signal(lowering, *driver);
        while (lowering->steps.count)
            take_step(lowering, lowering->steps.items[--lowering->steps.count]);
        lowering->nets.count = 0;
    }
    FOR_EACH (const CairnLine *const, it, refused)
        read_refused(lowering, (*it)->logic.value);
}

static NamedNet net_of(Lowering *lowering, CairnWord signal, Span blame) {
    const Driver *driver = read_signal(lowering, signal, blame);
    return (NamedNet){signal.name, signal.span, driver ? driver->net : NO_INDEX, NULL};
}

/* Assertions */

static void lower_rows(Lowering *lowering, Assertion *assertion) {
    Arena *arena = lowering->module->arena;
    Node **tests[2] = {NEW_ARRAY(arena, Node *, assertion->inputs.count),
                       NEW_ARRAY(arena, Node *, assertion->inputs.count)};
    for (uint32_t i = 0; i < assertion->inputs.count; i++)
        for (int on = 0; on < 2; on++)
            tests[on][i] = net_is(lowering, assertion->inputs.items[i].span, assertion->inputs.items[i].net, on);
    NodeList operands = {0};
    FOR_EACH (TruthRow, row, assertion->rows) {
        if (row->output == '-')
            continue;
        operands.count = 0;
        VEC_PUSH(arena, &operands, net_is(lowering, row->span, assertion->output.net, row->output == '0'));
        for (uint32_t i = 0; i < assertion->inputs.count; i++)
            if (row->pattern[i] != '-')
                VEC_PUSH(arena, &operands, tests[row->pattern[i] == '1'][i]);
        Node *broken = ir_node(lowering->module, IR_AND, row->span, operands.items, operands.count);
        row->broken = broken;
        store(lowering, new_numbered(lowering, "broken", lowering->circuit->function->locals.count), broken);
    }
}

static void lower_assertion(Lowering *lowering, const CairnLine *line) {
    Arena *arena = lowering->module->arena;
    Assertion assertion = {.line = line->span,
                           .kind = line->kind == LINE_TRUTH    ? ASSERT_TRUTH
                                   : line->kind == LINE_ALWAYS ? ASSERT_ALWAYS
                                                               : ASSERT_LATENCY,
                           .runnable = lowering->circuit->sound,
                           .rows = line->assertion->rows,
                           .within = line->assertion->within};
    FOR_EACH (const CairnWord, input, line->assertion->inputs) {
        VEC_PUSH(arena, &assertion.inputs, net_of(lowering, *input, line->span));
        assertion.runnable &= VEC_LAST(assertion.inputs).net != NO_INDEX;
    }
    assertion.output = net_of(lowering, line->assertion->output, line->span);
    assertion.runnable &= assertion.output.net != NO_INDEX;
    if (assertion.runnable)
        lower_rows(lowering, &assertion);
    VEC_PUSH(arena, &lowering->circuit->assertions, assertion);
}

static void report_unused(Lowering *lowering) {
    FOR_EACH (const CairnWord, signal, lowering->wiring.faulty_reads)
        read_signal(lowering, *signal, NO_SPAN);
    FOR_EACH (Driver *const, it, lowering->drivers)
        if (!(*it)->read)
            diag(lowering->wiring.diags, W_LOGIC_UNUSED_SIGNAL, driver_span(*it),
                 "no door, `logic` line or assertion reads `%s`", (*it)->signal.name->text);
}

void cairn_lower_logic(CairnChecker *checker, const Item *item, Body *body) {
    if (!checker->options->report_logic && !checker->file->has_assertions)
        return;
    Module *module = checker->module;
    Diagnostics muted = {.arena = module->arena, .sources = &module->sources};
    Lowering lowering = {.wiring = {.module = module, .diags = checker->options->report_logic ? module->diags : &muted},
                         .module = module,
                         .body = body};
    const Wiring *wiring = &lowering.wiring;
    uint32_t errors = wiring->diags->errors;
    cairn_find_wiring(&lowering.wiring, item, body, checker->rules);
    if (!wiring->sensors.count && !wiring->actuators.count && !wiring->logic.count && !wiring->assertions.count)
        return;

    Circuit *circuit = lowering.circuit = NEW(module->arena, Circuit);
    circuit->function = ir_function(module, body->name->text, body->span, TYPE_NONE);
    lowering.builder = (Builder){.module = module, .function = circuit->function};
    lower_sensors(&lowering);
    lower_lines(&lowering);
    FOR_EACH (const SignalBinding, bound, wiring->actuators) {
        VEC_PUSH(module->arena, &circuit->actuators, net_of(&lowering, bound->signal, bound->signal.span));
        VEC_LAST(circuit->actuators).member = bound->member;
    }
    circuit->sound = wiring->diags->errors == errors;
    FOR_EACH (const CairnLine *const, line, wiring->assertions)
        lower_assertion(&lowering, *line);
    ir_emit(&lowering.builder, IR(module, IR_RETURN, body->span, NULL));
    report_unused(&lowering);
    body->circuit = circuit;
}
