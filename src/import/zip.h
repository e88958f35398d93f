// One file out of a zip archive.
#ifndef GW_ZIP_H
#define GW_ZIP_H

#include "import/source.h"

typedef struct gw_zip_member {
    char name[512]; ///< With its folders.
    uint64_t size;
    uint64_t position, index; ///< In the archive's list.
} gw_zip_member;

/// Chooses the largest of the files whose names rank highest, with a warning if there are several. Rank 0 is never
/// chosen.
gw_status gw_choose_zip_member(gw_context *context, const gw_source *archive, int (*rank_of)(const char *name),
                               gw_zip_member *member);

/// Fills in the member that has its name in any case. False if there is none.
bool gw_find_zip_member(const gw_source *archive, gw_zip_member *member);

/// Replaces an archive with the content of its member, in `arena`.
gw_status gw_unzip(gw_context *context, gw_arena *arena, const gw_zip_member *member, gw_source *source);

#endif
