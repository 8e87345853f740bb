/* KS: the files under one `scenario` folder are the pages of a work, and any other file is a script of its own. */
#include "compiler/units.h"
#include "frontends/common/assist.h"
#include "frontends/kaede/kaede.h"
#include "support/path.h"

#define PAGES_FOLDER "scenario"

static const char pages_folder[] = PAGES_FOLDER "/";

/* The input's path from the outermost `scenario` folder, or NULL if it is in none. */
static const char *page_path(const Input *input) {
    for (const char *part = input->name; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL)
        if (strncmp(part, pages_folder, strlen(pages_folder)) == 0)
            return part + strlen(pages_folder);
    return NULL;
}

/* The work's folder below the PATH, with its `/`; empty where the PATH is the work. */
static Str work_prefix(const Input *page) {
    return (Str){page->name, (size_t)(page_path(page) - page->name) - strlen(pages_folder)};
}

static bool in_one_work(const Input *a, const Input *b) {
    return page_path(a) && page_path(b) && strcmp(a->root, b->root) == 0 && str_equal(work_prefix(a), work_prefix(b));
}

static Str unit_name(Arena *arena, const Host *host, const Input *input) {
    if (!page_path(input))
        return path_without_ending(str_from(input->name));
    Str prefix = work_prefix(input), own = path_name(input->root);
    if (prefix.length)
        return str_slice(prefix, 0, prefix.length - 1);
    return str_is(own, ".") || str_is(own, "..") ? path_name(host_identity(host, arena, input->root)) : own;
}

/* The inputs are sorted, so the pages of a work stand together and in order. */
static void plan(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units) {
    for (uint32_t first = 0, count; first < inputs->count; first += count) {
        Input *input = &inputs->items[first];
        for (count = 1; first + count < inputs->count && in_one_work(input, input + count);)
            count++;
        Unit unit = {.name = str_copy(arena, unit_name(arena, options->host, input)), .inputs = {input, count, count}};
        unit.is_folder = page_path(input) && !work_prefix(input).length;
        if (page_path(input)) {
            unit.work.name = str_copy(arena, work_prefix(input));
            unit.work.path = path_join(arena, input->root, unit.work.name);
        }
        VEC_PUSH(arena, units, unit);
    }
}

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    (void)options;
    WorkPage *pages = NEW_ARRAY(module->arena, WorkPage, unit->inputs.count), *next = pages;
    FOR_EACH (const Input, input, unit->inputs)
        *next++ = (WorkPage){module_read(module, input->path, input->name), page_path(input)};
    ks_compile(module, pages, unit->inputs.count, str_copy(module->arena, path_name(unit->name)));
}

const FrontEnd front_end_ks = {
    .language = &kaede_language,
    .endings = (const char *const[]){".ks", NULL},
    .makes = MAKES_STORY,
    .assistant = &ks_assistant,
    .unit_marker = PAGES_FOLDER,
    .plan = plan,
    .compile = compile,
};
