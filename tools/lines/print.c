#include "tools/lines/print.h"

#include "passes/translations/table.h"
#include "tools/common/console.h"

void print_line_table(Buf *csv) {
    if (console_is_terminal(stdout)) {
        size_t kept = 0;
        for (size_t i = strlen(CSV_BYTE_ORDER_MARK); i < csv->length; i++)
            if (csv->data[i] != '\r')
                csv->data[kept++] = csv->data[i];
        csv->length = kept;
    }
    console_write(stdout, csv);
}
