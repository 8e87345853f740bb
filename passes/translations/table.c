#include "passes/translations/table.h"

#include "support/text/utf8.h"

#include <strings.h>

const char *const line_column_names[LINE_COLUMN_COUNT] = {"id",     "speaker", "source", "text",
                                                          "status", "voice",   "file",   "line"};

/* Whether a spreadsheet would run the cell, once any `'` at its start were gone. */
static bool looks_like_formula(Str cell) {
    size_t at = 0;
    while (at < cell.length && cell.data[at] == '\'')
        at++;
    return at < cell.length && cell.data[at] && strchr("=+-@", cell.data[at]);
}

static bool is_word(Str cell, const char *word) {
    cell = utf8_trim(cell);
    return cell.length == strlen(word) && strncasecmp(cell.data, word, cell.length) == 0;
}

/* ---- Rows ---- */

/* The states of a reader of RFC 4180. A quote in a quoted cell closes it, unless another follows at once. */
typedef enum CellState { CELL_START, CELL_BARE, CELL_QUOTED, CELL_AFTER_QUOTE } CellState;

typedef struct RowReader {
    Arena *arena;
    const Source *source;
    char separator;
    uint32_t lines_read;
    CellState state;
    Buf cell;
    VEC(Str) cells;
    bool has_content;
} RowReader;

typedef enum RowOutcome { ROW_READ, ROW_PAST_END, ROW_BAD_QUOTE } RowOutcome;

static void end_cell(RowReader *reader) {
    Str cell = buf_str(&reader->cell);
    if (str_starts_with(cell, "'") && looks_like_formula(cell))
        cell = str_slice(cell, 1, cell.length);
    reader->has_content = reader->has_content || utf8_trim(cell).length;
    /* Past the limit, only the first cell that holds something is kept, which is enough to have the row refused. */
    if (reader->cells.count < LINE_TABLE_MOST_COLUMNS + (cell.length ? 1U : 0U))
        VEC_PUSH(reader->arena, &reader->cells,
                 cell.length ? (Str){str_copy(reader->arena, cell), cell.length} : STR(""));
    reader->cell.length = 0;
    reader->state = CELL_START;
}

static void start_reading(RowReader *reader, char separator) {
    *reader = (RowReader){reader->arena, reader->source, separator, .cell.arena = reader->arena};
}

/* A quote inside a bare cell is text, as people type it. Text after a closing quote is an error, since to pass over
 * it would let a cell swallow the rows below. */
static bool read_line(RowReader *reader, Str line) {
    for (size_t at = 0; at <= line.length; at++) {
        char byte = at < line.length ? line.data[at] : '\n';
        if (reader->state != CELL_QUOTED && (byte == reader->separator || byte == '\n')) {
            end_cell(reader);
        } else if (byte == '"' && reader->state != CELL_BARE) {
            if (reader->state == CELL_AFTER_QUOTE)
                buf_putc(&reader->cell, byte);
            reader->state = reader->state == CELL_QUOTED ? CELL_AFTER_QUOTE : CELL_QUOTED;
        } else if (reader->state == CELL_AFTER_QUOTE) {
            return false;
        } else {
            buf_putc(&reader->cell, byte);
            reader->state = reader->state == CELL_START ? CELL_BARE : reader->state;
        }
    }
    return true;
}

/* The next row that is not blank. Its span is set whatever the outcome. */
static RowOutcome read_row(RowReader *reader, LineRow *row) {
    const Source *source = reader->source;
    for (reader->has_content = false; !reader->has_content;) {
        if (reader->lines_read == source->line_count)
            return ROW_PAST_END;
        row->span = source_line(source, reader->lines_read + 1);
        reader->cells.count = 0;
        do {
            if (reader->lines_read == source->line_count)
                return ROW_BAD_QUOTE;
            Span line = source_line(source, ++reader->lines_read);
            if (!read_line(reader, str_slice(source->text, line.start, line.end)))
                return ROW_BAD_QUOTE;
        } while (reader->state == CELL_QUOTED);
    }
    while (!VEC_LAST(reader->cells).length)
        reader->cells.count--;
    row->count = reader->cells.count;
    row->cells = arena_copy(reader->arena, reader->cells.items, row->count * sizeof(Str));
    return ROW_READ;
}

/* ---- Tables ---- */

LineTable line_table_new(void) {
    LineTable table = {.separator = ','};
    for (size_t column = 0; column < LINE_COLUMN_COUNT; column++)
        table.columns[column] = NO_INDEX;
    return table;
}

/* The separator is the one with which the first row names the two columns that are needed. */
static bool read_heading(RowReader *reader, LineTable *table) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        *table = line_table_new();
        table->source = reader->source;
        table->separator = *separator;
        start_reading(reader, *separator);
        if (read_row(reader, &table->heading) != ROW_READ)
            continue;
        table->width = table->heading.count;
        for (uint32_t at = table->width; at-- > 0;)
            for (size_t column = 0; column < LINE_COLUMN_COUNT; column++)
                if (is_word(table->heading.cells[at], line_column_names[column]))
                    table->columns[column] = at;
        if (table->columns[LINE_COLUMN_ID] != NO_INDEX && table->columns[LINE_COLUMN_TEXT] != NO_INDEX)
            return true;
    }
    return false;
}

