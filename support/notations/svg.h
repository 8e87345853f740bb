/* What the pictures have in common. */
#ifndef SUPPORT_NOTATIONS_SVG_H
#define SUPPORT_NOTATIONS_SVG_H

#include "support/buf.h"

/* Starts a document with its title. The caller ends it with `</svg>`. */
void svg_open(Buf *out, double width, double height, const char *title);

/* Adds any text as character data. What XML cannot hold gets a visible stand-in. */
void svg_add_text(Buf *out, const char *text);

/* A `<text>` element. The attributes are our own markup; the text may be the user's. */
void svg_label(Buf *out, double x, double y, const char *attributes, const char *text);

#endif
