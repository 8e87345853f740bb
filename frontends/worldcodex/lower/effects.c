/* Effects, as statements. The only branch is `pick`, and it only ever jumps forwards. */
#include "frontends/worldcodex/lower/lower.h"
#include "ir/declarations/scenes.h"
#include "ir/operands.h"

typedef struct Effects {
    CodeContext context;
    WorldLowering *lowering;
    Module *module;
    Builder builder;
    Outline *outline;
    uint32_t picks, amongs; /* how many are open */
    VEC(Variable *) picked; /* one for each depth of `among` */
    Variable *taken;
} Effects;

static void emit(Effects *effects, Node *node) {
    node->flags |= NODE_STATEMENT;
    ir_emit(&effects->builder, node);
}

static Variable *new_local(Effects *effects, const char *name, Type type) {
    Variable *variable =
        ir_local(effects->module, effects->builder.function, module_intern(effects->module, str_from(name)));
    variable->type = type;
    return variable;
}

static Node *word_entity(Effects *effects, const Yaml *word, Span span, Purpose purpose) {
    return wc_subject_node(&effects->context, wc_subject(&effects->context, word, span, purpose), span);
}

static Node *read_of(Effects *effects, Node *owner, const Yaml *property) {
    return IR(effects->module, IR_READ, property->span, owner,
              wc_symbol_node(effects->lowering, SYM_PROPERTY, property, USE_READ));
}

static Node *singleton(Effects *effects, Yaml *value) {
    WorldLowering *lowering = effects->lowering;
    if (value->kind != YAML_MAP)
        return ir_with_symbol(ir_node(effects->module, IR_NAMED, value->span, NULL, 0), wc_singleton(lowering, value));
    Node *read = wc_read(&effects->context, value);
    if (property_of(read))
        VEC_PUSH(lowering->arena, &lowering->type_references, *yaml_find(value, lowering->reader->words[K_REF_prop]));
    return read;
}

/* The object under a key, in whichever of the three ways that key names one. By default `self`. */
static Node *object(Effects *effects, const Fields *fields, Key key) {
    Module *module = effects->module;
    Yaml *value = key ? wc_field(fields, key) : NULL;
    if (!value)
        return wc_subject_node(&effects->context, SUBJECT_SELF, fields->node->span);
    if (wc_keys[key].form == FORM_SINGLETON)
        return IR(module, IR_INSTANCE, value->span, singleton(effects, value));
    if (wc_keys[key].form == FORM_PROPERTY_NAME)
        return IR(module, IR_BY_ID, value->span, read_of(effects, object(effects, fields, NO_KEY), value));
    if (value->kind == YAML_MAP && wc_keys[key].form == FORM_OBJECT) {
        Fields inner = wc_fields(effects->lowering->reader, value, FORM_OBJECT);
        if (!wc_given(&inner, K_OBJECT_prop) && wc_given(&inner, K_OBJECT_subject))
            return wc_entity(&effects->context, &inner, K_OBJECT_subject, AS_OBJECT);
    }
    if (value->kind == YAML_MAP)
        return IR(module, IR_BY_ID, value->span, wc_read(&effects->context, value));
    return word_entity(effects, value, value->span, AS_OBJECT);
}

static Node *stored_value(Effects *effects, Yaml *value) {
    if (value->kind != YAML_MAP)
        return wc_literal(effects->lowering, value, USE_DECLARE);
    Fields fields = wc_fields(effects->lowering->reader, value, FORM_STORED);
    return IR(effects->module, IR_ID_OF, value->span,
              wc_entity(&effects->context, &fields, K_STORED_subject, AS_OBJECT));
}

/* `set`, `add`, or with the amount of a transfer, `linked_add`. */
static void lower_writes(Effects *effects, const Yaml *targets, Op op, Node *whole_amount) {
    Module *module = effects->module;
    FOR_VALUES (writes, targets) {
        Node *target = word_entity(effects, yaml_key(writes), yaml_place(writes), AS_OWNER);
        FOR_VALUES (write, writes) {
            Span span = yaml_place(write);
            Node *property = wc_symbol_node(effects->lowering, SYM_PROPERTY, yaml_key(write), USE_WRITE);
            if (write->faulty)
                continue;
            Node *value = stored_value(effects, write);
            if (whole_amount)
                value = IR(module, IR_DIVIDE, span,
                           IR(module, IR_MULTIPLY, span, value, ir_load(module, span, effects->taken)), whole_amount);
            emit(effects, IR(module, op, span, target, property, value));
        }
    }
}

