/* A script, or a work: pages that are compiled as one text, each with labels of its own. */
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/ksc/called.h"
#include "support/files/path.h"
#include "support/text/unicode.h"

/* The name by which Op[] and saves know a place in a work. It is in no table, since the source never spells it. */
static void qualify(KsLowering *lowering, Block *block, const char *text) {
    Module *module = lowering->module;
    Name name = module_intern(module, str_from(text));
    block->label = arena_copy(module->arena, block->label, sizeof *block->label);
    block->label->name = name;
    const Block *earlier = map_get(&lowering->qualified, name->id);
    if (earlier && earlier->span.file != block->span.file && !lowering->page->misnamed) {
        Diagnostic *diagnostic =
            diag(module->diags, E_PAGE_NAME, block->span, "another page has the label `%s` in Op[] too", text);
        diag_note(diagnostic, earlier->span, "this one; rename one of the two files");
    }
    map_put(module->arena, &lowering->qualified, name->id, block);
}

static void declare_lines(KsLowering *lowering, KsLine *first) {
    const KsPage *page = lowering->page;
    for (KsLine *line = first; line; line = line->next) {
        Str text = ks_text(lowering, line->span);
        if (line->kind == LINE_ASSIGNMENT) {
            ks_variable(lowering, leading_word(text), USE_WRITE);
        } else if (line->kind == LINE_TAG) {
            ks_declare_role_tag(lowering, text);
        } else if (line->kind == LINE_LABEL) {
            Str name = utf8_trim(text_from(text, 1));
            line->label = layout_declare_label(lowering->module, page->symbol, name, ks_span(lowering, name));
            if (page->symbol)
                qualify(lowering, line->label,
                        str_format(lowering->module->arena, "%s__%.*s", page->slug, STR_ARG(name)));
        } else {
            declare_lines(lowering, line->body);
        }
    }
}

static const char *slug_of(Arena *arena, Str path) {
    Buf slug = {.arena = arena};
    for (size_t i = 0; i < path.length; i++)
        if (is_word_byte(path.data[i]) || (i && is_word_byte(path.data[i - 1])))
            buf_putc(&slug, is_word_byte(path.data[i]) ? path.data[i] : '_');
    while (slug.length && slug.data[slug.length - 1] == '_')
        slug.length--;
    const char *text = buf_str(&slug).data;
    return text + strspn(text, "_");
}

static void declare_page(KsLowering *lowering, KsPage *page, const WorkPage *file) {
    Module *module = lowering->module;
    const char *path = file->path;
    Span start = {page->source->id, 0, 0};
    Name name = module_intern(module, unicode_compose(module->arena, str_from(path)));
    page->symbol = symbol_mention(module, SYM_PAGE, NULL, name, start, USE_DECLARE);
    page->symbol->declaration = page->start = ir_block(module);
    page->start->label = page->symbol;
    page->start->span = start;
    if (file->id)
        map_put(module->arena, &lowering->pages_by_id, module_intern(module, str_from(file->id))->id, page->symbol);
    /* A script keeps its ending, so that it may have the name of a page. */
    bool is_script = path_has_ending(str_from(path), ".ksc");
    page->slug = slug_of(module->arena, file->id    ? str_from(file->id)
                                        : is_script ? str_from(path)
                                                    : path_without_ending(str_from(path)));
    uint32_t errors = module->diags->errors;
    if (!*page->slug)
        diag_note(diag(module->diags, E_PAGE_NAME, start, "the name `%s` gives this page no label", path), NO_SPAN,
                  "the label is made of the name's ASCII letters and digits; start it with a number, as in `01_%s`",
                  str_copy(module->arena, path_name(path)));
    page->misnamed = !*page->slug;
    qualify(lowering, page->start, page->slug);
    page->misnamed = module->diags->errors > errors;
}

/* Whether the first difference between two paths is a number, and the earlier path has the greater one. */
static bool is_out_of_order(const char *earlier, const char *later) {
    size_t at = 0;
    while (earlier[at] && earlier[at] == later[at])
        at++;
    while (at && is_ascii_digit(earlier[at - 1]))
        at--;
    return is_ascii_digit(earlier[at]) && is_ascii_digit(later[at]) &&
           strtoull(earlier + at, NULL, 10) > strtoull(later + at, NULL, 10);
}

static void check_order(Module *module, const WorkPage *earlier, const WorkPage *later) {
    if (is_out_of_order(earlier->path, later->path))
        diag_note(diag(module->diags, W_PAGE_ORDER, (Span){earlier->source->id, 0, 0},
                       "the page `%s` comes before `%s`", earlier->path, later->path),
                  NO_SPAN, "pages are sorted as text; give their numbers the same length, as in `02` and `10`");
}

