#include "passes/lines.h"

#include "ir/declarations/routes.h"
#include "ir/declarations/story.h"
#include "ir/operands.h"
#include "support/tables/story/commands.h"
#include "support/tables/story/points.h"
#include "support/text/ascii.h"

enum { ID_DIGITS = 10 };

typedef struct Finder {
    Module *module;
    Arena *arena;
    VEC(StoryLine) lines;
    Map pins;     /* by the source line under each */
    Buf open;     /* the text of the line that is being joined */
    Interner ids; /* those that are taken */
    Str voice;    /* the clip for the next spoken line */
    StoryLines *result;
} Finder;

Str line_derived_id(Arena *arena, Str speaker, Str text) {
    uint64_t hash = hash_mix(str_hash(speaker), str_hash(text));
    char *id = arena_alloc(arena, 1 + ID_DIGITS + 1);
    id[0] = 'l';
    for (int i = ID_DIGITS; i > 0; i--, hash >>= 4)
        id[i] = "0123456789abcdef"[hash & 0xF];
    return (Str){id, 1 + ID_DIGITS};
}

static uint64_t source_line_key(const Finder *finder, Span span, uint32_t further) {
    return key_of_pair(span.file, source_line_of(span_source(&finder->module->sources, span), span.start) + further);
}

/* NULL unless there is a pin just above. */
static const Pin *pin_above(const Finder *finder, Span span) {
    return finder->pins.count && span.file ? map_get(&finder->pins, source_line_key(finder, span, 0)) : NULL;
}

static void add_line(Finder *finder, StoryLineKind kind, const Node *node, Span span, Str text) {
    const Node *speaker = kind == STORY_LINE_SPOKEN ? say_speaker(node) : NULL;
    if (text.length)
        VEC_PUSH(finder->arena, &finder->lines,
                 (StoryLine){.kind = kind,
                             .span = span,
                             .speaker = speaker ? node_text(speaker) : STR(""),
                             .text = text,
                             .node = node});
}

/* ---- Finding the lines ---- */

static bool is_piece(const Node *node) {
    return node->op == IR_SAY && !node->index;
}

/* How a wait or a break is written inside a line; NULL for any other node. */
static const char *inline_tag(const Node *node) {
    return node->op == IR_PRESENT ? piece_tags[piece_of_op(node_text(node))] : NULL;
}

/* Adds a spoken line, unless its text is empty. `statements` is NULL for a paragraph. */
static void add_spoken(Finder *finder, const Node *say, Str text, Node *const *statements, uint32_t count) {
    add_line(finder, STORY_LINE_SPOKEN, say, say->span, text);
    if (!text.length)
        return;
    StoryLine *line = &VEC_LAST(finder->lines);
    line->markup = statements ? MARKUP_TAGS : finder->module->routes ? MARKUP_NONE : MARKUP_PARTS;
    line->voice = finder->voice;
    line->statements = statements;
    line->statement_count = count;
}

static bool continues_line(const Finder *finder, const Node *node) {
    if (node->flags & NODE_STARTS_LINE || (node->flags & NODE_STATEMENT && pin_above(finder, node->span)))
        return false;
    return is_piece(node) || inline_tag(node);
}

static Str copy_of_open(Finder *finder) {
    return (Str){str_copy(finder->arena, buf_str(&finder->open)), finder->open.length};
}

/* Joins the pieces of text from `first` on, up to a wait that ends a source line. Returns the statement after them. */
static Node *const *join_pieces(Finder *finder, Node *const *first, Node *const *end) {
    Node *const *it = first;
    finder->open.length = 0;
    do {
        const char *tag = inline_tag(*it);
        bool ends_source_line = it + 1 == end || it[1]->flags & NODE_STATEMENT;
        if (tag && strcmp(tag, "@r") != 0 && ends_source_line)
            break;
        buf_add(&finder->open, tag ? str_from(tag) : node_text(right_of(*it)));
    } while (++it < end && continues_line(finder, *it));
    Str text = it == first + 1 ? node_text(right_of(*first)) : copy_of_open(finder);
    add_spoken(finder, *first, text, first, (uint32_t)(it - first));
    return it;
}

/* A line with values in it stays as it was written. */
static Str as_written(const Finder *finder, const Node *line) {
    return line->op == IR_STRING ? node_text(line) : module_text(finder->module, line->span);
}

static void add_paragraph(Finder *finder, const Node *say) {
    finder->open.length = 0;
    FOR_LATER_OPERANDS (line, say) {
        if (line > say->operands + 1)
            buf_putc(&finder->open, '\n');
        buf_add(&finder->open, as_written(finder, *line));
    }
    add_spoken(finder, say, say->count == 2 ? as_written(finder, right_of(say)) : copy_of_open(finder), NULL, 0);
}

