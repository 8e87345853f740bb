#include "ir/names/story_names.h"

static bool differs_in_folders(Str a, Str b) {
    Str longer = a.length > b.length ? a : b, shorter = a.length > b.length ? b : a;
    size_t start = longer.length - shorter.length;
    return start && longer.data[start - 1] == '/' && str_equal(str_slice(longer, start, longer.length), shorter);
}

bool story_name_note_folder(Diagnostic *unknown, Str wanted, const char *story) {
    if (!differs_in_folders(wanted, str_from(story)))
        return false;
    diag_note(unknown, NO_SPAN, "there is a story `%s`; names start at the folder that is given to `codexc`", story);
    return true;
}
