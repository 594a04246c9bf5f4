/* 64-bit FNV-1a over values, so that a hash does not depend on struct layout or byte order. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bits(uint64_t hash, uint32_t bits)
{
    for (int shift = 0; shift < 32; shift += 8)
        hash = (hash ^ (bits >> shift & 0xFF)) * UINT64_C(0x100000001b3);
    return hash;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static inline uint64_t hash_int(uint64_t hash, int value)
{
    return hash_bits(hash, (uint32_t)value);
}

static inline uint64_t hash_float(uint64_t hash, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_bits(hash, value == 0 ? 0 : bits);
}

#endif
