/* Rust's standard library imports ProcessPrng from a DLL that Wine 8 lacks. This stands in for that
 * DLL in the checks, and is never shipped. */
#include <stddef.h>
#include <stdint.h>

/* RtlGenRandom, under the name that advapi32.dll exports. */
uint8_t SystemFunction036(void *bytes, uint32_t length);

int ProcessPrng(void *bytes, size_t length) { return SystemFunction036(bytes, (uint32_t)length); }
