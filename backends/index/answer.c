/* The three ways of printing an answer. */
#include "backends/index/query.h"

#include "support/intern.h"
#include "support/notations/csv.h"
#include "support/notations/json.h"
#include "support/text/unicode.h"
#include "support/text/utf8.h"

static bool is_number(const AnswerCell *cell) {
    return cell->kind == CELL_INTEGER || cell->kind == CELL_REAL;
}

void answer_as_table(const QueryResult *answer, Buf *out) {
    Str *shown = NEW_ARRAY(out->arena, Str, answer->cells.count);
    size_t *widths = NEW_ARRAY(out->arena, size_t, answer->width);
    for (uint32_t i = 0; i < answer->cells.count; i++) {
        Buf line = {.arena = out->arena};
        utf8_add_on_one_line(&line, answer->cells.items[i].text);
        shown[i] = buf_str(&line);
        widths[i % answer->width] = MAX(widths[i % answer->width], unicode_width(shown[i]));
    }
    size_t pending = 0; /* spaces, written only if something follows them on the line */
    for (uint32_t i = 0; i < answer->cells.count; i++) {
        size_t slack = widths[i % answer->width] - unicode_width(shown[i]);
        size_t before = is_number(&answer->cells.items[i]) ? slack : 0;
        pending += before;
        if (shown[i].length) {
            buf_repeat(out, ' ', pending);
            pending = 0;
        }
        buf_add(out, shown[i]);
        pending += slack - before + 2;
        if ((i + 1) % answer->width == 0) {
            buf_putc(out, '\n');
            pending = 0;
        }
    }
}

void answer_as_csv(const QueryResult *answer, Buf *out) {
    for (uint32_t i = 0; i < answer->cells.count; i++) {
        const AnswerCell *cell = &answer->cells.items[i];
        (is_number(cell) ? buf_add : csv_add_text)(out, cell->text);
        buf_putc(out, (i + 1) % answer->width ? ',' : '\n');
    }
}

/* An object cannot have one key twice, so a second column `name` is `name:1`, as SQLite calls it in a view. */
static Str *distinct_keys(const QueryResult *answer, Arena *arena) {
    Str *keys = NEW_ARRAY(arena, Str, answer->width);
    Interner taken = {0};
    for (uint32_t column = 0; column < answer->width; column++) {
        Str name = keys[column] = answer->cells.items[column].text;
        for (uint32_t repeat = 1; intern(arena, &taken, keys[column])->id != column; repeat++)
            keys[column] = str_from(str_format(arena, "%.*s:%u", STR_ARG(name), repeat));
    }
    return keys;
}

void answer_as_json(const QueryResult *answer, Buf *out) {
    const Str *keys = distinct_keys(answer, out->arena);
    Json json = {.out = out, .indent = 2};
    json_open(&json, '[');
    for (uint32_t row = answer->width; row < answer->cells.count; row += answer->width) {
        json_open(&json, '{');
        for (uint32_t column = 0; column < answer->width; column++) {
            const AnswerCell *cell = &answer->cells.items[row + column];
            json_key_str(&json, keys[column]);
            if (cell->kind == CELL_NULL)
                json_nil(&json);
            else
                (is_number(cell) ? json_raw : json_str)(&json, cell->text);
        }
        json_close(&json, '}');
    }
    json_close(&json, ']');
    buf_putc(out, '\n');
}
