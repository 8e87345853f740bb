#include "backends/index/query.h"
#include "backends/index/database.h"
#include "support/files/path.h"
#include "support/notations/csv.h"
#include "tools/codexc/project.h"

static int refuse_question(Arena *arena, const char *word) {
    Nearest nearest;
    Buf list = {.arena = arena};
    nearest_start(&nearest, &nearest_default_rule, str_from(word));
    for (const IndexQuery *it = index_questions; it->name; it++) {
        nearest_offer(&nearest, str_from(it->name));
        buf_printf(&list, "\n  %-14s %s", str_format(arena, "%s %s", it->name, it->subject ? it->subject : ""),
                   it->summary);
    }
    return console_error(STATUS_USAGE, "`%s` is neither SQL nor a ready question%s%s", word,
                         nearest.count ? nearest_hint(arena, &nearest) : ". Those are:", buf_str(&list).data);
}

static int run(Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *path = arguments->operands.items[0], *sql = arguments->operands.items[1];
    const char *subject = arguments->operands.count > 2 ? arguments->operands.items[2] : NULL;
    const IndexQuery *question = index_questions;
    while (question->name && strcmp(question->name, sql) != 0)
        question++;
    if (!question->name && !strpbrk(sql, " \t\n("))
        return refuse_question(arena, sql);
    if (question->name && !question->subject != !subject)
        return console_error(STATUS_USAGE, "`%s` takes %s", sql, subject ? "nothing after it" : question->subject);

    if (fs_kind(path) == FILE_FOLDER)
        path = path_join(arena, path, INDEX_FILE);
    Str database;
    int status = project_read_built(arena, path, &database);
    if (status != STATUS_OK)
        return status;
    if (!database_is_whole(database))
        return console_error(STATUS_FAILED, "`%s` is damaged, or is no index; `codexc build` makes it again", path);
    QueryResult answer = {0};
    const char *problem = index_query(arena, database, question->name ? question->sql : sql, subject, &answer);
    if (problem)
        return console_error(STATUS_FAILED, "%s", problem);
    Buf out = {.arena = arena};
    if (cli_value(arguments, "bom") && cli_is(arguments, "format", "csv"))
        buf_puts(&out, CSV_BYTE_ORDER_MARK);
    if (cli_is(arguments, "format", "json"))
        answer_as_json(&answer, &out);
    else if (cli_is(arguments, "format", "csv"))
        answer_as_csv(&answer, &out);
    else
        answer_as_table(&answer, &out);
    console_write(stdout, &out);
    return STATUS_OK;
}

const Command command_query = {
    .name = "query",
    .operands = "DIR QUESTION [NAME]",
    .summary = "Asks a build's index: SQL, `uses NAME`, `sources TYPE`, `speakers`, `assets` or `blocks`.",
    .example = "codexc query out \"SELECT name FROM symbols WHERE kind = 'label'\" --format csv",
    .options = (const Option[]){{"format", 0, "table|csv|json", "how to print the answer (default: table)", false},
                                BOM_OPTION,
                                {0}},
    .run = run,
};
