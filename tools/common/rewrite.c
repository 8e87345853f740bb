#include "tools/common/rewrite.h"

/* The line end that comes next in the saved bytes, or else the one before. */
static const char *line_end_near(Str saved, size_t at) {
    at += strcspn(saved.data + at, "\r\n");
    while (at > 0 && saved.data[at] != '\r' && saved.data[at] != '\n')
        at--;
    if (saved.data[at] == '\r')
        return saved.data[at + 1] == '\n' ? "\r\n" : "\r";
    return at > 0 && saved.data[at - 1] == '\r' ? "\r\n" : "\n";
}

/* Moves on in the saved bytes by as many as stand for `count` bytes of the source's `text`. */
static size_t advance(Str saved, size_t at, size_t count) {
    for (; count; count--)
        at += saved.data[at] == '\r' && saved.data[at + 1] == '\n' ? 2 : 1;
    return at;
}

Str rewrite_source(Arena *arena, const Source *source, const SourceEdits *edits) {
    Str saved = source->saved;
    Buf out = {.arena = arena};
    size_t copied = 0, at = str_starts_with(saved, "\xEF\xBB\xBF") ? 3 : 0;
    uint32_t offset = 0; /* in `text`, of what is at `at` */
    FOR_EACH (const Edit, edit, *edits) {
        at = advance(saved, at, edit->span.start - offset);
        buf_add(&out, str_slice(saved, copied, at));
        for (size_t i = 0; i < edit->text.length; i++)
            buf_add(&out,
                    edit->text.data[i] == '\n' ? str_from(line_end_near(saved, at)) : str_slice(edit->text, i, i + 1));
        copied = at = advance(saved, at, edit->span.end - edit->span.start);
        offset = edit->span.end;
    }
    buf_add(&out, str_slice(saved, copied, saved.length));
    return buf_str(&out);
}
