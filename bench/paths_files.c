#include "bench/paths_files.h"

#include "core/words.h"
#include "io/file.h"
#include "sim/setup.h"

#include <math.h>
#include <string.h>

typedef struct Lines {
    Text text;
    Word rest;
    uint32_t number; // of the line last taken
    Error *error;
} Lines;

#define lines_fail(lines, ...) error_at((lines)->error, (lines)->text.name, (lines)->number, __VA_ARGS__)

static bool lines_open(Lines *lines, const char *path, Error *error)
{
    *lines = (Lines){.error = error};
    const bool opened = file_read_text(path, &lines->text, error);
    lines->rest = (Word){lines->text.chars, lines->text.length};
    return opened;
}

// Skips blank lines, and gives false at the end.
static bool lines_next(Lines *lines, Word *line)
{
    while (lines->rest.length > 0) {
        *line = word_take_until(&lines->rest, '\n');
        lines->number++;
        Word words = *line;
        if (word_take(&words).length > 0) {
            return true;
        }
    }
    lines->number = max_u32(lines->number, 1);
    return false;
}

static bool read_number(Lines *lines, Word word, const char *what, int32_t low, int32_t high, int32_t *number)
{
    int64_t value = 0;
    if (!word_to_integer(word, &value) || value < low || value > high) {
        return lines_fail(lines, "the %s must be a whole number from %d to %d, not '%.*s'", what, low, high,
                          WORD_ARGS(word));
    }
    *number = (int32_t)value;
    return true;
}

static bool read_header_line(Lines *lines, Word key, Word value, GridMap *map)
{
    if (word_is(key, "width")) {
        return read_number(lines, value, "width", 1, MAX_MAP_SIDE, &map->width);
    }
    if (word_is(key, "height")) {
        return read_number(lines, value, "height", 1, MAX_MAP_SIDE, &map->height);
    }
    if (word_is(key, "type")) {
        return word_is(value, "octile") || lines_fail(lines, "the type must be octile, not '%.*s'", WORD_ARGS(value));
    }
    return lines_fail(lines, "not a Moving AI map: expected type, height, width or map, found '%.*s'", WORD_ARGS(key));
}

static bool read_header(Lines *lines, GridMap *map)
{
    Word line;
    while (lines_next(lines, &line)) {
        const Word key = word_take(&line);
        if (word_is(key, "map")) {
            return (map->width > 0 && map->height > 0) || lines_fail(lines, "the height and width must come first");
        }
        if (!read_header_line(lines, key, word_take(&line), map)) {
            return false;
        }
    }
    return lines_fail(lines, "the file ends before the line 'map'");
}

static bool read_row(Lines *lines, Word line, int32_t width, uint8_t *terrain)
{
    const Word row = word_take(&line);
    for (size_t x = 0; x < row.length; x++) {
        if (strchr(".G@OTSW", row.chars[x]) == NULL) {
            return lines_fail(lines, "column %zu is none of the tiles . G @ O T S W", x + 1);
        }
    }
    if (row.length != (size_t)width) {
        return lines_fail(lines, "the row has %zu tiles, but the width is %d", row.length, width);
    }
    for (int32_t x = 0; x < width; x++) {
        terrain[x] = row.chars[x] != '.' && row.chars[x] != 'G';
    }
    return word_take(&line).length == 0 || lines_fail(lines, "there is more after the row's %d tiles", width);
}

static bool read_rows(Lines *lines, GridMap *map)
{
    map->terrain = memory_alloc((size_t)map->width * (size_t)map->height, sizeof *map->terrain);
    Word line;
    for (int32_t y = 0; y < map->height; y++) {
        if (!lines_next(lines, &line)) {
            return lines_fail(lines, "the file ends after %d of the map's %d rows", y, map->height);
        }
        if (!read_row(lines, line, map->width, map->terrain + (size_t)y * (size_t)map->width)) {
            return false;
        }
    }
    return !lines_next(lines, &line) || lines_fail(lines, "there are more rows than the height, %d", map->height);
}

bool grid_map_read(const char *path, GridMap *map, Error *error)
{
    *map = (GridMap){0};
    Lines lines;
    const bool read = lines_open(&lines, path, error) && read_header(&lines, map) && read_rows(&lines, map);
    text_free(&lines.text);
    return read;
}

