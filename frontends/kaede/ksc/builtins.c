#include "frontends/kaede/ksc/builtins.h"

#include "ir/operands.h"
#include "support/tables/faults.h"
#include "support/tables/story/utilities.h"

struct BuiltinMaker {
    Module *module;
    MadeBuiltins *made;
    Builder builder;
};

#define NODE(op, ...) IR(maker->module, IR_##op, NO_SPAN, __VA_ARGS__)

static Node *number(const BuiltinMaker *maker, double value) {
    return ir_number(maker->module, NO_SPAN, value);
}

static Node *load(const BuiltinMaker *maker, Variable *variable) {
    return ir_load(maker->module, NO_SPAN, variable);
}

static Node *parameter(const BuiltinMaker *maker, uint32_t index) {
    return load(maker, maker->builder.function->locals.items[index]);
}

static Node *utility(const BuiltinMaker *maker, UtilityId id, Node *argument) {
    Node *call = ir_with_index(NODE(UTILITY, argument), id);
    call->type = utilities[id].result;
    return call;
}

static void give(BuiltinMaker *maker, Node *value) {
    ir_emit(&maker->builder, NODE(RETURN, value));
}

/* Opens the code that runs if the test holds. The caller ends that by starting the block that this gives. */
static Block *only_if(BuiltinMaker *maker, Node *test) {
    Block *then = ir_block(maker->module), *after = ir_block(maker->module);
    ir_branch(&maker->builder, ir_condition(maker->module, test, STR("")), then, after);
    ir_start_block(&maker->builder, then);
    return after;
}

static void fail_if(BuiltinMaker *maker, Node *test, const char *problem) {
    Block *after = only_if(maker, test);
    const char *message = str_format(maker->module->arena, "%s()の%s", maker->builder.function->name, problem);
    Node *failure = ir_node(maker->module, IR_FAIL, NO_SPAN, NULL, 0);
    ir_emit(&maker->builder, ir_with_index(ir_with_text(failure, str_from(message)), FAULT_RUNTIME));
    ir_start_block(&maker->builder, after);
}

/* The runtime splits a line that comes in an array. */
static void make_show_dialogue(BuiltinMaker *maker) {
    ir_emit(&maker->builder, ir_with_index(NODE(SAY, parameter(maker, 0), NODE(ARRAY, parameter(maker, 1))), 1));
    give(maker, NULL);
}

/* A choice with an option for each position, which is shown if the array is that long. In place of an id each option
 * has the array, from which the runtime takes its label. */
static void make_show_choice(BuiltinMaker *maker) {
    Module *module = maker->module;
    Variable *count = ir_local(module, maker->builder.function, module_intern(module, STR("count")));
    ir_emit(&maker->builder, ir_store(module, NO_SPAN, count, utility(maker, UTILITY_LEN, parameter(maker, 0))));
    fail_if(maker, NODE(GREATER, load(maker, count), number(maker, SHOW_CHOICE_MOST_OPTIONS)),
            str_format(module->arena, "選択肢は%d個までです", SHOW_CHOICE_MOST_OPTIONS));
    Node *choice = ir_emit(&maker->builder, ir_node(module, IR_CHOOSE, NO_SPAN, NULL, 1 + SHOW_CHOICE_MOST_OPTIONS));
    for (uint32_t i = 0; i < SHOW_CHOICE_MOST_OPTIONS; i++) {
        Block *taken = ir_block(module);
        Node *is_there = ir_condition(module, NODE(GREATER, load(maker, count), number(maker, i)), STR(""));
        choice->operands[1 + i] =
            ir_with_text(NODE(OPTION, is_there, parameter(maker, 0), ir_target(module, NO_SPAN, taken)),
                         str_from(str_format(module->arena, "%u", i)));
        ir_start_block(&maker->builder, taken);
        give(maker, number(maker, i));
    }
}

/* Flags and items are two objects in globals that no script can name. They are made on first use and not at the top of
 * the script, which neither an older save nor a test that starts at a label has run. Adding 0 is how to read a variable
 * that may be unassigned. */
