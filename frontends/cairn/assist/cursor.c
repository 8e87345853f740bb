#include "frontends/cairn/assist/cursor.h"

#include "frontends/common/text.h"

static Str take_first_word(Str *text) {
    size_t start = 0;
    while (start < text->length && (text->data[start] == ' ' || text->data[start] == '@'))
        start++;
    Str word = leading_word(text_from(*text, start));
    *text = text_from(*text, start + word.length);
    return word;
}

static void drop_last_spaces(Str *text) {
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
}

static Str take_last_word(Str *text) {
    drop_last_spaces(text);
    size_t end = text->length;
    while (text->length && is_word_byte(text->data[text->length - 1]))
        text->length--;
    return (Str){text->data + text->length, end - text->length};
}

static bool take_last_sign(Str *text, const char *sign) {
    drop_last_spaces(text);
    bool found = str_ends_with(*text, sign);
    text->length -= found ? strlen(sign) : 0;
    return found;
}

static bool ends_in_free_text(Str before) {
    bool in_string = false;
    for (size_t i = 0; i < before.length; i++) {
        if (before.data[i] == '#' && !in_string)
            return true;
        in_string ^= before.data[i] == '"';
    }
    return in_string;
}

/* The block whose states are open at the end of the text, or an empty Str. */
static Str open_block(Str before) {
    while (before.length && !strchr("[]", before.data[before.length - 1]))
        before.length--;
    if (!take_last_sign(&before, "[") || str_ends_with(before, " "))
        return STR("");
    Str name = take_last_word(&before);
    return take_last_sign(&before, "@") ? name : STR("");
}

static void find_item(const Source *source, uint32_t line, CairnCursor *cursor) {
    for (; line; line--) {
        Str text = text_of(source, source_line(source, line));
        if (text.length && is_word_byte(*text.data)) {
            cursor->item_keyword = take_first_word(&text);
            cursor->item_name = take_first_word(&text);
            return;
        }
    }
}

static CursorSpot find_spot(Str before, CairnCursor *cursor) {
    if (ends_in_free_text(before))
        return SPOT_NONE;
    if (str_is(before, "@"))
        return SPOT_HEADER;
    cursor->block = open_block(before);
    if (take_last_sign(&before, "@"))
        return SPOT_MATERIAL;
    if (!before.length)
        return cursor->indented ? SPOT_KEYWORD : SPOT_ITEM;
    if (take_last_sign(&before, "->"))
        return SPOT_AFTER_ARROW;
    if (!take_last_sign(&before, "="))
        return cursor->block.length ? SPOT_STATE : SPOT_KEY;
    cursor->key = take_last_word(&before);
    return cursor->block.length ? SPOT_STATE_VALUE : SPOT_VALUE;
}

CairnCursor cairn_cursor(const Source *source, Span word) {
    const char *text = source->text.data;
    uint32_t number = source_line_of(source, word.start);
    Span line = source_line(source, number), dotted = word;
    while (dotted.start > line.start && (is_word_byte(text[dotted.start - 1]) || text[dotted.start - 1] == '.'))
        dotted.start--;
    while (is_word_byte(text[dotted.end]) || text[dotted.end] == '.')
        dotted.end++;

    CairnCursor cursor = {.dotted = dotted, .indented = text[line.start] == ' '};
    if (dotted.start < word.start)
        cursor.qualifier = str_slice(source->text, dotted.start, word.start - 1);
    cursor.keyword = take_first_word(&(Str){text + line.start, line.end - line.start});
    find_item(source, number, &cursor);
    cursor.spot = find_spot(str_slice(source->text, line.start, dotted.start), &cursor);
    return cursor;
}
