#include "ir/declarations/scenes.h"

#include "ir/build.h"
#include "ir/names/world_names.h"

static Cast *cast_mentioned_at(Module *module, Span span) {
    if (!module->cast)
        module->cast = NEW(module->arena, Cast);
    Span *first = &module->cast->first_mention;
    if (!first->file || key_of_pair(span.file, span.start) < key_of_pair(first->file, first->start))
        *first = span;
    return module->cast;
}

static Symbol *mention(Module *module, SymbolKind kind, Symbol *scope, const Node *name, Use use) {
    return symbol_mention(module, kind, scope, module_intern(module, node_text(name)), name->span, use);
}

void cast_declare(Module *module, const Node *role, const Node *kind, bool is_tag) {
    Cast *cast = cast_mentioned_at(module, role->span);
    Symbol *wanted = mention(module, is_tag ? SYM_TAG : SYM_TYPE, NULL, kind, USE_READ);
    const Symbol *earlier = symbol_find_text(module, SYM_ROLE, NULL, node_text(role));
    if (earlier && earlier->declared) {
        diag_note(
            diag(module->diags, E_DUPLICATE_DEF, role->span, "the role `%s` is declared twice", earlier->name->text),
            earlier->span, "first declared here; that holds for the whole story");
        return;
    }
    RoleDeclaration *declared = NEW(module->arena, RoleDeclaration);
    *declared = (RoleDeclaration){mention(module, SYM_ROLE, NULL, role, USE_DECLARE), wanted, kind->span};
    declared->symbol->declaration = declared;
    VEC_PUSH(module->arena, &cast->roles, declared);
}

/* The world's names are mentioned in the story too, so that the index and editors find them there. */
static void mention_names(Module *module, const Node *node) {
    const Node *argument = role_argument(node);
    RoleAction action = (RoleAction)node->index;
    mention(module, SYM_ROLE, NULL, role_of(node), USE_READ);
    switch (action) {
    case ROLE_READ: mention(module, SYM_PROPERTY, NULL, role_member(node), USE_READ); break;
    case ROLE_IN_STAGE:
        mention(module, SYM_STAGE, mention(module, SYM_PROPERTY, NULL, role_member(node), USE_READ), argument,
                USE_READ);
        break;
    case ROLE_SET:
    case ROLE_ADD:
    case ROLE_SUBTRACT: mention(module, SYM_PROPERTY, NULL, role_member(node), USE_WRITE); break;
    case ROLE_DO:
        mention(module, SYM_INTERACTION, NULL, role_member(node), USE_READ);
        mention(module, SYM_ROLE, NULL, argument, USE_READ);
        break;
    case ROLE_SIGNAL: mention(module, SYM_SIGNAL, NULL, role_member(node), USE_WRITE); break;
    case ROLE_ACTION_COUNT: break;
    }
}

static void mention_symbol(Module *module, const Node *value, Use use) {
    if (value->op == IR_STRING && is_world_name(node_text(value)))
        symbol_mention(module, SYM_SYMBOL, NULL, module_intern(module, node_text(value)), name_span_of(value), use);
}

Node *cast_use(Module *module, Span span, RoleAction action, Node *role, Node *member, Node *argument, Type known) {
    Node *node = ir_with_index(IR(module, IR_ROLE, span, role, member, argument), action);
    Cast *cast = cast_mentioned_at(module, role->span);
    VEC_PUSH(module->arena, &cast->uses, (RoleUse){.span = span, .node = node, .value = argument, .known = known});
    mention_names(module, node);
    if (action == ROLE_SET)
        mention_symbol(module, argument, USE_WRITE);
    return node;
}

void cast_compare(Module *module, const Node *comparison, const Node *side, const Node *other, Type known) {
    if (side->op != IR_ROLE || side->index != ROLE_READ)
        return;
    bool is_ordering = comparison->op != IR_EQUAL && comparison->op != IR_UNEQUAL;
    VEC_PUSH(module->arena, &module->cast->uses, (RoleUse){comparison->span, side, true, is_ordering, other, known});
    mention_symbol(module, other, USE_READ);
}

