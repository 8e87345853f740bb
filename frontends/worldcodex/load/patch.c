/* `patch_object_defs`. A collection is copied before its first change, since an alias may share it. What a patch puts
 * in keeps the patch's spans, so errors in it are reported there. */
#include "frontends/worldcodex/load/codex.h"

#include "frontends/worldcodex/syntax/retired.h"
#include "frontends/worldcodex/syntax/typing.h"
#include "ir/names/suggest.h"

enum { LONGEST_PATH = YAML_DEPTH_LIMIT };

/* The children of a collection that has been copied. A key that is removed loses its text and stays until all patches
 * are done, so that the positions of the others hold. */
typedef struct Copy {
    uint32_t room;
    Map positions; /* of a mapping's values, by their keys */
} Copy;

typedef struct Patcher {
    Codex *codex;
    Reader *reader;
    Module *module;
    Map copies;   /* from the `items` of a collection to its Copy */
    Map replaced; /* from a path to the patch that set or removed it */
} Patcher;

typedef struct Patch {
    Key verb;
    const Yaml *path, *value, *where;
    VEC(Yaml) parts; /* the path's names, as keys */
    DiagCode failure;
} Patch;

static Copy *copy_of(const Patcher *patcher, const Yaml *node) {
    return node->kind > YAML_SCALAR ? map_get(&patcher->copies, key_of_pointer(node->items)) : NULL;
}

/* Gives a collection children of its own, with room for `extra` more. */
static Copy *own(Patcher *patcher, Yaml *node, uint32_t extra) {
    Arena *arena = patcher->reader->arena;
    Copy *copy = copy_of(patcher, node);
    if (copy && node->count + extra <= copy->room)
        return copy;
    if (!copy) {
        copy = NEW(arena, Copy);
        FOR_VALUES (value, node)
            map_put_index(arena, &copy->positions, yaml_name(value)->id, (uint32_t)(value - node->items));
    }
    copy->room = extra ? (node->count + extra) * 2 : node->count;
    Yaml *items = NEW_ARRAY(arena, Yaml, copy->room + 1);
    if (node->count)
        memcpy(items, node->items, node->count * sizeof *items);
    node->items = items;
    map_put(arena, &patcher->copies, key_of_pointer(items), copy);
    return copy;
}

/* Drops the keys that were removed, in all that has been copied. */
static void close_up(const Patcher *patcher, Yaml *node) {
    if (node->kind != YAML_MAP || !copy_of(patcher, node))
        return;
    uint32_t kept = 0;
    FOR_VALUES (value, node) {
        if (!yaml_name(value))
            continue;
        close_up(patcher, value);
        node->items[kept++] = *yaml_key(value);
        node->items[kept++] = *value;
    }
    node->count = kept;
}

static void put(Yaml *place, const Yaml *value, bool keyed) {
    *place = *value;
    place->keyed = keyed;
}

static void remove_element(Yaml *list, Yaml *element) {
    list->count--;
    memmove(element, element + 1, (size_t)(list->items + list->count - element) * sizeof *element);
}

static Yaml *find(const Yaml *map, const Copy *copy, Name key) {
    uint32_t at = map_get_index(&copy->positions, key->id);
    return at != NO_INDEX && yaml_name(&map->items[at]) ? &map->items[at] : NULL;
}

static bool scalars_match(Reader *reader, Name wanted, Name found) {
    Scalar a = *wc_scalar(reader, wanted), b = *wc_scalar(reader, found);
    return wanted == found || (((a.is_number && b.is_number) || (a.is_bool && b.is_bool)) && a.number == b.number);
}

static bool matches(Codex *codex, const Yaml *where, const Yaml *node) {
    Reader *reader = &codex->reader;
    if (!node || where->kind != node->kind || (where->kind == YAML_LIST && where->count != node->count))
        return false;
    if (where->kind == YAML_SCALAR)
        return scalars_match(reader, where->text, node->text);
    reader->work += where->count / COMPARISONS_PER_STEP;
    for (uint32_t at = 0; where->kind == YAML_LIST && at < where->count; at++)
        if (!matches(codex, &where->items[at], &node->items[at]))
            return false;
    FOR_VALUES (value, where) {
        reader->work += node->count / COMPARISONS_PER_STEP;
        if (!wc_may_go_on(codex, where->span) || !matches(codex, value, yaml_find(node, yaml_name(value))))
            return false;
    }
    return true;
}

static Diagnostic *fail(Patcher *patcher, const Patch *patch, const char *why) {
    if (patch->value && patch->failure == E_PATCH)
        wc_suppress(patcher->reader, patch->value);
    if (patch->verb == K_PATCH_add && patch->failure == E_PATCH)
        wc_suppress(patcher->reader, &VEC_LAST(patch->parts));
    return diag(patcher->module->diags, patch->failure, patch->path->span, "%s: %s",
                patch->failure == E_PATCH ? "this patch cannot be applied" : "this patch is skipped", why);
}

