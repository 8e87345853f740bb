/* Applies the fixes that are certain, in rounds: one fix can make another possible, and of two that overlap the second
 * waits. The rounds compile from memory, so the files are written once, together, at the end. */
#include "support/files/overlay.h"
#include "tools/codexc/project.h"
#include "tools/common/output.h"
#include "tools/common/rewrite.h"

enum { MOST_ROUNDS = 16 };

typedef struct Draft {
    const char *path;
    Str bytes;
    uint32_t fixes, round;
} Draft;

typedef struct Fixer {
    Arena *arena;
    Interner paths;
    Map by_path;
    VEC(Draft *) drafts;
    uint32_t round;
} Fixer;

static bool find_draft(void *context, const char *path, Str *bytes) {
    const Fixer *fixer = context;
    Name name = intern_find(&fixer->paths, str_from(path));
    const Draft *draft = name ? map_get(&fixer->by_path, name->id) : NULL;
    if (draft)
        *bytes = draft->bytes;
    return draft;
}

static Draft *draft_of(Fixer *fixer, const Source *source) {
    Name name = intern(fixer->arena, &fixer->paths, str_from(source->path));
    Draft *draft = map_get(&fixer->by_path, name->id);
    if (!draft) {
        draft = NEW(fixer->arena, Draft);
        draft->path = name->text;
        map_put(fixer->arena, &fixer->by_path, name->id, draft);
        VEC_PUSH(fixer->arena, &fixer->drafts, draft);
    }
    return draft;
}

/* Marks the bytes that the fix changes, unless another has one of them. An insertion takes the byte that follows it. */
static bool claim(bool *taken, const Fix *fix) {
    for (int marking = 0; marking < 2; marking++) {
        FOR_EACH (const Edit, edit, fix->edits) {
            for (uint32_t at = edit->span.start; at < MAX(edit->span.end, edit->span.start + 1); at++) {
                if (!marking && taken[at])
                    return false;
                taken[at] = marking;
            }
        }
    }
    return true;
}

static int compare_edits(const void *left, const void *right) {
    const Edit *a = left, *b = right;
    return COMPARE(key_of_pair(a->span.start, a->span.end), key_of_pair(b->span.start, b->span.end));
}

typedef struct Chosen {
    bool *taken;
    SourceEdits edits;
    uint32_t fixes;
} Chosen;

static void choose(Module *module, const Diagnostic *diagnostic, Chosen *chosen) {
    FOR_EACH (Fix *const, fix, diagnostic->fixes) {
        if (!(*fix)->certain)
            continue;
        if (!chosen->taken)
            chosen->taken =
                NEW_ARRAY(module->arena, bool, span_source(&module->sources, diagnostic->span)->text.length + 1);
        if (claim(chosen->taken, *fix)) {
            chosen->fixes++;
            FOR_EACH (const Edit, edit, (*fix)->edits)
                VEC_PUSH(module->arena, &chosen->edits, *edit);
        }
        return;
    }
}

static bool fix_module(Fixer *fixer, Module *module) {
    Chosen *by_file = NEW_ARRAY(module->arena, Chosen, module->sources.count + 1);
    bool changed = false;
    FOR_EACH (Diagnostic *const, diagnostic, module->diags->list)
        choose(module, *diagnostic, &by_file[(*diagnostic)->span.file]);
    FOR_EACH (Source *const, source, module->sources) {
        Chosen *chosen = &by_file[(*source)->id];
        Draft *draft = chosen->fixes ? draft_of(fixer, *source) : NULL;
        if (!draft || draft->round == fixer->round)
            continue;
        VEC_SORT(chosen->edits, compare_edits);
        *draft = (Draft){draft->path, rewrite_source(fixer->arena, *source, &chosen->edits),
                         draft->fixes + chosen->fixes, fixer->round};
        changed = true;
    }
    return changed;
}

static int save(const Fixer *fixer, bool dry_run) {
    Staging staging = {.arena = fixer->arena, .durable = true};
    Buf out = {.arena = fixer->arena};
    FOR_EACH (Draft *const, it, fixer->drafts) {
        const Draft *draft = *it;
        if (!dry_run)
            output_stage(&staging, draft->path, draft->bytes);
        buf_printf(&out, "%s: %u fix%s%s\n", draft->path, draft->fixes, draft->fixes == 1 ? "" : "es",
                   dry_run ? " would be made" : "");
    }
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    buf_puts(&out, fixer->drafts.count ? "" : "nothing to fix\n");
    console_write(stdout, &out);
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    Fixer fixer = {.arena = arguments->arena};
    Overlay overlay = overlay_on(&system_host, find_draft, &fixer);
    project.options.host = &overlay.host;
    project.options.skip_lints = true;
    for (bool changed = true; changed;) {
        project_free(&project);
        project_compile(&project);
        changed = false;
        if (++fixer.round <= MOST_ROUNDS)
            FOR_EACH (const Compilation, it, project.compilations)
                changed |= fix_module(&fixer, it->module);
    }
    status = save(&fixer, cli_value(arguments, "dry-run"));
    if (status == STATUS_OK)
        status = project_report(&project);
    project_free(&project);
    return status;
}

const Command command_fix = {
    .name = "fix",
    .operands = "PATH...",
    .summary = "Applies the fixes that are certain, then reports what is left.",
    .example = "codexc fix world --dry-run",
    .options = (const Option[]){{"dry-run", 0, NULL, "say what would be fixed, and write nothing", false},
                                COMPILE_OPTIONS,
                                {0}},
    .run = run,
};
