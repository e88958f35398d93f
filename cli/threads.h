// The tool's parallel-for hook.
#ifndef CLI_THREADS_H
#define CLI_THREADS_H

#include <stdint.h>

void run_on_all_cores(void *user, uint32_t count, void (*task)(void *data, uint32_t index), void *data);

#endif
