#include "lint/buildings/truth_tables.h"

enum { WORD_BITS = 64, MOST_MISSING = 4 };

typedef VEC(const char *) Patterns;

/* Sets of earlier rows, a bit for each, so that a row is compared with 64 others at a time. */
typedef struct TableScan {
    Module *module;
    const Assertion *table;
    uint32_t width, words;
    uint64_t *with_input; /* for each column, those with `0` there, then those with `1` */
    uint64_t *with_output[2];
    uint64_t *kept_set;
    uint64_t *overlapping; /* the row in hand */
    Patterns kept;         /* these overlap no other kept row */
    bool coverage_known;   /* every other row lies inside a kept one */
} TableScan;

static uint64_t *rows_with(const TableScan *scan, uint32_t column, bool one) {
    return scan->with_input + ((size_t)column * 2 + one) * scan->words;
}

static void add_row(uint64_t *set, uint32_t row) {
    set[row / WORD_BITS] |= UINT64_C(1) << row % WORD_BITS;
}

static void find_overlapping(TableScan *scan, uint32_t row) {
    const char *pattern = scan->table->rows.items[row].pattern;
    uint32_t last = row / WORD_BITS;
    memset(scan->overlapping, 0xFF, last * sizeof *scan->overlapping);
    scan->overlapping[last] = (UINT64_C(1) << row % WORD_BITS) - 1;
    for (uint32_t column = 0; column < scan->width; column++) {
        if (pattern[column] == '-')
            continue;
        const uint64_t *opposite = rows_with(scan, column, pattern[column] == '0');
        for (uint32_t word = 0; word <= last; word++)
            scan->overlapping[word] &= ~opposite[word];
        add_row(rows_with(scan, column, pattern[column] == '1'), row);
    }
}

/* The first row of a set that overlaps the one in hand, or NULL. */
static const TruthRow *first_overlapping(const TableScan *scan, const uint64_t *set, uint32_t row) {
    for (uint32_t word = 0; word <= row / WORD_BITS; word++) {
        uint64_t both = scan->overlapping[word] & set[word];
        for (uint32_t bit = 0; both; bit++)
            if (both >> bit & 1)
                return &scan->table->rows.items[word * WORD_BITS + bit];
    }
    return NULL;
}

static bool lies_inside(const char *inner, const char *outer, uint32_t width) {
    for (uint32_t column = 0; column < width; column++)
        if (outer[column] != '-' && outer[column] != inner[column])
            return false;
    return true;
}

static void scan_row(TableScan *scan, Arena *scratch, uint32_t index) {
    Diagnostics *diags = scan->module->diags;
    const TruthRow *row = &scan->table->rows.items[index];
    find_overlapping(scan, index);
    const TruthRow *first = first_overlapping(scan, scan->overlapping, index);
    const TruthRow *contrary =
        first && row->output != '-' ? first_overlapping(scan, scan->with_output[row->output == '0'], index) : NULL;
    if (contrary)
        diag_note(diag(diags, E_TRUTH_TABLE_CONFLICT, row->span,
                       "this row gives %c to a combination that an earlier row gives %c", row->output,
                       contrary->output),
                  contrary->span, "the earlier row");
    else if (first)
        diag_note(diag(diags, W_TRUTH_TABLE_DUPLICATE_ROW, row->span,
                       "an earlier row already covers a combination of this one"),
                  first->span, "the earlier row");
    if (row->output != '-')
        add_row(scan->with_output[row->output == '1'], index);

    const TruthRow *keeper = first ? first_overlapping(scan, scan->kept_set, index) : NULL;
    if (keeper) {
        scan->coverage_known &= lies_inside(row->pattern, keeper->pattern, scan->width);
    } else {
        add_row(scan->kept_set, index);
        VEC_PUSH(scratch, &scan->kept, row->pattern);
    }
}

/* Coverage. A kept row that fixes f of the columns still open covers 1/2^f of their combinations. */

typedef struct Share {
    const char *pattern;
    uint32_t fixed;
} Share;

static uint32_t count_fixed(const char *pattern, uint32_t width) {
    uint32_t fixed = 0;
    for (uint32_t column = 0; column < width; column++)
        fixed += pattern[column] != '-';
    return fixed;
}

/* Whether the shares that allow `digit` in a column cover all that follows it. They never overlap, so they do when they
 * add up to 1, which n shares can only if none is below 1/2^(n-1). `tally` has room for `count` numbers. */
static bool covers_branch(const Share *shares, uint32_t count, uint32_t column, char digit, uint32_t *tally) {
    memset(tally, 0, count * sizeof *tally);
    for (const Share *share = shares; share < shares + count; share++) {
        if (share->pattern[column] != digit && share->pattern[column] != '-')
            continue;
        uint32_t fixed = share->fixed - (share->pattern[column] == digit);
        if (fixed >= count)
            return false;
        tally[fixed]++;
    }
    uint32_t carry = 0;
    for (uint32_t fixed = count; fixed-- > 0;)
        carry = carry / 2 + tally[fixed];
    return carry > 0;
}

