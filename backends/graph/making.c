/* What is made from what in a world: by recipes, by whatever spawns, and by `become`. A generated type is drawn as the
 * written type that it comes from, so a `become` makes the type whose traits it takes on: a jar that fills makes water.
 */
#include "backends/graph/graph.h"

#include "ir/declarations/world.h"
#include "ir/operands.h"

/* What types share is drawn once for each of them. */
enum { EFFECT_LIMIT = 2000000 };

typedef struct Maker {
    const Module *module;
    Graph *graph;
    uint64_t effects; /* how many have been looked at */
    Map values;       /* from an axis and the name of a value to the symbol of that type */
    Map vertices;     /* by the id of a type's or a tag's symbol */
    Map drawn;        /* each type's declarations, which its generated types repeat */
    SymbolList made;
    uint32_t outputs;      /* how many such lists have been drawn */
    uint32_t *last_output; /* by a type's index, the last of them that had it */
    bool destroys[SUBJECT_COUNT];
} Maker;

static const ObjectType *written_type(const ObjectType *type) {
    return type->base ? type->base : type;
}

static uint32_t vertex_of(Maker *maker, const Symbol *symbol) {
    Graph *graph = maker->graph;
    bool is_type = symbol->kind == SYM_TYPE;
    if (is_type)
        symbol = written_type(symbol->declaration)->symbol;
    uint32_t vertex = map_get_index(&maker->vertices, symbol->id);
    if (vertex != NO_INDEX)
        return vertex;
    vertex = is_type
                 ? graph_add_vertex(graph, VERTEX_PLACE, symbol->name->text, true)
                 : graph_add_vertex(graph, VERTEX_GROUP, str_format(graph->arena, "any %s", symbol->name->text), false);
    map_put_index(graph->arena, &maker->vertices, symbol->id, vertex);
    return vertex;
}

/* True the first time that a declaration is met for a vertex. */
static bool is_new(Maker *maker, uint32_t vertex, Span declaration) {
    const uint32_t key[] = {vertex, declaration.file, declaration.start};
    return map_add(maker->graph->arena, &maker->drawn, str_hash((Str){(const char *)key, sizeof key}));
}

static void add_input(Maker *maker, Match match, uint32_t process, const char *text, bool is_tool) {
    Graph *graph = maker->graph;
    const char *anything = match.symbol ? str_format(graph->arena, "all but %s", match.symbol->name->text) : "anything";
    uint32_t from = match.symbol && !match.negated ? vertex_of(maker, match.symbol)
                                                   : graph_add_vertex(graph, VERTEX_GROUP, anything, false);
    graph_add_edge(graph, (Edge){from, process, text, is_tool, false});
}

/* What several steps use up is added together, and a tool is needed once. */
static void add_recipe(Maker *maker, uint32_t product, const Recipe *recipe) {
    Graph *graph = maker->graph;
    VEC(Ingredient) inputs = {0};
    Map positions = {0};
    FOR_EACH (const Step, step, recipe->steps) {
        FOR_EACH (const Ingredient, it, step->ingredients) {
            uint64_t key =
                key_of_pair(it->match.symbol ? it->match.symbol->id : NO_INDEX, it->match.negated * 2 + it->consume);
            uint32_t position = map_get_index(&positions, key);
            if (position < inputs.count) {
                Ingredient *known = &inputs.items[position];
                known->count = it->consume ? known->count + it->count : MAX(known->count, it->count);
            } else {
                map_put_index(graph->arena, &positions, key, inputs.count);
                VEC_PUSH(graph->arena, &inputs, *it);
            }
        }
    }
    uint32_t process = graph_add_vertex(graph, VERTEX_PROCESS, recipe->symbol->name->text, false);
    FOR_EACH (const Ingredient, it, inputs)
        add_input(maker, it->match, process, it->count > 1 ? str_format(graph->arena, "×%u", it->count) : NULL,
                  !it->consume);
    graph_add_edge(graph, (Edge){.from = process, .to = product});
}

static void note_become(Maker *maker, const Node *become) {
    for (uint32_t at = 1; at < become->count; at++) {
        const Node *axis = become->operands[at], *value = operand_of(axis);
        Name name = value ? intern_find(&maker->module->names, node_text(value)) : NULL;
        Symbol *type = name ? map_get(&maker->values, key_of_pair(axis->symbol->id, name->id)) : NULL;
        if (type)
            VEC_PUSH(maker->graph->arena, &maker->made, type);
    }
}