static bool is_instrument(const Node *entity) {
    return entity->op == IR_SUBJECT && entity->index == SUBJECT_INSTRUMENT;
}

static void lower_destroy(Effects *effects, Yaml *node) {
    WorldLowering *lowering = effects->lowering;
    Fields fields = wc_fields(lowering->reader, node, FORM_DESTROY);
    const Yaml *property = wc_given(&fields, K_DESTROY_prop);
    if (fields.node && !node->count)
        diag_note(diag(effects->module->diags, E_MISSING_KEY, node->span, "`destroy` does not say what to destroy"),
                  NO_SPAN, "write `destroy: self`, or give `subject` or `prop`");
    Node *victim = fields.node
                       ? wc_entity(&effects->context, &fields, K_DESTROY_subject, property ? AS_OWNER : AS_OBJECT)
                       : word_entity(effects, node, node->span, AS_OBJECT);
    if (property && !property->faulty)
        victim = IR(effects->module, IR_BY_ID, node->span, read_of(effects, victim, property));
    else if (!property && is_instrument(victim))
        effects->outline->destroys_instrument = node;
    Node *reason = wc_symbol_node(lowering, SYM_DESTROY_REASON, wc_field(&fields, K_DESTROY_reason), USE_DECLARE);
    emit(effects, IR(effects->module, IR_DESTROY, node->span, victim, reason));
}

static void lower_spawn(Effects *effects, Yaml *node) {
    Module *module = effects->module;
    Fields fields = wc_fields(effects->lowering->reader, node, FORM_SPAWN);
    Symbol *type =
        wc_resolve(effects->lowering, SYM_TYPE, wc_field(&fields, K_SPAWN_object), E_UNKNOWN_OBJECT, USE_WRITE);
    Node *count = ir_number(module, node->span, wc_count(&fields, K_SPAWN_count, 1, SPAWN_LIMIT));
    Key key = wc_at_most_one(&fields, KEYS(K_SPAWN_into, K_SPAWN_into_prop, K_SPAWN_into_object));
    const Yaml *into = wc_field(&fields, K_SPAWN_into);
    SpawnPlace place = key ? SPAWN_INTO : SPAWN_SAME_SLOT;
    if (yaml_is(into, YAML_SCALAR) && str_is(name_str(into->text), "child"))
        place = SPAWN_CHILD;
    else if (yaml_is(into, YAML_SCALAR) && str_is(name_str(into->text), "same_slot"))
        place = SPAWN_SAME_SLOT;
    Node *where = object(effects, &fields, place == SPAWN_INTO ? key : NO_KEY);
    emit(effects,
         ir_with_index(IR(module, IR_SPAWN, node->span, ir_ref(module, node->span, type), count, where), place));
}

static void lower_move(Effects *effects, Yaml *node) {
    Fields fields = wc_fields(effects->lowering->reader, node, FORM_MOVE);
    Node *what = object(effects, &fields, wc_exactly_one(&fields, KEYS(K_MOVE_subject, K_MOVE_subject_prop)));
    Node *where = object(effects, &fields, wc_exactly_one(&fields, KEYS(K_MOVE_to, K_MOVE_to_prop, K_MOVE_to_object)));
    Node *slot = wc_symbol_node(effects->lowering, SYM_SLOT, wc_field(&fields, K_MOVE_to_slot), USE_READ);
    emit(effects, IR(effects->module, IR_MOVE, node->span, what, where, slot));
}

static void outline_transfer(Effects *effects, const Fields *fields, const Node *transfer, bool sound) {
    Outline *outline = effects->outline;
    outline->uncertain |= !sound;
    if (!sound)
        return;
    if (is_instrument(entity_of(transfer)) && !transfer->index)
        VEC_PUSH(effects->module->arena, &outline->lossy, fields->node);
    if (is_instrument(transfer_receiver(transfer)) || effects->picks)
        return;
    outline->vessels++;
    if (effects->context.setting == IN_DRAG && property_of(transfer) && transfer_received_property(transfer))
        VEC_PUSH(effects->module->arena, &outline->intakes,
                 (Intake){entity_of(transfer)->index, transfer_receiver(transfer)->index, property_of(transfer)->symbol,
                          transfer_received_property(transfer)->symbol, transfer_amount(transfer)->number,
                          transfer_received_amount(transfer)->number});
}