Node *cast_test(Module *module, Span span, Node *role, Node *property, Op comparison, Node *literal) {
    Node *read = cast_use(module, span, ROLE_READ, role, property, ir_null(module, span), TYPE_NULL);
    Node *test = IR(module, comparison, span, read, literal);
    cast_compare(module, test, read, literal, literal->type);
    return IR(module, IR_AND, span, IR(module, IR_UNEQUAL, span, read, ir_null(module, span)), test);
}

Op cast_comparison(Str sign) {
    static const char *const signs[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
    static const Op comparisons[] = {IR_EQUAL, IR_UNEQUAL, IR_LESS, IR_AT_MOST, IR_GREATER, IR_AT_LEAST};
    uint32_t index = str_index_in(sign, signs);
    return index < COUNT_OF(comparisons) ? comparisons[index] : IR_NULL;
}

const GameStory *game_story(const Game *game, Str name) {
    Name found = intern_find(&game->names, name);
    return found ? &game->stories.items[found->id] : NULL;
}

static bool has_same_name(const Symbol *a, const Symbol *b) {
    return a && str_equal(name_str(a->name), name_str(b->name));
}

bool role_fits(const Symbol *kind, const ObjectType *type) {
    if (kind->kind == SYM_TYPE)
        return has_same_name(type->symbol, kind) || (type->value_type && has_same_name(type->base->symbol, kind));
    FOR_EACH (Symbol *const, tag, type->tags)
        if (has_same_name(*tag, kind))
            return true;
    return false;
}

static void view_member(Arena *arena, RoleView *view, Map *set, Symbol *member) {
    if (member && map_add(arena, set, member->id))
        VEC_PUSH(arena, &view->members, member);
}

static void view_type(Arena *arena, RoleView *view, const ObjectType *type) {
    view->type_count++;
    FOR_EACH (Property *const, it, type->properties) {
        const Property *property = *it;
        uint32_t types = map_get_index(&view->property_types, property->symbol->id);
        if (types == NO_INDEX) {
            types = TYPE_NONE;
            VEC_PUSH(arena, &view->members, property->symbol);
        }
        types |= property->initial == INITIAL_SYMBOL || property->initial == INITIAL_TYPE ? TYPE_STRING : TYPE_NUMBER;
        map_put_index(arena, &view->property_types, property->symbol->id, types);
        FOR_EACH (const Stage, stage, property->stages)
            view_member(arena, view, &view->stages, stage->symbol);
    }
    FOR_EACH (Interaction *const, interaction, type->interactions)
        if ((*interaction)->trigger == TRIGGER_MENU)
            view_member(arena, view, &view->interactions, (*interaction)->symbol);
}

/* The tag or type that a role stands for, or NULL. */
static const Symbol *kind_of_role(const Module *story, const Module *world, Str role) {
    const Symbol *own = symbol_find_text(story, SYM_ROLE, NULL, role),
                 *type = symbol_find_text(world, SYM_TYPE, NULL, role);
    if (own && own->declared)
        return ((const RoleDeclaration *)own->declaration)->kind;
    return type && type->declaration && ((const ObjectType *)type->declaration)->singleton ? type : NULL;
}

const RoleView *cast_view(Module *story, const Module *world, Str role) {
    const Symbol *kind = kind_of_role(story, world, role);
    RoleView *view = kind ? map_get(&story->cast->views, key_of_pointer(kind)) : NULL;
    if (!kind || view)
        return view;
    view = NEW(story->arena, RoleView);
    FOR_EACH (ObjectType *const, type, world->world->types)
        if (role_fits(kind, *type))
            view_type(story->arena, view, *type);
    map_put(story->arena, &story->cast->views, key_of_pointer(kind), view);
    return view;
}

Type cast_read_type(Module *story, const Module *world, const Node *read) {
    const RoleView *view = cast_view(story, world, node_text(role_of(read)));
    const Symbol *property = symbol_find_text(world, SYM_PROPERTY, NULL, node_text(role_member(read)));
    uint32_t types = view && property ? map_get_index(&view->property_types, property->id) : NO_INDEX;
    return types == TYPE_NUMBER || types == TYPE_STRING ? (Type)types : TYPE_NONE;
}
