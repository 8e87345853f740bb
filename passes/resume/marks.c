#include "passes/resume/marks.h"

#include "ir/operands.h"
#include "passes/lines.h"
#include "passes/resume/fingerprint.h"

/* Every save holds every landmark's marks, so a long list of options gives marks for its first few only. */
enum { MOST_MARKED_OPTIONS = 8 };

typedef struct Marker {
    Arena *arena;
    PointDetail *detail;
    uint64_t whole;
} Marker;

static void add_mark(Marker *marker, MarkKind kind, uint64_t hash) {
    uint32_t mark = ((uint32_t)hash & ~(uint32_t)MARK_KIND_MASK) | kind;
    FOR_EACH (const uint32_t, earlier, marker->detail->marks)
        if (*earlier == mark)
            return;
    if (hash) {
        VEC_PUSH(marker->arena, &marker->detail->marks, mark);
        marker->whole += hash_mix(0, mark); /* a sum, since the order of options does not count */
    }
}

/* What an answer leads to first. Either is 0 if there is none. */
typedef struct Outcome {
    uint64_t text, deed;
} Outcome;

/* A block with a label is a scene of its own, whose contents say nothing about those that lead to it. */
static Outcome outcome_of(const Block *block) {
    Outcome outcome = {0};
    for (uint32_t i = 0; !block->label && i < block->statements.count && !(outcome.text && outcome.deed); i++) {
        const Node *statement = block->statements.items[i];
        uint64_t *first = statement->op == IR_SAY ? &outcome.text : &outcome.deed;
        if (!*first && statement->op != IR_PRESENT)
            *first = hash_of_node(statement);
    }
    if (!block->label && !outcome.deed && block->exit->op == IR_JUMP)
        outcome.deed = hash_of_node(block->exit);
    return outcome;
}

static void mark_outcome(Marker *marker, Outcome outcome) {
    add_mark(marker, MARK_OUTCOME, outcome.text);
    add_mark(marker, MARK_OUTCOME, outcome.deed);
}

/* A label counts by the id that is derived from it, so that an option is still known after it has been pinned to that
 * id and then reworded. */
static void describe_option(Marker *marker, const StoryLines *lines, const Node *option) {
    uint32_t index = map_get_index(&lines->of_option, key_of_pointer(option));
    const StoryLine *line = index == NO_INDEX ? NULL : &lines->all.items[index];
    uint64_t id = line && line->id_is_stable ? str_hash(line->id) : 0;
    uint64_t label = str_hash(line_derived_id(marker->arena, STR(""), node_text(option)));
    Outcome outcome = outcome_of(option_block(option));
    uint64_t rest = outcome.text + outcome.deed + hash_of_node(option_condition(option));
    marker->detail->subject += fingerprint_of(label);
    VEC_PUSH(marker->arena, &marker->detail->options,
             (OptionIdentity){id ? fingerprint_of(id) : 0, fingerprint_of(label), (uint32_t)rest});
    if (marker->detail->options.count > MOST_MARKED_OPTIONS)
        return;
    add_mark(marker, MARK_OPTION, label);
    add_mark(marker, MARK_OPTION, id);
    add_mark(marker, MARK_ID, id == label ? 0 : id);
    mark_outcome(marker, outcome);
}

static void describe_choice(Marker *marker, const StoryLines *lines, const Node *choice) {
    FOR_LATER_OPERANDS (option, choice)
        describe_option(marker, lines, *option);
    if (node_text(choice).length) {
        marker->detail->subject = fingerprint_of(str_hash(node_text(choice)));
        add_mark(marker, MARK_ID, str_hash(node_text(choice)));
    }
}

static void describe_call(Marker *marker, const Approach *approach, const ResumePoint *point) {
    const Node *site = point->site;
    uint64_t subject = site->op == IR_CALL ? str_hash(str_from(site->function->name)) : hash_of_node(site->operands[0]);
    marker->detail->subject = fingerprint_of(subject);
    if (site->op != IR_GOSUB && site->count)
        add_mark(marker, MARK_ARGUMENTS, hash_of_node(site));
    add_mark(marker, MARK_OPTION, subject);
    if (site != point->statement)
        add_mark(marker, MARK_STATEMENT, hash_mix(approach->statement, approach->calls));
    if (point->statement->op == IR_BRANCH)
        mark_outcome(marker, outcome_of(branch_then(point->statement)));
    for (uint32_t i = 0; site->op == IR_CALL && i < site->count; i++)
        VEC_PUSH(marker->arena, &marker->detail->arguments,
                 site->function->locals.items[i]->is_assigned ? 0 : (uint32_t)hash_of_literal(site->operands[i]));
}

void marks_describe(Arena *arena, const StoryLines *lines, const Approach *approach, const ResumePoint *point) {
    Marker marker = {.arena = arena, .detail = point->detail};
    if (point->kind == POINT_CHOICE)
        describe_choice(&marker, lines, point->site);
    else
        describe_call(&marker, approach, point);
    add_mark(&marker, MARK_PROMPT, approach->prompt);
    add_mark(&marker, MARK_LABEL, approach->label);
    add_mark(&marker, MARK_LABEL, approach->before_prompt);
    add_mark(&marker, MARK_WHOLE, marker.whole | 1);
}
