#include "passes/translations/wording.h"

#include "ir/names/suggest.h"
#include "support/text/utf8.h"

/* Cuts the text up to the next `{expr}` from `rest`, with that part, as the scanner of KSC finds them. The part's
 * `data` is NULL if there is none. */
static Str cut_part(Str *rest, Str *part) {
    Str text = *rest;
    size_t open = text.length;
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.data[at];
        if (byte == '}' && open + 1 < at) {
            *part = utf8_trim(str_slice(text, open + 1, at));
            *rest = str_slice(text, at + 1, text.length);
            return str_slice(text, 0, open);
        }
        open = byte == '}' || byte == '\n' ? text.length : byte == '{' ? MIN(open, at) : open;
    }
    *part = (Str){0};
    *rest = STR("");
    return text;
}

/* The parts of a source line. Those that are written alike form a chain, which a translation uses up in order; the last
 * of them serves for any further ones. */
typedef struct SourceParts {
    VEC(Str) written;
    Interner texts;
    Map unused; /* by text: the head of its chain */
    uint32_t *next;
} SourceParts;

static SourceParts parts_of(Arena *arena, Str source) {
    SourceParts parts = {0};
    for (Str part; source.length;) {
        cut_part(&source, &part);
        if (part.data)
            VEC_PUSH(arena, &parts.written, part);
    }
    parts.next = NEW_ARRAY(arena, uint32_t, parts.written.count);
    for (uint32_t i = parts.written.count; i-- > 0;) {
        uint32_t text = intern(arena, &parts.texts, parts.written.items[i])->id;
        uint32_t later = map_get_index(&parts.unused, text);
        parts.next[i] = later == NO_INDEX ? i : later;
        map_put_index(arena, &parts.unused, text, i);
    }
    return parts;
}

typedef struct WordingReader {
    Module *module;
    const StoryLine *line;
    const LineRow *row;
    SourceParts parts;
    Wording pieces;
} WordingReader;

static void add_piece(WordingReader *reader, LinePiece piece) {
    if (piece.kind != PIECE_TEXT || piece.text.length)
        VEC_PUSH(reader->module->arena, &reader->pieces, piece);
}

static void add_part(WordingReader *reader, Str written) {
    Module *module = reader->module;
    SourceParts *parts = &reader->parts;
    Name text = intern_find(&parts->texts, written);
    if (text) {
        uint32_t part = map_get_index(&parts->unused, text->id);
        map_put_index(module->arena, &parts->unused, text->id, parts->next[part]);
        add_piece(reader, (LinePiece){.kind = PIECE_PART, .part = part});
        return;
    }
    Diagnostic *diagnostic = diag(module->diags, E_UNKNOWN_PART, reader->row->span,
                                  "the line that this row translates has no part `{%.*s}`", STR_ARG(written));
    Suggestion suggestion;
    suggest_start(&suggestion, module, written);
    for (uint32_t i = 0; i < parts->written.count && suggest_offer(&suggestion, parts->written.items[i]);)
        i++;
    suggest_finish(&suggestion, diagnostic, NO_SPAN);
    diag_note(diagnostic, reader->line->span, "a translation may only move, repeat or drop the parts of this line");
}

static void read_with_parts(WordingReader *reader, Str text) {
    for (Str rest = utf8_trim(text), part; rest.length;) {
        add_piece(reader, (LinePiece){.text = cut_part(&rest, &part)});
        if (part.data)
            add_part(reader, part);
    }
}

static void read_with_tags(WordingReader *reader, Str text) {
    size_t start = 0;
    for (size_t at = 0; at + 1 < text.length; at++) {
        for (unsigned kind = PIECE_BREAK; text.data[at] == '@' && kind < PIECE_KIND_COUNT; kind++) {
            if (text.data[at + 1] != piece_tags[kind][1])
                continue;
            add_piece(reader, (LinePiece){.text = str_slice(text, start, at)});
            add_piece(reader, (LinePiece){.kind = (PieceKind)kind});
            start = at + strlen(piece_tags[kind]);
        }
    }
    add_piece(reader, (LinePiece){.text = str_slice(text, start, text.length)});
}

static Wording read_wording(Module *module, const StoryLine *line, const LineRow *row, Str text) {
    WordingReader reader = {.module = module, .line = line, .row = row};
    if (line->kind != STORY_LINE_SPOKEN) {
        add_piece(&reader, (LinePiece){.text = text});
        return reader.pieces;
    }
    if (line->markup == MARKUP_PARTS)
        reader.parts = parts_of(module->arena, line->text);
    for (bool more = true; more;) {
        size_t length = text.length;
        Str source_line = str_cut(&text, '\n');
        switch (line->markup) {
        case MARKUP_NONE: add_piece(&reader, (LinePiece){.text = source_line}); break;
        case MARKUP_TAGS: read_with_tags(&reader, source_line); break;
        case MARKUP_PARTS: read_with_parts(&reader, source_line); break;
        }
        more = source_line.length < length;
        if (more)
            add_piece(&reader, (LinePiece){.kind = PIECE_BREAK});
    }
    return reader.pieces;
}

Translation translation_read(Module *module, const StoryLines *lines, const LineTable *table, const char *language) {
    Translation translation = {.language = language,
                               .lines = lines,
                               .texts = NEW_ARRAY(module->arena, Str, lines->all.count),
                               .wordings = NEW_ARRAY(module->arena, Wording, lines->all.count)};
    for (uint32_t i = 0; i < lines->all.count; i++) {
        const LineRow *row = line_table_find(table, lines->all.items[i].id);
        translation.texts[i] = row ? line_table_cell(table, row, LINE_COLUMN_TEXT) : STR("");
        if (translation.texts[i].length)
            translation.wordings[i] = read_wording(module, &lines->all.items[i], row, translation.texts[i]);
    }
    return translation;
}
