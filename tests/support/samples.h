// Files made in memory, with the formats' own libraries where there are any.
#ifndef TEST_SAMPLES_H
#define TEST_SAMPLES_H

#include "support/fixture.h"

/// Expands to a string and its length.
#define TEXT(text) text, strlen(text)

/// Its bytes last until the test ends.
typedef struct sample {
    uint8_t *data;
    size_t size;
    const char *name; ///< Of a data file.
} sample;

/// JSON with single quotes, which are easier to write in C, turned into double ones.
const char *json(const char *text);

sample gzipped(const char *text);

/// With a byte order mark. `text` is ASCII, except that each '$' stands for a character that takes two units.
sample in_utf16(const char *text, bool is_big_endian);

typedef struct png_layout {
    uint32_t width, height;
    int bit_depth, color_type, interlace;
} png_layout;

/// `rows` are packed as PNG packs them. The file states a gamma, and a palette has three grays: 10, 20, 30.
sample png_of(png_layout layout, const uint8_t *rows);

/// An example of the project's, by its file name.
sample example(const char *name);

/// GeoJSON of a line 100 long with these properties, in the quotes of `json`.
const char *line_with(const char *properties);

#endif
