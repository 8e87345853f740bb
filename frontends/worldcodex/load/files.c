/* Which files are what, and in which order they are read. */
#include "frontends/worldcodex/load/codex.h"

#include "support/files/path.h"
#include "support/text/utf8.h"

#define MANIFEST_NAME "pack.yaml"

enum { FREE_WORK = 2000000, WORK_PER_NODE = 4 };

typedef struct Pack {
    const WorldFile *manifest;
    VEC(const WorldFile *) files;
    size_t prefix; /* the length of its folder's path, with the `/` */
} Pack;

typedef struct Loading {
    Codex *codex;
    Module *module;
    YamlLoader yaml;
    VEC(Pack *) packs;
    Map pack_in_folder;
} Loading;

static bool is_under(const char *name, const char *folder) {
    for (Str rest = str_from(name); rest.length;)
        if (str_is(str_cut(&rest, '/'), folder) && rest.length)
            return true;
    return false;
}

bool worldcodex_skips(const char *name) {
    return is_under(name, "scenarios");
}

Form worldcodex_file_form(const char *name) {
    if (str_is(path_name(name), MANIFEST_NAME))
        return FORM_MANIFEST;
    return is_under(name, "locale") ? FORM_LOCALE : FORM_ROOT;
}

static Yaml *parse(Loading *loading, const WorldFile *file, Name pooled_key) {
    const Source *source = module_read(loading->module, file->path, file->name);
    Yaml *root = source->readable ? wc_parse_yaml(&loading->yaml, source, pooled_key) : NULL;
    if (root && !root->span.file)
        root->span.file = source->id;
    return root;
}

static bool has_only_texts(const Yaml *root) {
    FOR_VALUES (section, root)
        if (!str_ends_with(name_str(yaml_name(section)), "_texts"))
            return false;
    return root->kind == YAML_MAP && root->count;
}

static void declare_all(Codex *codex, Yaml *section, SymbolKind kind) {
    Reader *reader = &codex->reader;
    FOR_VALUES (node, section) {
        Symbol *symbol = symbol_declare(reader->module, kind, NULL, yaml_name(node), yaml_place(node), E_DUPLICATE_DEF);
        Declaration declaration = {.symbol = symbol, .node = node};
        if (!symbol)
            wc_suppress(reader, node);
        else if (kind == SYM_TYPE)
            VEC_PUSH(reader->arena, &codex->types, declaration);
        else
            VEC_PUSH(reader->arena, &codex->traits, declaration);
    }
}

static void load_file(Loading *loading, const WorldFile *file, bool is_locale, bool in_pack) {
    Codex *codex = loading->codex;
    Reader *reader = &codex->reader;
    Yaml *root = parse(loading, file, is_locale ? NULL : reader->words[K_ROOT_object_defs]);
    if (!root) {
        reader->broken |= !is_locale;
    } else if (is_locale || has_only_texts(root)) {
        Name language = module_intern(loading->module, path_without_ending(path_name(file->path)));
        wc_check_locale_texts(reader, root);
        VEC_PUSH(reader->arena, &codex->locales, (LocaleFile){root, language, in_pack});
    } else if (root->kind != YAML_NULL && wc_check(reader, root, FORM_ROOT)) {
        Fields fields = wc_fields(reader, root, FORM_ROOT);
        VEC_PUSH(reader->arena, &codex->documents, (YamlDocument){fields, in_pack});
        declare_all(codex, wc_field(&fields, K_ROOT_object_defs), SYM_TYPE);
        declare_all(codex, wc_field(&fields, K_ROOT_traits), SYM_TRAIT);
    }
}

static void load_manifest(Loading *loading, const WorldFile *file) {
    Reader *reader = &loading->codex->reader;
    Yaml *root = parse(loading, file, NULL);
    if (yaml_is(root, YAML_NULL))
        *root = (Yaml){.span = root->span, .kind = YAML_MAP};
    if (!root || !wc_check(reader, root, FORM_MANIFEST))
        return;
    Fields fields = wc_fields(reader, root, FORM_MANIFEST);
    for (Key key = K_MANIFEST_id; key <= K_MANIFEST_version; key++) {
        const Yaml *value = wc_field(&fields, key);
        if (value && !value->text->length)
            diag(loading->module->diags, E_BAD_VALUE, yaml_place(value), "`%s` cannot be empty", wc_keys[key].word);
        else if (value && key == K_MANIFEST_id)
            symbol_declare(loading->module, SYM_PACK, NULL, value->text, value->span, E_DUPLICATE_DEF);
    }
}

