#include "memory.h"
#include "session.h"
#include <sanitizer/asan_interface.h>
#include <string.h>

enum { POOL = 1 << 22, MOST_LOANS = 1024, GUARD = 64, GUARD_BYTE = 0x5c };

struct loan {
    uint8_t *guard, *start, *end;
};

static _Thread_local alignas(GUARD) uint8_t pool[POOL];
static _Thread_local struct loan lent[MOST_LOANS];
static _Thread_local size_t count;

static uint8_t *after(const struct loan *loan) {
    return loan->end + 2 * GUARD - (uintptr_t)loan->end % GUARD;
}

uint8_t *lend(size_t size, size_t offset) {
    uint8_t *guard = count ? after(&lent[count - 1]) : pool;
    REQUIRE(count < MOST_LOANS && size + 4 * GUARD < (size_t)(pool + POOL - guard), "no memory");
    struct loan *loan = &lent[count++];
    *loan = (struct loan){guard, guard + GUARD + offset, guard + GUARD + offset + size};
    size_t whole = after(loan) - guard;
    ASAN_UNPOISON_MEMORY_REGION(guard, whole);
    memset(guard, GUARD_BYTE, loan->start - guard);
    memset(loan->start, FRESH_BYTE, size);
    memset(loan->end, GUARD_BYTE, after(loan) - loan->end);
    ASAN_POISON_MEMORY_REGION(guard, loan->start - guard);
    ASAN_POISON_MEMORY_REGION(loan->end, after(loan) - loan->end);
    return loan->start;
}

size_t loans(void) { return count; }

static void check_guard(const uint8_t *from, const uint8_t *to) {
    ASAN_UNPOISON_MEMORY_REGION(from, to - from);
    REQUIRE(*from == GUARD_BYTE && memcmp(from, from + 1, to - from - 1) == 0, "a guard is broken");
}

void take_back(size_t kept) {
    while (count > kept) {
        const struct loan *loan = &lent[--count];
        check_guard(loan->guard, loan->start);
        check_guard(loan->end, after(loan));
        ASAN_POISON_MEMORY_REGION(loan->guard, after(loan) - loan->guard);
    }
}

void withdraw(size_t kept, const void *spared) {
    for (const struct loan *loan = lent + kept; loan < lent + count; loan++)
        if (loan->start != spared)
            ASAN_POISON_MEMORY_REGION(loan->start, loan->end - loan->start);
}
