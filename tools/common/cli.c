#include "tools/common/cli.h"

#include "compiler/ignore.h"
#include "support/files/path.h"
#include "support/text/nearest.h"
#include "support/text/number.h"
#include "support/text/unicode.h"

#include <math.h>

#define FOR_OPTIONS(it, command) for (const Option *it = (command)->options; it && it->name; it++)

/* Every command takes this. */
static const Option messages_option = {"messages", 0, "en|ja", "the language of messages (default: the locale's)",
                                       false};

const char *cli_value(const Arguments *arguments, const char *name) {
    const char *value = NULL;
    FOR_EACH (const GivenOption, given, arguments->options)
        if (strcmp(given->option->name, name) == 0)
            value = given->value;
    return value;
}

bool cli_is(const Arguments *arguments, const char *name, const char *value) {
    const char *given = cli_value(arguments, name);
    return given && strcmp(given, value) == 0;
}

bool cli_number(const Arguments *arguments, const char *name, double least, double most, bool whole, double *value) {
    const char *text = cli_value(arguments, name);
    if (!text || (*text && number_scan(str_from(text), value) == strlen(text) && *value >= least && *value <= most &&
                  (!whole || *value == floor(*value))))
        return true;
    console_error(STATUS_USAGE, "`--%s` takes a %snumber from %.17g to %.17g, not `%s`", name, whole ? "whole " : "",
                  least, most, text);
    return false;
}

static void add_command_name(Buf *out, const Tool *tool, const Command *command) {
    buf_printf(out, "%s%s%s", tool->name, command->name ? " " : "", command->name ? command->name : "");
}

static void add_usage(Buf *out, const Tool *tool, const Command *command) {
    buf_puts(out, "Usage: ");
    add_command_name(out, tool, command);
    buf_printf(out, "%s%s", *command->operands ? " " : "", command->operands);
    FOR_OPTIONS (option, command)
        if (option->required)
            buf_printf(out, " --%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
    buf_puts(out, command->options ? " [OPTION...]\n" : "\n");
}

static int print_help(Arena *arena, const Tool *tool, const Command *command) {
    Buf out = {.arena = arena};
    if (command) {
        add_usage(&out, tool, command);
        buf_printf(&out, "\n%s\n\nOptions:\n", command->summary);
        FOR_OPTIONS (option, command) {
            const char *spelling =
                str_format(arena, "%s--%s %s", option->letter ? str_format(arena, "-%c, ", option->letter) : "",
                           option->name, option->value ? option->value : "");
            buf_printf(&out, "  %-26s  %s\n", spelling, option->help);
        }
        buf_printf(&out, "  %-26s  %s\n", "--messages en|ja", messages_option.help);
        buf_printf(&out, "  %-26s  %s\n\nExample:\n  %s\n", "-h, --help", "print this help", command->example);
    } else {
        buf_printf(&out, "Usage: %s COMMAND [ARGUMENT...]\n\n%s\n\nCommands:\n", tool->name, tool->summary);
        for (const Command *const *it = tool->commands; *it; it++)
            buf_printf(&out, "  %-11s  %s\n", (*it)->name, (*it)->summary);
        buf_printf(&out, "\nExample:\n  %s\n", tool->example);
        buf_printf(&out, "\n`%s COMMAND --help` says more, and `%s --version` gives the version.\n", tool->name,
                   tool->name);
    }
    console_write(stdout, &out);
    return STATUS_OK;
}

static const Option *find_option(Arguments *arguments, Str spelling) {
    Str name = str_slice(spelling, spelling.data[1] == '-' ? 2 : 1, spelling.length);
    if (str_is(name, messages_option.name))
        return &messages_option;
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, name);
    nearest_offer(&nearest, str_from(messages_option.name));
    nearest_offer(&nearest, STR("help"));
    if (!arguments->command->name)
        nearest_offer(&nearest, STR("version"));
    FOR_OPTIONS (option, arguments->command) {
        if (spelling.data[1] == '-' ? str_is(name, option->name) : name.length == 1 && *name.data == option->letter)
            return option;
        nearest_offer(&nearest, str_from(option->name));
    }
    FOR_OPTIONS (option, arguments->command)
        if (str_is(name, option->name)) /* it only lacks a dash */
            nearest = (Nearest){.found = {name}, .count = 1};
    if (nearest.count)
        nearest.found[0] = str_from(str_format(arguments->arena, "--%.*s", STR_ARG(nearest.found[0])));
    console_error(STATUS_USAGE, "unknown option `%.*s`%s", STR_ARG(spelling), nearest_hint(arguments->arena, &nearest));
    return NULL;
}

static bool check_choice(Arena *arena, const Option *option, const char *value) {
    if (*option->value < 'a' || *option->value > 'z')
        return true;
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(value));
    for (Str rest = str_from(option->value); rest.length;) {
        Str choice = str_cut(&rest, '|');
        if (str_is(choice, value))
            return true;
        nearest_offer(&nearest, choice);
    }
    console_error(STATUS_USAGE, "`--%s` takes %s, not `%s`%s", option->name, option->value, value,
                  nearest_hint(arena, &nearest));
    return false;
}

/* What is joined to the option's name, as in `--jobs=4` and `-j4`; or NULL. */
static const char *joined_value(const Command *command, const char *word, Str *spelling) {
    const char *equals = strchr(word, '=');
    *spelling = (Str){word, equals ? (size_t)(equals - word) : strlen(word)};
    FOR_OPTIONS (option, command) {
        /* `-out` is more likely a slip for `--out` than `-o ut`. */
        if (option->letter == word[1] && option->value && spelling->length > 2 &&
            strncmp(option->name, word + 1, spelling->length - 1) != 0) {
            spelling->length = 2;
            return word + 2;
        }
    }
    return equals ? equals + 1 : NULL;
}