static void load_pack(Loading *loading, const Pack *pack) {
    load_manifest(loading, pack->manifest);
    FOR_EACH (const WorldFile *const, file, pack->files) {
        Str inside = str_from((*file)->path + pack->prefix);
        bool is_locale = str_starts_with(inside, "locale/");
        if (is_locale || str_starts_with(inside, "world-codex/") || (*file)->named)
            load_file(loading, *file, is_locale || is_under(inside.data, "locale"), true);
    }
}

static void find_packs(Loading *loading, const WorldFiles *files) {
    Module *module = loading->module;
    FOR_EACH (const WorldFile, file, *files) {
        if (!str_is(path_name(file->path), MANIFEST_NAME))
            continue;
        Pack *pack = NEW(module->arena, Pack);
        *pack = (Pack){.manifest = file, .prefix = strlen(file->path) - strlen(MANIFEST_NAME)};
        VEC_PUSH(module->arena, &loading->packs, pack);
        map_put(module->arena, &loading->pack_in_folder, module_intern(module, (Str){file->path, pack->prefix})->id,
                pack);
    }
}

/* The innermost one. */
static Pack *pack_around(const Loading *loading, const char *path) {
    bool outside_here = path_root_length(path) || str_starts_with(str_from(path), "../");
    for (size_t length = strlen(path); loading->packs.count && length-- > outside_here;) {
        Name folder =
            !length || path[length - 1] == '/' ? intern_find(&loading->module->names, (Str){path, length}) : NULL;
        Pack *pack = folder ? map_get(&loading->pack_in_folder, folder->id) : NULL;
        if (pack)
            return pack;
    }
    return NULL;
}

void wc_load_files(Codex *codex, const WorldFiles *files) {
    Module *module = codex->reader.module;
    Loading loading = {.codex = codex, .module = module, .yaml = {.module = module, .pool = &codex->pool}};
    find_packs(&loading, files);
    FOR_EACH (const WorldFile, file, *files) {
        Pack *pack = pack_around(&loading, file->path);
        if (!pack)
            load_file(&loading, file, is_under(file->name, "locale"), false);
        else if (file != pack->manifest)
            VEC_PUSH(module->arena, &pack->files, file);
    }
    FOR_EACH (Pack *, pack, loading.packs)
        load_pack(&loading, *pack);
    FOR_EACH (Yaml *, dropped, loading.yaml.dropped)
        wc_suppress(&codex->reader, *dropped);
    codex->work_limit = FREE_WORK + WORK_PER_NODE * loading.yaml.tally.written;
}

bool wc_may_go_on(Codex *codex, Span span) {
    if (!codex->exhausted && codex->reader.work > codex->work_limit) {
        codex->exhausted = codex->reader.broken = true;
        diag(codex->reader.module->diags, E_LIMIT, span,
             "traits, variants and patches make this world too large: it takes more than %llu steps to read",
             (unsigned long long)codex->work_limit);
    }
    return !codex->exhausted;
}

/* By its lines, since a file that is being typed need not parse. */
bool worldcodex_recognises(const char *path, Str text) {
    if (str_is(path_name(path), MANIFEST_NAME))
        return true;
    if (str_starts_with(text, "\xEF\xBB\xBF"))
        text = str_slice(text, 3, text.length);
    char line_end = memchr(text.data, '\n', text.length) ? '\n' : '\r';
    while (text.length) {
        Str line = str_cut(&text, line_end), word = str_cut(&line, ':');
        while (str_ends_with(word, " "))
            word.length--;
        word = str_starts_with(word, "{") ? utf8_trim(str_slice(word, 1, word.length)) : word;
        if (word.length > 2 && strchr("\"'", word.data[0]) && word.data[word.length - 1] == word.data[0])
            word = str_slice(word, 1, word.length - 1);
        if (str_ends_with(word, "_texts") && word.data[0] >= 'a')
            return true;
        for (Key key = NO_KEY + 1; wc_keys[key].record == FORM_ROOT; key++)
            if (str_is(word, wc_keys[key].word))
                return true;
    }
    return false;
}
