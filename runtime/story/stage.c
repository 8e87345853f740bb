/* The window, and the stage as a whole. */
#include "runtime/story/story.h"

#include "support/tables/story/pieces.h"

/* Whether the window's last line has pieces still to come. */
static bool is_mid_line(const CodexStory *story) {
    const Speech *speech = &story->speech;
    return story->stage.line_count && speech->pieces && speech->shown < speech->pieces->count;
}

void stage_before_event(CodexStory *story) {
    StoryStage *stage = &story->stage;
    if (!stage->turns_page)
        return;
    /* A page that turns inside a line leaves that line, of which only what follows the turn is shown. */
    uint32_t kept = is_mid_line(story);
    stage->first_line = (stage->first_line + stage->line_count - kept) % STAGE_MOST_LINES;
    stage->line_count = kept;
    stage->turns_page = false;
}

void stage_note_event(CodexStory *story) {
    const char *op = story->event.op;
    story->stage.turns_page = strcmp(op, piece_ops[PIECE_PAGE]) == 0;
    if (strcmp(op, "TEXT_CLEAR") == 0)
        story->stage.line_count = 0;
    props_note_event(story);
}

WindowLine *stage_begin_line(CodexStory *story, uint32_t line, bool is_paragraph, bool resumes) {
    StoryStage *stage = &story->stage;
    if (is_paragraph)
        stage->line_count = 0;
    else if (resumes && stage->line_count)
        stage->line_count--;
    if (stage->line_count == STAGE_MOST_LINES)
        stage->first_line = (stage->first_line + 1) % STAGE_MOST_LINES;
    else
        stage->line_count++;
    WindowLine *entry = stage_last_line(stage);
    entry->line = line;
    entry->speaker.arena = entry->parts.arena = &story->vm.arena;
    entry->speaker.length = entry->parts.length = entry->part_ends.count = 0;
    return entry;
}

void window_line_add_part(WindowLine *entry, Str text) {
    if (text.length > UINT32_MAX - entry->parts.length)
        arena_exhausted(entry->parts.arena);
    buf_add(&entry->parts, text);
    VEC_PUSH(entry->parts.arena, &entry->part_ends, (uint32_t)entry->parts.length);
}

static Str part_of(const WindowLine *entry, uint32_t part) {
    if (part >= entry->part_ends.count || !entry->parts.length)
        return STR("");
    uint32_t start = part ? entry->part_ends.items[part - 1] : 0;
    return (Str){entry->parts.data + start, entry->part_ends.items[part] - start};
}

Str window_line_piece(const CodexStory *story, const WindowLine *entry, const ImagePiece *piece) {
    return piece->kind == PIECE_PART ? part_of(entry, piece->part)
                                     : image_string(story->vm.program->image, piece->text);
}

const char *window_line_speaker(const CodexStory *story, WindowLine *entry) {
    if (entry->line == NO_INDEX)
        return buf_str(&entry->speaker).data;
    uint32_t speaker = story->vm.program->image->lines.items[entry->line].speaker;
    return speaker == NO_INDEX ? "" : story_line_text(story, speaker);
}

/* ---- Snapshots ---- */

/* A restored story gives its latest event again, or all of that event's paragraph or translation, so those are not
 * saved as shown. NO_INDEX unless the story has stopped in the window's last line. */
static uint32_t pieces_before_stop(const CodexStory *story) {
    const Speech *speech = &story->speech;
    if (!speech->at)
        return speech->pieces ? speech->shown : NO_INDEX;
    if (speech->at != story->current)
        return NO_INDEX;
    const ImageLineUse *use = story_line_use(story->vm.program, speech->at);
    return use && !speech->is_translated ? use->piece : 0;
}

void stage_write(CodexStory *story, Buf *out) {
    StoryStage *stage = &story->stage;
    props_write(stage, out);
    uint32_t pieces = pieces_before_stop(story), saved = 0;
    uint32_t count = stage->line_count - (stage->line_count && !pieces);
    for (uint32_t i = 0; i < count; i++)
        saved += stage_line(stage, i)->line != NO_INDEX;
    wire_add_number(out, saved);
    for (uint32_t i = 0; i < count; i++) {
        const WindowLine *entry = stage_line(stage, i);
        if (entry->line == NO_INDEX)
            continue;
        wire_add_text(out, story->vm.program->image->lines.items[entry->line].id);
        wire_add_number(out, entry->part_ends.count);
        for (uint32_t part = 0; part < entry->part_ends.count; part++)
            wire_add_text(out, part_of(entry, part));
    }
    wire_add_number(out, pieces == NO_INDEX ? 0 : pieces);
}

