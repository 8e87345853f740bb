/* The runtime reads no files, so a game loads an image's bytes in whatever way suits it. This is the plain way. */
#ifndef EXAMPLES_EMBED_LOAD_H
#define EXAMPLES_EMBED_LOAD_H

#include "codexrt.h"

#include <stdio.h>
#include <stdlib.h>

/* Says what is wrong and gives NULL, if the file cannot be loaded. */
static inline CodexImage *load_image(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *bytes = size > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size) : NULL;
    char problem[CODEX_PROBLEM_SIZE] = "it cannot be read";
    CodexImage *image = NULL;
    if (bytes && fread(bytes, (size_t)size, 1, file) == 1)
        image = codex_image_load(bytes, (size_t)size, problem);
    if (!image)
        fprintf(stderr, "%s: %s\n", path, problem);
    free(bytes);
    if (file)
        fclose(file);
    return image;
}

#endif
