/* The graph of each owner's blocks: cycles, blocks out of reach, endings, and the ways into pools. */
#include "frontends/lattice/checker.h"

/* Of a depth-first search, in which a link to a passage on the path is a back edge, and so closes a cycle. */
typedef enum Colour { UNVISITED, ON_PATH, FINISHED } Colour;

typedef struct PathStep {
    const Passage *passage;
    uint32_t next_link;
} PathStep;

typedef struct CycleSearch {
    Module *module;
    uint8_t *colours;
    VEC(PathStep) path;
} CycleSearch;

static void report_cycle(Module *module, const Passage *from, const FlowEdge *link) {
    const char *target = link->target->symbol->name->text;
    Diagnostic *diagnostic = from == link->target
                                 ? diag(module->diags, E_CYCLE, link->span, "the block `%s` leads to itself", target)
                                 : diag(module->diags, E_CYCLE, link->span,
                                        "`%s` leads back to `%s`, which leads to it", from->symbol->name->text, target);
    diag_note(diagnostic, link->target->symbol->span,
              "no block is read twice; for things done in any order, use a pool");
}

static void visit(CycleSearch *search, const Passage *passage) {
    search->colours[passage->index] = ON_PATH;
    VEC_PUSH(search->module->arena, &search->path, (PathStep){passage, 0});
}

static void search_from(CycleSearch *search, const Passage *start) {
    if (search->colours[start->index] == UNVISITED)
        visit(search, start);
    while (search->path.count) {
        PathStep *step = &VEC_LAST(search->path);
        if (step->next_link == step->passage->links.count) {
            search->colours[step->passage->index] = FINISHED;
            search->path.count--;
            continue;
        }
        const FlowEdge *link = &step->passage->links.items[step->next_link++];
        if (search->colours[link->target->index] == ON_PATH)
            report_cycle(search->module, step->passage, link);
        else if (search->colours[link->target->index] == UNVISITED)
            visit(search, link->target);
    }
}

/* Reports the cycles, and gives which passages their owner's entry leads to. */
static const uint8_t *find_reachable(Module *module, const Routes *routes) {
    CycleSearch search = {module, NEW_ARRAY(module->arena, uint8_t, routes->passages.count), {0}};
    search_from(&search, routes->entry);
    FOR_EACH (StoryModule *const, it, routes->modules)
        search_from(&search, (*it)->entry);
    const uint8_t *reachable = arena_copy(module->arena, search.colours, routes->passages.count);
    FOR_EACH (Passage *const, it, routes->passages)
        search_from(&search, *it);
    return reachable;
}

static void check_reach(const LatticeChecker *checker, const Passage *passage, bool reachable) {
    Module *module = checker->module;
    const Passage *entry = routes_entry_of(checker->routes, passage->owner);
    if (!reachable)
        diag_note(diag(module->diags, checker->is_plain ? E_UNREACHABLE_BLOCK : W_UNREACHABLE_BLOCK,
                       passage->symbol->span, "no route reaches the block `%s`", passage->symbol->name->text),
                  entry->symbol->span, "reading starts here, and no `next`, option or `enter` leads from here to it");
    FOR_EACH (const FlowEdge, link, passage->links)
        if (checker->is_plain && link->target == entry)
            diag_note(diag(module->diags, E_ENTRY_HAS_INCOMING, link->span,
                           "this leads to `%s`, where the story starts", entry->name),
                      NO_SPAN, "nothing may lead to the story's `entry`");
}

/* Where the passage's `enter` names its pool. */
static Span entering_span(const LatticeChecker *checker, const Passage *passage) {
    return checker->declared[CLAUSE_BLOCK].items[passage->index].clause->children.first->id.span;
}

static void check_entrances(const LatticeChecker *checker, const uint8_t *reachable) {
    Module *module = checker->module;
    const Routes *routes = checker->routes;
    bool *entered = NEW_ARRAY(module->arena, bool, routes->pools.count);
    FOR_EACH (Passage *const, it, routes->passages) {
        StoryPool *pool = (*it)->pool;
        if (!pool)
            continue;
        entered[pool->index] |= reachable[(*it)->index] != UNVISITED;
        if (pool->entrance)
            diag_note(diag(module->diags, E_POOL_MULTIPLE_ENTRIES, entering_span(checker, *it),
                           "the pool `%s` is entered from two places", pool->symbol->name->text),
                      entering_span(checker, pool->entrance), "a pool has one `enter`: lead both routes to this one");
        else
            pool->entrance = *it;
    }
    FOR_EACH (StoryPool *const, pool, routes->pools) {
        const Symbol *symbol = (*pool)->symbol;
        if (!entered[(*pool)->index])
            diag_note(diag(module->diags, E_POOL_NOT_ENTERED, symbol->span, "no route enters the pool `%s`",
                           symbol->name->text),
                      NO_SPAN, "a block of the main story that can be reached must end in `enter %s -> BLOCK;`",
                      symbol->name->text);
    }
}

void lattice_check_graphs(LatticeChecker *checker) {
    Module *module = checker->module;
    const Routes *routes = checker->routes;
    const uint8_t *reachable = find_reachable(module, routes);
    bool ends = false;
    FOR_EACH (Passage *const, it, routes->passages) {
        check_reach(checker, *it, reachable[(*it)->index] != UNVISITED);
        ends |= (*it)->flow == FLOW_END;
    }
    if (!ends)
        diag_note(diag(module->diags, E_NO_ENDING, routes->story->span, "the story has no ending"), NO_SPAN,
                  "one block at least must finish with `end;`");
    check_entrances(checker, reachable);
}