// A row is a bucket and the map's name, which may hold spaces, and then these.
enum {
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_FROM_X,
    FIELD_FROM_Y,
    FIELD_TO_X,
    FIELD_TO_Y,
    FIELD_LENGTH,
    LAST_FIELDS,
    ROW_FIELDS = LAST_FIELDS + 2
};

static bool read_end(Lines *lines, const Word *fields, const GridMap *map, Tile *tile)
{
    int32_t x = 0;
    int32_t y = 0;
    const bool read = read_number(lines, fields[0], "x of an end", 0, map->width - 1, &x) &&
                      read_number(lines, fields[1], "y of an end", 0, map->height - 1, &y);
    *tile = tile_make(x, y);
    return read;
}

static bool read_query(Lines *lines, Word line, const GridMap *map, GridQuery *query)
{
    Word fields[LAST_FIELDS] = {0};
    uint32_t count = 0;
    for (Word word = word_take(&line); word.length > 0; word = word_take(&line), count++) {
        memmove(fields, fields + 1, sizeof fields - sizeof *fields);
        fields[LAST_FIELDS - 1] = word;
    }
    if (count < ROW_FIELDS) {
        return lines_fail(lines, "the row has %u of its %d fields: bucket, map, size, both ends and length", count,
                          ROW_FIELDS);
    }
    int32_t width = 0;
    int32_t height = 0;
    if (!read_number(lines, fields[FIELD_WIDTH], "width", 1, INT32_MAX, &width) ||
        !read_number(lines, fields[FIELD_HEIGHT], "height", 1, INT32_MAX, &height)) {
        return false;
    }
    if (width != map->width || height != map->height) {
        return lines_fail(lines, "the row is for a map of %d x %d, but this one is %d x %d", width, height, map->width,
                          map->height);
    }
    if (!word_to_milli(fields[FIELD_LENGTH], &query->length)) {
        return lines_fail(lines, "the length must be a number, not '%.*s'", WORD_ARGS(fields[FIELD_LENGTH]));
    }
    query->line = lines->number;
    return read_end(lines, &fields[FIELD_FROM_X], map, &query->from) &&
           read_end(lines, &fields[FIELD_TO_X], map, &query->to);
}

static bool read_queries(Lines *lines, const GridMap *map, GridQueries *queries)
{
    Word line;
    if (!lines_next(lines, &line) || !word_is(word_take(&line), "version")) {
        return lines_fail(lines, "not a Moving AI scenario: it must begin with 'version 1'");
    }
    while (lines_next(lines, &line)) {
        GridQuery query = {0};
        if (!read_query(lines, line, map, &query)) {
            return false;
        }
        LIST_PUSH(queries, query);
    }
    return queries->count > 0 || lines_fail(lines, "the file ends before its first row");
}

bool grid_queries_read(const char *path, const GridMap *map, GridQueries *queries, Error *error)
{
    Lines lines;
    const bool read = lines_open(&lines, path, error) && read_queries(&lines, map, queries);
    text_free(&lines.text);
    return read;
}

double grid_route_length(const GridMap *grid, GridRoute route)
{
    double length = 0;
    for (uint32_t i = 1; i < route.count; i++) {
        Tile at = route.tiles[i - 1];
        const int32_t dx = clamp_i32(route.tiles[i].x - at.x, -1, 1);
        const int32_t dy = clamp_i32(route.tiles[i].y - at.y, -1, 1);
        for (; !tile_equal(at, route.tiles[i]); at = tile_make(at.x + dx, at.y + dy)) {
            if (!grid_map_passable(grid, at.x + dx, at.y + dy) || !grid_map_passable(grid, at.x + dx, at.y) ||
                !grid_map_passable(grid, at.x, at.y + dy)) {
                return -1;
            }
            length += dx != 0 && dy != 0 ? sqrt(2) : 1;
        }
    }
    return length;
}

bool grid_length_matches(const GridQuery *query, double length)
{
    // The files round their lengths to as few as two decimals, and 99/70 is not quite the square root of two.
    const double tolerance = 0.02;
    return fabs(length - (double)max_i32(query->length, 0) / MILLI_ONE) <= tolerance;
}
