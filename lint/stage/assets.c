#include "lint/stage/stage.h"

#include "ir/declarations/story.h"
#include "ir/names/suggest.h"
#include "support/tables/story/media.h"
#include "support/tables/story/stage_fields.h"

#define DEFAULT_EXPRESSION "default"

static Symbol *listed(Module *module, SymbolKind kind, const Symbol *scope, Str name) {
    return symbol_find(module, kind, scope, module_intern(module, name));
}

static void check_asset(Module *module, const Node *id, StageField role) {
    if (listed(module, SYM_ASSET, NULL, node_text(id)))
        return;
    Span span = direction_span(module, id);
    Diagnostic *diagnostic = diag(module->diags, W_UNKNOWN_ASSET, span, "`assets.json` does not list the %s `%.*s`",
                                  role == NAMES_SOUND ? "sound" : "picture", STR_ARG(node_text(id)));
    Suggestion suggestion;
    suggest_start(&suggestion, module, node_text(id));
    FOR_EACH (Symbol *const, asset, module->symbols.of_kind[SYM_ASSET])
        if (!suggest_offer(&suggestion, media_is_sound((*asset)->declaration) == (role == NAMES_SOUND)
                                            ? name_str((*asset)->name)
                                            : node_text(id)))
            break;
    suggest_finish(&suggestion, diagnostic, span);
}

/* NULL after a warning. `character` is the scope of an expression, and NULL for a character. */
static const Symbol *check_cast(Module *module, const Node *name, const Symbol *character) {
    SymbolKind kind = character ? SYM_EXPRESSION : SYM_CHARACTER;
    const Symbol *found = listed(module, kind, character, node_text(name));
    if (found)
        return found;
    Span span = direction_span(module, name);
    Diagnostic *diagnostic =
        character ? diag(module->diags, W_UNKNOWN_CHARACTER, span, "`characters.json` gives `%s` no expression `%.*s`",
                         character->name->text, STR_ARG(node_text(name)))
                  : diag(module->diags, W_UNKNOWN_CHARACTER, span, "`characters.json` has no character `%.*s`",
                         STR_ARG(node_text(name)));
    Suggestion suggestion;
    suggest_start(&suggestion, module, node_text(name));
    suggest_symbols(&suggestion, kind, character);
    suggest_finish(&suggestion, diagnostic, span);
    return NULL;
}

static Str portrait_key(Module *module, Str name, Str pose) {
    return str_from(str_format(module->arena, "%.*s:%.*s", STR_ARG(name), STR_ARG(pose)));
}

typedef struct AssetLint {
    Module *module;
    StageLists lists;
    Interner portrayed; /* the characters that have a key with an expression */
} AssetLint;

/* `pose` is NULL if it is computed. Without `characters.json`, any expression may be the default one. */
static void check_portrait(const AssetLint *lint, const Node *name, const Node *pose, const Symbol *character) {
    Module *module = lint->module;
    Str who = node_text(name), expression = pose ? node_text(pose) : STR(DEFAULT_EXPRESSION);
    bool has_poses = intern_find(&lint->portrayed, who);
    bool is_default = pose && str_is(expression, DEFAULT_EXPRESSION);
    const Symbol *usual = is_default && character ? character->declaration : NULL;
    if (listed(module, SYM_ASSET, NULL, who) || (has_poses && (!pose || (is_default && !usual))) ||
        (pose && listed(module, SYM_ASSET, NULL, portrait_key(module, who, expression))) ||
        (usual && listed(module, SYM_ASSET, NULL, portrait_key(module, who, name_str(usual->name)))))
        return;
    Span span = direction_span(module, has_poses ? pose : name);
    Str key = portrait_key(module, who, expression);
    Diagnostic *diagnostic = diag(module->diags, W_UNKNOWN_ASSET, span, "`assets.json` lists neither `%.*s` nor `%.*s`",
                                  STR_ARG(who), STR_ARG(key));
    Str written = has_poses ? expression : who;
    Suggestion suggestion;
    suggest_start(&suggestion, module, written);
    FOR_EACH (Symbol *const, asset, module->symbols.of_kind[SYM_ASSET]) {
        Str its_pose = name_str((*asset)->name), its_name = str_cut(&its_pose, ':');
        if (!suggest_offer(&suggestion, !has_poses ? its_name : str_equal(its_name, who) ? its_pose : written))
            break;
    }
    suggest_finish(&suggestion, diagnostic, span);
}

static void check_direction(const AssetLint *lint, Direction direction) {
    Module *module = lint->module;
    const Node *literals[NAMES_EXPRESSION + 1] = {0};
    for (uint32_t i = 0; i < direction.count; i++) {
        Str field = direction_field_name(direction, i);
        StageField role = stage_field(direction.op, field);
        const Node *value = role ? direction_field(direction, field) : NULL;
        if (value && value->op == IR_STRING)
            literals[role] = value;
    }
    if (literals[NAMES_PICTURE] && lint->lists.has_pictures)
        check_asset(module, literals[NAMES_PICTURE], NAMES_PICTURE);
    if (literals[NAMES_SOUND] && lint->lists.has_sounds)
        check_asset(module, literals[NAMES_SOUND], NAMES_SOUND);
    /* Hiding one who is never shown has a warning of its own. */
    const Node *name = str_is(direction.op, "CH_HIDE") ? NULL : literals[NAMES_CHARACTER],
               *pose = literals[NAMES_EXPRESSION];
    const Symbol *character = name && lint->lists.has_characters ? check_cast(module, name, NULL) : NULL;
    if (!name || (lint->lists.has_characters && !character) ||
        (character && pose && !str_is(node_text(pose), DEFAULT_EXPRESSION) && !check_cast(module, pose, character)))
        return;
    if (lint->lists.has_pictures && str_is(direction.op, "CH_SET"))
        check_portrait(lint, name, pose, character);
}

void lint_stage_assets(Module *module) {
    AssetLint lint = {.module = module, .lists = module->story->stage_lists};
    if (!lint.lists.has_pictures && !lint.lists.has_characters)
        return;
    FOR_EACH (Symbol *const, asset, module->symbols.of_kind[SYM_ASSET]) {
        Str pose = name_str((*asset)->name), name = str_cut(&pose, ':');
        if (pose.length)
            intern(module->arena, &lint.portrayed, name);
    }
    FOR_EACH (Function *const, function, module->functions)
        FOR_BLOCKS (block, *function)
            FOR_STATEMENTS (statement, *block)
                check_direction(&lint, direction_of(*statement));
}
