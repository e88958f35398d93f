// Zip archives in memory, through minizip.
#include "import/zip.h"

#include <unzip.h>

#include "import/cursor.h"

enum {
    ENCRYPTED = 1, ///< A bit of a member's flags.
    STORED = 0,    ///< A method.
    IN_ANY_CASE = 2,
    BYTES_PER_POLL = 1 << 22,
};

static void *on_open(void *cursor, const void *name, int mode) {
    (void)name;
    (void)mode;
    return cursor;
}

static uLong on_read(void *user, void *cursor, void *data, uLong size) {
    (void)user;
    return (uLong)gw_cursor_read(cursor, data, size);
}

static ZPOS64_T on_tell(void *user, void *cursor) {
    (void)user;
    return gw_cursor_seek(cursor, 0, SEEK_CUR);
}

static long on_seek(void *user, void *cursor, ZPOS64_T offset, int origin) {
    (void)user;
    gw_cursor_seek(cursor, offset,
                   origin == ZLIB_FILEFUNC_SEEK_CUR   ? SEEK_CUR
                   : origin == ZLIB_FILEFUNC_SEEK_END ? SEEK_END
                                                      : SEEK_SET);
    return 0;
}

/// Closing cannot fail, and there is never an error to ask for.
static int on_other(void *user, void *cursor) {
    (void)user;
    (void)cursor;
    return 0;
}

static unzFile open_archive(gw_cursor *cursor) {
    zlib_filefunc64_def functions = {on_open, on_read, NULL, on_tell, on_seek, on_other, on_other, cursor};
    return unzOpen2_64("", &functions);
}

static gw_status refuse_directory(gw_context *context) {
    return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE,
                   "the zip archive is damaged or cut short: the list of files at its end cannot be read");
}

/// Of the current member.
static bool describe(unzFile zip, gw_zip_member *member) {
    unz_file_info64 info;
    unz64_file_pos position;
    *member = (gw_zip_member){0};
    if (unzGetCurrentFileInfo64(zip, &info, member->name, sizeof member->name - 1, NULL, 0, NULL, 0) != UNZ_OK ||
        unzGetFilePos64(zip, &position) != UNZ_OK)
        return false;
    member->size = info.uncompressed_size;
    member->position = position.pos_in_zip_directory;
    member->index = position.num_of_file;
    return true;
}

static gw_status choose(gw_context *context, unzFile zip, int (*rank_of)(const char *name), gw_zip_member *chosen) {
    int best = 0, peers = 0, result;
    for (result = unzGoToFirstFile(zip); result == UNZ_OK; result = unzGoToNextFile(zip)) {
        gw_zip_member member;
        GW_TRY(gw_poll(context));
        if (!describe(zip, &member))
            return refuse_directory(context);
        int rank = member.size > 0 ? rank_of(member.name) : 0;
        if (rank == 0 || rank < best)
            continue;
        peers = rank > best ? 1 : peers + 1;
        best = rank;
        if (peers == 1 || member.size > chosen->size)
            *chosen = member;
    }
    if (result != UNZ_END_OF_LIST_OF_FILE)
        return refuse_directory(context);
    if (peers == 0)
        return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "the zip archive holds no file that can be read");
    if (peers == 1)
        return GW_OK;
    return gw_warn(context, GW_CODE_SKIPPED, GW_NOWHERE,
                   "of %d such files in the zip archive, only the largest is read: %s", peers, chosen->name);
}

gw_status gw_choose_zip_member(gw_context *context, const gw_source *archive, int (*rank_of)(const char *name),
                               gw_zip_member *member) {
    gw_cursor cursor = {*archive};
    unzFile zip = open_archive(&cursor);
    if (!zip)
        return refuse_directory(context);
    gw_status status = choose(context, zip, rank_of, member);
    unzClose(zip);
    return status;
}

bool gw_find_zip_member(const gw_source *archive, gw_zip_member *member) {
    gw_cursor cursor = {*archive};
    unzFile zip = open_archive(&cursor);
    if (!zip)
        return false;
    bool is_found = unzLocateFile(zip, member->name, IN_ANY_CASE) == UNZ_OK && describe(zip, member);
    unzClose(zip);
    return is_found;
}

static gw_status refuse_member(gw_context *context, const gw_zip_member *member, const char *cause) {
    return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "%.120s in the zip archive %s", member->name, cause);
}

static gw_status extract(gw_context *context, unzFile zip, gw_arena *arena, const gw_zip_member *member,
                         gw_source *source) {
    unz_file_info64 info;
    if (unzGoToFilePos64(zip, &(unz64_file_pos){member->position, member->index}) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return refuse_directory(context);
    if (info.flag & ENCRYPTED)
        return refuse_member(context, member, "needs a password; unpack it first");
    if (info.compression_method != STORED && info.compression_method != Z_DEFLATED)
        return refuse_member(context, member, "is packed with another method than deflate; unpack it first");
    if (info.compressed_size > source->size || member->size / GW_BEST_DEFLATE > info.compressed_size)
        return refuse_member(context, member, "is too short for the size that it states");
    GW_TRY(gw_check_file_size(context, member->size));
    if (unzOpenCurrentFile(zip) != UNZ_OK)
        return refuse_member(context, member, "has a damaged header");
    char *content;
    GW_NEW(arena, content, (size_t)member->size);
    for (size_t done = 0; done < member->size;) {
        GW_TRY(gw_poll(context));
        int count = unzReadCurrentFile(zip, content + done, (unsigned)GW_MIN(member->size - done, BYTES_PER_POLL));
        if (count <= 0)
            return count == Z_MEM_ERROR ? GW_OUT_OF_MEMORY : refuse_member(context, member, "is damaged");
        done += (size_t)count;
    }
    if (unzCloseCurrentFile(zip) != UNZ_OK)
        return refuse_member(context, member, "is damaged: its checksum is wrong");
    *source = (gw_source){.text = content, .size = (size_t)member->size};
    return GW_OK;
}

gw_status gw_unzip(gw_context *context, gw_arena *arena, const gw_zip_member *member, gw_source *source) {
    gw_cursor cursor = {*source};
    unzFile zip = open_archive(&cursor);
    if (!zip)
        return refuse_directory(context);
    gw_status status = extract(context, zip, arena, member, source);
    unzClose(zip);
    return status;
}
