/* One call of a row: the making of its arguments, and the checks that hold for every call. */
#include "memory.h"
#include "session.h"
#include <string.h>
#include <valgrind/memcheck.h>

enum { MOST_BYTES = 1 << 19, MOST_OUTPUTS = 4, FUZZED_RANGE = 40 };

struct buffer {
    const uint8_t *bytes;
    size_t size;
    int allows;
};

struct call {
    struct misuse how;
    struct result result;
    struct buffer outputs[MOST_OUTPUTS];
    size_t output_count;
    /* The outputs and inputs of a batch outlive its init, as its workspace does. */
    bool keeps;
    bool is_init, gave_handle;
};

static _Thread_local struct call *current;
static _Thread_local struct buffer kept[MOST_OUTPUTS];
static _Thread_local size_t kept_count;

/* Counts an argument with so many ways to go wrong, and gives the way that it does, or -1. */
static int spoil(unsigned ways, tryback_status expected) {
    if (++current->result.arguments != current->how.argument || current->how.way >= ways)
        return -1;
    current->result.spoiled = true;
    current->result.expected = expected;
    return (int)current->how.way;
}

static void *spoil_pointer(void *pointer, size_t align, int allows) {
    if (spoil(1, allows & MAY_BE_NULL ? TRYBACK_OK : TRYBACK_NULL) == 0)
        return NULL;
    return (uint8_t *)pointer + (spoil(align > 1, TRYBACK_MISALIGNED) == 0 ? align / 2 : 0);
}

static uint32_t vary(uint32_t usual, uint32_t least, uint32_t most) {
    uint8_t choice = draw();
    uint32_t span = most - least < FUZZED_RANGE ? most - least + 1 : FUZZED_RANGE;
    return choice == 0 ? usual : least + choice % span;
}

/* The last three wrong values would be right if they were cut to fewer bits. */
static uint32_t ranged(uint32_t usual, uint32_t least, uint32_t most, uint32_t widest) {
    uint32_t tries[] = {least - 1,   most + 1,      widest,
                        usual + 256, usual + 65536, usual + (1u << 31)};
    unsigned ways = 0;
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++)
        if (tries[i] <= widest && (tries[i] < least || tries[i] > most))
            tries[ways++] = tries[i];
    int way = spoil(ways, TRYBACK_OUT_OF_RANGE);
    return way < 0 ? vary(usual, least, most) : tries[way];
}

uint32_t number(uint32_t usual, uint32_t least, uint32_t most) {
    return ranged(usual, least, most, UINT32_MAX);
}

uint8_t small_number(uint8_t usual, uint8_t least, uint8_t most) {
    return (uint8_t)ranged(usual, least, most, UINT8_MAX);
}

uint32_t any(uint32_t usual) { return vary(usual, 0, UINT32_MAX); }

uint32_t budget(void) { return session.setting.tape ? 8 * any(5) : 20000; }

size_t exactly(size_t length) {
    const size_t wrong[] = {length + 1, length + 256, length - 1, 0};
    int way = spoil(length ? 4 : 2, SOME_ERROR);
    return way < 0 ? length : wrong[way];
}

/* Blanks the end of an array, and overwrites some of its numbers. */
static void edit(uint8_t *bytes, size_t size, size_t unit) {
    size_t blank = size / unit * draw() / UINT8_MAX * unit;
    memset(bytes + size - blank, 0, blank);
    for (uint8_t edits = draw() % 32; edits > 0; edits--) {
        size_t low = draw(), place = low + (size > 256 ? 256 * draw() : 0);
        uint8_t value = draw(), *at = bytes + place % (size / unit) * unit;
        memset(at, value == UINT8_MAX ? value : 0, unit);
        *at = value;
    }
}