static void note_effect(Maker *maker, const Node *node) {
    if (node->op == IR_SPAWN)
        VEC_PUSH(maker->graph->arena, &maker->made, spawn_type(node)->symbol);
    else if (node->op == IR_BECOME)
        note_become(maker, node);
    else if (node->op == IR_DESTROY && entity_of(node)->op == IR_SUBJECT)
        maker->destroys[entity_of(node)->index] = true;
}

/* Lists in `made` the types that the effects can make, and in `destroys` what they can use up. */
static bool list_made(Maker *maker, const Function *effects) {
    maker->made.count = 0;
    memset(maker->destroys, 0, sizeof maker->destroys);
    if (!effects)
        return false;
    FOR_BLOCKS (block, effects) {
        maker->effects += (*block)->statements.count;
        FOR_STATEMENTS (statement, *block)
            note_effect(maker, *statement);
    }
    return maker->made.count > 0;
}

static void add_outputs(Maker *maker, uint32_t from, const char *text) {
    maker->outputs++;
    FOR_EACH (Symbol *const, type, maker->made) {
        uint32_t to = vertex_of(maker, *type);
        if (maker->last_output[(*type)->index] != maker->outputs)
            graph_add_edge(maker->graph, (Edge){.from = from, .to = to, .text = text});
        maker->last_output[(*type)->index] = maker->outputs;
    }
}

static void add_interaction(Maker *maker, uint32_t owner, const Interaction *interaction) {
    const char *name = interaction->symbol->name->text;
    if (!is_new(maker, owner, interaction->span) || !list_made(maker, interaction->effects))
        return;
    if (interaction->trigger != TRIGGER_DRAG) {
        add_outputs(maker, owner, name);
        return;
    }
    uint32_t process = graph_add_vertex(maker->graph, VERTEX_PROCESS, name, false);
    graph_add_edge(maker->graph, (Edge){.from = owner, .to = process, .dashed = !maker->destroys[SUBJECT_SELF]});
    add_input(maker, interaction->drag, process, NULL, !maker->destroys[SUBJECT_INSTRUMENT]);
    add_outputs(maker, process, NULL);
}

static void add_event(Maker *maker, uint32_t owner, const Property *property, const BoundaryEvent *event) {
    if (event->effects && is_new(maker, owner, event->span) && list_made(maker, event->effects))
        add_outputs(maker, owner,
                    str_format(maker->graph->arena, "%s at %s", property->symbol->name->text,
                               event == property->on_min ? "min" : "max"));
}

static void add_type(Maker *maker, const ObjectType *type) {
    uint32_t vertex = vertex_of(maker, type->symbol);
    FOR_EACH (Recipe *const, recipe, type->recipes)
        if (is_new(maker, vertex, (*recipe)->span))
            add_recipe(maker, vertex, *recipe);
    FOR_EACH (Interaction *const, interaction, type->interactions)
        add_interaction(maker, vertex, *interaction);
    FOR_EACH (Property *const, property, type->properties) {
        add_event(maker, vertex, *property, (*property)->on_min);
        add_event(maker, vertex, *property, (*property)->on_max);
    }
}

/* Only the tags that something takes are drawn. */
static void add_members(Maker *maker, const World *world) {
    Map joined = {0};
    FOR_EACH (ObjectType *const, type, world->types) {
        FOR_EACH (Symbol *const, tag, (*type)->tags) {
            uint32_t member = vertex_of(maker, (*type)->symbol), group = map_get_index(&maker->vertices, (*tag)->id);
            if (group != NO_INDEX && map_add(maker->graph->arena, &joined, key_of_pair(member, group)))
                graph_add_edge(maker->graph, (Edge){.from = member, .to = group, .dashed = true});
        }
    }
}

bool graph_of_making(Module *module, Graph *graph) {
    const World *world = module->world;
    Maker maker = {
        .module = module, .graph = graph, .last_output = NEW_ARRAY(graph->arena, uint32_t, world->types.count)};
    graph->title = "What is made from what";
    graph->sideways = true;
    FOR_EACH (ObjectType *const, type, world->types)
        if ((*type)->value_type)
            map_put(graph->arena, &maker.values, key_of_pair((*type)->axis->id, (*type)->axis_value->id),
                    (*type)->value_type->symbol);
    FOR_EACH (ObjectType *const, type, world->types) {
        add_type(&maker, *type);
        if (maker.effects > EFFECT_LIMIT) {
            diag(module->diags, E_LIMIT, (*type)->span,
                 "this world is too large to draw: its types have more than %d effects", EFFECT_LIMIT);
            return false;
        }
    }
    add_members(&maker, world);
    return true;
}
