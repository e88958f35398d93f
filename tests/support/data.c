#include "support/data.h"

#include <glob.h>
#include <unistd.h>

#include "files.h"

bool has_data(void) {
    return chdir(PROJECT_FOLDER "/../shared/data") == 0;
}

void for_data_files(const char *pattern, void (*visit)(sample file)) {
    glob_t found;
    file_content file = {0};
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", found.gl_pathv[i]);
        assert_true(read_file(found.gl_pathv[i], &file));
        visit((sample){(uint8_t *)file.data, file.size, found.gl_pathv[i]});
    }
    free(file.data);
    globfree(&found);
}
