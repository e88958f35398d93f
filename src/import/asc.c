// ESRI ASCII grids: keys with their values, and then the heights from the north-west. Line breaks mean nothing.
#include "import/raster.h"

#include "base/number.h"

typedef enum key {
    COLUMNS,
    ROWS,
    X_CORNER,
    Y_CORNER,
    X_CENTER,
    Y_CENTER,
    CELL,
    CELL_X,
    CELL_Y,
    NO_DATA,
    KEY_COUNT,
} key;

static const struct {
    const char *name;
    key key;
} KEYS[] = {
    {"ncols", COLUMNS},      {"nrows", ROWS},         {"xllcorner", X_CORNER}, {"yllcorner", Y_CORNER},
    {"xllcenter", X_CENTER}, {"yllcenter", Y_CENTER}, {"xllcentre", X_CENTER}, {"yllcentre", Y_CENTER},
    {"cellsize", CELL},      {"dx", CELL_X},          {"dy", CELL_Y},          {"xcellsize", CELL_X},
    {"ycellsize", CELL_Y},   {"xdim", CELL_X},        {"ydim", CELL_Y},        {"nodata_value", NO_DATA},
    {"nodata", NO_DATA},
};

/// How programs print what is not a number, after its sign.
static const char *const BLANKS[] = {"nan",      "nan(ind)", "1.#qnan", "1.#ind", "inf",
                                     "infinity", "1.#inf",   "null",    "na",     "*"};

typedef struct word {
    const char *text;
    size_t length; ///< 0 at the end of the file.
    gw_place place;
} word;

typedef struct reader {
    const char *at, *end, *line_start;
    uint32_t line;
    bool commas_part; ///< Otherwise they are decimal points.
} reader;

typedef struct header {
    word words[KEY_COUNT]; ///< Each key's value; empty if the key is not there.
    double values[KEY_COUNT];
} header;

static reader start_reader(const gw_source *source) {
    return (reader){source->text, source->text + source->size, source->text, 1};
}

static bool is_gap(const reader *reader) {
    char c = *reader->at;
    return (uint8_t)c <= ' ' || c == ';' || (c == ',' && reader->commas_part);
}

static word next_word(reader *reader) {
    for (bool in_comment = false; reader->at < reader->end && (in_comment || is_gap(reader) || *reader->at == '#');) {
        char c = *reader->at++;
        in_comment |= c == '#';
        if (c == '\n' || (c == '\r' && (reader->at == reader->end || *reader->at != '\n'))) {
            in_comment = false;
            reader->line++;
            reader->line_start = reader->at;
        }
    }
    const char *start = reader->at;
    while (reader->at < reader->end && !is_gap(reader))
        reader->at++;
    return (word){start,
                  (size_t)(reader->at - start),
                  {.line = reader->line, .column = (uint32_t)(start - reader->line_start) + 1}};
}

static int quoted_length(word word) {
    return (int)GW_MIN(word.length, 40);
}

static key key_of(word word) {
    for (size_t i = 0; i < GW_COUNT_OF(KEYS); i++) {
        if (gw_spells(word.text, word.length, KEYS[i].name))
            return KEYS[i].key;
    }
    return KEY_COUNT;
}

static bool parse_word(word word, double *value) {
    const char *end = word.text + word.length;
    if (gw_parse_number(word.text, end, true, value) == end)
        return true;
    size_t sign = word.length > 0 && (*word.text == '-' || *word.text == '+');
    *value = (double)NAN;
    for (size_t i = 0; i < GW_COUNT_OF(BLANKS); i++) {
        if (gw_spells(word.text + sign, word.length - sign, BLANKS[i]))
            return true;
    }
    return false;
}

bool gw_is_asc(const gw_source *source) {
    reader reader = start_reader(source);
    return key_of(next_word(&reader)) != KEY_COUNT;
}

