#include "support/files/overlay.h"

#include <errno.h>

static const Host *base_of(const Host *host) {
    return ((const Overlay *)host)->base;
}

static FileKind kind_of(const Host *host, Arena *scratch, const char *path) {
    return host_kind(base_of(host), scratch, path);
}

static int read_file(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes) {
    const Overlay *overlay = (const Overlay *)host;
    if (!overlay->find(overlay->context, path, bytes))
        return host_read(overlay->base, arena, path, limit, bytes);
    if (bytes->length > limit)
        return EFBIG;
    bytes->data = str_copy(arena, *bytes);
    return 0;
}

static int list_folder(const Host *host, Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter,
                       PathList *files, const char **failed) {
    return base_of(host)->list(base_of(host), arena, folder, depth, filter, files, failed);
}

static const char *identity_of(const Host *host, Arena *arena, const char *path) {
    return host_identity(base_of(host), arena, path);
}

Overlay overlay_on(const Host *base, OverlayReader *find, void *context) {
    Host host = {kind_of, read_file, list_folder, identity_of, base->clock, base->advise_pages};
    return (Overlay){host, base, find, context};
}
