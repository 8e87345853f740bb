#include "support/tables/story/media.h"

#include "support/files/path.h"

static const MediaFormat formats[] = {
    {".png", "image/png", true},   {".jpg", "image/jpeg", true},  {".jpeg", "image/jpeg", true},
    {".gif", "image/gif", true},   {".webp", "image/webp", true}, {".svg", "image/svg+xml", false},
    {".avif", "image/avif", true}, {".bmp", "image/bmp", false},  {".ogg", "audio/ogg", true},
    {".oga", "audio/ogg", true},   {".opus", "audio/ogg", true},  {".mp3", "audio/mpeg", true},
    {".m4a", "audio/mp4", true},   {".wav", "audio/wav", false},  {".flac", "audio/flac", true},
};

const MediaFormat *media_format_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (path_has_ending(str_from(path), formats[i].ending))
            return &formats[i];
    return NULL;
}

bool media_is_sound(const char *path) {
    const MediaFormat *format = media_format_of(path);
    return format && str_starts_with(str_from(format->media_type), "audio/");
}
