#include "ir/module.h"

#include "support/text/utf8.h"

#include <errno.h>

void module_clear(Module *module) {
    arena_free(&module->own_arena);
    *module = (Module){.arena = &module->own_arena,
                       .diags = &module->own_diags,
                       .language = module->language,
                       .name = module->name,
                       .host = module->host};
    module->own_arena.advise_pages = module->host->advise_pages;
    module->own_diags = (Diagnostics){.arena = module->arena, .sources = &module->sources};
}

Module *module_new(const Language *language, const char *name, const Host *host) {
    Module *module = calloc(1, sizeof *module + strlen(name) + 1);
    if (!module)
        return NULL;
    module->language = language;
    module->host = host;
    module->name = memcpy(module + 1, name, strlen(name) + 1);
    module_clear(module);
    return module;
}

void module_free(Module *module) {
    if (module)
        arena_free(module->arena);
    free(module);
}

static void free_held(void *holder) {
    module_free(*(Module **)holder);
}

Module **module_holder(Arena *arena) {
    return arena_alloc_with_finaliser(arena, sizeof(Module *), free_held);
}

static void check_encoding(Module *module, Source *source) {
    Str text = source->text;
    uint32_t valid = (uint32_t)utf8_valid_length((Str){text.data, strlen(text.data)});
    source->readable = valid == text.length;
    if (source->readable)
        return;
    Diagnostic *diagnostic = diag(module->diags, E_INVALID_UTF8, (Span){source->id, valid, valid + 1},
                                  "the byte 0x%02X is not UTF-8 text", (unsigned char)text.data[valid]);
    diag_note(diagnostic, NO_SPAN, "save the file as UTF-8; Shift_JIS and UTF-16 are not read");
}

static Source *add_source(Module *module, const char *path, const char *name, Str saved) {
    Arena *arena = module->arena;
    return source_new(arena, &module->sources, str_copy(arena, str_from(path)), str_copy(arena, str_from(name)), saved);
}

Source *module_add_text(Module *module, const char *path, Str text) {
    Source *source = add_source(module, path, path, (Str){str_copy(module->arena, text), text.length});
    check_encoding(module, source);
    return source;
}

Source *module_try_read(Module *module, const char *path, const char *name, int *error) {
    Str saved;
    *error = host_read(module->host, module->arena, path, SOURCE_SIZE_LIMIT, &saved);
    if (*error && *error != EFBIG) {
        VEC_PUSH(module->arena, &module->unread, str_copy(module->arena, str_from(path)));
        return NULL;
    }
    Source *source = add_source(module, path, name, *error ? STR("") : saved);
    if (*error)
        diag(module->diags, E_LIMIT, (Span){source->id, 0, 0}, "the file is larger than %d MiB",
             SOURCE_SIZE_LIMIT >> 20);
    else
        check_encoding(module, source);
    return source;
}

Source *module_read(Module *module, const char *path, const char *name) {
    int error;
    Source *source = module_try_read(module, path, name, &error);
    if (!source) {
        source = add_source(module, path, name, STR(""));
        diag(module->diags, E_IO, (Span){source->id, 0, 0}, "cannot read the file: %s", strerror(error));
    }
    return source;
}
