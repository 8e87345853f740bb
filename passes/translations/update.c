/* Rows find their lines by id. An edit changes the id of a line that has no pin, so the rows that are left over are
 * aligned by position, as a diff would: the rows that did find their lines are the anchors, and where one row was lost
 * between two anchors and one line is new between them, the two are taken to be the same. */
#include "passes/translations/update.h"

#include "support/files/path.h"
#include "support/text/number.h"
#include "support/text/utf8.h"

typedef struct Update {
    Module *module;
    const StoryLines *lines;
    const LineTable *table;
    Str *files;                  /* by source, as the column `file` has them */
    const LineRow **row_of_line; /* NULL for a new line */
    uint32_t *line_of_row;       /* counting from 1; 0 for a row that has none */
    uint32_t columns[LINE_COLUMN_COUNT], width;
    Str *cells; /* of the row that is being written */
    UpdateCounts counts;
} Update;

static Str *name_files(Module *module) {
    Arena *arena = module->arena;
    Str *files = NEW_ARRAY(arena, Str, module->sources.count + 1);
    FOR_EACH (Source *const, source, module->sources)
        files[(*source)->id] = str_from(path_relative(arena, module->story->folder, (*source)->path));
    return files;
}

/* ---- Alignment ---- */

static bool is_name(Str id) {
    return str_starts_with(id, "speaker/") || str_is(id, "story/title");
}

/* Where a row's line stood when the table was last written. A name comes before the line at the same position. */
typedef struct OldPosition {
    uint32_t file, line, rank, row;
} OldPosition;

typedef VEC(OldPosition) OldPositions;

static int compare_old_positions(const void *left, const void *right) {
    const OldPosition *a = left, *b = right;
    int order = COMPARE(key_of_pair(a->file, a->line), key_of_pair(b->file, b->line));
    return order ? order : COMPARE(key_of_pair(a->rank, a->row), key_of_pair(b->rank, b->row));
}

/* A file is ranked by where its first surviving line is now, so that renaming one loses nothing. One with no such line
 * is ranked by the first line of the file of that name, and failing that comes last. */
static uint32_t *rank_files(const Update *update, Interner *files) {
    Arena *arena = update->module->arena;
    const LineTable *table = update->table;
    FOR_EACH (const LineRow, row, table->rows)
        intern(arena, files, line_table_cell(table, row, LINE_COLUMN_FILE));
    uint32_t *ranks = NEW_ARRAY(arena, uint32_t, files->count), count = update->lines->all.count;
    for (uint32_t i = 0; i < files->count; i++)
        ranks[i] = count + i;
    for (uint32_t i = count; i-- > 0;) {
        const StoryLine *line = &update->lines->all.items[i];
        const LineRow *row = line->kind == STORY_LINE_SPEAKER ? NULL : update->row_of_line[i];
        Name file = row ? intern_find(files, line_table_cell(table, row, LINE_COLUMN_FILE)) : NULL;
        if (file)
            ranks[file->id] = i;
    }
    for (uint32_t i = count; i-- > 0;) {
        Span span = update->lines->all.items[i].span;
        bool starts_file = !i || update->lines->all.items[i - 1].span.file != span.file;
        Name file = starts_file ? intern_find(files, update->files[span.file]) : NULL;
        if (file)
            ranks[file->id] = i;
    }
    return ranks;
}

static OldPositions old_order(const Update *update) {
    const LineTable *table = update->table;
    Interner files = {0};
    const uint32_t *ranks = rank_files(update, &files);
    OldPositions positions = {0};
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const LineRow *row = &table->rows.items[i];
        Str id = line_table_id(table, row);
        uint64_t line = i;
        if (!id.length || line_table_has_status(table, row, ROW_OBSOLETE) ||
            (table->columns[LINE_COLUMN_LINE] != NO_INDEX &&
             !number_read_digits(utf8_trim(line_table_cell(table, row, LINE_COLUMN_LINE)), UINT32_MAX, &line)))
            continue;
        uint32_t file = ranks[intern_find(&files, line_table_cell(table, row, LINE_COLUMN_FILE))->id];
        VEC_PUSH(update->module->arena, &positions,
                 str_is(id, "story/title") ? (OldPosition){.row = i}
                                           : (OldPosition){file, (uint32_t)line, 2 - is_name(id), i});
    }
    VEC_SORT(positions, compare_old_positions);
    return positions;
}

static void carry_over(Update *update, uint32_t row_index, uint32_t line) {
    const LineTable *table = update->table;
    const LineRow *row = &table->rows.items[row_index];
    if (update->row_of_line[line] || !line_table_cell(table, row, LINE_COLUMN_TEXT).length ||
        is_name(line_table_id(table, row)) != is_name(update->lines->all.items[line].id))
        return;
    update->row_of_line[line] = row;
    update->line_of_row[row_index] = line + 1;
}

