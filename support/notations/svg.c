#include "support/notations/svg.h"

#include "support/text/utf8.h"

void svg_open(Buf *out, double width, double height, const char *title) {
    buf_printf(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\""
               " font-family=\"'Noto Sans', 'Noto Sans CJK JP', 'Hiragino Sans', 'Yu Gothic', sans-serif\">\n<title>",
               width, height, width, height);
    svg_add_text(out, title);
    buf_puts(out, "</title>\n");
}

void svg_add_text(Buf *out, const char *text) {
    Buf printable = {.arena = out->arena};
    utf8_add_printable(&printable, str_from(text));
    for (size_t at = 0; at < printable.length;) {
        uint32_t scalar = utf8_next(buf_str(&printable), &at);
        if (scalar == '<' || scalar == '>' || scalar == '&' || scalar == '"')
            buf_printf(out, "&#%u;", scalar);
        else
            utf8_add(out, scalar == 0xFFFE || scalar == 0xFFFF ? 0xFFFD : scalar);
    }
}

void svg_label(Buf *out, double x, double y, const char *attributes, const char *text) {
    buf_printf(out, "<text x=\"%.1f\" y=\"%.1f\"%s%s>", x, y, *attributes ? " " : "", attributes);
    svg_add_text(out, text);
    buf_puts(out, "</text>\n");
}
