#include "support/tables/minecraft/blocks.h"
#include "support/text/utf8.h"
#include "tools/cairn/patch.h"

#include <inttypes.h>

enum { REGIONS_SHOWN = 10 };

static const double LEAST_IOU = 0.985, LEAST_ACCURACY = 0.995, MOST_RESIDUAL = 0.05;

static const char *const kind_words[] = {"missing", "extra", "replaced", "state"};
static const char *const cause_words[] = {"no_member", "built_by", "cleared_by", "short_of", "walkway", "unpaired"};
static const char *const cause_phrases[] = {"no member is near", "built by",
                                            "cleared by",        "just beyond",
                                            "laid by a walkway", "the other side has no body of this name"};

typedef struct Scores {
    double iou, accuracy, residual;
    bool converged;
} Scores;

static double ratio(uint64_t part, uint64_t whole, double otherwise) {
    return whole ? (double)part / (double)whole : otherwise;
}

static Scores scores_of(const DifferenceCounts *counts) {
    Scores scores = {ratio(counts->matched, difference_union(counts), 1),
                     ratio(counts->states_matched, counts->matched, 1),
                     ratio(counts->residual, counts->built_blocks, 0), false};
    scores.converged = scores.iou >= LEAST_IOU && scores.accuracy >= LEAST_ACCURACY && scores.residual <= MOST_RESIDUAL;
    return scores;
}

static Str id_of(const GameBlock *block) {
    return stored_is_unknown(block) ? block->id : block_full_id(block);
}

/* ---- JSON ---- */

