/* No two scopes may be written to one file. */
#include "frontends/cairn/check/checker.h"

#include "ir/voxels/names.h"
#include "support/text/utf8.h"

#include <utf8proc.h>

/* A struct has one part, a place two and a walkway five. */
typedef struct OutputScope {
    Span span;
    Name parts[5];
} OutputScope;

/* In lower case. Most names are so already, and need no new text. */
static Name folded(CairnChecker *checker, Name file) {
    Str text = name_str(file);
    if (game_name_is_valid(text))
        return file;
    Buf lower = {.arena = checker->arena};
    for (size_t at = 0; at < text.length;)
        utf8_add(&lower, (uint32_t)utf8proc_tolower((int32_t)utf8_next(text, &at)));
    return module_intern(checker->module, buf_str(&lower));
}

static void claim_file_name(CairnChecker *checker, Map *taken, Name file, OutputScope scope) {
    uint32_t id = folded(checker, file)->id;
    const OutputScope *earlier = map_get(taken, id);
    if (!earlier) {
        map_put(checker->arena, taken, id, arena_copy(checker->arena, &scope, sizeof scope));
    } else if (memcmp(earlier->parts, scope.parts, sizeof scope.parts) != 0) {
        diag_note(diag(checker->diags, E_OUTPUT_NAME_COLLISION, scope.span,
                       "the file name `%s` is taken; rename one of the two", file->text),
                  earlier->span, "this has it already; many disks do not tell upper from lower case");
    }
}

bool cairn_is_device_name(const CairnChecker *checker, Name name) {
    return checker->rules == RULES_LATER && game_name_is_device(name_str(name));
}

static bool is_built(const Placement *placement) {
    return !placement->faulty && placement->def->size.w;
}

void cairn_check_file_names(CairnChecker *checker) {
    const Buildings *buildings = checker->buildings;
    Map taken = {0};
    FOR_EACH (Body *const, it, buildings->bodies[BODY_STRUCT])
        if ((*it)->size.w)
            claim_file_name(checker, &taken, (*it)->name, (OutputScope){(*it)->span, {(*it)->name}});
    FOR_EACH (Placement *const, it, buildings->placements)
        if (is_built(*it))
            claim_file_name(checker, &taken, (*it)->id,
                            (OutputScope){(*it)->row->line, {(*it)->site->name, (*it)->id}});
    FOR_EACH (const Connection, it, buildings->connections)
        if (!it->faulty && is_built(it->from.placement) && is_built(it->to.placement))
            claim_file_name(checker, &taken,
                            module_intern(checker->module, str_from(connection_file_name(checker->arena, it))),
                            (OutputScope){it->row->line,
                                          {it->site->name, it->from.place, it->from.name, it->to.place, it->to.name}});
}