/* NULL if every combination is covered. */
static const char *lowest_uncovered(Arena *scratch, const Patterns *kept, uint32_t width) {
    uint32_t count = kept->count, *tally = NEW_ARRAY(scratch, uint32_t, count);
    Share *shares = NEW_ARRAY(scratch, Share, count);
    for (uint32_t i = 0; i < count; i++)
        shares[i] = (Share){kept->items[i], count_fixed(kept->items[i], width)};
    char *found = NEW_ARRAY(scratch, char, width + 1);
    for (uint32_t column = 0; column < width; column++) {
        found[column] = covers_branch(shares, count, column, '0', tally) ? '1' : '0';
        uint32_t left = 0;
        for (const Share *share = shares; share < shares + count; share++)
            if (share->pattern[column] == found[column] || share->pattern[column] == '-')
                shares[left++] = (Share){share->pattern, share->fixed - (share->pattern[column] != '-')};
        count = left;
    }
    return count ? NULL : found;
}

/* The sum of 2^dashes, in decimal. It is worked out by doubling, in digits of nine decimals, the least first. */
static Str count_covered(Arena *scratch, const Patterns *kept, uint32_t width) {
    enum { BASE = 1000000000 };
    uint32_t *with_fixed = NEW_ARRAY(scratch, uint32_t, width + 1);
    FOR_EACH (const char *const, pattern, *kept)
        with_fixed[count_fixed(*pattern, width)]++;
    VEC(uint32_t) digits = {0};
    for (uint32_t fixed = 0; fixed <= width; fixed++) {
        uint32_t carry = with_fixed[fixed];
        FOR_EACH (uint32_t, digit, digits) {
            uint32_t sum = *digit * 2 + carry;
            *digit = sum % BASE;
            carry = sum / BASE;
        }
        if (carry)
            VEC_PUSH(scratch, &digits, carry);
    }
    Buf text = {.arena = scratch};
    for (uint32_t i = digits.count; i-- > 0;)
        buf_printf(&text, "%0*u", text.length ? 9 : 1, digits.items[i]);
    return buf_str(&text);
}

static void check_coverage(TableScan *scan, Arena *scratch) {
    Patterns covered = scan->kept;
    uint32_t first_missing = scan->kept.count;
    while (covered.count < first_missing + MOST_MISSING) {
        const char *missing = lowest_uncovered(scratch, &covered, scan->width);
        if (!missing)
            break;
        VEC_PUSH(scratch, &covered, missing);
    }
    if (covered.count == first_missing)
        return;
    Buf list = {.arena = scratch};
    Json *data = diag_data_start(scan->module->diags, "truth_table_partial");
    json_int(json_key(data, "inputs"), scan->width);
    json_raw(json_key(data, "covered"),
             count_covered(scratch, &(Patterns){covered.items, first_missing, 0}, scan->width));
    json_open(json_key(data, "missing"), '[');
    for (uint32_t i = first_missing; i < covered.count; i++) {
        json_text(data, covered.items[i]);
        buf_printf(&list, "%s`%s`", list.length ? ", " : "", covered.items[i]);
    }
    json_close(data, ']');
    Diagnostic *diagnostic =
        diag(scan->module->diags, W_TRUTH_TABLE_PARTIAL, scan->table->line, "this table has no row for %s%s",
             buf_str(&list).data, covered.count - first_missing == MOST_MISSING ? ", and perhaps more" : "");
    diag_note(diagnostic, NO_SPAN, "add rows; one with the output `-` leaves its combinations open on purpose");
    diag_data_finish(data, diagnostic);
}

static bool claims_something(const Assertion *table) {
    FOR_EACH (const TruthRow, row, table->rows)
        if (row->output != '-')
            return true;
    return false;
}

bool lint_truth_table(Module *module, const Assertion *table) {
    uint32_t width = table->inputs.count, rows = table->rows.count, errors = module->diags->errors;
    if (MAX(width, rows) > TRUTH_TABLE_SIDE_LIMIT || (uint64_t)width * rows > TRUTH_TABLE_CELL_LIMIT) {
        diag(module->diags, E_LIMIT, table->line,
             "a truth table has at most %d rows, as many inputs, and %d digits in all", TRUTH_TABLE_SIDE_LIMIT,
             TRUTH_TABLE_CELL_LIMIT);
        return false;
    }
    bool claims = claims_something(table);
    if (!claims)
        diag_note(diag(module->diags, E_TRUTH_TABLE_EMPTY, table->line, "this table claims nothing"), NO_SPAN,
                  "give it a row whose output is `0` or `1`");
    Arena scratch = arena_child(module->arena);
    TableScan scan = {
        .module = module, .table = table, .width = width, .words = rows / WORD_BITS + 1, .coverage_known = true};
    scan.with_input = NEW_ARRAY(&scratch, uint64_t, (size_t)width * 2 * scan.words);
    scan.with_output[0] = NEW_ARRAY(&scratch, uint64_t, scan.words);
    scan.with_output[1] = NEW_ARRAY(&scratch, uint64_t, scan.words);
    scan.kept_set = NEW_ARRAY(&scratch, uint64_t, scan.words);
    scan.overlapping = NEW_ARRAY(&scratch, uint64_t, scan.words);
    for (uint32_t row = 0; row < rows; row++)
        scan_row(&scan, &scratch, row);
    if (claims && scan.coverage_known)
        check_coverage(&scan, &scratch);
    arena_free(&scratch);
    return module->diags->errors == errors;
}