/* The clip that waits for a line after this statement. Only presentation commands may come between the two. */
static Str voice_after(const Node *statement, Str before) {
    const ScriptCommand *command = statement->op == IR_COMMAND ? script_command_find(node_text(statement)) : NULL;
    if (statement->op == IR_PRESENT && str_is(node_text(statement), script_ops[SCRIPT_VOICE_PLAY].name))
        return node_text(operand_of(operand_of(statement)));
    bool only_presents = statement->op == IR_PRESENT || (command && command->op != &script_ops[SCRIPT_VOICE_PLAY]);
    return only_presents ? before : STR("");
}

static void find_in_block(Finder *finder, const Block *block) {
    finder->voice = STR("");
    for (uint32_t i = 0; i < block->statements.count; i++) {
        Node *const *statements = block->statements.items;
        const Node *node = statements[i];
        if (is_piece(node))
            i = (uint32_t)(join_pieces(finder, statements + i, statements + block->statements.count) - statements) - 1;
        else if (node->op == IR_SAY)
            add_paragraph(finder, node);
        finder->voice = voice_after(node, finder->voice);
        for (uint32_t k = 0; node->op == IR_PRESENT && k < node->count; k++)
            if (operand_of(node->operands[k])->flags & NODE_PROSE)
                add_line(finder, STORY_LINE_CAPTION, node, node->span, node_text(operand_of(node->operands[k])));
    }
    for (uint32_t i = 0; block->exit->op == IR_CHOOSE && i < option_count(block->exit); i++) {
        const Node *option = option_at(block->exit, i);
        if (option)
            add_line(finder, STORY_LINE_OPTION, option, option->span, node_text(option));
    }
}

/* ---- Ids that are made of names, in a story that declares its routes ---- */

static void name_line(Finder *finder, StoryLine *line, const char *id) {
    line->id = name_str(intern(finder->arena, &finder->ids, str_from(id)));
    line->id_is_stable = true;
}

static void find_in_passage(Finder *finder, const Passage *passage) {
    uint32_t first = finder->lines.count, texts = 0;
    find_in_block(finder, passage->code);
    for (uint32_t i = first; i < finder->lines.count; i++) {
        StoryLine *line = &finder->lines.items[i];
        if (line->kind == STORY_LINE_OPTION)
            name_line(
                finder, line,
                str_format(finder->arena, "option/%s/%.*s", passage->name, STR_ARG(node_text(option_id(line->node)))));
        else if (texts++)
            name_line(finder, line, str_format(finder->arena, "text/%s/%u", passage->name, texts));
        else
            name_line(finder, line, str_format(finder->arena, "text/%s", passage->name));
    }
}

static void find_in_pool(Finder *finder, const StoryPool *pool) {
    const Block *offers = branch_else(pool->code->exit);
    uint32_t first = finder->lines.count;
    add_line(finder, STORY_LINE_POOL, offers->exit, pool->symbol->span, pool->title);
    find_in_block(finder, offers);
    for (uint32_t i = first; i < finder->lines.count; i++) {
        StoryLine *line = &finder->lines.items[i];
        name_line(finder, line,
                  line->kind == STORY_LINE_POOL
                      ? str_format(finder->arena, "pool/%s", pool->symbol->name->text)
                      : str_format(finder->arena, "module/%.*s", STR_ARG(node_text(option_id(line->node)))));
    }
}

static void find_all(Finder *finder) {
    const Module *module = finder->module;
    if (module->routes) {
        FOR_EACH (Passage *const, passage, module->routes->passages)
            find_in_passage(finder, *passage);
        FOR_EACH (StoryPool *const, pool, module->routes->pools)
            find_in_pool(finder, *pool);
        return;
    }
    FOR_EACH (Function *const, function, module->functions)
        for (uint32_t i = 0; (*function)->span.file && i < (*function)->blocks.count; i++) /* not those built in */
            find_in_block(finder, (*function)->blocks.items[i]);
}

/* ---- Pinned and derived ids ---- */

static bool is_good_id(Str id) {
    for (size_t i = 0; i < id.length; i++)
        if (!is_word_byte(id.data[i]) && id.data[i] != '.' && id.data[i] != '-')
            return false;
    return id.length && is_word_byte(id.data[0]) && !is_ascii_digit(id.data[0]) && id.data[0] != '_';
}

static void index_pins(Finder *finder) {
    Module *module = finder->module;
    FOR_EACH (const Pin, pin, module->story->pins) {
        Str id = module_text(module, pin->id);
        if (is_good_id(id)) {
            map_put(finder->arena, &finder->pins, source_line_key(finder, pin->comment, 1), pin);
            continue;
        }
        Diagnostic *warning =
            id.length ? diag(module->diags, W_BAD_PIN, pin->id, "`%.*s` cannot be the id of a line", STR_ARG(id))
                      : diag(module->diags, W_BAD_PIN, pin->comment, "this pin has no id");
        diag_note(warning, NO_SPAN,
                  "an id starts with an ASCII letter, and goes on with those, digits, `_`, `.` and `-`");
    }
}