static uint32_t find_spoken_line(const Image *image, Str id, uint32_t part_count) {
    for (uint32_t i = 0; i < image->lines.count; i++)
        if (str_equal(image->lines.items[i].id, id))
            return image->lines.items[i].is_spoken && image->lines.items[i].part_count == part_count ? i : NO_INDEX;
    return NO_INDEX;
}

void stage_read(CodexStory *story, WireReader *reader) {
    const Image *image = story->vm.program->image;
    props_read(story, reader);
    uint32_t line = NO_INDEX;
    for (uint32_t count = wire_at_most(reader, STAGE_MOST_LINES); count; count--) {
        Str id = wire_text(reader);
        uint32_t parts = wire_count(reader);
        line = find_spoken_line(image, id, parts);
        WindowLine *entry = line == NO_INDEX ? NULL : stage_begin_line(story, line, false, false);
        for (; parts; parts--) {
            Str text = wire_utf8(reader);
            if (entry)
                window_line_add_part(entry, text);
        }
    }
    uint32_t shown = wire_at_most(reader, UINT32_MAX);
    if (shown && line != NO_INDEX) {
        story->speech.line = line;
        story->speech.pieces = &image->lines.items[line].pieces;
        story->speech.shown = MIN(shown, story->speech.pieces->count);
    }
}

/* ---- Asking ---- */

typedef struct StageAnswer {
    CodexStory *story;
    Arena *arena;
    VEC(CodexEvent) events;
} StageAnswer;

static void add_text(StageAnswer *answer, WindowLine *entry, Buf *text) {
    if (!text->length)
        return;
    const char *who = window_line_speaker(answer->story, entry);
    const CodexField fields[] = {
        {"text", {.type = CODEX_STRING, .text = str_copy(answer->arena, buf_str(text))}},
        {"who", {.type = CODEX_STRING, .text = str_copy(answer->arena, str_from(who))}},
    };
    VEC_PUSH(answer->arena, &answer->events,
             (CodexEvent){.op = piece_ops[PIECE_TEXT],
                          .fields = arena_copy(answer->arena, fields, sizeof fields),
                          .field_count = *who ? 2 : 1});
    text->length = 0;
}

static void add_break(StageAnswer *answer, WindowLine *entry, Buf *text) {
    add_text(answer, entry, text);
    VEC_PUSH(answer->arena, &answer->events, (CodexEvent){.op = piece_ops[PIECE_BREAK]});
}

static void add_line(StageAnswer *answer, WindowLine *entry, bool is_last, uint32_t first_text) {
    const CodexStory *story = answer->story;
    const ImagePieceList *pieces = story_translation(story, entry->line);
    Buf text = {.arena = answer->arena};
    uint32_t count = 0;
    if (is_last && is_mid_line(story) && story->speech.line == entry->line) {
        /* A restored story gives a translation from its start. */
        count = pieces && !story->speech.at ? 0 : story->speech.shown;
        pieces = story->speech.pieces;
    } else if (entry->line != NO_INDEX) {
        pieces = pieces ? pieces : &story->vm.program->image->lines.items[entry->line].pieces;
        count = pieces->count;
    } else {
        for (uint32_t row = 0; row < entry->part_ends.count; row++) {
            if (row)
                add_break(answer, entry, &text);
            buf_add(&text, part_of(entry, row));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const ImagePiece *piece = &pieces->items[i];
        bool awaits_click = is_last && i + 1 == count && story->stage.turns_page;
        if (piece->kind == PIECE_BREAK) {
            add_break(answer, entry, &text);
        } else if (piece->kind == PIECE_PAGE && !awaits_click) {
            answer->events.count = first_text;
            text.length = 0;
        } else {
            buf_add(&text, window_line_piece(story, entry, piece));
        }
    }
    add_text(answer, entry, &text);
}

static const CodexEvent *describe_stage(CodexStory *story, size_t *count) {
    StoryStage *stage = &story->stage;
    StageAnswer answer = {.story = story, .arena = &stage->answer_arena};
    for (uint32_t i = 0; i < stage->prop_count; i++)
        VEC_PUSH(answer.arena, &answer.events, prop_event(answer.arena, &stage->props[i]));
    uint32_t first_text = answer.events.count;
    for (uint32_t i = 0; i < stage->line_count; i++)
        add_line(&answer, stage_line(stage, i), i + 1 == stage->line_count, first_text);
    *count = answer.events.count;
    return answer.events.items ? answer.events.items : NEW(answer.arena, CodexEvent);
}

const CodexEvent *codex_story_stage(CodexStory *story, size_t *count) {
    *count = 0;
    arena_free(&story->stage.answer_arena);
    if (setjmp(story->vm.escape))
        return NULL;
    return describe_stage(story, count);
}
