/* The least that loading a world can cost: libyaml's events, read and thrown away. */
#include <stdbool.h>
#include <stdio.h>
#include <yaml.h>

static bool drain(FILE *file) {
    yaml_parser_t parser;
    yaml_event_t event;
    bool ended = false;
    if (!yaml_parser_initialize(&parser))
        return false;
    yaml_parser_set_input_file(&parser, file);
    while (!ended && yaml_parser_parse(&parser, &event)) {
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return ended;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return 1;
        bool whole = drain(file);
        fclose(file);
        if (!whole)
            return 1;
    }
    return 0;
}
