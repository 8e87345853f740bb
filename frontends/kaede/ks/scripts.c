/* Which KSC scripts a page calls. That decides what a work is made of, so it is found before anything is parsed. */
#include "frontends/common/text.h"
#include "frontends/kaede/kaede.h"
#include "support/files/path.h"

Str ks_page_path(Str word) {
    return text_from(word, str_starts_with(word, "./") ? 2 : str_starts_with(word, "/"));
}

void ks_find_called_scripts(Arena *arena, Str page, PathList *scripts) {
    VEC(Str) called = {0};
    Interner labels = {0};
    for (size_t start = 0, end; start < page.length; start = end + 1) {
        for (end = start; end < page.length && page.data[end] != '\n' && page.data[end] != '\r';)
            end++;
        Str line = utf8_trim(str_slice(page, start, end));
        if (str_starts_with(line, "*") && path_has_ending(line, ".ksc"))
            intern(arena, &labels, utf8_trim(text_from(line, 1)));
        if (!str_starts_with(line, "@call") || !str_is(utf8_cut_word(&line), "@call"))
            continue;
        Str word = utf8_cut_word(&line);
        if (path_has_ending(word, ".ksc"))
            VEC_PUSH(arena, &called, word);
    }
    FOR_EACH (const Str, word, called)
        if (!intern_find(&labels, *word))
            VEC_PUSH(arena, scripts, str_copy(arena, ks_page_path(*word)));
}