/* Those on which the two blocks differ. */
static void write_states(Json *json, const GameTarget *target, const DifferenceRegion *region) {
    Str properties;
    blocks_properties(target, region->stored->id, &properties);
    json_open(json_key(json, "states"), '[');
    for (BlockProperty property; blocks_next_property(&properties, &property);) {
        Str wanted = block_value(target, region->stored, property.name);
        Str got = block_value(target, region->built, property.name);
        if (str_equal(wanted, got))
            continue;
        json_open(json, '{');
        json_str(json_key(json, "key"), property.name);
        json_str(json_key(json, "structure"), wanted);
        json_str(json_key(json, "built"), got);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_region(Json *json, BlockDiff *diff, const DifferenceRegion *region) {
    json_open(json, '{');
    json_text(json_key(json, "kind"), kind_words[region->kind]);
    json_text(json_key(json, "body"), region->body);
    point_json(json_key(json, "from"), region->from);
    point_json(json_key(json, "to"), region->to);
    json_int(json_key(json, "cells"), (int64_t)region->cells);
    json_str(json_key(json, "mat"), id_of(region->stored ? region->stored : region->built));
    if (region->kind == DIFFERENCE_REPLACED)
        json_str(json_key(json, "built"), id_of(region->built));
    if (region->stored && region->kind == DIFFERENCE_STATE)
        write_states(json, diff->file.stamp, region);
    json_open(json_key(json, "cause"), '{');
    json_text(json_key(json, "kind"), cause_words[region->cause]);
    if (region->member) {
        json_open(json_key(json, "member"), '{');
        json_text(json_key(json, "keyword"), region->member->keyword->text);
        if (region->member->symbol)
            json_text(json_key(json, "id"), region->member->symbol->name->text);
        json_text(json_key(json, "address"), patch_address(diff, region->member));
        json_int(json_key(json, "line"), member_line_number(diff->module, region->member));
        json_close(json, '}');
    }
    json_close(json, '}');
    json_close(json, '}');
}

static void write_counts(Json *json, const DifferenceCounts *counts) {
    json_open(json_key(json, "counts"), '{');
    json_int(json_key(json, "structure_blocks"), (int64_t)counts->structure_blocks);
    json_int(json_key(json, "built_blocks"), (int64_t)counts->built_blocks);
    json_int(json_key(json, "both_blocks"), (int64_t)counts->both_blocks);
    json_int(json_key(json, "matched"), (int64_t)counts->matched);
    json_int(json_key(json, "states_matched"), (int64_t)counts->states_matched);
    json_int(json_key(json, "residual"), (int64_t)counts->residual);
    json_close(json, '}');
}

static void write_json(BlockDiff *diff, Scores scores, PathList edits, Buf *out) {
    Json *json = &(Json){.out = out, .indent = 2};
    json_open(json, '{');
    json_bool(json_key(json, "converged"), scores.converged);
    if (!scores.converged)
        json_text(json_key(json, "code"), diag_codes[E_DECOMPILE_DIFF].name);
    json_number(json_key(json, "block_iou"), scores.iou);
    json_number(json_key(json, "state_accuracy"), scores.accuracy);
    json_number(json_key(json, "residual_ratio"), scores.residual);
    json_open(json_key(json, "target"), '{');
    json_text(json_key(json, "edition"), edition_words[diff->file.stamp->edition]);
    json_text(json_key(json, "version"), diff->file.stamp->label);
    json_close(json, '}');
    write_counts(json, &diff->difference.counts);
    json_open(json_key(json, "regions"), '[');
    FOR_EACH (const DifferenceRegion, region, diff->difference.regions)
        write_region(json, diff, region);
    json_close(json, ']');
    json_open(json_key(json, "patch"), '{');
    json_open(json_key(json, "edits"), '[');
    FOR_EACH (const char *const, edit, edits)
        json_text(json, *edit);
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
    buf_putc(out, '\n');
}

/* ---- Text ---- */

static void describe_region(BlockDiff *diff, const DifferenceRegion *region, Buf *out) {
    buf_printf(out,
               "%s: %s, %" PRIu64 " cell%s from %" PRId64 ",%" PRId64 ",%" PRId64 " to %" PRId64 ",%" PRId64 ",%" PRId64
               ": ",
               region->body, kind_words[region->kind], region->cells, plural(region->cells), region->from.x,
               region->from.y, region->from.z, region->to.x, region->to.y, region->to.z);
    if (region->stored && region->kind == DIFFERENCE_STATE)
        buf_printf(out, "%s, not %s", region->stored->text->text, region->built->text->text);
    else
        utf8_add_on_one_line(out, id_of(region->stored ? region->stored : region->built));
    if (region->kind == DIFFERENCE_REPLACED)
        buf_printf(out, ", not %.*s", STR_ARG(id_of(region->built)));
    buf_printf(out, "; %s", cause_phrases[region->cause]);
    if (region->member)
        buf_printf(out, " the `%s` on line %u", region->member->keyword->text,
                   member_line_number(diff->module, region->member));
    buf_putc(out, '\n');
}

static void write_text(BlockDiff *diff, Scores scores, PathList edits, Buf *out) {
    buf_printf(out,
               "built for %s %s\nblocks that match: %.4f (needs %g)\nstates that match: %.4f (needs %g)\n"
               "raw blocks:        %.4f (at most %g)\n",
               edition_titles[diff->file.stamp->edition], diff->file.stamp->label, scores.iou, LEAST_IOU,
               scores.accuracy, LEAST_ACCURACY, scores.residual, MOST_RESIDUAL);
    uint32_t count = diff->difference.regions.count;
    for (uint32_t i = 0; i < MIN(count, (uint32_t)REGIONS_SHOWN); i++)
        describe_region(diff, &diff->difference.regions.items[i], out);
    if (count > REGIONS_SHOWN)
        buf_printf(out, "and %u more; `--format json` lists them all\n", count - REGIONS_SHOWN);
    buf_puts(out, edits.count ? "these edits would bring it nearer:\n" : "");
    FOR_EACH (const char *const, edit, edits)
        buf_printf(out, "  %s\n", *edit);
    if (edits.count && diff->module->buildings->rules == RULES_OLD)
        buf_puts(out, "an `edit` line would change the file to the rules of 2026.11; to keep its rules, change the "
                      "member's own line\n");
}

static int compare(BlockDiff *diff, const Scopes *built, bool as_json) {
    if (!difference_of(diff->arena, &diff->file, diff->stem, built, true, &diff->difference))
        return console_error(STATUS_FAILED, "a site, or the regions of a file together, can have at most %d cells",
                             SCENE_CELL_LIMIT);
    Scores scores = scores_of(&diff->difference.counts);
    Buf out = {.arena = diff->arena};
    (as_json ? write_json : write_text)(diff, scores, patch_edits(diff), &out);
    console_write(stdout, &out);
    console_flush();
    Diagnostics *refusals = cairn_new_refusals(diff->arena, NULL);
    if (!scores.converged && !as_json)
        diag(refusals, E_DECOMPILE_DIFF, NO_SPAN, "the source does not describe the structure closely enough");
    cairn_flush_refusals(refusals);
    return scores.converged ? STATUS_OK : STATUS_FAILED;
}

static int run(Arguments *arguments) {
    const char *structure = arguments->operands.items[0];
    BlockDiff diff = {.arena = arguments->arena, .stem = cairn_structure_stem(structure)};
    int status = cairn_read_structure(diff.arena, structure, &diff.file);
    if (status != STATUS_OK)
        return status;
    diff.options = cairn_options_at(diff.file.stamp);
    diff.options.keep_owners = true;
    building_options_set_language(&diff.options, cli_value(arguments, "language"));
    Arguments of_source = *arguments;
    of_source.operands = (PathList){arguments->operands.items + 1, 1, 1};
    Compilation compilation = cairn_open(&of_source, &cairn_checks_and_voxels, diff.options, &status);
    if (!compilation.module)
        return status;
    diff.module = compilation.module;
    bool as_json = cli_is(arguments, "format", "json");
    status = cairn_report_module(diff.module, as_json);
    if (status == STATUS_OK)
        status = compare(&diff, compilation.voxels, as_json);
    module_free(diff.module);
    return status;
}

const Command cairn_command_diff_blocks = {
    .name = "diff-blocks",
    .operands = "STRUCTURE FILE",
    .summary = "Compares what a source builds with a structure file, and suggests edits.",
    .example = "cairn diff-blocks tower.litematic tower.crn",
    .options = (const Option[]){FORMAT_OPTION, LANGUAGE_OPTION, {0}},
    .run = run,
};
