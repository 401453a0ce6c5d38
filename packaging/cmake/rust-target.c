/* Spells Rust's name for the compiler's target. rust-target.cmake reads it from the object. */
#include <stdint.h> /* for __GLIBC__ */

#if defined(__x86_64__) || defined(_M_X64)
#define CPU "x86_64"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define CPU "aarch64"
#elif defined(__i386__) || defined(_M_IX86)
#define CPU "i686"
#elif defined(__ARM_ARCH_6M__)
#define CPU "thumbv6m"
#elif defined(__ARM_ARCH_7M__)
#define CPU "thumbv7m"
#elif defined(__ARM_ARCH_7EM__)
#define CPU "thumbv7em"
#elif defined(__ARM_ARCH_8M_BASE__)
#define CPU "thumbv8m.base"
#elif defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)
#define CPU "thumbv8m.main"
#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_mul) && defined(__riscv_compressed)
#if defined(__riscv_float_abi_single)
#define CPU "riscv32imafc"
#elif defined(__riscv_float_abi_soft) && defined(__riscv_atomic)
#define CPU "riscv32imac"
#elif defined(__riscv_float_abi_soft)
#define CPU "riscv32imc"
#endif
#elif defined(__AVR_ATmega328P__)
#define CPU "avr"
#endif

#if defined(_MSC_VER)
#define SYSTEM "pc-windows-msvc"
#elif defined(__MINGW32__)
#define SYSTEM "pc-windows-gnu"
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define SYSTEM "apple-darwin"
#elif defined(__ANDROID__)
#define SYSTEM "linux-android"
#elif defined(__linux__) && defined(__GLIBC__)
#define SYSTEM "unknown-linux-gnu"
#elif defined(__linux__)
#define SYSTEM "unknown-linux-musl"
#elif defined(__arm__) && defined(__ARM_PCS_VFP)
#define SYSTEM "none-eabihf"
#elif defined(__arm__)
#define SYSTEM "none-eabi"
#elif defined(__riscv)
#define SYSTEM "unknown-none-elf"
#elif defined(__AVR__)
#define SYSTEM "none"
#endif

#if defined(CPU) && defined(SYSTEM)
extern const char tryback_rust_target[];
const char tryback_rust_target[] = "rust-target[" CPU "-" SYSTEM "]";
#else
#error "tryback does not know this target"
#endif