static const char *path_to(Patcher *patcher, const Patch *patch, uint32_t parts) {
    size_t length = parts - 1;
    for (uint32_t i = 0; i < parts; i++)
        length += patch->parts.items[i].text->length;
    return str_copy(patcher->reader->arena, (Str){patch->path->text->text, length});
}

static void fail_at_key(Patcher *patcher, const Patch *patch, const Yaml *node, uint32_t part) {
    const Yaml *key = &patch->parts.items[part];
    const char *holder = path_to(patcher, patch, part);
    Arena *arena = patcher->reader->arena;
    Diagnostic *diagnostic =
        fail(patcher, patch,
             node->kind == YAML_MAP ? str_format(arena, "`%s` has no key `%s`", holder, key->text->text)
                                    : str_format(arena, "`%s` is not a mapping", holder));
    Suggestion suggestion;
    suggest_start(&suggestion, patcher->module, name_str(key->text));
    FOR_VALUES (value, node)
        if (!suggest_offer(&suggestion, yaml_name(value) ? name_str(yaml_name(value)) : suggestion.word))
            break;
    if (!suggest_finish(&suggestion, diagnostic, key->span).length)
        diag_note(diagnostic, yaml_place(node),
                  "a patch sees only the type's own text, and nothing from its traits; "
                  "to override what is inherited, `add` it, as in `add: TYPE.props.NAME` with `value: {value: 1}`");
}

static void change_list(Patcher *patcher, const Patch *patch, Yaml *list) {
    Arena *arena = patcher->reader->arena;
    if (list->kind != YAML_LIST) {
        fail(patcher, patch, str_format(arena, "`%s` is not a list", patch->path->text->text));
        return;
    }
    own(patcher, list, patch->verb == K_PATCH_append);
    if (patch->verb == K_PATCH_append) {
        put(&list->items[list->count++], patch->value, false);
        return;
    }
    Yaml *found = NULL;
    uint32_t count = 0;
    patcher->reader->work += list->count / COMPARISONS_PER_STEP;
    for (Yaml *item = list->items; item < list->items + list->count; item++)
        if (matches(patcher->codex, patch->where, item) && !count++)
            found = item;
    if (patcher->codex->exhausted)
        return;
    if (count != 1)
        diag_note(fail(patcher, patch, str_format(arena, "`where` matches %u elements, and must match one", count)),
                  yaml_place(list), "the list is here");
    else if (patch->verb == K_PATCH_set)
        put(found, patch->value, false);
    else
        remove_element(list, found);
}

static void change_key(Patcher *patcher, const Patch *patch, Yaml *value) {
    if (patch->verb == K_PATCH_remove) {
        yaml_key(value)->text = NULL;
    } else {
        *yaml_key(value) = VEC_LAST(patch->parts);
        put(value, patch->value, true);
    }
    if (patch->verb != K_PATCH_add)
        map_put(patcher->reader->arena, &patcher->replaced, patch->path->text->id, patch->path);
}

static void add_key(Patcher *patcher, const Patch *patch, Yaml *map) {
    Copy *copy = own(patcher, map, 2);
    Name key = VEC_LAST(patch->parts).text;
    const Yaml *existing = find(map, copy, key);
    if (existing) {
        diag_note(fail(patcher, patch, "the key exists already; `set` replaces one"), yaml_place(existing),
                  "it is here");
        return;
    }
    map->count += 2;
    map_put_index(patcher->reader->arena, &copy->positions, key->id, map->count - 1);
    change_key(patcher, patch, &map->items[map->count - 1]);
}

static void apply_to(Patcher *patcher, const Patch *patch, Yaml *node) {
    for (uint32_t part = 1; part < patch->parts.count; part++) {
        bool is_map = node->kind == YAML_MAP;
        if (is_map && patch->verb == K_PATCH_add && part + 1 == patch->parts.count) {
            add_key(patcher, patch, node);
            return;
        }
        const Copy *copy = is_map ? own(patcher, node, 0) : NULL;
        Yaml *value = copy ? find(node, copy, patch->parts.items[part].text) : NULL;
        if (!value) {
            fail_at_key(patcher, patch, node, part);
            return;
        }
        node = value;
    }
    if (patch->verb == K_PATCH_append || patch->where)
        change_list(patcher, patch, node);
    else
        change_key(patcher, patch, node);
}

