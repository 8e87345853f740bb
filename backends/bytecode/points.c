/* The resume points of ir/resume.h as records of the image. They are in the order of the code, so the emitter only has
 * to look at the next one. */
#include "backends/bytecode/emitter.h"

/* NULL once all have been placed. */
static const ResumePoint *next_point(const Emitter *emitter) {
    uint32_t next = emitter->placed.count;
    return next < emitter->points.all.count ? &emitter->points.all.items[next] : NULL;
}

static void place_point(Emitter *emitter, uint32_t start, uint32_t site, uint32_t detail) {
    const ResumePoint *it = next_point(emitter);
    ImagePoint out;
    FILL(ImagePoint, out.kind = it->kind, out.fingerprint = it->fingerprint, out.start = start, out.site = site,
         out.detail = detail, out.v1_hash = it->v1_hash, out.v1_temporary_count = it->v1_temporary_count);
    VEC_PUSH(emitter->pools->arena, &emitter->placed, out);
}

static bool has_points_left(const Emitter *emitter, const Block *block) {
    return next_point(emitter) && emitter->placed.count < emitter->points.first_of_block[block->index + 1];
}

void points_start_block(Emitter *emitter, const Block *block) {
    while (has_points_left(emitter, block) && !next_point(emitter)->statement)
        place_point(emitter, emitter->code.count, emitter->code.count, NO_INDEX);
}

void points_skip_block(Emitter *emitter, const Block *block) {
    while (has_points_left(emitter, block))
        place_point(emitter, NO_INDEX, emitter->code.count, NO_INDEX);
}

void points_redirect_block(Emitter *emitter, const Block *skipped, uint32_t offset) {
    if (!emitter->placed.count)
        return;
    const uint32_t *first = &emitter->points.first_of_block[skipped->index];
    for (uint32_t i = first[0]; i < first[1]; i++)
        emitter->placed.items[i].start = offset;
}

void points_start_statement(Emitter *emitter, const Node *statement) {
    emitter->statement = statement;
    emitter->statement_start = emitter->entry = emitter->code.count;
    emitter->holds_operands = false;
    emitter->held = (Map){0};
    for (uint32_t i = emitter->placed.count;
         i < emitter->points.all.count && emitter->points.all.items[i].statement == statement; i++) {
        const ResumePoint *it = &emitter->points.all.items[i];
        bool is_inner_call = it->kind == POINT_CALL && it->site != statement;
        emitter->holds_operands |= is_inner_call || (it->detail && it->detail->pending.count);
    }
}

void points_end_statement(Emitter *emitter) {
    const ResumePoint *it = next_point(emitter);
    if (it && it->statement == emitter->statement)
        place_point(emitter, emitter->statement_start, emitter->code.count, NO_INDEX);
}

void points_note_entry(Emitter *emitter) {
    emitter->entry = emitter->code.count;
}

void points_note_option(Emitter *emitter, const Node *option, uint32_t settled) {
    const ResumePoint *choice = next_point(emitter);
    if (!choice)
        return;
    const OptionIdentity *it = &choice->detail->options.items[emitter->options.count];
    ImageOption out;
    FILL(ImageOption, out.id = it->id, out.label = it->label, out.outcome = it->outcome,
         out.offer = emitter->code.count - 1, out.conditional = option_condition(option) != NULL,
         out.settled = settled);
    VEC_PUSH(emitter->pools->arena, &emitter->options, out);
}

static ImageHashList convert_hashes(Pools *pools, const Fingerprints *hashes) {
    ImageHashList list = {0};
    FOR_EACH (const uint32_t, hash, *hashes) {
        ImageHash out;
        FILL(ImageHash, out.value = *hash);
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

static ImagePendingList convert_pending(Emitter *emitter, const PointDetail *detail) {
    Pools *pools = emitter->pools;
    ImagePendingList list = {0};
    FOR_EACH (const Pending, it, detail->pending) {
        ImagePending out;
        FILL(ImagePending, out.fingerprint = it->fingerprint,
             out.temporary = held_operand(emitter, it->node) >> SPACE_BITS,
             out.variable = it->node->op == IR_LOAD ? variable_operand(it->node->variable) : NO_INDEX,
             out.is_condition = it->is_condition, out.v1_temporary = it->v1.temporary,
             out.v1_key = pool_optional(pools, it->v1.key), out.v1_before = pool_optional(pools, it->v1.before),
             out.v1_after = pool_optional(pools, it->v1.after));
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

static uint32_t add_detail(Emitter *emitter, const PointDetail *it) {
    Pools *pools = emitter->pools;
    ImageDetail out;
    FILL(ImageDetail, out.entry = emitter->entry, out.subject = it->subject,
         out.marks = convert_hashes(pools, &it->marks), out.pending = convert_pending(emitter, it),
         out.options = emitter->options, out.arguments = convert_hashes(pools, &it->arguments));
    emitter->options = (ImageOptionList){0};
    VEC_PUSH(pools->arena, &pools->tables.details, out);
    return pools->tables.details.count - 1;
}

void points_note_site(Emitter *emitter, const Node *node) {
    const ResumePoint *it = next_point(emitter);
    if (it && it->site == node)
        place_point(emitter, emitter->statement_start, emitter->code.count - 1,
                    it->detail ? add_detail(emitter, it->detail) : NO_INDEX);
    if (node == emitter->statement)
        emitter->holds_operands = false;
}

Operand held_operand(const Emitter *emitter, const Node *node) {
    return map_get_index(&emitter->held, key_of_pointer(node));
}

void hold_operands(Emitter *emitter, const Node *node) {
    for (uint32_t i = 0; emitter->holds_operands && i < node->count; i++) {
        const Node *operand = node->operands[i];
        if (!operand || operand->op == IR_TARGET || !resume_holds(node, operand) ||
            held_operand(emitter, operand) != ANYWHERE)
            continue;
        if (operand->op == IR_FIELD || operand->op == IR_TEMPLATE) {
            hold_operands(emitter, operand);
            continue;
        }
        Operand temporary = new_temporary(emitter);
        if (node->op == IR_TEMPLATE)
            compile_text_piece(emitter, operand, temporary);
        else
            compile_value(emitter, operand, temporary);
        map_put_index(emitter->pools->arena, &emitter->held, key_of_pointer(operand), temporary);
    }
}
