// Tells AddressSanitizer which parts of our own blocks may be used. In other builds this is nothing.
#ifndef GW_POISON_H
#define GW_POISON_H

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GW_ADDRESS_SANITIZER
#endif
#endif

#if defined(GW_ADDRESS_SANITIZER) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define GW_POISON(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define GW_UNPOISON(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#define GW_GUARD_SIZE 32
#else
#define GW_POISON(start, size) ((void)0)
#define GW_UNPOISON(start, size) ((void)0)
#define GW_GUARD_SIZE 0
#endif

#endif
