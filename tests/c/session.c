#include "session.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROWS = 256 };

struct row rows[MOST_ROWS];
size_t row_count;
_Thread_local struct session session;
static _Thread_local uint32_t slice_seed;

void add_row(struct row row) {
    REQUIRE(row_count < MOST_ROWS, "the table is full");
    rows[row_count++] = row;
}

void begin(struct setting setting) {
    session = (struct session){.setting = setting, .check = session.check};
    slice_seed = (uint32_t)setting.garbage;
}

tryback_status call(const struct row *row) { return misuse(row, (struct misuse){0}).status; }

tryback_status start(const struct row *init) {
    tryback_status status = call(init);
    for (size_t i = 0; i < sizeof init->then / sizeof *init->then; i++)
        EACH_ROW(row) {
            if (status == TRYBACK_OK && row->call == init->then[i])
                status = call(row);
        }
    return status;
}

tryback_stats stats(void) {
    tryback_stats stats;
    REQUIRE(tryback_get_stats(session.search, &stats) == TRYBACK_OK, "there are no statistics");
    return stats;
}

tryback_status run_sliced(uint32_t budget, uint32_t slice) {
    session.call = "run";
    tryback_status status = TRYBACK_PAUSED;
    while (status == TRYBACK_PAUSED && budget > 0) {
        slice_seed = slice_seed * 1664525 + 1013904223;
        uint32_t given = slice ? slice : slice_seed >> (24 + slice_seed / 256 % 8);
        given = given < budget ? given : budget;
        uint64_t before = stats().steps;
        status = tryback_run(session.search, given);
        uint64_t spent = stats().steps - before;
        REQUIRE(spent <= given, "it spent %llu steps of %u", (unsigned long long)spent, given);
        REQUIRE(status != TRYBACK_PAUSED || spent == given, "it paused with steps to spare");
        REQUIRE(status != TRYBACK_INTERNAL, "an internal error");
        budget -= (uint32_t)spent;
    }
    return status;
}

bool takes(const struct row *row, enum kind kind) {
    bool also = kind != NO_HANDLE && (row->also[0] == kind || row->also[1] == kind);
    return row->role != INIT && (row->kind == kind || row->kind == ANY_KIND || also);
}

void note(const void *bytes, size_t size) {
    uint64_t digest = session.digest;
    for (size_t i = 0; i < size; i++)
        digest = (digest + ((const uint8_t *)bytes)[i] + 1) * 0x100000001b3;
    session.digest = digest;
}

uint8_t draw(void) {
    return session.setting.tape == session.setting.tape_end ? 0 : *session.setting.tape++;
}

void fail(const char *format, ...) {
    const char *place[] = {session.check, session.init, session.call};
    for (size_t i = 0; i < sizeof place / sizeof *place; i++)
        if (place[i])
            fprintf(stderr, "%s: ", place[i]);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    abort();
}
