/* Lattice: each file that no other imports is the root of a story. */
#include "frontends/lattice/lattice.h"

#include "compiler/units.h"
#include "frontends/common/assist.h"
#include "frontends/lattice/syntax/syntax.h"
#include "support/files/path.h"

typedef struct StoryFile {
    const char *path;
    bool has_story;
    uint32_t round; /* the last in which it was reached */
    VEC(struct StoryFile *) imports;
} StoryFile;

typedef VEC(StoryFile *) StoryFiles;

typedef struct ImportGraph {
    Arena *arena;
    const Host *host;
    Interner identities;
    StoryFiles files; /* by the id of their identity */
} ImportGraph;

static StoryFile *file_at(ImportGraph *graph, const char *path) {
    uint32_t id =
        intern(graph->arena, &graph->identities, str_from(host_identity(graph->host, graph->arena, path)))->id;
    if (id == graph->files.count) {
        VEC_PUSH(graph->arena, &graph->files, NEW(graph->arena, StoryFile));
        VEC_LAST(graph->files)->path = path;
    }
    return graph->files.items[id];
}

static void note_outline(ImportGraph *graph, StoryFile *file, ClauseList clauses) {
    for (const Clause *it = clauses.first; it; it = it->next) {
        file->has_story |= it->kind == CLAUSE_STORY;
        if (it->kind == CLAUSE_IMPORT)
            VEC_PUSH(graph->arena, &file->imports,
                     file_at(graph, lattice_import_path(graph->arena, graph->host, file->path, it)));
    }
}

/* Whatever is wrong with the file, too great a size for the memory included, is found again when it is compiled. */
static void read_outline(ImportGraph *graph, StoryFile *file) {
    Module **const holder = module_holder(graph->arena);
    Module *const module = *holder = module_new(&lattice_language, "", graph->host);
    if (!module)
        arena_exhausted(graph->arena);
    jmp_buf exhausted;
    module->arena->on_exhausted = &exhausted;
    if (setjmp(exhausted) == 0)
        note_outline(graph, file, lattice_parse(module, module_read(module, file->path, "")));
    arena_finalise(holder);
}

/* Marks a file and all that it imports. False if this round has reached it already. */
static bool reach(Arena *arena, StoryFile *start, uint32_t round) {
    if (start->round == round)
        return false;
    StoryFiles waiting = {0};
    start->round = round;
    VEC_PUSH(arena, &waiting, start);
    while (waiting.count) {
        const StoryFile *file = waiting.items[--waiting.count];
        FOR_EACH (StoryFile *const, import, file->imports) {
            if ((*import)->round != round)
                VEC_PUSH(arena, &waiting, *import);
            (*import)->round = round;
        }
    }
    return true;
}

/* Finds one root in each source component of the graph of imports, by two searches. The first keeps each input that no
 * earlier one reaches. It takes those with a `story` first, so that among files that import each other it keeps that
 * one. The second goes through the kept ones backwards, and drops each that a later one reaches. */
static const bool *find_roots(Arena *arena, StoryFile *const *files, uint32_t count) {
    VEC(uint32_t) kept = {0};
    for (int with_story = 1; with_story >= 0; with_story--)
        for (uint32_t i = 0; i < count; i++)
            if (files[i]->has_story == with_story && reach(arena, files[i], 1))
                VEC_PUSH(arena, &kept, i);
    bool *roots = NEW_ARRAY(arena, bool, count);
    while (kept.count--)
        roots[kept.items[kept.count]] = reach(arena, files[kept.items[kept.count]], 2);
    return roots;
}

static void plan(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units) {
    ImportGraph graph = {.arena = arena, .host = options->host};
    StoryFile **files = NEW_ARRAY(arena, StoryFile *, inputs->count);
    for (uint32_t i = 0; i < inputs->count; i++)
        files[i] = file_at(&graph, inputs->items[i].path);
    for (uint32_t i = 0; inputs->count > 1 && i < graph.files.count; i++)
        if (host_kind(graph.host, arena, graph.files.items[i]->path) != FILE_OTHER)
            read_outline(&graph, graph.files.items[i]);
    const bool *roots = find_roots(arena, files, inputs->count);
    for (uint32_t i = 0; i < inputs->count; i++) {
        Input *input = &inputs->items[i];
        if (roots[i])
            VEC_PUSH(
                arena, units,
                (Unit){.name = str_copy(arena, path_without_ending(str_from(input->name))), .inputs = {input, 1, 1}});
    }
}

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    (void)options;
    lattice_compile(module, unit->inputs.items[0].path, unit->inputs.items[0].name);
}

const FrontEnd front_end_lattice = {.language = &lattice_language,
                                    .endings = (const char *const[]){".lattice", NULL},
                                    .makes = MAKES_STORY,
                                    .assistant = &lattice_assistant,
                                    .plan = plan,
                                    .compile = compile};
