#include "ir/source.h"

#include "support/text/utf8.h"

enum { MILESTONE_BYTES = 256, LONG_LINE = 4096 };

static Str normalise(Arena *arena, Str saved) {
    if (str_starts_with(saved, "\xEF\xBB\xBF"))
        saved = str_slice(saved, 3, saved.length);
    if (!memchr(saved.data, '\r', saved.length))
        return saved;
    char *text = arena_alloc(arena, saved.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < saved.length; i++) {
        if (saved.data[i] != '\r')
            text[length++] = saved.data[i];
        else if (saved.data[i + 1] != '\n')
            text[length++] = '\n';
    }
    return (Str){text, length};
}

static uint32_t columns_of_byte(char byte, ColumnUnit unit) {
    if (unit == COLUMN_BYTES)
        return 1;
    if (utf8_is_continuation(byte))
        return 0;
    return unit == COLUMN_UTF16 && (unsigned char)byte >= 0xF0 ? 2 : 1;
}

static uint32_t count_columns(const Source *source, size_t start, size_t end, ColumnUnit unit) {
    uint32_t columns = 0;
    for (size_t at = start; at < end; at++)
        columns += columns_of_byte(source->text.data[at], unit);
    return columns;
}

static bool has_long_line(const Source *source) {
    for (uint32_t number = 1; number <= source->line_count; number++) {
        Span line = source_line(source, number);
        if (line.end - line.start > LONG_LINE)
            return true;
    }
    return false;
}

static void set_milestones(Arena *arena, Source *source) {
    Milestone *stone = source->milestones = NEW_ARRAY(arena, Milestone, source->text.length / MILESTONE_BYTES + 1);
    for (size_t end = MILESTONE_BYTES; end <= source->text.length; end += MILESTONE_BYTES, stone++)
        stone[1] = (Milestone){stone->scalars + count_columns(source, end - MILESTONE_BYTES, end, COLUMN_SCALARS),
                               stone->utf16_units + count_columns(source, end - MILESTONE_BYTES, end, COLUMN_UTF16)};
}

static bool has_narrow_offsets(const Source *source) {
    return source->text.length <= UINT16_MAX;
}

/* `index` counts from 0. */
static uint32_t start_of_line(const Source *source, uint32_t index) {
    return has_narrow_offsets(source) ? ((const uint16_t *)source->line_starts)[index]
                                      : ((const uint32_t *)source->line_starts)[index];
}

/* The table grows on an arena of its own, so that the sizes it passes through are not kept for every small file. */
static void find_lines(Arena *arena, Source *source) {
    Arena scratch = arena_child(arena);
    VEC(uint32_t) starts = {0};
    const char *text = source->text.data, *end = text + source->text.length;
    VEC_PUSH(&scratch, &starts, 0);
    for (const char *at = text; (at = memchr(at, '\n', (size_t)(end - at)));)
        VEC_PUSH(&scratch, &starts, (uint32_t)(++at - text));
    source->line_count = starts.count;
    if (has_narrow_offsets(source)) {
        uint16_t *narrow = source->line_starts = NEW_ARRAY(arena, uint16_t, starts.count);
        for (uint32_t i = 0; i < starts.count; i++)
            narrow[i] = (uint16_t)starts.items[i];
    } else {
        source->line_starts = arena_copy(arena, starts.items, starts.count * sizeof *starts.items);
    }
    arena_free(&scratch);
}

Source *source_new(Arena *arena, Sources *sources, const char *path, const char *name, Str saved) {
    Source *source = NEW(arena, Source);
    Str text = normalise(arena, saved);
    *source = (Source){.id = sources->count + 1, .path = path, .name = name, .saved = saved, .text = text};
    find_lines(arena, source);
    if (has_long_line(source))
        set_milestones(arena, source);
    VEC_PUSH(arena, sources, source);
    return source;
}

uint32_t source_line_of(const Source *source, uint32_t offset) {
    uint32_t low = 0, high = source->line_count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (start_of_line(source, middle) <= offset)
            low = middle;
        else
            high = middle;
    }
    return low + 1;
}

Span source_line(const Source *source, uint32_t line) {
    uint32_t end = line < source->line_count ? start_of_line(source, line) - 1 : (uint32_t)source->text.length;
    return (Span){source->id, start_of_line(source, line - 1), end};
}

/* From the start of a text that has milestones. */
static uint32_t columns_before(const Source *source, size_t offset, ColumnUnit unit) {
    Milestone stone = source->milestones[offset / MILESTONE_BYTES];
    size_t start = offset - offset % MILESTONE_BYTES;
    uint32_t known[] = {
        [COLUMN_SCALARS] = stone.scalars, [COLUMN_UTF16] = stone.utf16_units, [COLUMN_BYTES] = (uint32_t)start};
    return known[unit] + count_columns(source, start, offset, unit);
}

Position source_position(const Source *source, uint32_t offset, ColumnUnit unit) {
    uint32_t line = source_line_of(source, offset);
    size_t start = start_of_line(source, line - 1), end = MIN(offset, source->text.length);
    if (source->milestones && end - start > MILESTONE_BYTES)
        return (Position){line, 1 + columns_before(source, end, unit) - columns_before(source, start, unit)};
    return (Position){line, 1 + count_columns(source, start, end, unit)};
}

size_t column_offset(Str line, uint32_t column, ColumnUnit unit) {
    size_t at = 0;
    for (uint32_t reached = 1; at < line.length && (reached < column || utf8_is_continuation(line.data[at])); at++)
        reached += columns_of_byte(line.data[at], unit);
    return at;
}

uint32_t source_offset(const Source *source, Position position, ColumnUnit unit) {
    if (position.line > source->line_count)
        return (uint32_t)source->text.length;
    Span line = source_line(source, MAX(position.line, 1));
    return line.start + (uint32_t)column_offset(str_slice(source->text, line.start, line.end), position.column, unit);
}
