/* The kinds of picture and sound that a browser plays. */
#ifndef SUPPORT_TABLES_STORY_MEDIA_H
#define SUPPORT_TABLES_STORY_MEDIA_H

#include "support/base.h"

typedef struct MediaFormat {
    const char *ending; /* with its dot, in lower case */
    const char *media_type;
    bool is_compressed;
} MediaFormat;

/* By a file's ending; NULL if it is none of them. */
const MediaFormat *media_format_of(const char *path);

bool media_is_sound(const char *path);

#endif
