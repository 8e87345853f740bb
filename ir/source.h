/* Source files, spans in them, and the three ways of counting columns. */
#ifndef IR_SOURCE_H
#define IR_SOURCE_H

#include "support/str.h"
#include "support/vec.h"

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

/* Byte offsets into a Source's `text`; the end is exclusive. Files count from 1, so a zeroed Span is nowhere. */
typedef struct Span {
    uint32_t file, start, end;
} Span;

#define NO_SPAN ((Span){0, 0, 0})

/* What comes before some place in a text. */
typedef struct Milestone {
    uint32_t scalars, utf16_units;
} Milestone;

typedef struct Source {
    uint32_t id;
    const char *path; /* as the user would type it: for diagnostics */
    const char *name; /* below the PATH it was found in: for artefacts, which must not depend on the tree's place */
    Str saved;        /* the bytes as they were read */
    Str text;         /* without a byte order mark, every line end made `\n`, and followed by a NUL */
    bool readable;    /* false after an error in reading or decoding; front ends then leave it alone */
    uint32_t line_count;
    void *line_starts; /* an offset for each: 16 bits wide if that is enough, as it is for most files, and else 32 */
    Milestone *milestones; /* at even steps, so that a column on a long line is found quickly; NULL without one */
    uint32_t lines_before; /* of a prompt's input, which comes in pieces; text reports add it to line numbers */
} Source;

typedef VEC(Source *) Sources;

typedef enum ColumnUnit { COLUMN_SCALARS, COLUMN_UTF16, COLUMN_BYTES } ColumnUnit;

/* Both count from 1. */
typedef struct Position {
    uint32_t line, column;
} Position;

/* `saved` must be followed by a NUL, and outlive the arena, as must the paths. */
Source *source_new(Arena *arena, Sources *sources, const char *path, const char *name, Str saved);

uint32_t source_line_of(const Source *source, uint32_t offset);
Position source_position(const Source *source, uint32_t offset, ColumnUnit unit);

/* A position past the end of its line or of the file gives that end. */
uint32_t source_offset(const Source *source, Position position, ColumnUnit unit);

/* The same within one line of any text. */
size_t column_offset(Str line, uint32_t column, ColumnUnit unit);

/* A line without its line end. */
Span source_line(const Source *source, uint32_t line);

/* The same for the line that an offset is on. */
static inline Span source_line_at(const Source *source, uint32_t offset) {
    return source_line(source, source_line_of(source, offset));
}

static inline const Source *span_source(const Sources *sources, Span span) {
    return span.file ? sources->items[span.file - 1] : NULL;
}

static inline Str span_text(const Sources *sources, Span span) {
    return span.file ? str_slice(span_source(sources, span)->text, span.start, span.end) : STR("");
}

static inline Span span_join(Span first, Span last) {
    return (Span){first.file, first.start, last.end};
}

static inline bool span_equal(Span a, Span b) {
    return a.file == b.file && a.start == b.start && a.end == b.end;
}

#endif
