/* The ops and filters that a story uses and the browser's player passes over. The list of those that it does present is
 * the player's own, web/player/story/presented.json. */
#include <jansson.h>

#include "ir/operands.h"
#include "lint/stage/stage.h"
#include "tools/export/game.h"
#include "tools/export/player.h"

typedef struct Unpresented {
    const char *name, *file;
    bool is_filter;
    uint32_t line, count;
} Unpresented;

typedef struct Census {
    Arena *arena;
    const json_t *ops, *filters;
    const Module *module;
    Span statement;
    Interner names; /* the id of a name is its index in `found` */
    VEC(Unpresented) found;
} Census;

static void count(Census *census, Str text, bool is_filter) {
    if (json_object_getn(is_filter ? census->filters : census->ops, text.data, text.length))
        return;
    Name name = intern(census->arena, &census->names, text);
    if (name->id == census->found.count) {
        const Source *source = span_source(&census->module->sources, census->statement);
        VEC_PUSH(census->arena, &census->found,
                 (Unpresented){name->text, source ? source->path : census->module->name, is_filter,
                               source ? source_line_of(source, census->statement.start) : 1, 0});
    }
    census->found.items[name->id].count++;
}

static void count_filter(Census *census, const Node *name) {
    if (name && name->op == IR_STRING)
        count(census, node_text(name), true);
}

/* Each layer of a mix is an object with a field `filter`. */
static void visit_layer(void *census, const Node *node) {
    if (node->op == IR_FIELD && str_is(node_text(node), "filter"))
        count_filter(census, operand_of(node));
}

static void visit(void *context, const Node *node) {
    Census *census = context;
    Direction direction = direction_of(node);
    if (!direction.op.length)
        return;
    census->statement = node->span;
    count(census, direction.op, false);
    if (str_is(direction.op, "SCREEN_FILTER"))
        count_filter(census, direction_field(direction, STR("filter")));
    else if (str_is(direction.op, "FILTER_MIX"))
        node_walk(node, visit_layer, census);
}

void game_warn_of_unpresented(const ExportedGame *game) {
    json_t *presented = json_loads((const char *)player_presented, 0, NULL);
    if (!presented)
        arena_exhausted(game->arena);
    Census census = {game->arena, .ops = json_object_get(presented, "ops"),
                     .filters = json_object_get(presented, "filters")};
    FOR_EACH (const GamePart, part, game->parts) {
        census.module = part->module;
        for (uint32_t i = 0; part->module->story && i < part->module->functions.count; i++)
            function_walk(part->module->functions.items[i], visit, &census);
    }
    json_decref(presented);
    FOR_EACH (const Unpresented, it, census.found) {
        const char *where = it->count == 1 ? str_format(game->arena, "%s:%u", it->file, (unsigned)it->line)
                                           : str_format(game->arena, "%s:%u and %u more", it->file, (unsigned)it->line,
                                                        (unsigned)it->count - 1);
        if (it->is_filter)
            console_warning("the player does not present the filter `%s`, and passes over it (%s)", it->name, where);
        else
            console_warning("the player does not present `%s`, and passes over it (%s)", it->name, where);
    }
}
