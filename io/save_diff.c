#include "io/save_diff.h"

#include "core/sort.h"

// One field, as each side stores it; either may be NULL.
typedef struct ColumnPair {
    const ArchiveColumn *sides[2];
} ColumnPair;

typedef LIST(ColumnPair) ColumnPairs;

static const ArchiveColumn *find_column(const Archive *archive, Word table, const Word *name)
{
    for (uint32_t i = 0; i < archive->columns.count; i++) {
        const ArchiveColumn *column = &archive->columns.items[i];
        if (word_equal(column->table, table) && (name == NULL || word_equal(column->name, *name))) {
            return column;
        }
    }
    return NULL;
}

static ColumnPairs pair_columns(const Archive *const archives[2], Word table)
{
    ColumnPairs pairs = {0};
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < archives[side]->columns.count; i++) {
            const ArchiveColumn *column = &archives[side]->columns.items[i];
            if (!word_equal(column->table, table)) {
                continue;
            }
            ColumnPair pair = {
                {find_column(archives[0], table, &column->name), find_column(archives[1], table, &column->name)}};
            if (side == 0 || pair.sides[0] == NULL) {
                LIST_PUSH(&pairs, pair);
            }
        }
    }
    return pairs;
}

static int64_t cell(const ArchiveColumn *column, uint32_t row, uint32_t element)
{
    if (column == NULL || row >= column->rows || element >= column->width) {
        return 0;
    }
    return scalar_get(column->scalar,
                      column->bytes + ((size_t)row * column->width + element) * scalar_size(column->scalar));
}

static bool find_in_row(const ColumnPairs *pairs, const uint32_t rows[2], Difference *found)
{
    for (uint32_t i = 0; i < pairs->count; i++) {
        const ArchiveColumn *a = pairs->items[i].sides[0];
        const ArchiveColumn *b = pairs->items[i].sides[1];
        const ArchiveColumn *wider = b == NULL || (a != NULL && a->width >= b->width) ? a : b;
        for (uint32_t element = 0; wider != NULL && element < wider->width; element++) {
            found->value[0] = cell(a, rows[0], element);
            found->value[1] = cell(b, rows[1], element);
            if (found->value[0] != found->value[1]) {
                found->field = wider->name;
                found->element = element;
                found->width = wider->width;
                found->scalar = wider->scalar;
                return true;
            }
        }
    }
    return false;
}

// A table's rows in the order in which they are paired. Each key holds what the row is known by, above its number.
typedef KeyList RowKeys;

static RowKeys row_keys(const Archive *archive, Word table)
{
    const ArchiveColumn *any = find_column(archive, table, NULL);
    const ArchiveColumn *ids = word_is(table, "units") ? archive_find(archive, "units", "id") : NULL;
    RowKeys keys = {0};
    for (uint32_t row = 0; any != NULL && row < any->rows; row++) {
        uint64_t known_by = ids != NULL ? (uint32_t)cell(ids, row, 0) : row;
        LIST_PUSH(&keys, known_by << 32U | row);
    }
    KeyList spare = {0};
    sort_keys(&keys, &spare);
    LIST_FREE(&spare);
    return keys;
}

static Entity row_entity(Word table, uint32_t known_by)
{
    if (word_is(table, "units")) {
        return known_by;
    }
    return word_is(table, "things") ? thing_entity(known_by) : NO_ENTITY;
}

static void compare_table(const Archive *const archives[2], Word table, Differences *differences)
{
    ColumnPairs pairs = pair_columns(archives, table);
    RowKeys keys[2] = {row_keys(archives[0], table), row_keys(archives[1], table)};
    for (uint32_t i = 0; i < max_u32(keys[0].count, keys[1].count); i++) {
        uint64_t a = i < keys[0].count ? keys[0].items[i] : UINT64_MAX;
        uint64_t b = i < keys[1].count ? keys[1].items[i] : UINT64_MAX;
        Difference found = {.table = table, .present = {a >> 32U <= b >> 32U, b >> 32U <= a >> 32U}};
        uint64_t key = found.present[0] ? a : b;
        found.row = (uint32_t)key;
        found.entity = row_entity(table, (uint32_t)(key >> 32U));
        if (!found.present[0] || !found.present[1] ||
            find_in_row(&pairs, (const uint32_t[]){(uint32_t)a, (uint32_t)b}, &found)) {
            LIST_PUSH(differences, found);
            break;
        }
    }
    LIST_FREE(&keys[0]);
    LIST_FREE(&keys[1]);
    LIST_FREE(&pairs);
}

Differences save_diff(const Archive *a, const Archive *b)
{
    const Archive *const archives[2] = {a, b};
    Differences differences = {0};
    compare_table(archives, word_from("units"), &differences);
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < archives[side]->columns.count; i++) {
            const ArchiveColumn *column = &archives[side]->columns.items[i];
            bool opens_table = find_column(archives[side], column->table, NULL) == column;
            if (opens_table && !word_is(column->table, "units") &&
                (side == 0 || find_column(a, column->table, NULL) == NULL)) {
                compare_table(archives, column->table, &differences);
            }
        }
    }
    return differences;
}

uint32_t save_tick(const Archive *archive)
{
    return (uint32_t)cell(archive_find(archive, "world", "tick"), 0, 0);
}