static void report_encoding(Module *module, Span span) {
    diag_note(diag(module->diags, E_INVALID_UTF8, span, "this table is not UTF-8 text"), NO_SPAN,
              "in the spreadsheet, save it as \"CSV UTF-8\"; Shift_JIS and UTF-16 are not read");
}

/* False, after an error, if the rest of the file is not worth reading. Its first `valid_length` bytes are UTF-8. */
static bool check_row(Module *module, const RowReader *reader, const LineRow *row, size_t valid_length) {
    if (valid_length < source_line(reader->source, reader->lines_read).end)
        report_encoding(module, (Span){row->span.file, row->span.start, (uint32_t)MIN(valid_length, row->span.end)});
    else if (row->count > LINE_TABLE_MOST_COLUMNS)
        diag(module->diags, E_LIMIT, row->span, "this row has more than %d cells", LINE_TABLE_MOST_COLUMNS);
    else
        return true;
    return false;
}

static void add_row(Module *module, LineTable *table, const LineRow *row) {
    Str id = line_table_id(table, row);
    const LineRow *earlier = line_table_find(table, id);
    if (earlier) {
        diag_note(diag(module->diags, E_DUPLICATE_ID, row->span, "two rows have the id `%.*s`", STR_ARG(id)),
                  earlier->span, "this is the first; remove one of them");
    } else if (id.length) {
        intern(module->arena, &table->ids, id);
        VEC_PUSH(module->arena, &table->row_of_id, table->rows.count);
    }
    VEC_PUSH(module->arena, &table->rows, *row);
    table->width = MAX(table->width, row->count);
}

static void read_rows(Module *module, RowReader *reader, LineTable *table) {
    const char *text = reader->source->text.data;
    size_t valid_length = utf8_valid_length(str_from(text));
    if (!check_row(module, reader, &table->heading, valid_length))
        return;
    LineRow row = {0};
    RowOutcome outcome;
    while ((outcome = read_row(reader, &row)) != ROW_PAST_END && check_row(module, reader, &row, valid_length)) {
        if (outcome == ROW_BAD_QUOTE) {
            diag_note(diag(module->diags, E_SYNTAX, row.span, "a quote that opens a cell of this row is not closed"),
                      NO_SPAN, "such a cell ends with `\"`, and a quote inside it is written `\"\"`");
            return;
        }
        add_row(module, table, &row);
    }
}

/* The encoding is judged only once the file is known to be a table, so this does not go through module_read. */
bool line_table_read(Module *module, const TableFile *file, LineTable *table) {
    Str saved;
    int error = host_read(module->host, module->arena, file->path, SOURCE_SIZE_LIMIT, &saved);
    if (error) {
        module_read(module, file->path, file->name);
        return false;
    }
    Source *source = source_new(module->arena, &module->sources, file->path, file->name, saved);
    source->readable = true;
    Span start = {source->id, 0, 0};
    RowReader reader = {.arena = module->arena, .source = source};
    uint32_t errors = module->diags->errors;
    if (str_starts_with(saved, "\xFF\xFE") || str_starts_with(saved, "\xFE\xFF")) {
        report_encoding(module, start);
    } else if (read_heading(&reader, table)) {
        read_rows(module, &reader, table);
    } else {
        diag_note(diag(module->diags, W_NOT_A_TABLE, start,
                       "this file has the name of a table of lines, but not the columns `id` and `text`"),
                  NO_SPAN, "it is not used; if it is something else, give it another name");
        return false;
    }
    return module->diags->errors == errors;
}

Str line_table_id(const LineTable *table, const LineRow *row) {
    return utf8_trim(line_table_cell(table, row, LINE_COLUMN_ID));
}

bool line_table_has_status(const LineTable *table, const LineRow *row, const char *status) {
    return is_word(line_table_cell(table, row, LINE_COLUMN_STATUS), status);
}

bool line_table_is_stale(const LineTable *table, const LineRow *row, Str source) {
    Str translated = line_table_cell(table, row, LINE_COLUMN_SOURCE);
    return translated.length && !str_equal(translated, source);
}

const LineRow *line_table_find(const LineTable *table, Str id) {
    Name found = intern_find(&table->ids, id);
    return found ? &table->rows.items[table->row_of_id.items[found->id]] : NULL;
}

static void add_cell(Buf *out, char separator, Str cell) {
    bool quoted = false;
    for (const char *at = cell.data; at < cell.data + cell.length; at++)
        quoted |= *at == separator || *at == '"' || *at == '\n' || *at == '\r';
    if (quoted)
        buf_putc(out, '"');
    if (looks_like_formula(cell))
        buf_putc(out, '\'');
    for (size_t i = 0; quoted && i < cell.length; i++)
        buf_repeat(out, cell.data[i], cell.data[i] == '"' ? 2 : 1);
    buf_add(out, quoted ? STR("\"") : cell);
}

void line_table_add_row(Buf *out, char separator, const Str *cells, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (i)
            buf_putc(out, separator);
        if (cells[i].length)
            add_cell(out, separator, cells[i]);
    }
    buf_puts(out, "\r\n");
}
