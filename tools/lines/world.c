#include "tools/lines/world.h"

#include "lint/world/lints.h"
#include "passes/translations/table.h"
#include "support/files/path.h"
#include "support/text/ascii.h"
#include "support/text/number.h"
#include "support/text/utf8.h"
#include "tools/codexc/project.h"
#include "tools/common/output.h"
#include "tools/lines/print.h"

/* One string that a language could have, by the dotted path to it. */
typedef struct WorldText {
    Name key;
    Str source; /* what the first locale that has it says; or empty */
    Span span;  /* of the name that it is for, if no locale has it */
} WorldText;

typedef struct WorldTexts {
    Module *module;
    VEC(WorldText) all;
    Map listed; /* by key: those that are in `all`, or are not wanted there */
} WorldTexts;

static void add_text(WorldTexts *texts, Name key, Str source, Span span) {
    if (map_add(texts->module->arena, &texts->listed, key->id))
        VEC_PUSH(texts->module->arena, &texts->all, (WorldText){key, source, span});
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(((const WorldText *)a)->key->text, ((const WorldText *)b)->key->text);
}

/* What the other locales have and `own` has not, and then the names that would still have no text. */
static WorldTexts find_texts(Module *module, const Locale *own) {
    WorldTexts texts = {.module = module};
    Locale filled = {.language = own->language};
    FOR_EACH (const LocaleText, text, own->texts)
        map_add(module->arena, &texts.listed, text->key->id);
    FOR_EACH (const Name, key, own->blank_keys)
        map_add(module->arena, &texts.listed, (*key)->id);
    FOR_EACH (const Locale, locale, module->world->locales) {
        FOR_EACH (const LocaleText, text, locale->texts)
            add_text(&texts, text->key, text->text, NO_SPAN);
        FOR_EACH (const LocaleEntry, entry, locale->entries)
            VEC_PUSH(module->arena, &filled.entries, *entry);
    }
    MissingTexts missing = world_missing_texts(module, &filled);
    FOR_EACH (const MissingText, it, missing)
        add_text(&texts, module_intern(module, str_from(it->key)), STR(""), it->span);
    VEC_SORT(texts.all, compare_texts);
    return texts;
}

static void print_table(const WorldTexts *texts) {
    Buf csv = {.arena = texts->module->arena};
    Str cells[LINE_COLUMN_COUNT];
    for (size_t column = 0; column < LINE_COLUMN_COUNT; column++)
        cells[column] = str_from(line_column_names[column]);
    buf_puts(&csv, CSV_BYTE_ORDER_MARK);
    line_table_add_row(&csv, ',', cells, LINE_COLUMN_COUNT);
    FOR_EACH (const WorldText, text, texts->all) {
        const Source *source = span_source(&texts->module->sources, text->span);
        char number[NUMBER_TEXT_SIZE];
        Str row[LINE_COLUMN_COUNT] = {[LINE_COLUMN_ID] = name_str(text->key), [LINE_COLUMN_SOURCE] = text->source};
        if (source) {
            row[LINE_COLUMN_FILE] = str_from(source->name);
            row[LINE_COLUMN_LINE] = number_format_integer(number, source_line_of(source, text->span.start));
        }
        line_table_add_row(&csv, ',', row, LINE_COLUMN_COUNT);
    }
    print_line_table(&csv);
}

/* Takes the next key of a path. The names under these two are the game's own, and may have dots in them. */
static Str cut_key(Str *path, Str parent) {
    return str_cut(path, str_is(parent, "ui_texts") || str_is(parent, "notes") ? '\0' : '.');
}

/* The texts are sorted, so each needs only the keys in which its path leaves that of the one before. */
static void add_yaml(const WorldTexts *texts, Buf *out) {
    Str previous = STR("");
    FOR_EACH (const WorldText, text, texts->all) {
        Str path = name_str(text->key), key = STR("");
        bool is_shared = true;
        for (size_t depth = 0; path.length; depth++) {
            Str earlier = cut_key(&previous, key);
            key = cut_key(&path, key);
            if ((is_shared = is_shared && str_equal(key, earlier)))
                continue;
            buf_putc(out, '\n');
            buf_repeat(out, ' ', 2 * depth);
            (leading_word(key).length == key.length ? buf_add : json_quote)(out, key);
            buf_putc(out, ':');
        }
        if (text->source.length) {
            buf_puts(out, "  # ");
            utf8_add_on_one_line(out, utf8_trim(text->source));
        }
        previous = name_str(text->key);
    }
    buf_putc(out, '\n');
}

/* A language is named by its file and may have several, so the new one takes a folder of its own if it must. */
static const char *unused_path(Arena *arena, const char *world, const char *language) {
    const char *path = path_join(arena, world, str_format(arena, "locale/%s.yaml", language));
    for (unsigned number = 2; fs_kind(path) != FILE_MISSING; number++)
        path = path_join(arena, world, str_format(arena, "locale/part-%u/%s.yaml", number, language));
    return path;
}

static int write_missing(const Arguments *arguments, const WorldTexts *texts, const Locale *locale) {
    Buf yaml = {.arena = arguments->arena}, summary = yaml;
    const char *path = unused_path(arguments->arena, arguments->operands.items[0], locale->language->text);
    if (texts->all.count) {
        buf_puts(&yaml,
                 "# Write each text after its colon and a space. An entry that is left empty counts as missing.");
        add_yaml(texts, &yaml);
        if (output_write(path, &yaml, NULL) != STATUS_OK)
            return STATUS_FAILED;
        buf_printf(&summary, "%s: %u text%s to fill in\n", path, texts->all.count, plural(texts->all.count));
    } else {
        buf_printf(&summary, "`%s` has an entry for every text\n", locale->language->text);
    }
    if (locale->blank_keys.count)
        buf_printf(&summary, "still empty in its other files: %u\n", locale->blank_keys.count);
    console_write(stdout, &summary);
    return STATUS_OK;
}

static int run_on_world(const Arguments *arguments, Module *module) {
    const char *language = cli_value(arguments, "lang");
    Locale own = {.language = module_intern(module, str_from(language ? language : ""))};
    FOR_EACH (const Locale, locale, module->world->locales)
        if (locale->language == own.language)
            own = *locale;
    WorldTexts texts = find_texts(module, &own);
    if (language)
        return write_missing(arguments, &texts, &own);
    print_table(&texts);
    return STATUS_OK;
}

int world_lines(Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project_keep(&project, MAKES_WORLD);
    if (!project.units.count)
        return console_error(STATUS_USAGE, "`%s` is not a story, a work or a world", path);
    if (cli_value(arguments, "pin") || cli_value(arguments, "speaker"))
        return console_error(STATUS_USAGE, "`--pin` and `--speaker` are for stories, and `%s` is a world", path);
    if (cli_value(arguments, "lang") && fs_kind(path) != FILE_FOLDER)
        return console_error(STATUS_USAGE, "name the world's folder, which is to hold the locale file, and not `%s`",
                             path);
    project.options.skip_lints = true;
    status = project_compile(&project) ? run_on_world(arguments, project.compilations.items->module)
                                       : project_report(&project);
    project_free(&project);
    return status;
}