/// Leaves the reader before the first word that is no key.
static gw_status read_header(gw_context *context, reader *text, header *header) {
    for (reader ahead = *text;; *text = ahead) {
        word name = next_word(&ahead);
        key key = key_of(name);
        double number;
        if (key == KEY_COUNT && name.length > 0 && gw_lower_case(*name.text) >= 'a' && !parse_word(name, &number))
            return GW_FAIL(context, GW_CODE_SYNTAX, name.place, "\"%.*s\" is no key of an ESRI ASCII grid",
                           quoted_length(name), name.text);
        if (key == KEY_COUNT)
            return GW_OK;
        if (header->words[key].length > 0)
            return GW_FAIL(context, GW_CODE_SYNTAX, name.place, "%.*s is given twice", quoted_length(name), name.text);
        word value = header->words[key] = next_word(&ahead);
        if (value.place.line != name.place.line || !parse_word(value, &number) || (key != NO_DATA && !isfinite(number)))
            return GW_FAIL(context, GW_CODE_SYNTAX, name.place, "%.*s needs a number, but has \"%.*s\"",
                           quoted_length(name), name.text,
                           value.place.line == name.place.line ? quoted_length(value) : 0, value.text);
        bool is_count = key == COLUMNS || key == ROWS, is_cell = key == CELL || key == CELL_X || key == CELL_Y;
        if (((is_count || is_cell) && number <= 0) || (is_count && number != floor(number)))
            return GW_FAIL(context, GW_CODE_VALUE, value.place, "%.*s is %.*s, but must be a %snumber above 0",
                           quoted_length(name), name.text, quoted_length(value), value.text, is_count ? "whole " : "");
        header->values[key] = number;
    }
}

static double value_or(const header *header, key key, double other) {
    return header->words[key].length > 0 ? header->values[key] : other;
}

static gw_status take_header(gw_raster *raster, const header *header, gw_place end) {
    const double *values = header->values;
    gw_point cell = {value_or(header, CELL_X, values[CELL]), value_or(header, CELL_Y, values[CELL])};
    const char *missing = values[COLUMNS] == 0         ? "ncols"
                          : values[ROWS] == 0          ? "nrows"
                          : cell.x == 0 || cell.y == 0 ? "cellsize, or dx and dy"
                                                       : NULL;
    if (missing)
        return GW_FAIL(raster->context, GW_CODE_SYNTAX, end, "the header lacks %s", missing);
    GW_TRY(gw_size_raster(raster, values[COLUMNS], values[ROWS]));
    gw_heightmap_info *info = &raster->info;
    info->georeference = GW_GEOREFERENCE_PROJECTED;
    info->unit = 1;
    info->origin.x = value_or(header, X_CENTER, values[X_CORNER] + cell.x / 2);
    info->origin.y = value_or(header, Y_CENTER, values[Y_CORNER] + cell.y / 2) + (values[ROWS] - 1) * cell.y;
    info->column_step.x = cell.x;
    info->row_step.y = -cell.y;
    raster->is_system_unstated = true;
    raster->no_data = value_or(header, NO_DATA, (double)NAN);
    return GW_OK;
}

static size_t count_words(reader reader) {
    size_t count = 0;
    while (next_word(&reader).length > 0)
        count++;
    return count;
}

/// Commas part the values if that gives as many as the header says.
static bool has_parting_commas(reader reader, size_t count) {
    reader.commas_part = true;
    return memchr(reader.at, ',', (size_t)(reader.end - reader.at)) && count_words(reader) == count;
}

static gw_status refuse_count(const gw_raster *raster, gw_place place, size_t count) {
    return GW_FAIL(raster->context, GW_CODE_SYNTAX, place,
                   "the file has %zu heights, but its %u columns and %u rows take %zu", count, raster->map.columns,
                   raster->map.rows, gw_sample_count(raster));
}

static gw_status read_heights(gw_raster *raster, reader *reader) {
    size_t count = gw_sample_count(raster);
    gw_place last = {.line = reader->line};
    if ((size_t)(reader->end - reader->at) / 2 < count) // Each takes a gap and a digit.
        return refuse_count(raster, last, count_words(*reader));
    GW_TRY(gw_start_samples(raster, &(gw_pixel_format){GW_FLOATING, 32, .colors = 1}));
    reader->commas_part = has_parting_commas(*reader, count);
    for (size_t i = 0; i < count; i++) {
        word word = next_word(reader);
        double height;
        if (word.length == 0)
            return refuse_count(raster, last, i);
        if (!parse_word(word, &height))
            return GW_FAIL(raster->context, GW_CODE_SYNTAX, word.place, "\"%.*s\" is not a height", quoted_length(word),
                           word.text);
        if (i % raster->map.columns == 0)
            GW_TRY(gw_poll(raster->context));
        ((float *)raster->samples)[i] = (float)height;
        last = word.place;
    }
    word extra = next_word(reader);
    return extra.length == 0 ? GW_OK : refuse_count(raster, extra.place, count + 1 + count_words(*reader));
}

gw_status gw_read_asc(gw_raster *raster, const gw_source *source) {
    reader reader = start_reader(source);
    header header = {0};
    GW_TRY(read_header(raster->context, &reader, &header));
    GW_TRY(take_header(raster, &header, (gw_place){.line = reader.line}));
    return read_heights(raster, &reader);
}