static void open_stores(BuiltinMaker *maker) {
    Module *module = maker->module;
    MadeBuiltins *made = maker->made;
    if (!made->has_stores) {
        made->has_stores = ir_global(module, module_intern(module, STR("#stores")), STORAGE_GLOBAL);
        made->flags = ir_global(module, module_intern(module, STR("#flags")), STORAGE_GLOBAL);
        made->items = ir_global(module, module_intern(module, STR("#items")), STORAGE_GLOBAL);
    }
    ir_emit(&maker->builder, ir_update(module, NO_SPAN, made->has_stores, IR_ADD, number(maker, 0)));
    Block *after = only_if(maker, NODE(NOT, load(maker, made->has_stores)));
    ir_emit(&maker->builder, ir_store(module, NO_SPAN, made->has_stores, number(maker, 1)));
    ir_emit(&maker->builder, ir_store(module, NO_SPAN, made->flags, ir_node(module, IR_OBJECT, NO_SPAN, NULL, 0)));
    ir_emit(&maker->builder, ir_store(module, NO_SPAN, made->items, ir_node(module, IR_OBJECT, NO_SPAN, NULL, 0)));
    ir_start_block(&maker->builder, after);
}

static void make_set_flag(BuiltinMaker *maker) {
    open_stores(maker);
    ir_emit(&maker->builder,
            NODE(STORE_ELEMENT, load(maker, maker->made->flags), parameter(maker, 0), parameter(maker, 1)));
    give(maker, NULL);
}

static void make_get_flag(BuiltinMaker *maker) {
    open_stores(maker);
    give(maker, NODE(ELEMENT, load(maker, maker->made->flags), parameter(maker, 0)));
}

static Node *items_held(const BuiltinMaker *maker) {
    return utility(maker, UTILITY_TO_NUMBER, NODE(ELEMENT, load(maker, maker->made->items), parameter(maker, 0)));
}

static void open_items(BuiltinMaker *maker) {
    fail_if(maker, NODE(NOT, NODE(AT_LEAST, parameter(maker, 1), number(maker, 0))), "nは0以上である必要があります");
    open_stores(maker);
}

static void set_items_held(BuiltinMaker *maker, Node *count) {
    ir_emit(&maker->builder, NODE(STORE_ELEMENT, load(maker, maker->made->items), parameter(maker, 0), count));
}

static void make_give_item(BuiltinMaker *maker) {
    open_items(maker);
    set_items_held(maker, NODE(ADD, items_held(maker), parameter(maker, 1)));
    give(maker, NULL);
}

static void make_take_item(BuiltinMaker *maker) {
    open_items(maker);
    Block *enough = only_if(maker, NODE(LESS, items_held(maker), parameter(maker, 1)));
    give(maker, ir_boolean(maker->module, NO_SPAN, false));
    ir_start_block(&maker->builder, enough);
    set_items_held(maker, NODE(SUBTRACT, items_held(maker), parameter(maker, 1)));
    give(maker, ir_boolean(maker->module, NO_SPAN, true));
}

static void make_has_item(BuiltinMaker *maker) {
    open_stores(maker);
    give(maker, NODE(GREATER, items_held(maker), number(maker, 0)));
}

static void make_qualifier(BuiltinMaker *maker) {
    Block *empty = only_if(maker, parameter(maker, 1));
    give(maker, NODE(ADD, parameter(maker, 0), parameter(maker, 1)));
    ir_start_block(&maker->builder, empty);
    give(maker, parameter(maker, 1));
}

// clang-format off
const Builtin ksc_builtins[BUILTIN_COUNT] = {
    {"showDialogue", "shows a string, or an array of them, as a dialogue block", TYPE_NONE, 2, 2,
     {{"speaker", TYPE_STRING}, {"lines", TYPE_STRING | TYPE_ARRAY}}, make_show_dialogue},
    {"showChoice", "offers an array of strings, or of objects with a `text`, and gives the number taken", TYPE_NUMBER,
     1, 1, {{"options", TYPE_ARRAY}}, make_show_choice},
    {"setFlag", "keeps a value under a name", TYPE_NONE, 2, 2,
     {{"key", TYPE_STRING}, {"value", TYPE_ANY}}, make_set_flag},
    {"getFlag", "gives the value of a flag, which is null until it is set", TYPE_ANY, 1, 1,
     {{"key", TYPE_STRING}}, make_get_flag},
    {"giveItem", "adds `n` of an item, or one", TYPE_NONE, 1, 2,
     {{"id", TYPE_STRING}, {"n", TYPE_NUMBER}}, make_give_item},
    {"takeItem", "takes `n` of an item, or one, and gives true; with too few it takes none and gives false",
     TYPE_BOOLEAN, 1, 2, {{"id", TYPE_STRING}, {"n", TYPE_NUMBER}}, make_take_item},
    {"hasItem", "gives whether there is any of an item", TYPE_BOOLEAN, 1, 1, {{"id", TYPE_STRING}}, make_has_item},
};

static const Builtin qualifier = {"label", "", TYPE_ANY, 2, 2, {{"prefix", TYPE_STRING}, {"label", TYPE_STRING}},
                                  make_qualifier};
// clang-format on

