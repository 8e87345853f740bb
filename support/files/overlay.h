/* A Host that reads some files from its caller, such as an editor's unsaved buffers, and leaves all else to another. */
#ifndef SUPPORT_FILES_OVERLAY_H
#define SUPPORT_FILES_OVERLAY_H

#include "support/files/host.h"

/* Gives false to let the file be read from the other host. What it gives is copied. */
typedef bool OverlayReader(void *context, const char *path, Str *bytes);

typedef struct Overlay {
    Host host;
    const Host *base;
    OverlayReader *find;
    void *context;
} Overlay;

Overlay overlay_on(const Host *base, OverlayReader *find, void *context);

#endif
