// The container of binary glTF 2.0, and the way from its JSON to its numbers. An accessor lies within the file.
#ifndef GW_IMPORT_GLB_H
#define GW_IMPORT_GLB_H

#include "import/json.h"

typedef struct gw_glb {
    gw_context *context;
    json_t *root;
    const uint8_t *binary;
    size_t binary_size;
} gw_glb;

/// An object in one of the lists at the top. Its path points into it, so it is never copied.
typedef struct gw_glb_item {
    const json_t *value;
    uint32_t index;
    gw_json_path list, path;
} gw_glb_item;

typedef struct gw_accessor {
    const uint8_t *data;
    uint32_t count, stride;
    uint32_t size; ///< Bytes of a component.
    bool is_float, is_signed, is_normalized;
} gw_accessor;

/// The caller releases `root`, unless this fails.
gw_status gw_open_glb(gw_context *context, const gw_source *source, gw_glb *glb);

/// Finds the item of `list` that `reference`, which stands at `from`, is the index of.
gw_status gw_glb_follow(const gw_glb *glb, const gw_json_path *from, const json_t *reference, const char *list,
                        gw_glb_item *item);

/// Takes an object's member that is a whole number below `count`. An absent one leaves `value` as it is.
gw_status gw_glb_number(const gw_glb *glb, const gw_json_path *at, const json_t *object, const char *name, size_t count,
                        uint32_t *value);

/// `width` is 3 for positions, or 1 for indices.
gw_status gw_glb_accessor(const gw_glb *glb, const gw_json_path *from, const json_t *reference, uint32_t width,
                          gw_accessor *accessor);

double gw_accessor_value(const gw_accessor *accessor, uint32_t index, uint32_t component);

#endif
