/* A story's lines and the assets that it names. A name that is computed when the story runs cannot be listed. */
#include "backends/index/rows.h"
#include "ir/operands.h"

/* Which field of which op names an asset. A character's picture is named by two, as `name/pose`. */
static const struct AssetRule {
    const char *op, *kind, *field, *second_field;
} asset_rules[] = {
    {"BG_SET", "background", "id", NULL},
    {"CH_SET", "character", "name", "pose"},
    {"CH_EXPR", "character", "name", "expression"},
    {"CH_ANIM", "animation", "src", NULL},
    {"CH_LIP", "voice", "audioUrl", NULL},
    {"BGM_PLAY", "music", "id", NULL},
    {"SE_PLAY", "sound", "id", NULL},
    {"VOICE_PLAY", "voice", "id", NULL},
    {"OVERLAY_SET", "overlay", "id", NULL},
    {"SPRITE_SET", "sprite", "storage", NULL},
    {"EFFECT_PLAY", "effect", "id", NULL},
    {"TIMELINE_PLAY", "timeline", "timelineId", NULL},
    {"MAP_LOAD", "map", "id", NULL},
    {"LIVE2D_SET", "model", "modelId", NULL},
    {"VRM_SHOW", "model", "id", NULL},
};

typedef struct StoryIndexer {
    Module *module;
    Buf *rows;
} StoryIndexer;

static const Node *string_field(const Node *present, const char *name) {
    FOR_OPERANDS (field, present)
        if (name && str_is(node_text(*field), name) && operand_of(*field)->op == IR_STRING)
            return operand_of(*field);
    return NULL;
}

static void index_assets(const StoryIndexer *indexer, const Node *present) {
    for (const struct AssetRule *rule = asset_rules; rule < asset_rules + COUNT_OF(asset_rules); rule++) {
        const Node *first = str_is(node_text(present), rule->op) ? string_field(present, rule->field) : NULL;
        if (!first)
            continue;
        const Node *second = string_field(present, rule->second_field);
        Str name = node_text(first);
        if (second)
            name = str_from(str_format(indexer->module->arena, "%.*s/%.*s", STR_ARG(name), STR_ARG(node_text(second))));
        index_row(indexer->rows, INDEX_ASSETS, "stL", rule->kind, name, indexer->module, present->span);
    }
}

/* A line with values in it is listed as it was written. */
static void index_lines(const StoryIndexer *indexer, const Node *say) {
    const Node *who = say_speaker(say);
    for (uint32_t i = 1; i < say->count; i++) {
        const Node *line = say->operands[i];
        Str text = line->op == IR_STRING ? node_text(line) : module_text(indexer->module, line->span);
        if (text.length && who && who->op == IR_STRING)
            index_row(indexer->rows, INDEX_DIALOGUE, "ttL", node_text(who), text, indexer->module, line->span);
        else if (text.length)
            index_row(indexer->rows, INDEX_DIALOGUE, "stL", (const char *)NULL, text, indexer->module, line->span);
    }
}

static void visit(void *context, const Node *node) {
    if (node->op == IR_SAY)
        index_lines(context, node);
    else if (node->op == IR_PRESENT)
        index_assets(context, node);
}

void index_story(Module *module, Buf *rows) {
    FOR_EACH (Function *const, function, module->functions)
        function_walk(*function, visit, &(StoryIndexer){module, rows});
}
