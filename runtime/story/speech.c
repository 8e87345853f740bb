#include "runtime/story/story.h"

#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"
#include "support/tables/story/pieces.h"

/* ---- Lines and languages ---- */

const ImageLineUse *story_line_use(const Program *program, const Instruction *instruction) {
    const Routine *routine = program_routine_at(program, instruction);
    const ImageLineUseList *uses = &routine->function->line_uses;
    uint32_t offset = (uint32_t)(instruction - routine->entry), low = 0;
    for (uint32_t high = uses->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (uses->items[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low < uses->count && uses->items[low].offset == offset ? &uses->items[low] : NULL;
}

const ImagePieceList *story_translation(const CodexStory *story, uint32_t line) {
    const ImageLanguage *language = story->language;
    const ImagePieceList *pieces =
        language && line < language->wordings.count ? &language->wordings.items[line].pieces : NULL;
    return pieces && pieces->count ? pieces : NULL;
}

const char *story_line_text(const CodexStory *story, uint32_t line) {
    const Image *image = story->vm.program->image;
    const ImagePieceList *pieces = story_translation(story, line);
    pieces = pieces ? pieces : &image->lines.items[line].pieces;
    return pieces->count ? image_string(image, pieces->items[0].text).data : "";
}

const char *codex_story_language_name(const CodexStory *story, size_t index) {
    const Image *image = story->vm.program->image;
    return index < image->languages.count ? image_string(image, image->languages.items[index].name).data : NULL;
}

const char *codex_story_language(const CodexStory *story) {
    return story->language ? image_string(story->vm.program->image, story->language->name).data : NULL;
}

bool codex_story_set_language(CodexStory *story, const char *name) {
    const Program *program = story->vm.program;
    const ImageLanguage *found = NULL;
    FOR_EACH (const ImageLanguage, language, program->image->languages)
        if (name && str_is(image_string(program->image, language->name), name))
            found = language;
    if (name && !found)
        return false;
    story->language = found;
    bool is_choosing = story->phase == PHASE_ASKING && story->event.kind == CODEX_EVENT_CHOICE;
    for (uint32_t i = 0; is_choosing && i < story->offers.count; i++) {
        const ImageLineUse *use = story_line_use(program, story->offers.items[i]);
        if (use)
            story->options.items[i].label = story_line_text(story, use->line);
    }
    return true;
}

const char *codex_story_text(const CodexStory *story, const char *id) {
    const ImageLineList *lines = &story->vm.program->image->lines;
    for (uint32_t i = 0; i < lines->count; i++)
        if (!lines->items[i].is_spoken && str_is(lines->items[i].id, id))
            return story_line_text(story, i);
    return NULL;
}

/* `showChoice` has an option for each position, and gives each of them its whole array in place of an id. */
const char *speech_option_label(CodexStory *story, uint32_t offer) {
    Vm *vm = &story->vm;
    const Instruction *option = story->offers.items[offer];
    const ImageLineUse *use = story_line_use(vm->program, option);
    if (value_tag(vm->cells[option->b]) != TAG_ARRAY)
        return use ? story_line_text(story, use->line) : image_string(vm->program->image, option->a).data;
    const Container *labels = value_pointer(vm->cells[option->b]);
    Value label = offer < labels->count ? labels->values[offer] : VALUE_NULL;
    if (value_tag(label) == TAG_OBJECT) {
        const Container *object = value_pointer(label);
        uint32_t position = object_find_text(object, STR("text"));
        label = position == NO_INDEX ? VALUE_NULL : object->values[position];
    }
    if (value_tag(label) != TAG_STRING)
        vm_fail(vm, FAULT_TYPE, "showChoice()の選択肢はstringか、textを持つobjectである必要があります");
    return vm_terminated_text(vm, label).data;
}

/* ---- Beginning a line ---- */

/* A value as text, null as nothing. */
static Str text_of_value(Vm *vm, Value value) {
    return string_str(value_pointer(value_tag(value) == TAG_STRING ? value : value_concatenate(vm, &value, 1, true)));
}

static void add_computed(CodexStory *story, WindowLine *entry, Str text) {
    ImagePieceList *pieces = &story->speech.computed;
    if (pieces->count)
        VEC_PUSH(&story->vm.arena, pieces, (ImagePiece){.kind = PIECE_BREAK, .text = NO_INDEX});
    VEC_PUSH(&story->vm.arena, pieces, (ImagePiece){PIECE_PART, NO_INDEX, entry->part_ends.count});
    window_line_add_part(entry, text);
}

static void add_split(CodexStory *story, WindowLine *entry, Value value) {
    if (value_tag(value) != TAG_STRING)
        vm_fail(&story->vm, FAULT_TYPE, "showDialogue()のlinesはstringか、その配列である必要があります");
    Str rest = string_str(value_pointer(value));
    for (bool more = true; more;) {
        size_t length = rest.length;
        Str line = str_cut(&rest, '\n');
        add_computed(story, entry, line);
        more = line.length < length;
    }
}

/* Text that is no line: that of an image of version 1, or the argument of `showDialogue`, which comes in an array. */
static void take_computed(CodexStory *story, const Instruction *say, WindowLine *entry) {
    Vm *vm = &story->vm;
    story->speech.computed.count = 0;
    buf_add(&entry->speaker, text_of_value(vm, vm_read(vm, say->a)));
    for (uint32_t i = 0; i < say->c; i++) {
        Value value = vm_read(vm, say->b + i);
        const Container *wrapper = value_tag(value) == TAG_ARRAY ? value_pointer(value) : NULL;
        if (!wrapper || !wrapper->count) {
            add_computed(story, entry, text_of_value(vm, value));
        } else if (value_tag(wrapper->values[0]) != TAG_ARRAY) {
            add_split(story, entry, wrapper->values[0]);
        } else {
            const Container *lines = value_pointer(wrapper->values[0]);
            for (uint32_t k = 0; k < lines->count; k++)
                add_split(story, entry, lines->values[k]);
        }
    }
}

/* The values of a line's parts are in the registers after those of its text. */
static void take_parts(CodexStory *story, const Instruction *say, WindowLine *entry) {
    Vm *vm = &story->vm;
    uint32_t count = vm->program->image->lines.items[entry->line].part_count, first = say->b + say->c;
    if (count > vm->program->cell_count - first)
        vm_fail(vm, FAULT_RUNTIME, "イメージが壊れています（行の値がレジスタの外にあります）");
    for (uint32_t i = 0; i < count; i++)
        window_line_add_part(entry, text_of_value(vm, vm_read(vm, first + i)));
}

static void begin_line(CodexStory *story, const Instruction *instruction, uint32_t line, bool is_paragraph) {
    Speech *speech = &story->speech;
    bool resumes = !speech->at && line != NO_INDEX && speech->line == line;
    WindowLine *entry = stage_begin_line(story, line, is_paragraph, resumes);
    const ImagePieceList *translation = story_translation(story, line);
    speech->line = line;
    speech->serial++;
    speech->shown = 0;
    speech->is_translated = translation != NULL;
    speech->pieces = translation        ? translation
                     : line == NO_INDEX ? &speech->computed
                                        : &story->vm.program->image->lines.items[line].pieces;
    if (instruction->opcode == OP_SAY)
        (line == NO_INDEX ? take_computed : take_parts)(story, instruction, entry);
}

void speech_take(CodexStory *story, const Instruction *instruction, const ImageLineUse *use) {
    Speech *speech = &story->speech;
    bool is_paragraph = instruction->opcode == OP_SAY && instruction->d;
    if (!use || !use->piece || use->line != speech->line || !speech->at || !story->stage.line_count)
        begin_line(story, instruction, use ? use->line : NO_INDEX, is_paragraph);
    bool is_one_piece = use && !is_paragraph && !speech->is_translated;
    if (is_one_piece)
        speech->shown = MIN(use->piece, speech->pieces->count);
    speech->last = MIN(is_one_piece ? speech->shown + 1 : UINT32_MAX, speech->pieces->count);
    speech->at = instruction;
    speech->owes_wait = speech->clears_window = is_paragraph;
}

/* ---- Its events ---- */

bool speech_next(CodexStory *story) {
    Speech *speech = &story->speech;
    const WindowLine *entry = stage_last_line(&story->stage);
    speech->text.length = 0;
    while (speech->shown < speech->last && speech->pieces->items[speech->shown].kind <= PIECE_PART)
        buf_add(&speech->text, window_line_piece(story, entry, &speech->pieces->items[speech->shown++]));
    if (speech->text.length) {
        trail_show_text(&story->vm.trail);
        story_start_event(story, CODEX_EVENT_PRESENT, piece_ops[PIECE_TEXT]);
        story_add_field(story, "text", (CodexDatum){.type = CODEX_STRING, .text = buf_str(&speech->text).data});
        const char *who = window_line_speaker(story, stage_last_line(&story->stage));
        if (*who)
            story_add_field(story, "who", (CodexDatum){.type = CODEX_STRING, .text = who});
    } else if (speech->shown < speech->last) {
        story_start_event(story, CODEX_EVENT_PRESENT, piece_ops[speech->pieces->items[speech->shown++].kind]);
    } else if (speech->owes_wait) {
        speech->owes_wait = false;
        story_start_event(story, CODEX_EVENT_PRESENT, piece_ops[PIECE_WAIT]);
    } else {
        return false;
    }
    story->event.clears_window = speech->clears_window;
    speech->clears_window = false;
    return true;
}
