#include "support/samples.h"

#include <png.h>
#define ZLIB_CONST
#include <zlib.h>

#include "files.h"

enum {
    ROOM = 1 << 16
};

const char *json(const char *text) {
    char *copy = lasting(strlen(text) + 1, 1);
    for (size_t i = 0; text[i]; i++)
        copy[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    return copy;
}

sample gzipped(const char *text) {
    uint8_t *data = lasting(ROOM, 1);
    z_stream stream = {
        .next_in = (const Bytef *)text, .avail_in = (uInt)strlen(text), .next_out = data, .avail_out = ROOM};
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return (sample){data, stream.total_out};
}

static void add_unit(sample *file, unsigned unit, bool is_big_endian) {
    file->data[file->size + is_big_endian] = (uint8_t)unit;
    file->data[file->size + !is_big_endian] = (uint8_t)(unit >> 8);
    file->size += 2;
}

sample in_utf16(const char *text, bool is_big_endian) {
    sample file = {lasting(strlen(text) + 1, 4), 0};
    add_unit(&file, 0xFEFF, is_big_endian);
    for (; *text; text++) {
        if (*text == '$')
            add_unit(&file, 0xD83C, is_big_endian);
        add_unit(&file, *text == '$' ? 0xDFE0 : (unsigned)*text, is_big_endian);
    }
    return file;
}

static void on_write(png_structp png, uint8_t *data, size_t size) {
    sample *file = png_get_io_ptr(png);
    assert_true(file->size + size <= ROOM);
    memcpy(file->data + file->size, data, size);
    file->size += size;
}

sample png_of(png_layout layout, const uint8_t *rows) {
    sample file = {lasting(ROOM, 1), 0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, on_write, NULL);
    png_set_IHDR(png, info, layout.width, layout.height, layout.bit_depth, layout.color_type, layout.interlace, 0, 0);
    png_set_gAMA(png, info, 0.35);
    if (layout.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{10, 10, 10}, {20, 20, 20}, {30, 30, 30}}, 3);
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (uint32_t row = 0; row < layout.height; row++)
            png_write_row(png, rows + row * png_get_rowbytes(png, info));
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

sample example(const char *name) {
    char path[4096];
    file_content file = {0};
    snprintf(path, sizeof path, "%s/examples/%s", PROJECT_FOLDER, name);
    assert_true(read_file(path, &file));
    sample copy = {memcpy(lasting(file.size, 1), file.data, file.size), file.size};
    free(file.data);
    return copy;
}

const char *line_with(const char *properties) {
    char text[512];
    snprintf(text, sizeof text,
             "[{'type':'Feature','properties':{%s},'geometry':{'type':'LineString','coordinates':[[0,0],[100,0]]}}]",
             properties);
    return json(text);
}