static void lower_transfer(Effects *effects, Yaml *node) {
    WorldLowering *lowering = effects->lowering;
    Module *module = effects->module;
    uint32_t errors = module->diags->errors;
    Fields fields = wc_fields(lowering->reader, node, FORM_TRANSFER);
    Node *transfer =
        ir_with_index(ir_node(module, IR_TRANSFER, node->span, NULL, 6), wc_flag(&fields, K_TRANSFER_allow_overflow));
    double amount = wc_number(&fields, K_TRANSFER_amount, 1);
    transfer->operands[0] = wc_entity(&effects->context, &fields, K_TRANSFER_from, AS_OWNER);
    transfer->operands[1] = wc_symbol_node(lowering, SYM_PROPERTY, wc_field(&fields, K_TRANSFER_from_prop), USE_WRITE);
    transfer->operands[2] = wc_entity(&effects->context, &fields, K_TRANSFER_to, AS_OWNER);
    transfer->operands[3] = wc_symbol_node(lowering, SYM_PROPERTY, wc_field(&fields, K_TRANSFER_to_prop), USE_WRITE);
    transfer->operands[4] = ir_number(module, node->span, amount);
    transfer->operands[5] = ir_number(module, node->span, wc_number(&fields, K_TRANSFER_to_amount, amount));
    outline_transfer(effects, &fields, transfer, !fields.lenient && errors == module->diags->errors);
    const Yaml *linked = wc_field(&fields, K_TRANSFER_linked_add);
    if (linked && !effects->taken)
        effects->taken = new_local(effects, "taken", TYPE_NUMBER);
    emit(effects, linked ? ir_store(module, node->span, effects->taken, transfer) : transfer);
    lower_writes(effects, linked, IR_INCREASE, transfer_amount(transfer));
}

static Node *axis_change(Effects *effects, const Yaml *value) {
    Module *module = effects->module;
    bool leaves = value->faulty || str_is(name_str(value->text), "none");
    Symbol *type = leaves || str_is(name_str(yaml_name(value)), "recipe")
                       ? NULL
                       : symbol_find(module, SYM_TYPE, NULL, value->text);
    if (type)
        symbol_refer(module, type, value->span, USE_READ);
    Node *change =
        IR(module, IR_AXIS, yaml_place(value), leaves ? NULL : ir_string(module, value->span, name_str(value->text)));
    return ir_with_symbol(change, wc_mention(effects->lowering, SYM_VARIATION_AXIS, yaml_key(value), USE_READ));
}

static void lower_become(Effects *effects, Yaml *node) {
    Module *module = effects->module;
    Fields fields = wc_fields(effects->lowering->reader, node, FORM_BECOME);
    const Yaml *subject = wc_given(&fields, K_BECOME_subject);
    NodeList operands = {0};
    VEC_PUSH(module->arena, &operands, object(effects, &fields, K_BECOME_subject));
    FOR_VALUES (value, node)
        if (value != subject)
            VEC_PUSH(module->arena, &operands, axis_change(effects, value));
    if (operands.count == 1)
        diag_note(diag(module->diags, E_MISSING_KEY, yaml_place(node), "`become` needs an axis"), NO_SPAN,
                  "write `AXIS: VALUE`, or `AXIS: none` to leave one");
    emit(effects, ir_node(module, IR_BECOME, node->span, operands.items, operands.count));
    if (!effects->picks && effects->context.setting == IN_DRAG)
        VEC_PUSH(module->arena, &effects->outline->becomes,
                 ir_node(module, IR_CAN_BECOME, node->span, operands.items, operands.count));
}

static void send(Effects *effects, const Yaml *word, const Yaml *signal) {
    Node *target = word_entity(effects, word, signal->span, AS_OBJECT);
    if (!signal->faulty)
        emit(effects, IR(effects->module, IR_SIGNAL, signal->span, target,
                         wc_symbol_node(effects->lowering, SYM_SIGNAL, signal, USE_DECLARE)));
}

