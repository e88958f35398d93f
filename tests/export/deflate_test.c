#include <zlib.h>

#include "export/deflate.h"
#include "support/trials.h"

TEST(zlib_reads_back_noise_and_repeats_of_every_length_and_distance) {
    static uint8_t data[100000], unpacked[sizeof data];
    FOR_TRIALS(60) {
        size_t size = (size_t)random_int(0, sizeof data);
        for (size_t at = 0; at < size;) {
            size_t distance = 1 + random_bits() % ((size_t)2 << random_int(0, 15));
            bool is_noise = distance > at || random_int(0, 1);
            for (int32_t length = random_int(1, 300); length > 0 && at < size; length--, at++)
                data[at] = is_noise ? (uint8_t)random_bits() : data[at - distance];
        }
        assert_ok(gw_bytes_begin(the.context, the.bytes));
        assert_ok(gw_deflate(&the.context->work, the.bytes, data, size));
        uLongf unpacked_size = sizeof unpacked;
        assert_int_equal(uncompress(unpacked, &unpacked_size, gw_bytes_data(the.bytes), gw_bytes_size(the.bytes)),
                         Z_OK);
        assert_int_equal(unpacked_size, size);
        assert_memory_equal(unpacked, data, size);
    }
}

RUN_TESTS(CASE(zlib_reads_back_noise_and_repeats_of_every_length_and_distance))