static void apply(Patcher *patcher, const Patch *patch) {
    Module *module = patcher->module;
    const Yaml *first = &patch->parts.items[0], *earlier = map_get(&patcher->replaced, patch->path->text->id);
    Symbol *type = symbol_find(module, SYM_TYPE, NULL, first->text);
    if (!type) {
        if (wc_is_suppressed(patcher->reader, first->text))
            return;
        Suggestion suggestion;
        suggest_start(&suggestion, module, name_str(first->text));
        suggest_symbols(&suggestion, SYM_TYPE, NULL);
        const char *why = str_format(module->arena, "there is no type `%s`", first->text->text);
        suggest_finish(&suggestion, fail(patcher, patch, why), first->span);
        return;
    }
    symbol_refer(module, type, first->span, USE_READ);
    Yaml *node = patcher->codex->types.items[type->index].node;
    if (earlier && !patch->where && (patch->verb == K_PATCH_set || patch->verb == K_PATCH_remove))
        diag_note(fail(patcher, patch, "an earlier one changes the same place"), earlier->span, "this one stays");
    else if (!node->faulty)
        apply_to(patcher, patch, node);
}

static bool read_path(Patcher *patcher, Patch *patch) {
    Module *module = patcher->module;
    Str whole = name_str(patch->path->text), rest = whole;
    bool verbatim = str_equal(module_text(module, patch->path->span), whole), sound = !str_ends_with(whole, ".");
    while (rest.length) {
        if (patch->parts.count == LONGEST_PATH) {
            diag(module->diags, E_LIMIT, patch->path->span, "this path has more than %d names", LONGEST_PATH);
            return false;
        }
        Str text = str_cut(&rest, '.');
        Yaml part = {.span = patch->path->span, .kind = YAML_SCALAR, .text = module_intern(module, text)};
        if (verbatim) {
            part.span.start += (uint32_t)(text.data - whole.data);
            part.span.end = part.span.start + (uint32_t)text.length;
        }
        sound &= wc_scalar(patcher->reader, part.text)->is_name;
        VEC_PUSH(module->arena, &patch->parts, part);
    }
    if (!sound || patch->parts.count < 2) {
        Diagnostic *diagnostic = diag(module->diags, E_BAD_VALUE, patch->path->span, "`%s` is not a path", whole.data);
        if (!wc_note_typing(patcher->reader, diagnostic, patch->path))
            diag_note(diagnostic, NO_SPAN,
                      "a path is a type and one or more keys, joined by `.`; `where` picks an element of a list");
        return false;
    }
    const Yaml *second = &patch->parts.items[1];
    Key key = wc_key(patcher->reader, FORM_TRAIT, second->text);
    if (key != K_TRAIT_actions && key != K_TRAIT_combinations)
        return true;
    wc_refuse_retired_word(patcher->reader, second->span, name_str(second->text), "interactions");
    return false;
}

static bool read_patch(Patcher *patcher, Yaml *node, Patch *patch) {
    Reader *reader = patcher->reader;
    uint32_t errors = patcher->module->diags->errors;
    Fields fields = wc_fields(reader, node, FORM_PATCH);
    Key verb = patch->verb = wc_exactly_one(&fields, KEYS(K_PATCH_add, K_PATCH_append, K_PATCH_set, K_PATCH_remove));
    patch->value = wc_given(&fields, K_PATCH_value);
    patch->where = wc_given(&fields, K_PATCH_where);
    if (!verb)
        return false;
    bool one_verb = errors == patcher->module->diags->errors;
    if (one_verb && verb == K_PATCH_remove)
        wc_at_most_one(&fields, KEYS(verb, K_PATCH_value));
    else if (one_verb)
        wc_require(&fields, K_PATCH_value);
    if (one_verb && (verb == K_PATCH_add || verb == K_PATCH_append))
        wc_at_most_one(&fields, KEYS(verb, K_PATCH_where));
    patch->path = wc_field(&fields, verb);
    return patch->path && read_path(patcher, patch) && !fields.lenient && errors == patcher->module->diags->errors;
}

void wc_apply_patches(Codex *codex) {
    Patcher patcher = {.codex = codex, .reader = &codex->reader, .module = codex->reader.module};
    FOR_EACH (YamlDocument, document, codex->documents) {
        Yaml *list = wc_field(&document->root, K_ROOT_patch_object_defs);
        FOR_ITEMS (node, list) {
            Patch patch = {.failure = document->in_pack ? W_PATCH_SKIPPED : E_PATCH};
            if (!read_patch(&patcher, node, &patch))
                wc_suppress(patcher.reader, node);
            else if (wc_may_go_on(codex, patch.path->span))
                apply(&patcher, &patch);
        }
    }
    if (patcher.replaced.count)
        FOR_EACH (Declaration, type, codex->types)
            close_up(&patcher, type->node);
}
