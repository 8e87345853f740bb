#include "backends/minecraft/bill.h"
#include "support/notations/csv.h"
#include "tools/cairn/show.h"

#include <inttypes.h>

static uint64_t total_of(const Bill *bill) {
    uint64_t total = 0;
    FOR_EACH (const BillLine, line, *bill)
        total += line->count;
    return total;
}

static void write_text(const Bill *bill, Buf *out) {
    int width = (int)strlen("block");
    FOR_EACH (const BillLine, line, *bill)
        width = MAX(width, (int)line->id.length);
    buf_printf(out, "%-*s %9s  stacks\n", width, "block", "count");
    FOR_EACH (const BillLine, line, *bill)
        buf_printf(out, "%-*.*s %9" PRIu64 "  %" PRIu64 " x %u + %" PRIu64 "\n", width, STR_ARG(line->id), line->count,
                   line->count / line->stack_size, line->stack_size, line->count % line->stack_size);
    buf_printf(out, "%-*s %9" PRIu64 "\n", width, "total", total_of(bill));
}

static void write_csv(const Bill *bill, Buf *out) {
    buf_puts(out, "block,count,stack_size,stacks,remainder\n");
    FOR_EACH (const BillLine, line, *bill) {
        csv_add_text(out, line->id);
        buf_printf(out, ",%" PRIu64 ",%u,%" PRIu64 ",%" PRIu64 "\n", line->count, line->stack_size,
                   line->count / line->stack_size, line->count % line->stack_size);
    }
}

static void write_json(const Bill *bill, Buf *out) {
    Json *json = &(Json){.out = out, .indent = 2};
    json_open(json, '{');
    json_open(json_key(json, "materials"), '[');
    FOR_EACH (const BillLine, line, *bill) {
        json_open(json, '{');
        json_str(json_key(json, "block"), line->id);
        json_int(json_key(json, "count"), (int64_t)line->count);
        json_int(json_key(json, "stack_size"), line->stack_size);
        json_int(json_key(json, "stacks"), (int64_t)(line->count / line->stack_size));
        json_int(json_key(json, "remainder"), (int64_t)(line->count % line->stack_size));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_int(json_key(json, "total"), (int64_t)total_of(bill));
    json_close(json, '}');
    buf_putc(out, '\n');
}

static int show(const CairnBuild *build, const Scenes *scenes) {
    const Arguments *arguments = build->arguments;
    Bill bill = bill_of(arguments->arena, scenes);
    Buf out = {.arena = arguments->arena};
    if (cli_value(arguments, "bom") && cli_is(arguments, "format", "csv"))
        buf_puts(&out, CSV_BYTE_ORDER_MARK);
    if (cli_is(arguments, "format", "json"))
        write_json(&bill, &out);
    else if (cli_is(arguments, "format", "csv"))
        write_csv(&bill, &out);
    else
        write_text(&bill, &out);
    console_write(stdout, &out);
    return STATUS_OK;
}

static int run(Arguments *arguments) {
    return cairn_show(arguments, show);
}

const Command cairn_command_materials = {
    .name = "materials",
    .operands = "FILE",
    .summary = "Lists the blocks needed, in counts and stacks.",
    .example = "cairn materials hamlet.crn --format csv",
    .options =
        (const Option[]){
            {"only", 0, "NAME", "count one struct, site or place (default: the whole file)", false},
            {"format", 0, "text|csv|json", "how to print the list (default: text)", false},
            BOM_OPTION,
            EDITION_OPTION,
            TARGET_OPTION,
            LANGUAGE_OPTION,
            {0},
        },
    .run = run,
};
