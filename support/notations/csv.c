#include "support/notations/csv.h"

void csv_add_text(Buf *out, Str text) {
    bool quoted = false;
    for (size_t i = 0; i < text.length; i++)
        quoted |= strchr(",\"\r\n", text.data[i]) != NULL;
    if (quoted)
        buf_putc(out, '"');
    if (text.length && strchr("=+-@\t\r", text.data[0]))
        buf_putc(out, '\'');
    for (size_t i = 0; i < text.length; i++)
        buf_repeat(out, text.data[i], text.data[i] == '"' ? 2 : 1);
    if (quoted)
        buf_putc(out, '"');
}