const Builtin *builtin_find(Str name) {
    for (const Builtin *builtin = ksc_builtins; builtin < ksc_builtins + BUILTIN_COUNT; builtin++)
        if (str_is(name, builtin->name))
            return builtin;
    return NULL;
}

const char *builtin_signature(Arena *arena, const Builtin *builtin) {
    Buf out = {.arena = arena};
    buf_printf(&out, "%s(", builtin->name);
    for (uint32_t i = 0; i < builtin->parameter_count; i++)
        buf_printf(&out, "%s%s%s", i ? ", " : "", builtin->parameters[i].name, i < builtin->required ? "" : "?");
    buf_putc(&out, ')');
    return buf_str(&out).data;
}

static Function *make_once(Module *module, MadeBuiltins *made, const Builtin *builtin, Function **slot) {
    if (*slot)
        return *slot;
    Function *function = *slot = ir_function(module, builtin->name, NO_SPAN, builtin->result ? TYPE_ANY : TYPE_NONE);
    function->parameter_count = builtin->parameter_count;
    for (const BuiltinParameter *it = builtin->parameters; it < builtin->parameters + builtin->parameter_count; it++)
        ir_local(module, function, module_intern(module, str_from(it->name)))->allowed = it->type;
    builtin->make(&(BuiltinMaker){module, made, {.module = module, .function = function}});
    return function;
}

Function *builtin_function(Module *module, MadeBuiltins *made, const Builtin *builtin) {
    return make_once(module, made, builtin, &made->functions[builtin - ksc_builtins]);
}

/* The literal that a string, or an object with only a `text`, is; otherwise NULL. */
static const Node *literal_text(const Node *node, bool may_be_object) {
    if (may_be_object && node->op == IR_OBJECT && node->count == 1 && str_is(node_text(operand_of(node)), "text"))
        node = operand_of(operand_of(node));
    return node->op == IR_STRING ? node : NULL;
}

static bool is_literal_list(const Node *list, bool may_have_objects) {
    FOR_OPERANDS (element, list)
        if (!literal_text(*element, may_have_objects))
            return false;
    return list->op == IR_ARRAY && list->count;
}

static void say_literals(BuiltinMaker *maker, Str speaker, Node *const *texts, uint32_t count) {
    Module *module = maker->module;
    NodeList operands = {0};
    VEC_PUSH(module->arena, &operands, speaker.length ? ir_string(module, NO_SPAN, speaker) : NULL);
    for (uint32_t i = 0; i < count; i++) {
        Str rest = node_text(texts[i]);
        for (bool more = true; more;) {
            size_t length = rest.length;
            Str line = str_cut(&rest, '\n');
            VEC_PUSH(module->arena, &operands, ir_string(module, NO_SPAN, line));
            more = line.length < length;
        }
    }
    ir_emit(&maker->builder, ir_with_index(ir_node(module, IR_SAY, NO_SPAN, operands.items, operands.count), 1));
    give(maker, NULL);
}

static void offer_literals(BuiltinMaker *maker, const Node *list) {
    Module *module = maker->module;
    Node *choice = ir_emit(&maker->builder, ir_node(module, IR_CHOOSE, NO_SPAN, NULL, 1 + list->count));
    for (uint32_t i = 0; i < list->count; i++) {
        Block *taken = ir_block(module);
        choice->operands[1 + i] = ir_with_text(NODE(OPTION, NULL, NULL, ir_target(module, NO_SPAN, taken)),
                                               node_text(literal_text(list->operands[i], true)));
        ir_start_block(&maker->builder, taken);
        give(maker, number(maker, i));
    }
}

Function *builtin_specialised(Module *module, const Builtin *builtin, Node *const *arguments) {
    bool offers = builtin->make == make_show_choice && is_literal_list(arguments[0], true);
    bool says = builtin->make == make_show_dialogue && literal_text(arguments[0], false) &&
                (literal_text(arguments[1], false) || is_literal_list(arguments[1], false));
    if (!offers && !says)
        return NULL;
    Function *function = ir_function(module, builtin->name, NO_SPAN, offers ? TYPE_ANY : TYPE_NONE);
    BuiltinMaker maker = {module, NULL, {.module = module, .function = function}};
    if (offers)
        offer_literals(&maker, arguments[0]);
    else if (arguments[1]->op == IR_STRING)
        say_literals(&maker, node_text(arguments[0]), &arguments[1], 1);
    else
        say_literals(&maker, node_text(arguments[0]), arguments[1]->operands, arguments[1]->count);
    return function;
}

Function *builtin_qualifier(Module *module, MadeBuiltins *made) {
    return make_once(module, made, &qualifier, &made->qualifier);
}