static void align_lost_rows(Update *update) {
    Arena *arena = update->module->arena;
    uint32_t count = update->lines->all.count;
    /* The new lines, and for each position how many of them are before it. */
    uint32_t *fresh = NEW_ARRAY(arena, uint32_t, count), *fresh_before = NEW_ARRAY(arena, uint32_t, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        fresh[fresh_before[i]] = i;
        fresh_before[i + 1] = fresh_before[i] + !update->row_of_line[i];
    }
    OldPositions positions = old_order(update);
    for (uint32_t i = 0, from = 0, lost = 0; i <= positions.count; i++) {
        uint32_t anchor = i < positions.count ? update->line_of_row[positions.items[i].row] : count + 1;
        if (!anchor) {
            lost++;
            continue;
        }
        if (lost == 1 && fresh_before[anchor - 1] == fresh_before[from] + 1)
            carry_over(update, positions.items[i - 1].row, fresh[fresh_before[from]]);
        from = anchor;
        lost = 0;
    }
}

/* ---- Writing ---- */

static void start_row(Update *update, const LineRow *row) {
    for (uint32_t i = 0; i < update->width; i++)
        update->cells[i] = row && i < row->count ? row->cells[i] : STR("");
}

static void set_cell(Update *update, LineColumn column, Str text) {
    update->cells[update->columns[column]] = text;
}

static void write_heading(Update *update, Buf *out) {
    const LineTable *table = update->table;
    update->width = table->width;
    for (size_t column = 0; column < LINE_COLUMN_COUNT; column++)
        update->columns[column] = table->columns[column] == NO_INDEX ? update->width++ : table->columns[column];
    update->cells = NEW_ARRAY(update->module->arena, Str, update->width);
    start_row(update, &table->heading);
    for (size_t column = 0; column < LINE_COLUMN_COUNT; column++)
        if (table->columns[column] == NO_INDEX)
            set_cell(update, (LineColumn)column, str_from(line_column_names[column]));
    buf_puts(out, CSV_BYTE_ORDER_MARK);
    line_table_add_row(out, table->separator, update->cells, update->width);
}

static void write_line(Update *update, const StoryLine *line, const LineRow *row, Buf *out) {
    const LineTable *table = update->table;
    bool is_translated = row && line_table_cell(table, row, LINE_COLUMN_TEXT).length;
    bool to_review = is_translated &&
                     (!str_equal(line_table_id(table, row), line->id) || line_table_is_stale(table, row, line->text));
    char number[NUMBER_TEXT_SIZE];
    start_row(update, row);
    if (to_review || (row && line_table_has_status(table, row, ROW_OBSOLETE)))
        set_cell(update, LINE_COLUMN_STATUS, to_review ? STR(ROW_TO_REVIEW) : STR(""));
    set_cell(update, LINE_COLUMN_ID, line->id);
    set_cell(update, LINE_COLUMN_SPEAKER, line->speaker);
    set_cell(update, LINE_COLUMN_SOURCE, line->text);
    set_cell(update, LINE_COLUMN_VOICE, line->voice);
    set_cell(update, LINE_COLUMN_FILE, update->files[line->span.file]);
    const Source *source = span_source(&update->module->sources, line->span);
    set_cell(update, LINE_COLUMN_LINE, number_format_integer(number, source_line_of(source, line->span.start)));
    line_table_add_row(out, table->separator, update->cells, update->width);
    update->counts.lines++;
    update->counts.untranslated += !is_translated;
    update->counts.to_review += to_review || (row && line_table_has_status(table, row, ROW_TO_REVIEW));
}

static void write_obsolete(Update *update, const LineRow *row, Buf *out) {
    start_row(update, row);
    set_cell(update, LINE_COLUMN_STATUS, STR(ROW_OBSOLETE));
    set_cell(update, LINE_COLUMN_FILE, STR(""));
    set_cell(update, LINE_COLUMN_LINE, STR(""));
    line_table_add_row(out, update->table->separator, update->cells, update->width);
    update->counts.obsolete++;
}

UpdateCounts line_table_update(Module *module, const StoryLines *lines, const LineTable *table, const char *speaker,
                               Buf *out) {
    Update update = {.module = module,
                     .lines = lines,
                     .table = table,
                     .files = name_files(module),
                     .row_of_line = NEW_ARRAY(module->arena, const LineRow *, lines->all.count),
                     .line_of_row = NEW_ARRAY(module->arena, uint32_t, table->rows.count)};
    for (uint32_t i = 0; i < lines->all.count; i++) {
        const LineRow *row = update.row_of_line[i] = line_table_find(table, lines->all.items[i].id);
        if (row)
            update.line_of_row[row - table->rows.items] = i + 1;
    }
    align_lost_rows(&update);
    write_heading(&update, out);
    for (uint32_t i = 0; i < lines->all.count; i++)
        if (!speaker || str_is(lines->all.items[i].speaker, speaker))
            write_line(&update, &lines->all.items[i], update.row_of_line[i], out);
    for (uint32_t i = 0; !speaker && i < table->rows.count; i++)
        if (!update.line_of_row[i])
            write_obsolete(&update, &table->rows.items[i], out);
    return update.counts;
}