/* Reads the option at `**words`, and its value, moving on if that is the next word. */
static bool read_option(Arguments *arguments, char ***words) {
    Str spelling;
    const char *joined = joined_value(arguments->command, **words, &spelling);
    const Option *option = find_option(arguments, spelling);
    if (!option)
        return false;
    const char *value = joined ? joined : !option->value ? "" : (*words)[1] ? *++*words : NULL;
    if (!value || (joined && !option->value)) {
        console_error(STATUS_USAGE, "`--%s` %s", option->name, value ? "takes no value" : "needs a value");
        return false;
    }
    /* In a NAME or a TEXT a backslash is the user's own. In any other value it can only be part of a path. */
    if (option->value && strcmp(option->value, "NAME") != 0 && strcmp(option->value, "TEXT") != 0)
        value = path_from_native(arguments->arena, value);
    VEC_PUSH(arguments->arena, &arguments->options, (GivenOption){option, value});
    return !option->value || check_choice(arguments->arena, option, value);
}

static bool check_complete(const Arguments *arguments) {
    uint32_t given = arguments->operands.count, most = 0;
    for (Str rest = str_from(arguments->command->operands); rest.length;) {
        Str operand = str_cut(&rest, ' ');
        if (most >= given && *operand.data != '[') {
            console_error(STATUS_USAGE, "%.*s is missing", (int)strcspn(operand.data, ". "), operand.data);
            return false;
        }
        most = memchr(operand.data, '.', operand.length) ? UINT32_MAX : most + 1;
    }
    if (given > most) {
        console_error(STATUS_USAGE, "unexpected argument `%s`", arguments->operands.items[most]);
        return false;
    }
    FOR_OPTIONS (option, arguments->command) {
        if (option->required && !cli_value(arguments, option->name)) {
            console_error(STATUS_USAGE, "`--%s` is required", option->name);
            return false;
        }
    }
    return true;
}

/* The shells of Windows leave `*.crn` to the program. A pattern that fits no file stays as it is. */
static void add_operand(Arguments *arguments, const char *word) {
    Arena *arena = arguments->arena;
    uint32_t before = arguments->operands.count;
    if (WINDOWS_PATHS && strpbrk(path_name(word).data, "*?")) {
        const char *folder = path_folder(arena, word), *failed;
        Str pattern = unicode_fold_name(arena, path_name(word));
        PathList names = {0};
        fs_list(arena, *folder ? folder : ".", LIST_SHALLOW, &names, &failed);
        FOR_EACH (const char *const, name, names)
            if (wildcard_matches(pattern, unicode_fold_name(arena, str_from(*name))))
                VEC_PUSH(arena, &arguments->operands, path_join(arena, folder, *name));
    }
    if (arguments->operands.count == before)
        VEC_PUSH(arena, &arguments->operands, word);
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run_command(Arena *arena, const Tool *tool, const Command *command, char **words) {
    Arguments arguments = {.arena = arena, .command = command};
    bool good = true;
    for (bool only_operands = false; good && *words; words++) {
        if (only_operands || **words != '-' || !(*words)[1])
            add_operand(&arguments, path_from_native(arena, *words));
        else if (strcmp(*words, "--") == 0)
            only_operands = true;
        else if (is_help(*words))
            return print_help(arena, tool, command);
        else
            good = read_option(&arguments, &words);
    }
    if (cli_value(&arguments, messages_option.name))
        messages_choose(cli_value(&arguments, messages_option.name));
    if (good && check_complete(&arguments))
        return command->run(&arguments);
    Buf usage = {.arena = arena};
    add_usage(&usage, tool, command);
    console_write(stderr, &usage);
    return STATUS_USAGE;
}

static int dispatch(Arena *arena, const Tool *tool, char **words) {
    if (*words && (strcmp(*words, "--version") == 0 || strcmp(*words, "-V") == 0)) {
        printf("%s %s\n", tool->name, tool->version);
        return STATUS_OK;
    }
    if (!tool->commands[0]->name)
        return run_command(arena, tool, tool->commands[0], words);
    if (!*words)
        return console_error(STATUS_USAGE, "no command was given; `%s --help` lists them", tool->name);
    bool wants_help = is_help(*words) || strcmp(*words, "help") == 0;
    const char *name = words[wants_help];
    if (!name)
        return print_help(arena, tool, NULL);
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    nearest_offer(&nearest, STR("--help"));
    nearest_offer(&nearest, STR("--version"));
    for (const Command *const *it = tool->commands; *it; it++) {
        if (strcmp((*it)->name, name) == 0)
            return wants_help ? print_help(arena, tool, *it) : run_command(arena, tool, *it, words + 1);
        nearest_offer(&nearest, str_from((*it)->name));
    }
    return console_error(STATUS_USAGE, "unknown %s `%s`%s", *name == '-' ? "option" : "command", name,
                         nearest.count ? nearest_hint(arena, &nearest) : "; `--help` lists them");
}

int cli_main(const Tool *tool, int argc, char **argv) {
    static Arena arena;
    jmp_buf exhausted;
    console_start();
    system_return_large_blocks();
    arena = (Arena){.on_exhausted = &exhausted, .advise_pages = system_prefer_huge_pages};
    int status;
    if (setjmp(exhausted))
        status = console_error(STATUS_FAILED, "out of memory");
    else
        status = dispatch(&arena, tool, argv + (argc > 0));
    arena.on_exhausted = NULL;
    arena_free(&arena);
    return console_finish(status);
}