const void *input(const void *sample, size_t sample_size, size_t size, size_t align, int allows) {
    /* Only a size that is out of range asks for more, and then nothing may be read. */
    size = size <= MOST_BYTES ? size : 0;
    uint8_t *bytes = lend(size, 0);
    for (size_t i = 0; i < size; i++)
        bytes[i] = ((const uint8_t *)sample)[i % sample_size];
    if (size > 0 && session.setting.tape)
        edit(bytes, size, align);
    if (spoil(size > 0 && !(allows & ANY_VALUES), SOME_ERROR) == 0)
        memset(bytes + size - align, UINT8_MAX, align);
    current->keeps |= allows & KEPT_BY_INIT;
    return size ? spoil_pointer(bytes, align, allows) : bytes;
}

const void *input_struct(const void *value, size_t size, size_t align) {
    return spoil_pointer(memcpy(lend(size, 0), value, size), align, 0);
}

void *output(size_t size, size_t align, int allows) {
    uint8_t *bytes = lend(size, 0);
    current->outputs[current->output_count++] = (struct buffer){bytes, size, allows};
    return size ? spoil_pointer(bytes, align, allows) : bytes;
}

size_t room(size_t most) {
    size_t shortfall = current->how.shortfall;
    return current->result.capacity = most > shortfall ? most - shortfall : 0;
}

const tryback_options *options(void) {
    const tryback_options *given = session.setting.options;
    session.took_options = true;
    if (!given && !session.setting.tape)
        return NULL;
    tryback_options chosen = given ? *given : (tryback_options){0};
    chosen.seed += draw();
    chosen.shard_count += draw() % 4;
    chosen.shard_index = number(chosen.shard_index, 0, chosen.shard_count - !!chosen.shard_count);
    chosen.backend = number(chosen.backend, 0, TRYBACK_BACKEND_SIMD128);
    chosen.flags = number(chosen.flags, 0,
                          TRYBACK_TEXTBOOK | TRYBACK_MINIMIZE | TRYBACK_TRACE | TRYBACK_BOUNDED);
    return spoil_pointer(memcpy(lend(sizeof chosen, 0), &chosen, sizeof chosen),
                         alignof(tryback_options), MAY_BE_NULL);
}

void set_item(size_t size, size_t align) {
    session.item_size = size;
    session.item_align = align;
}

void *out_items(size_t count) {
    bool started = session.kind == SOLVER;
    return output(count * (started ? session.item_size : 1), started ? session.item_align : 1, 0);
}

size_t workspace_size(size_t words) {
    size_t stated = words < MOST_BYTES / 8 ? 8 * words : MOST_BYTES;
    return session.setting.resized ? session.setting.size : stated;
}

uint64_t *workspace(size_t words) {
    size_t size = workspace_size(words);
    uint8_t *bytes = lend(size, 8 * session.setting.shift);
    uint64_t garbage = session.setting.garbage;
    memset(bytes, garbage ? UINT8_MAX : 0, size);
    for (size_t i = 0; session.setting.garbage > 1 && i + 8 <= size; i += 8) {
        garbage = (garbage ^ garbage >> 29) * 6364136223846793005u + 1;
        memcpy(bytes + i, &garbage, 8);
    }
    if (session.setting.leftover)
        memcpy(bytes, session.setting.leftover, session.setting.leftover_size);
    if (session.setting.undefined)
        VALGRIND_MAKE_MEM_UNDEFINED(bytes, size);
    if (current->is_init) {
        session.space = (uint64_t *)bytes;
        session.stated_size = 8 * words;
    }
    return spoil_pointer(bytes, alignof(uint64_t), 0);
}

tryback_search **new_handle(void) {
    tryback_search **place = spoil_pointer(&session.search, alignof(tryback_search *), 0);
    current->gave_handle = place == &session.search;
    return place;
}

enum { SMALL_SPACE = 8 * TRYBACK_QUEENS_WORDS(8) };

/* It held a search before the init that failed. */
static uint64_t *ruined_workspace(void) {
    uint64_t *space = (uint64_t *)lend(SMALL_SPACE, 0);
    tryback_search *search;
    tryback_queens_init(space, SMALL_SPACE, 8, &search);
    tryback_queens_init(space, SMALL_SPACE, 40, &search);
    return space;
}

