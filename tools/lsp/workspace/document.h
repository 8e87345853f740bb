/* The files that the editor has open, whose text is the editor's and not the disk's. */
#ifndef TOOLS_LSP_WORKSPACE_DOCUMENT_H
#define TOOLS_LSP_WORKSPACE_DOCUMENT_H

#include "ir/source.h"
#include "support/buf.h"

typedef struct Document {
    struct Document *next;
    Arena arena;
    const char *uri;  /* as the editor spells it */
    const char *path; /* absolute and normalised */
    Buf text;
    int64_t version;
    bool changed; /* since its diagnostics were last published */
} Document;

/* Adds it to the list, or gives the one that is there. NULL if there is no memory. */
Document *document_open(Document **list, const char *uri, const char *path);
void document_close(Document **list, Document *document);
Document *document_find(Document *list, const char *path);

/* The offset of a position. One past the end of its line or of the text gives that end. */
size_t document_offset(const Document *document, Position position, ColumnUnit unit);

void document_replace(Document *document, size_t start, size_t end, Str text);

#endif
