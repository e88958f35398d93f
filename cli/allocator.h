// For gw_context_options.
#ifndef CLI_ALLOCATOR_H
#define CLI_ALLOCATOR_H

#include <stddef.h>

void *allocate_memory(void *user, size_t size);
void release_memory(void *user, void *block, size_t size);

#endif
