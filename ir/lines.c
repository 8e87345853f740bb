#include "ir/lines.h"

uint32_t line_end_offset(const StoryLine *line) {
    const Node *last = line->statement_count             ? line->statements[line->statement_count - 1]
                       : line->kind == STORY_LINE_SPOKEN ? line->node->operands[line->node->count - 1]
                                                         : line->node;
    return last && last->span.file == line->span.file ? MAX(line->span.end, last->span.end) : line->span.end;
}

Map lines_by_node(Arena *arena, const StoryLines *lines) {
    Map by_node = {0};
    for (uint32_t i = 0; i < lines->all.count; i++) {
        const StoryLine *line = &lines->all.items[i];
        if (line->node)
            map_put_index(arena, &by_node, key_of_pointer(line->node), i);
        for (uint32_t k = 1; k < line->statement_count; k++)
            map_put_index(arena, &by_node, key_of_pointer(line->statements[k]), i);
    }
    return by_node;
}
