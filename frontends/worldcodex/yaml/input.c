#include "frontends/worldcodex/yaml/input.h"

#include "support/text/swar.h"
#include "support/text/utf8.h"

void yaml_shift(YamlCopy *copy, size_t in_source) {
    VEC_PUSH(copy->text.arena, &copy->shifts, (YamlShift){(uint32_t)copy->text.length, (uint32_t)in_source});
}

YamlInput yaml_input(Str source, YamlCopy *copy) {
    static const YamlCopy no_copy;
    YamlInput input = {.text = copy ? buf_str(&copy->text) : source, .copy = copy ? copy : &no_copy};
    /* libyaml passes over a second byte order mark without counting it. */
    input.run.offset = str_starts_with(input.text, "\xEF\xBB\xBF") ? 3 : 0;
    return input;
}

/* How many shifts lie at an offset or before it, by binary search. */
static uint32_t shifts_up_to(const YamlInput *input, size_t offset) {
    uint32_t low = 0, high = input->copy->shifts.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (input->copy->shifts.items[middle].in_copy <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t shifted(const YamlInput *input, size_t offset, uint32_t shifts) {
    YamlShift last = shifts ? input->copy->shifts.items[shifts - 1] : (YamlShift){0};
    return (uint32_t)offset - last.in_copy + last.in_source;
}

uint32_t yaml_offset_of_byte(const YamlInput *input, size_t offset) {
    return shifted(input, offset, shifts_up_to(input, offset));
}

static size_t ascii_length(Str text) {
    size_t length = 0;
    while (length + WORD_SIZE <= text.length && !(word_at(text.data + length) & EVERY_BYTE(0x80)))
        length += WORD_SIZE;
    while (length < text.length && (unsigned char)text.data[length] < 0x80)
        length++;
    return length;
}

/* Walks from the last run to a character. Marks hardly ever go back, so that passes over the text about once in all. */
static NOINLINE void start_run(YamlInput *input, size_t index) {
    Str text = input->text;
    size_t skipped = index > input->run.index ? MIN(index - input->run.index, input->run.length) : 0;
    size_t at = input->run.index + skipped, offset = input->run.offset + skipped;
    for (; at > index; at--)
        while (utf8_is_continuation(text.data[--offset]))
            continue;
    for (; offset < text.length && (at < index || utf8_is_continuation(text.data[offset])); offset++)
        at += !utf8_is_continuation(text.data[offset]);
    uint32_t shifts = shifts_up_to(input, offset);
    size_t end = shifts < input->copy->shifts.count ? input->copy->shifts.items[shifts].in_copy : text.length;
    input->run.index = at;
    input->run.length = ascii_length(str_slice(text, offset, end));
    input->run.offset = offset;
    input->run.in_source = shifted(input, offset, shifts);
}

uint32_t yaml_offset_of_mark(YamlInput *input, size_t index) {
    if (index - input->run.index < input->run.length)
        return input->run.in_source + (uint32_t)(index - input->run.index);
    start_run(input, index);
    return input->run.in_source;
}