static void lower_signals(Effects *effects, Yaml *node) {
    if (node->kind == YAML_SCALAR)
        send(effects, NULL, node);
    FOR_VALUES (signal, node)
        send(effects, yaml_key(signal), signal);
}

/* The story is another module, so its names are only mentioned here, and passes/scenes checks them. */
static void lower_scene(Effects *effects, Yaml *node) {
    Module *module = effects->module;
    World *world = effects->lowering->world;
    Fields fields = wc_fields(effects->lowering->reader, node, FORM_SCENE);
    const Yaml *play = wc_field(&fields, K_SCENE_play), *at = wc_field(&fields, K_SCENE_at);
    const Yaml *cast = wc_given(&fields, K_SCENE_cast);
    if (!play)
        return;
    SceneStart *scene = NEW(module->arena, SceneStart);
    *scene = (SceneStart){.span = yaml_place(node),
                          .story = play->text,
                          .story_span = play->span,
                          .is_flawed = fields.lenient || (cast && cast->faulty),
                          .effects = effects->builder.function};
    Symbol *story = wc_mention(effects->lowering, SYM_STORY, play, USE_READ);
    if (at) {
        scene->label = symbol_mention(module, SYM_LABEL, story, at->text, at->span, USE_READ)->name;
        scene->label_span = at->span;
    }
    NodeList objects = {0};
    FOR_VALUES (word, cast) {
        const Yaml *key = yaml_key(word);
        scene->is_flawed |= key->faulty;
        if (key->faulty)
            continue;
        unsigned subject = wc_subject(&effects->context, word, word->span, AS_OBJECT);
        symbol_mention(module, SYM_ROLE, story, key->text, key->span, USE_READ);
        VEC_PUSH(module->arena, &scene->cast, (CastEntry){key->text, key->span, word->span, subject == SUBJECT_SELF});
        VEC_PUSH(module->arena, &objects, wc_subject_node(&effects->context, subject, word->span));
    }
    Node *start = ir_node(module, IR_SCENE, node->span, objects.items, objects.count);
    start->number = world->scenes.count;
    emit(effects, start);
    VEC_PUSH(module->arena, &world->scenes, scene);
}

/* Emits the draw and makes `picked` stand for it. Gives the test of whether there is anything to draw. */
static Node *lower_among(Effects *effects, const Fields *fields) {
    WorldLowering *lowering = effects->lowering;
    Module *module = effects->module;
    Span span = fields->node ? fields->node->span : NO_SPAN;
    Node *owner = wc_entity(&effects->context, fields, K_AMONG_subject, AS_OBJECT);
    Node *slot = wc_symbol_node(lowering, SYM_SLOT, wc_field(fields, K_AMONG_slot), USE_READ);
    Node *match = wc_match_node(lowering, wc_field(fields, K_AMONG_matches));
    if (effects->amongs == effects->picked.count) {
        const char *name = effects->amongs ? str_format(module->arena, "picked%u", effects->amongs + 1) : "picked";
        VEC_PUSH(module->arena, &effects->picked, new_local(effects, name, TYPE_ENTITY));
    }
    effects->context.picked = effects->picked.items[effects->amongs++];
    Node *weight = wc_amount(&effects->context, wc_field(fields, K_AMONG_weight)), *own_property = NULL;
    if (weight->op == IR_OR_ZERO && entity_of(operand_of(weight))->op == IR_LOAD) {
        own_property = property_of(operand_of(weight));
        weight = ir_number(module, span, 0);
    }
    emit(effects, ir_store(module, span, effects->context.picked,
                           IR(module, IR_AMONG, span, owner, slot, match, weight, own_property)));
    return IR(module, IR_CONTAINS, span, owner, slot, match);
}

static void lower_all(Effects *effects, const Fields *fields);