static const char *title_of(Arena *arena, const WorkPage *first) {
    for (Str rest = first->source->text; rest.length;) {
        Str line = utf8_trim(str_cut(&rest, '\n'));
        if (line.length && line.data[0] != ';')
            break;
        Str comment = utf8_trim(text_from(line, line.length > 0));
        Str title = str_starts_with(comment, "title:") ? utf8_trim(text_from(comment, strlen("title:"))) : STR("");
        if (title.length)
            return str_copy(arena, title);
    }
    Str name = path_without_ending(path_name(first->path));
    size_t bar = text_find(name, "_");
    return str_copy(arena, bar < name.length ? text_from(name, bar + 1) : name);
}

/* Whether the story's Op[] would end without waiting for the reader. */
static bool lacks_final_wait(const Function *script) {
    for (uint32_t i = script->blocks.count; i-- > 0;) {
        const Block *block = script->blocks.items[i];
        if (block->exit && block->exit->op != IR_FALL)
            return true;
        if (!block->statements.count)
            continue;
        const Node *last = VEC_LAST(block->statements);
        return last->op != IR_PRESENT || !(str_is(node_text(last), "WAIT_CLICK") || str_is(node_text(last), "PAGE") ||
                                           str_is(node_text(last), "WAIT_MS"));
    }
    return false;
}

static void finish(KsLowering *lowering) {
    Module *module = lowering->module;
    const Source *source = lowering->page->source;
    Span end = {source->id, (uint32_t)source->text.length, (uint32_t)source->text.length};
    if (lacks_final_wait(lowering->story->script))
        ir_emit(&lowering->builder, ir_with_text(ir_node(module, IR_PRESENT, end, NULL, 0), STR("PAGE")));
    ir_emit(&lowering->builder, ir_node(module, IR_END, end, NULL, 0));
}

static void declare_script(KsLowering *lowering, CalledScripts *scripts, uint32_t index, const WorkPage *file) {
    Module *module = lowering->module;
    KsPage *page = NEW(module->arena, KsPage);
    page->source = file->source;
    lowering->page = page;
    declare_page(lowering, page, file);
    const char *prefix = str_format(module->arena, "%s__", page->slug);
    ksc_declare_called(scripts, index, page->symbol, prefix);
    for (const Symbol *label = symbol_first(module, SYM_LABEL, page->symbol); label; label = label->sibling)
        qualify(lowering, label->declaration, str_format(module->arena, "%s%s", prefix, label->name->text));
}

void ks_compile(Module *module, const Work *work) {
    const WorkPage *files = work->pages.items;
    uint32_t count = work->pages.count;
    KsLowering lowering = {.module = module};
    Pins pins = {0};
    Arena trees = arena_child_of_small_pages(module->arena);
    KsPage *pages = NEW_ARRAY(module->arena, KsPage, count);
    for (uint32_t i = 0; i < count; i++) {
        pages[i].source = files[i].source;
        lowering.incomplete |=
            !files[i].source->readable || !ks_parse(module, &trees, files[i].source, &pins, &pages[i].lines);
    }
    CalledScripts *scripts = ksc_parse_called(module, &trees, work, &pins);
    bool damaged = module_has_errors(module);
    lowering.incomplete |= damaged && work->scripts.count;
    lowering.story = layout_story(module, work->id, (Span){files->source->id, 0, 0}, &lowering.builder);
    lowering.story->pins = pins;
    lowering.story->is_from_editor = work->is_from_editor;
    lowering.story->title = work->title ? work->title : files->path ? title_of(module->arena, files) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        lowering.page = &pages[i];
        if (files[i].path)
            declare_page(&lowering, &pages[i], &files[i]);
        if (i && (!work->is_from_editor || strcmp(path_folder(module->arena, files[i - 1].path),
                                                  path_folder(module->arena, files[i].path)) == 0))
            check_order(module, &files[i - 1], &files[i]);
        declare_lines(&lowering, pages[i].lines);
    }
    for (uint32_t i = 0; i < work->scripts.count; i++)
        declare_script(&lowering, scripts, i, &work->scripts.items[i]);
    for (uint32_t i = 0; i < count; i++) {
        lowering.page = &pages[i];
        if (!lowering.builder.block)
            lowering.stale_speaker = lowering.speaker;
        if (pages[i].start)
            layout_label(&lowering.builder, lowering.story, pages[i].start);
        ks_lower_lines(&lowering, pages[i].lines);
    }
    finish(&lowering);
    ks_check_lost_speakers(module, pages, count);
    bool is_whole = ksc_lower_called(scripts, lowering.story, &lowering.builder);
    arena_free(&trees);
    if (!damaged && is_whole && !lowering.incomplete)
        kaede_check_unread(module);
    module->story = damaged || !is_whole ? NULL : lowering.story;
    module->cast = damaged ? NULL : module->cast;
}
