#include "frontends/cairn/assist/words.h"
#include "support/text/nearest.h"
#include "support/text/utf8.h"
#include "tools/common/cli.h"
#include "tools/common/embedded.h"

static void add_table(Buf *out) {
    for (DiagCode code = NO_CODE + 1; code < DIAG_CODE_COUNT; code++)
        buf_printf(out, "%-32s %s\n", diag_codes[code].name, messages_translate(out->arena, diag_codes[code].meaning));
}

/* One line of an entry: its prose, a command, a file's heading or a line of that file. */
static void add_entry_line(Buf *out, Str line, bool *in_file) {
    static const char *const headings[][2] = {{"-- wrong ", "Wrong"}, {"-- right ", "Right"}, {"-- both ", "Given"}};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (str_starts_with(line, headings[i][0]) && str_ends_with(line, " --")) {
            buf_printf(out, "\n%s, %.*s:\n", messages_translate(out->arena, headings[i][1]),
                       STR_ARG(str_slice(line, strlen(headings[i][0]), line.length - 3)));
            *in_file = true;
            return;
        }
    }
    bool prepares = str_starts_with(line, "wrong$ "), runs = str_starts_with(line, "$ ");
    if (!*in_file && (prepares || runs)) {
        str_cut(&line, ' ');
        buf_printf(out, "\n%s:\n    ", messages_translate(out->arena, prepares ? "Wrong, as made by" : "Reported by"));
    }
    buf_printf(out, "%s%.*s\n", *in_file && line.length ? "    " : "", STR_ARG(line));
}

/* The lines of prose that open an entry are one message. If it has a translation, adds that and moves past them. */
static void add_translated_prose(Buf *out, Str *rest) {
    Buf prose = {.arena = out->arena};
    Str after = *rest;
    while (after.length && !str_starts_with(after, "-- ") && !str_starts_with(after, "==") &&
           !str_ends_with(utf8_cut_word(&(Str){after.data, after.length}), "$")) {
        Str line = str_cut(&after, '\n');
        buf_printf(&prose, "%s%.*s", prose.length ? " " : "", STR_ARG(line));
    }
    const char *english = buf_str(&prose).data, *translated = messages_translate(out->arena, english);
    if (translated != english) {
        buf_printf(out, "%s\n", translated);
        *rest = after;
    }
}

static void add_examples(Buf *out, const char *code) {
    Str language = STR("");
    bool wanted = false, in_file = false;
    for (Str rest = str_from((const char *)diagnostic_examples); rest.length;) {
        Str line = str_cut(&rest, '\n');
        if (str_starts_with(line, "=== ")) {
            language = str_slice(line, 4, line.length);
            wanted = false;
        } else if (str_starts_with(line, "== ")) {
            wanted = str_is(str_slice(line, 3, line.length), code);
            in_file = false;
            if (wanted) {
                buf_printf(out, "\n[%.*s]\n", STR_ARG(language));
                add_translated_prose(out, &rest);
            }
        } else if (wanted) {
            add_entry_line(out, line, &in_file);
        }
    }
}

static int refuse(Arena *arena, const char *name) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (DiagCode code = NO_CODE + 1; code < DIAG_CODE_COUNT; code++)
        nearest_offer(&nearest, str_from(diag_codes[code].name));
    return console_error(STATUS_USAGE, "there is no code `%s`%s", name,
                         nearest.count ? nearest_hint(arena, &nearest) : "; `codexc explain` lists them");
}

/* False if Cairn has no member of that keyword. It may have several, as it has for `place`. */
static bool add_members(Buf *out, const char *keyword) {
    for (MemberKind kind = 0; kind < MEMBER_KIND_COUNT; kind++) {
        if (strcmp(member_kinds[kind].keyword, keyword) != 0)
            continue;
        buf_puts(out, out->length ? "\n" : "");
        cairn_describe_member(kind, out);
    }
    return out->length > 0;
}

static int run(Arguments *arguments) {
    Buf out = {.arena = arguments->arena};
    if (!arguments->operands.count) {
        add_table(&out);
    } else if (!add_members(&out, arguments->operands.items[0])) {
        char *name = str_copy(arguments->arena, str_from(arguments->operands.items[0]));
        for (char *at = name; *at; at++)
            *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
        const CodeInfo *info = &diag_codes[diag_code_named(str_from(name))];
        if (info == &diag_codes[NO_CODE])
            return refuse(arguments->arena, name);
        buf_printf(&out, "%s (%s): %s\n", info->name, severity_word(info->severity),
                   messages_translate(out.arena, info->meaning));
        add_examples(&out, info->name);
    }
    console_write(stdout, &out);
    return STATUS_OK;
}

const Command command_explain = {
    .name = "explain",
    .operands = "[CODE]",
    .summary = "Explains a diagnostic code with a wrong and a right example, or lists the codes. Given a member of "
               "Cairn, it lists its arguments.",
    .example = "codexc explain E_SOFT_LOCK",
    .run = run,
};
