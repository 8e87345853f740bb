/* What a file takes from elsewhere: `@import`, and `theme B extends=A`. Both are done by copying lines, so that the
 * rest of the check stage sees them as if they were written in place. */
#include "frontends/cairn/check/checker.h"

#include "support/files/path.h"

#include <errno.h>

typedef struct Importer {
    CairnChecker *checker;
    CairnFile gathered;
    Map files; /* by identity: the Source while its imports are being read, and then `finished` */
    char finished;
} Importer;

static uint32_t identity_of(Module *module, const char *path) {
    return module_intern(module, str_from(host_identity(module->host, module->arena, path)))->id;
}

static void refuse(Importer *importer, const CairnLine *line, const char *why) {
    diag(importer->checker->diags, E_IMPORT, line->span, "`%.*s` cannot be imported: %s", STR_ARG(line->raw), why);
    importer->checker->incomplete = true;
}

static void keep_header(Importer *importer, const CairnLine *header) {
    CairnLine *copy = arena_copy(importer->checker->arena, header, sizeof *header);
    copy->next = NULL;
    cairn_append(&importer->gathered.headers, copy);
}

static void gather(Importer *importer, const CairnFile *file, unsigned depth);

static const char *beside(Arena *arena, const char *file, const char *relative) {
    return path_normalise(arena, path_join(arena, path_folder(arena, file), relative));
}

static void import(Importer *importer, const CairnLine *line, unsigned depth) {
    Module *module = importer->checker->module;
    Arena *arena = module->arena;
    const Source *from = span_source(&module->sources, line->span);
    const char *written = str_copy(arena, line->raw), *path = beside(arena, from->path, written);
    uint32_t identity = identity_of(module, path);
    const void *state = map_get(&importer->files, identity);
    if (state == &importer->finished)
        return;
    const char *fault = !path_has_ending(line->raw, ".crn") ? "its name must end in `.crn`"
                        : state                             ? "it imports this file in turn"
                        : depth >= CAIRN_NESTING_LIMIT      ? "imports nest 64 deep at most"
                                                            : NULL;
    int error = 0;
    const Source *source = fault ? NULL : module_try_read(module, path, beside(arena, from->name, written), &error);
    if (!source) {
        refuse(importer, line, fault ? fault : error == ENOENT ? "there is no such file" : strerror(error));
        return;
    }
    map_put(arena, &importer->files, identity, source);
    const CairnFile *file = source->readable ? cairn_parse(module, source, true, RULES_LATER) : NULL;
    importer->checker->incomplete |= !file || file->damaged;
    if (file) {
        cairn_report_bare_values(importer->checker, file);
        gather(importer, file, depth + 1);
    }
    map_put(arena, &importer->files, identity, &importer->finished);
}

static void gather(Importer *importer, const CairnFile *file, unsigned depth) {
    FOR_LINES (header, file->headers.first)
        if (header->kind == LINE_IMPORT)
            import(importer, header, depth);
    FOR_LINES (header, file->headers.first)
        if (!depth || header->kind == LINE_REQUIRES)
            keep_header(importer, header);
    FOR_EACH (const Item, item, file->items) {
        if (depth && item->kind != ITEM_THEME && item->kind != ITEM_DEF)
            continue;
        VEC_PUSH(importer->checker->arena, &importer->gathered.items, *item);
        VEC_LAST(importer->gathered.items).imported = depth > 0;
        FOR_LINES (line, item->lines)
            line->inherited = depth > 0;
    }
    importer->gathered.has_assertions |= file->has_assertions;
}

void cairn_gather_imports(CairnChecker *checker, CairnFile *file) {
    Importer importer = {.checker = checker};
    FOR_LINES (header, file->headers.first) {
        const Source *source = span_source(&checker->module->sources, header->span);
        if (header->kind == LINE_IMPORT)
            map_put(checker->arena, &importer.files, identity_of(checker->module, source->path), source);
    }
    gather(&importer, file, 0);
    file->headers = importer.gathered.headers;
    file->items = importer.gathered.items;
    file->has_assertions = importer.gathered.has_assertions;
}

/* Inheritance */

static const Item *parent_of(const Map *themes, const Item *theme) {
    return theme->args.count ? map_get(themes, theme->args.items->value.name->id) : NULL;
}

/* How many themes it inherits from; 0, after an error, if it is part of a cycle or the chain is too long. */
static unsigned count_ancestors(CairnChecker *checker, const Map *themes, const Item *theme) {
    const Literal *named = &theme->args.items->value;
    const Item *ancestor = parent_of(themes, theme);
    unsigned count = 0;
    for (; ancestor && ancestor != theme && count < CAIRN_NESTING_LIMIT; ancestor = parent_of(themes, ancestor))
        count++;
    if (count && !ancestor)
        return count;
    Diagnostic *error =
        diag(checker->diags, E_UNRESOLVED_THEME_REF, named->span,
             ancestor ? "extending `%s` leads in a circle, or through more than 64 themes" : "there is no theme `%s`",
             named->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(named->name));
    FOR_EACH (const Item, other, checker->file->items)
        if (ancestor || (other->kind == ITEM_THEME && !suggest_offer(&suggestion, name_str(other->name.name))))
            break;
    suggest_finish(&suggestion, error, named->span);
    return 0;
}

/* The ancestors' lines, the oldest first and without the slots that a younger theme binds, and then its own. */
static CairnLine *inherited_lines(CairnChecker *checker, const Map *themes, const Item *theme, unsigned ancestors) {
    CairnLine *lines = NULL;
    Map bound = {0};
    const Item *item = theme;
    for (unsigned age = 0; age <= ancestors; age++, item = parent_of(themes, item)) {
        CairnLine *first = NULL, **link = &first;
        FOR_LINES (line, cairn_copy_lines(checker, item->lines, theme->name.span)) {
            if (line->kind == LINE_SLOT && map_get_index(&bound, line->slot->name.name->id) < age)
                continue;
            if (line->kind == LINE_SLOT)
                map_put_index(checker->arena, &bound, line->slot->name.name->id, age);
            line->inherited |= age > 0;
            *link = line;
            link = &line->next;
        }
        *link = lines;
        lines = first;
    }
    return lines;
}

void cairn_inherit_themes(CairnChecker *checker, CairnFile *file) {
    Map themes = {0};
    FOR_EACH (const Item, item, file->items)
        if (item->kind == ITEM_THEME && !map_get(&themes, item->name.name->id))
            map_put(checker->arena, &themes, item->name.name->id, item);
    CairnLine **lines = NEW_ARRAY(checker->arena, CairnLine *, file->items.count);
    FOR_EACH (const Item, item, file->items) {
        unsigned ancestors = item->kind == ITEM_THEME && item->args.count ? count_ancestors(checker, &themes, item) : 0;
        if (ancestors)
            map_put(checker->arena, &checker->extended, item->args.items->value.name->id, item);
        lines[item - file->items.items] = ancestors ? inherited_lines(checker, &themes, item, ancestors) : item->lines;
    }
    FOR_EACH (Item, item, file->items)
        item->lines = lines[item - file->items.items];
}
