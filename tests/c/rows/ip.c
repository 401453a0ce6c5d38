#include "../row.h"

typedef char address[TRYBACK_IP_SIZE];

static const char digits[] = "1010231255112551";

ROW(ip_init, INIT, .kind = ADDRESSES) {
    size_t length = any(6);
    return tryback_ip_init(SPACE(tryback_ip_words()), IN(digits, length, 0), length, new_handle());
}

ROW(ip_init_with, INIT, .kind = ADDRESSES) {
    size_t length = any(8);
    return tryback_ip_init_with(SPACE_WITH(tryback_ip_words()), IN(digits, length, 0), length,
                                options(), new_handle());
}

ROW(ip_solution, AT_SOLUTION, .kind = ADDRESSES) {
    return tryback_ip_solution(handle(), OUT_UP_TO(char, TRYBACK_IP_SIZE));
}

ROW(ip_restore, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(6);
    return tryback_ip_restore(IN(digits, length, 0), length,
                              OUT_UP_TO(address, TRYBACK_IP_MAX_ADDRESSES),
                              OUT(size_t, 1, WRITTEN_ON_ERROR));
}

ROW(ip_batch, ANY_TIME, .kind = NO_HANDLE) {
    static const char lines[] = "101023\n11111111\r\n1x\n\n";
    size_t length = any(20);
    return tryback_ip_batch(IN(lines, length, ANY_VALUES), length,
                            OUT_UP_TO(char, TRYBACK_IP_LINE_SIZE), OUT_ONE(size_t),
                            OUT_ONE(size_t));
}
