#include "backends/minecraft/decompile/decompile.h"
#include "support/files/path.h"
#include "support/text/utf8.h"
#include "tools/cairn/stored.h"
#include "tools/common/output.h"

#include <inttypes.h>
#include <zlib.h>

enum { DRAFTS = 4 }; /* the last writes every state */

typedef struct Import {
    Arena *arena;
    const char *from, *to;
    StoredFile file;
    Diagnostics *refusals;
} Import;

/* Refuses them, or with `skip` warns that they become air. */
static void report_unknown_blocks(Import *job, bool skip) {
    Buf list = {.arena = job->arena};
    Map listed = {0};
    FOR_EACH (const StoredRegion, region, job->file.regions)
        FOR_EACH (const GameBlock *const, block, region->structure.palette)
            if (stored_is_unknown(*block) && map_add(job->arena, &listed, (*block)->number))
                buf_printf(&list, "%s`%.*s`", list.length ? ", " : "", STR_ARG((*block)->id));
    if (!list.length)
        return;
    const GameTarget *stamp = job->file.stamp;
    Diagnostic *finding = diag(job->refusals, skip ? W_SEMANTIC_LOSS : E_UNKNOWN_ID, NO_SPAN,
                               "%s %s lacks these blocks of `%s`%s: %s", edition_titles[stamp->edition], stamp->label,
                               job->from, skip ? ", which become air" : "", buf_str(&list).data);
    if (!skip)
        diag_note(finding, NO_SPAN,
                  "load and save it again in a recent game, or pass `--skip-unknown` to make them air");
}

static void report_losses(Import *job) {
    static const char *const losses[LOSS_COUNT] = {
        [LOSS_BLOCK_ENTITIES] = "block entities, such as the text of signs and the contents of chests, are left out",
        [LOSS_ENTITIES] = "entities are left out",
        [LOSS_VOIDS] = "voids, the cells that the file leaves as they are, become air",
        [LOSS_PALETTES] = "the file has several palettes, and only the first is used",
        [LOSS_WATER] = "the second layer is left out where Java's states cannot express it",
    };
    diag(job->refusals, W_SEMANTIC_LOSS, NO_SPAN,
         "the source lists blocks; it does not know the walls, doors and roofs that they make");
    for (StoredLoss loss = 0; loss < LOSS_COUNT; loss++)
        if (job->file.lost[loss])
            diag(job->refusals, W_SEMANTIC_LOSS, NO_SPAN, "%s", losses[loss]);
    if (job->file.regions.count > 1)
        diag(job->refusals, W_SEMANTIC_LOSS, NO_SPAN,
             "each region is built by itself, and their positions are left out");
    Buf list = {.arena = job->arena};
    FOR_EACH (const Str, id, job->file.inexact)
        buf_printf(&list, "%s`%.*s`", list.length ? ", " : "", STR_ARG(*id));
    if (list.length)
        diag(job->refusals, W_SEMANTIC_LOSS, NO_SPAN,
             "these blocks have a state that a source cannot write, and get the nearest that it can: %s",
             buf_str(&list).data);
}

static const char *first_error(Arena *arena, const Module *module) {
    FOR_EACH (Diagnostic *const, it, module->diags->list)
        if ((*it)->severity == SEVERITY_ERROR)
            return str_format(arena, "its source would not build: %s", (*it)->message);
    return NULL;
}

/* A source ends with a checksum of the rest, by which a later import can tell that nobody has worked on it since. */
static const char *seal_of(Arena *arena, Str text) {
    return str_format(arena, "# While this file is unchanged, importing again replaces it (%08lx).\n",
                      crc32_z(0, (const Bytef *)text.data, text.length));
}