static Node *lower_candidate(Effects *effects, Yaml *node, Node *after) {
    Module *module = effects->module;
    Fields fields = wc_fields(effects->lowering->reader, node, FORM_CANDIDATE);
    Node *weight = wc_amount(&effects->context, wc_field(&fields, K_CANDIDATE_weight)), *takes_part = NULL;
    Variable *outer = effects->context.picked;
    uint32_t amongs = effects->amongs;
    Block *block = ir_block(module);
    ir_start_block(&effects->builder, block);
    /* An unknown key may be a misspelt `among`, and then `picked` is no further error. */
    if (wc_given(&fields, K_CANDIDATE_among) || fields.lenient) {
        Fields among = wc_record(&fields, K_CANDIDATE_among);
        takes_part = lower_among(effects, &among);
    }
    lower_all(effects, &fields);
    ir_emit(&effects->builder, IR(module, IR_GOTO, node->span, after));
    effects->context.picked = outer;
    effects->amongs = amongs;
    return IR(module, IR_CANDIDATE, node->span, takes_part, weight, ir_target(module, node->span, block));
}

static void lower_pick(Effects *effects, Yaml *list) {
    Block *after = ir_block(effects->module);
    Node *pick = ir_node(effects->module, IR_PICK, yaml_place(list), NULL, list->count + 1);
    pick->operands[0] = ir_target(effects->module, pick->span, after);
    emit(effects, pick);
    effects->outline->pick = list;
    effects->picks++;
    for (uint32_t at = 0; at < list->count; at++)
        pick->operands[at + 1] = lower_candidate(effects, &list->items[at], pick->operands[0]);
    effects->picks--;
    ir_start_block(&effects->builder, after);
}

static void lower_each(Effects *effects, Yaml *list, void (*lower)(Effects *, Yaml *)) {
    FOR_ITEMS (node, list)
        lower(effects, node);
}

/* The keys of the effects are a few among hundreds, which no switch could list. False for any other. */
static bool lower_effect(Effects *effects, Key key, Yaml *value) {
    if (key == K_EFFECTS_set || key == K_EFFECTS_add)
        lower_writes(effects, value, key == K_EFFECTS_set ? IR_SET : IR_INCREASE, NULL);
    else if (key == K_EFFECTS_destroy)
        lower_each(effects, value, lower_destroy);
    else if (key == K_EFFECTS_spawn)
        lower_each(effects, value, lower_spawn);
    else if (key == K_EFFECTS_move)
        lower_each(effects, value, lower_move);
    else if (key == K_EFFECTS_transfer)
        lower_each(effects, value, lower_transfer);
    else if (key == K_EFFECTS_become)
        lower_become(effects, value);
    else if (key == K_EFFECTS_signal)
        lower_signals(effects, value);
    else if (key == K_EFFECTS_scene)
        lower_each(effects, value, lower_scene);
    else if (key == K_EFFECTS_pick)
        lower_pick(effects, value);
    else
        return false;
    return true;
}

static void lower_all(Effects *effects, const Fields *fields) {
    FOR_VALUES (value, fields->node) {
        Key key = wc_key(fields->reader, FORM_EFFECTS, yaml_name(value));
        effects->outline->uncertain |= value->faulty || yaml_key(value)->faulty;
        if (key && !value->faulty && wc_keys[key].flag != RETIRED && !lower_effect(effects, key, value))
            diag(effects->module->diags, E_INTERNAL, value->span, "codexc has a bug: the effect `%s` is never lowered",
                 wc_keys[key].word);
    }
}

static Effects start(const CodeContext *context, const char *name, const Yaml *node, Outline *outline) {
    Module *module = context->lowering->module;
    return (Effects){.context = *context,
                     .lowering = context->lowering,
                     .module = module,
                     .builder = {.module = module, .function = ir_function(module, name, yaml_place(node), TYPE_NONE)},
                     .outline = outline};
}

static Function *finish(Effects *effects) {
    Function *function = effects->builder.function;
    ir_emit(&effects->builder, IR(effects->module, IR_RETURN, function->span, NULL));
    return function;
}

Function *wc_effects(const CodeContext *context, const Fields *fields, const char *name, Outline *outline) {
    Effects effects = start(context, name, fields->node, outline);
    lower_all(&effects, fields);
    return finish(&effects);
}

Function *wc_transfers(const CodeContext *context, Yaml *list) {
    Outline unused = {0};
    Effects effects = start(context, "transfer", list, &unused);
    lower_each(&effects, list, lower_transfer);
    return finish(&effects);
}

Function *wc_announcement(const CodeContext *context, Yaml *signals) {
    Outline unused = {0};
    Effects effects = start(context, "announce", signals, &unused);
    lower_signals(&effects, signals);
    return finish(&effects);
}
