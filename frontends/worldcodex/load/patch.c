/* `patch_object_defs`. A collection is copied before its first change, since an alias may share it. What a patch puts
 * in keeps the patch's spans, so errors in it are reported there. */
#include "frontends/worldcodex/load/codex.h"

#include "frontends/worldcodex/syntax/retired.h"
#include "ir/suggest.h"

typedef struct Patcher {
    Codex *codex;
    Reader *reader;
    Module *module;
    Map room;     /* from the children of a collection that has been copied to how many fit there */
    Map replaced; /* from a path to the patch that set or removed it */
} Patcher;

typedef struct Patch {
    Key verb;
    const Yaml *path, *value, *where;
    VEC(Yaml) parts; /* the path's names, as keys */
    DiagCode failure;
} Patch;

static void own(Patcher *patcher, Yaml *node, uint32_t extra) {
    uint32_t room = map_get_index(&patcher->room, key_of_pointer(node->items)), needed = node->count + extra;
    if (room != NO_INDEX && needed <= room)
        return;
    room = extra ? needed * 2 : needed;
    Yaml *items = NEW_ARRAY(patcher->reader->arena, Yaml, room + 1);
    if (node->count)
        memcpy(items, node->items, node->count * sizeof *items);
    node->items = items;
    map_put_index(patcher->reader->arena, &patcher->room, key_of_pointer(items), room);
}

static void put(Yaml *place, const Yaml *value, bool keyed) {
    *place = *value;
    place->keyed = keyed;
}

static void cut(Yaml *node, Yaml *first, uint32_t count) {
    node->count -= count;
    memmove(first, first + count, (size_t)(node->items + node->count - first) * sizeof *first);
}

static Yaml *find(Reader *reader, const Yaml *map, Name key) {
    reader->work += map->count / 256;
    return yaml_find(map, key);
}

static bool scalars_match(Reader *reader, Name wanted, Name found) {
    Scalar a = *wc_scalar(reader, wanted), b = *wc_scalar(reader, found);
    return wanted == found || (((a.is_number && b.is_number) || (a.is_bool && b.is_bool)) && a.number == b.number);
}

static bool matches(Reader *reader, const Yaml *where, const Yaml *node) {
    if (!node || where->kind != node->kind || (where->kind == YAML_LIST && where->count != node->count))
        return false;
    if (where->kind == YAML_SCALAR)
        return scalars_match(reader, where->text, node->text);
    reader->work += where->count / 16;
    for (uint32_t at = 0; where->kind == YAML_LIST && at < where->count; at++)
        if (!matches(reader, &where->items[at], &node->items[at]))
            return false;
    FOR_VALUES (value, where)
        if (!matches(reader, value, find(reader, node, yaml_name(value))))
            return false;
    return true;
}

static Diagnostic *fail(Patcher *patcher, const Patch *patch, const char *why) {
    if (patch->value && patch->failure == E_PATCH)
        wc_excuse(patcher->reader, patch->value);
    FOR_EACH (const Yaml, part, patch->parts)
        if (patch->failure == E_PATCH && part == &VEC_LAST(patch->parts) && patch->verb == K_PATCH_add)
            wc_excuse(patcher->reader, part);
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
        suggest_offer(&suggestion, name_str(yaml_name(value)));
    if (!suggest_finish(&suggestion, diagnostic, key->span).length)
        diag_note(diagnostic, yaml_place(node), "a patch sees only the type's own text, and nothing from its traits");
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
    patcher->reader->work += list->count / 16;
    for (Yaml *item = list->items; item < list->items + list->count; item++)
        if (matches(patcher->reader, patch->where, item) && !count++)
            found = item;
    if (count != 1)
        diag_note(fail(patcher, patch, str_format(arena, "`where` matches %u elements, and must match one", count)),
                  yaml_place(list), "the list is here");
    else if (patch->verb == K_PATCH_set)
        put(found, patch->value, false);
    else
        cut(list, found, 1);
}

static void change_key(Patcher *patcher, const Patch *patch, Yaml *map, Yaml *value) {
    if (patch->verb == K_PATCH_remove) {
        cut(map, yaml_key(value), 2);
    } else {
        *yaml_key(value) = VEC_LAST(patch->parts);
        put(value, patch->value, true);
    }
    if (patch->verb != K_PATCH_add)
        map_put(patcher->reader->arena, &patcher->replaced, patch->path->text->id, patch->path);
}

static void apply_to(Patcher *patcher, const Patch *patch, Yaml *node) {
    uint32_t last = patch->parts.count - 1;
    for (uint32_t part = 1; part <= last; part++) {
        bool adds = part == last && patch->verb == K_PATCH_add;
        if (node->kind == YAML_MAP)
            own(patcher, node, adds ? 2 : 0);
        Yaml *value = find(patcher->reader, node, patch->parts.items[part].text);
        if (node->kind != YAML_MAP || (!value && !adds)) {
            fail_at_key(patcher, patch, node, part);
            return;
        }
        if (adds && value) {
            diag_note(fail(patcher, patch, "the key exists already; `set` replaces one"), yaml_place(value),
                      "it is here");
        } else if (adds) {
            node->count += 2;
            change_key(patcher, patch, node, &node->items[node->count - 1]);
        } else if (part == last && (patch->verb == K_PATCH_append || patch->where)) {
            change_list(patcher, patch, value);
        } else if (part == last) {
            change_key(patcher, patch, node, value);
        }
        node = value;
    }
}

static void apply(Patcher *patcher, const Patch *patch) {
    Module *module = patcher->module;
    const Yaml *first = &patch->parts.items[0], *earlier = map_get(&patcher->replaced, patch->path->text->id);
    Symbol *type = symbol_find(module, SYM_TYPE, NULL, first->text);
    if (!type) {
        if (wc_is_excused(patcher->reader, first->text))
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
        diag_note(diag(module->diags, E_BAD_VALUE, patch->path->span, "`%s` is not a path", whole.data), NO_SPAN,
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
    FOR_EACH (Document, document, codex->documents) {
        Yaml *list = wc_field(&document->root, K_ROOT_patch_object_defs);
        FOR_ITEMS (node, list) {
            Patch patch = {.failure = document->in_pack ? W_PATCH_SKIPPED : E_PATCH};
            if (!read_patch(&patcher, node, &patch))
                wc_excuse(patcher.reader, node);
            else if (wc_may_go_on(codex, patch.path->span))
                apply(&patcher, &patch);
        }
    }
}