const uint64_t *failed_workspace(void) {
    return spoil_pointer(ruined_workspace(), alignof(uint64_t), 0);
}

tryback_search *handle(void) {
    enum { ZEROED, GARBAGE, MOVED, RUINED, WAYS };
    size_t size = SMALL_SPACE < session.stated_size ? SMALL_SPACE : session.stated_size;
    switch (spoil(WAYS, TRYBACK_BAD_HANDLE)) {
    case ZEROED:
        return memset(lend(size, 0), 0, size);
    case GARBAGE:
        return (tryback_search *)lend(size, 0);
    case MOVED:
        return memcpy(lend(size, 0), session.search, size);
    case RUINED:
        return (tryback_search *)ruined_workspace();
    default:
        return spoil_pointer(session.search, alignof(uint64_t), 0);
    }
}

void in_callback(void) {
    if (session.setting.in_callback)
        session.setting.in_callback();
}

/* The cause of a failed init fits the size that the header states. */
static void check_failed_init(const struct call *call) {
    REQUIRE(!call->gave_handle || !session.search, "a failed init left a handle");
    char text[160];
    size_t length = 0;
    tryback_status status = TRYBACK_BAD_HANDLE;
    if (workspace_size(session.stated_size / 8) >= sizeof(size_t))
        status = tryback_explain(session.space, text, sizeof text, &length);
    REQUIRE(status != TRYBACK_SHORT_OUTPUT, "the cause takes %zu bytes", length);
    if (status == TRYBACK_OK)
        REQUIRE(length > 1 && strlen(text) + 1 == length, "the cause is \"%s\"", text);
    else
        REQUIRE(session.setting.resized || call->result.status == TRYBACK_NULL ||
                    call->result.status == TRYBACK_MISALIGNED,
                "error %d has no cause", call->result.status);
    session.search = NULL;
}

static void check_outputs(struct call *call) {
    for (struct buffer *out = call->outputs; out < call->outputs + call->output_count; out++) {
        size_t fresh = 0;
        while (fresh < out->size && out->bytes[fresh] == FRESH_BYTE)
            fresh++;
        if (out->allows & WRITTEN_ON_ERROR && fresh < out->size)
            memcpy(&call->result.length, out->bytes, sizeof(size_t));
        else if (call->result.status < 0)
            REQUIRE(fresh == out->size, "error %d came with an output", call->result.status);
        if (out->allows & KEPT_BY_INIT && call->result.status >= 0)
            kept[kept_count++] = *out;
        else if (call->result.status >= 0)
            note(out->bytes, out->size);
    }
}

struct result misuse(const struct row *row, struct misuse how) {
    struct call call = {.how = how, .result.length = SIZE_MAX, .is_init = row->role == INIT};
    struct call *outer = current;
    size_t before = loans();
    current = &call;
    session.call = row->name;
    if (call.is_init) {
        session.init = row->name;
        session.kind = row->kind;
        kept_count = 0;
    }

    tryback_status status = call.result.status = row->call();
    REQUIRE(status != TRYBACK_INTERNAL, "an internal error");
    /* The rows of _start functions state enough for their usual arguments, which a fuzzer varies.
     */
    bool asks_for_more = row->kind == SOLVER && session.setting.tape;
    REQUIRE(status != TRYBACK_WORKSPACE_FULL || session.setting.resized || call.result.spoiled ||
                asks_for_more,
            "the stated workspace is too small");
    if (status >= 0)
        note(&status, sizeof status);
    check_outputs(&call);
    if (call.is_init && status < 0)
        check_failed_init(&call);

    if (!call.is_init)
        take_back(before);
    else if (!call.keeps)
        withdraw(before, session.space);
    current = outer;
    return call.result;
}

uint64_t end(void) {
    for (; kept_count > 0; kept_count--)
        note(kept[kept_count - 1].bytes, kept[kept_count - 1].size);
    take_back(0);
    return session.digest;
}
