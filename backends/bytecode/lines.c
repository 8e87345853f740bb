/* A story's lines and their translations as records of the image. The code is the same in every language: it only notes
 * which of its instructions show which line, and the runtime puts a translation in their place. */
#include "backends/bytecode/emitter.h"

static void add_piece(Pools *pools, ImagePieceList *list, LinePiece piece) {
    ImagePiece out;
    FILL(ImagePiece, out.kind = piece.kind,
         out.text = piece.kind == PIECE_TEXT ? pool_string(pools, piece.text) : NO_INDEX, out.part = piece.part);
    VEC_PUSH(pools->arena, list, out);
}

/* Gives the number of its parts. */
static uint32_t add_paragraph(Pools *pools, ImagePieceList *list, const Node *say) {
    uint32_t parts = 0;
    FOR_LATER_OPERANDS (line, say) {
        if (line > say->operands + 1)
            add_piece(pools, list, (LinePiece){.kind = PIECE_BREAK});
        if ((*line)->op == IR_STRING)
            add_piece(pools, list, (LinePiece){.text = node_text(*line)});
        FOR_OPERANDS (piece, *line)
            add_piece(pools, list,
                      (*piece)->flags & NODE_PROSE ? (LinePiece){.text = node_text(*piece)}
                                                   : (LinePiece){.kind = PIECE_PART, .part = parts++});
    }
    return parts;
}

static ImageLine convert_line(Pools *pools, const StoryLine *line) {
    ImagePieceList pieces = {0};
    uint32_t parts = 0;
    for (uint32_t i = 0; i < line->statement_count; i++) {
        const Node *node = line->statements[i];
        add_piece(pools, &pieces,
                  node->op == IR_SAY ? (LinePiece){.text = node_text(right_of(node))}
                                     : (LinePiece){.kind = piece_of_op(node_text(node))});
    }
    if (line->kind != STORY_LINE_SPOKEN)
        add_piece(pools, &pieces, (LinePiece){.text = line->text});
    else if (!line->statement_count)
        parts = add_paragraph(pools, &pieces, line->node);
    ImageLine out;
    FILL(ImageLine, out.id = line->id, out.place = pool_place(pools, line->span),
         out.is_spoken = line->kind == STORY_LINE_SPOKEN,
         out.speaker = line->speaker.length ? line->speaker_line : NO_INDEX, out.part_count = parts,
         out.pieces = pieces);
    return out;
}

ImageLineList convert_lines(Pools *pools, const StoryLines *lines) {
    ImageLineList list = {0};
    for (uint32_t i = 0; lines && i < lines->all.count; i++)
        VEC_PUSH(pools->arena, &list, convert_line(pools, &lines->all.items[i]));
    return list;
}

ImageLanguageList convert_languages(Pools *pools, const Story *story) {
    ImageLanguageList list = {0};
    FOR_EACH (const Translation, translation, story->translations) {
        ImageLanguage out;
        FILL(ImageLanguage, out.name = pool_text(pools, translation->language), out.wordings = (ImageWordingList){0});
        for (uint32_t i = 0; i < translation->lines->all.count; i++) {
            ImageWording wording;
            FILL(ImageWording, wording.pieces = (ImagePieceList){0});
            FOR_EACH (const LinePiece, piece, translation->wordings[i])
                add_piece(pools, &wording.pieces, *piece);
            VEC_PUSH(pools->arena, &out.wordings, wording);
        }
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

void note_line_use(Emitter *emitter, const Node *node) {
    uint32_t line = map_get_index(&emitter->pools->line_of_node, key_of_pointer(node));
    if (line == NO_INDEX)
        return;
    const ImageLineUse *last = emitter->line_uses.count ? &VEC_LAST(emitter->line_uses) : NULL;
    ImageLineUse out;
    FILL(ImageLineUse, out.offset = emitter->code.count - 1, out.line = line,
         out.piece = last && last->line == line ? last->piece + 1 : 0);
    VEC_PUSH(emitter->pools->arena, &emitter->line_uses, out);
}

static bool is_part(const Node *line, const Node *piece) {
    return line->op == IR_TEMPLATE && !(piece->flags & NODE_PROSE);
}

static void compile_line(Emitter *emitter, const Node *line, uint32_t into, uint32_t *next_part) {
    Operand result = operand_in(SPACE_REGISTER, into);
    if (line->op != IR_TEMPLATE) {
        compile_value(emitter, line, result);
        return;
    }
    uint32_t first = emitter->next_register;
    FOR_OPERANDS (piece, line) {
        Operand temporary = new_temporary(emitter);
        compile_text_piece(emitter, *piece, temporary);
        if (is_part(line, *piece))
            emit(emitter, OP_MOVE, operand_in(SPACE_REGISTER, (*next_part)++), temporary, 0, 0);
    }
    emit(emitter, OP_CONCAT, result, first, line->count, true);
    emitter->next_register = first;
}

uint32_t compile_said_lines(Emitter *emitter, const Node *say) {
    uint32_t place = emitter->place, first = emitter->next_register, next_part = first + say->count - 1;
    FOR_LATER_OPERANDS (line, say) {
        new_temporary(emitter);
        FOR_OPERANDS (piece, *line)
            if (is_part(*line, *piece))
                new_temporary(emitter);
    }
    for (uint32_t i = 1; i < say->count; i++) {
        const Node *line = say->operands[i];
        emitter->place = line->op == IR_STRING ? place : pool_place(emitter->pools, line->span);
        compile_line(emitter, line, first + i - 1, &next_part);
    }
    emitter->place = place;
    return first;
}
