// The inside of paths.
#ifndef GW_PATHS_H
#define GW_PATHS_H

#include "base/arena.h"
#include "groundwork/paths.h"

struct gw_paths {
    gw_store store;
    gw_lines lines;
    gw_lattice lattice;
};

/// Lines on their way into paths. They grow in the store's draft.
typedef struct gw_line_list {
    gw_point_array points;
    gw_index_array sizes, tags;
} gw_line_list;

static inline void gw_paths_keep(gw_paths *paths, const gw_line_list *list, gw_lattice lattice) {
    gw_store_keep_draft(&paths->store);
    paths->lines =
        (gw_lines){sizeof(gw_lines), list->sizes.count, list->points.items, list->sizes.items, list->tags.items};
    paths->lattice = lattice;
}

#endif