/* A pin goes to the first line that starts under it. */
static void apply_pins(Finder *finder) {
    Module *module = finder->module;
    Map used = {0}, first_of_id = {0};
    FOR_EACH (StoryLine, line, finder->lines) {
        const Pin *pin = pin_above(finder, line->span);
        if (!pin || !map_add(finder->arena, &used, key_of_pointer(pin)))
            continue;
        Name id = intern(finder->arena, &finder->ids, module_text(module, pin->id));
        const Pin *earlier = map_get(&first_of_id, id->id);
        if (earlier) {
            Diagnostic *warning = diag(module->diags, W_DUPLICATE_PIN, pin->id,
                                       "another line has the id `%s`, so this pin is not used", id->text);
            diag_note(warning, earlier->id, "first used here");
            VEC_PUSH(finder->arena, &finder->result->repeated_pins, warning);
            continue;
        }
        map_put(finder->arena, &first_of_id, id->id, pin);
        line->id = name_str(id);
        line->id_is_stable = true;
    }
    FOR_EACH (const Pin, pin, module->story->pins)
        if (is_good_id(module_text(module, pin->id)) && !map_get(&used, key_of_pointer(pin)))
            diag_note(diag(module->diags, W_BAD_PIN, pin->comment, "no line starts just under this pin"), NO_SPAN,
                      "put it directly above the text or the option, with no empty line or command between");
}

/* Repeats are counted whether they are pinned or not, so that pinning one changes the id of no other. */
static void derive_ids(Finder *finder) {
    Map repeats = {0};
    FOR_EACH (StoryLine, line, finder->lines) {
        if (line->id.length && !finder->pins.count)
            continue;
        Str base = line_derived_id(finder->arena, line->speaker, line->text), id;
        uint32_t before = map_get_index(&repeats, str_hash(base)), count = before == NO_INDEX ? 0 : before;
        do
            id = ++count == 1 ? base : str_from(str_format(finder->arena, "%s-%u", base.data, count));
        while (!line->id.length && intern_find(&finder->ids, id));
        map_put_index(finder->arena, &repeats, str_hash(base), count);
        if (!line->id.length)
            line->id = id;
    }
    map_release(&repeats);
}

static int compare_lines(const void *left, const void *right) {
    const StoryLine *a = left, *b = right;
    uint64_t x = key_of_pair(a->span.file, a->span.start), y = key_of_pair(b->span.file, b->span.start);
    return COMPARE(x, y);
}

static void add_name(Arena *arena, StoryLines *lines, StoryLineKind kind, Span span, const char *id, Str text) {
    VEC_PUSH(
        arena, &lines->all,
        (StoryLine){
            .kind = kind, .id_is_stable = true, .span = span, .id = str_from(id), .speaker = STR(""), .text = text});
}

static const StoryLines *with_names(const Finder *finder) {
    Arena *arena = finder->arena;
    const Story *story = finder->module->story;
    StoryLines *lines = finder->result;
    Interner speakers = {0};
    VEC(uint32_t) speaker_lines = {0};
    if (story->title && *story->title)
        add_name(arena, lines, STORY_LINE_TITLE, story->script->span, "story/title", str_from(story->title));
    FOR_EACH (StoryLine, line, finder->lines) {
        Name speaker = line->speaker.length ? intern(arena, &speakers, line->speaker) : NULL;
        if (speaker && speaker->id == speaker_lines.count) {
            VEC_PUSH(arena, &speaker_lines, lines->all.count);
            add_name(arena, lines, STORY_LINE_SPEAKER, line->span,
                     str_format(arena, "speaker/%.*s", STR_ARG(line->speaker)), line->speaker);
        }
        if (speaker)
            line->speaker_line = speaker_lines.items[speaker->id];
        if (line->kind == STORY_LINE_OPTION)
            map_put_index(arena, &lines->of_option, key_of_pointer(line->node), lines->all.count);
        VEC_PUSH(arena, &lines->all, *line);
    }
    return lines;
}

const StoryLines *lines_find(Module *module) {
    Finder finder = {.module = module, .arena = module->arena, .open.arena = module->arena};
    finder.result = NEW(module->arena, StoryLines);
    index_pins(&finder);
    find_all(&finder);
    VEC_SORT(finder.lines, compare_lines);
    apply_pins(&finder);
    derive_ids(&finder);
    const StoryLines *lines = with_names(&finder);
    VEC_RELEASE(&finder.lines);
    return lines;
}

void lines_refuse_repeated_pins(Module *module, const StoryLines *lines) {
    FOR_EACH (Diagnostic *const, diagnostic, lines->repeated_pins) {
        (*diagnostic)->code = E_DUPLICATE_ID;
        (*diagnostic)->severity = SEVERITY_ERROR;
        module->diags->errors++;
    }
}