/* Writes drafts until one builds the file's blocks. Gives NULL, or why none does. */
static const char *write_proven_source(Import *job, Buf *source) {
    Draft draft = draft_of(job->arena, &job->file, cairn_structure_stem(job->from));
    const char *problem = draft.bodies.count ? NULL : "it is nothing but air";
    buf_puts(source, "# The blocks of ");
    utf8_add_on_one_line(source, path_name(job->from));
    buf_puts(source, ", as `cairn import` found them.\n");
    size_t comment = source->length;
    uint64_t wrong = 1;
    for (int round = 1; !problem && wrong && round <= DRAFTS; round++) {
        if (round == DRAFTS)
            draft_pin_all(&draft);
        source->length = comment;
        draft_write(&draft, source);
        buf_putc(source, '\n');
        buf_puts(source, seal_of(job->arena, buf_str(source)));
        if (source->length > SOURCE_SIZE_LIMIT)
            return str_format(job->arena, "its source would have more than %d MiB", SOURCE_SIZE_LIMIT >> 20);
        Compilation built = cairn_compile_text(job->arena, job->to, buf_str(source), &cairn_checks_and_voxels,
                                               cairn_options_at(job->file.stamp));
        problem = first_error(job->arena, built.module);
        wrong = problem ? 0 : draft_correct(&draft, built.voxels);
        module_free(built.module);
    }
    return problem || !wrong
               ? problem
               : str_format(job->arena, "its source would build %" PRIu64 " cell%s otherwise", wrong, plural(wrong));
}

static bool holds_work(Arena *arena, const char *path) {
    Str text;
    if (fs_kind(path) != FILE_REGULAR)
        return false;
    if (system_read(arena, path, SOURCE_SIZE_LIMIT, &text) != 0)
        return true;
    size_t seal = strlen(seal_of(arena, STR("")));
    return text.length &&
           (text.length < seal || !str_ends_with(text, seal_of(arena, str_slice(text, 0, text.length - seal))));
}

static int run(Arguments *arguments) {
    Arena *arena = arguments->arena;
    Import job = {.arena = arena,
                  .from = arguments->operands.items[0],
                  .to = cli_value(arguments, "out"),
                  .refusals = cairn_new_refusals(arena, NULL)};
    if (!job.to)
        job.to = str_format(arena, "%.*s.raw.crn", STR_ARG(path_without_ending(str_from(job.from))));
    if (fs_same_file(arena, job.from, job.to))
        return console_error(STATUS_USAGE, "`%s` is the structure itself; name another file for the source", job.to);
    int status = cairn_read_structure(arena, job.from, &job.file);
    if (status != STATUS_OK)
        return status;
    if (!cli_value(arguments, "replace") && holds_work(arena, job.to))
        return console_error(STATUS_FAILED,
                             "`%s` is there already, and is not as an import left it; name another file with `--out`, "
                             "or pass `--replace`",
                             job.to);
    report_unknown_blocks(&job, cli_value(arguments, "skip-unknown") != NULL);
    if (cairn_flush_refusals(job.refusals))
        return STATUS_FAILED;
    Buf source = {.arena = arena};
    const char *problem = write_proven_source(&job, &source);
    if (problem)
        return console_error(STATUS_FAILED, "cannot import `%s`: %s", job.from, problem);
    Staging staging = {.arena = arena, .durable = true};
    output_stage(&staging, job.to, buf_str(&source));
    if (output_commit(&staging) != STATUS_OK)
        return STATUS_FAILED;
    report_losses(&job);
    cairn_flush_refusals(job.refusals);
    Buf line = {.arena = arena};
    buf_printf(&line, "wrote %s\n", job.to);
    console_write(stdout, &line);
    return STATUS_OK;
}

const Command cairn_command_import = {
    .name = "import",
    .operands = "STRUCTURE",
    .summary = "Writes a source that builds the blocks of a .nbt, .schem, .litematic or .mcstructure file.",
    .example = "cairn import tower.litematic",
    .options =
        (const Option[]){
            {"out", 'o', "PATH", "the source to write (default: NAME.raw.crn, beside the structure)", false},
            {"mode", 0, "raw", "the kind of source; there is one", false},
            {"replace", 0, NULL, "write over a source that has been changed since it was imported", false},
            {"skip-unknown", 0, NULL, "make air of the blocks that the target lacks", false},
            {0},
        },
    .run = run,
};
