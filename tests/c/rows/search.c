#include "../row.h"

ROW(run, ANY_TIME, .kind = ANY_KIND) { return tryback_run(handle(), any(5)); }

ROW(run_counting, ANY_TIME, .kind = ANY_KIND) {
    return tryback_run_counting(handle(), 8 * any(5), any(3));
}

ROW(get_stats, ANY_TIME, .kind = ANY_KIND) {
    return tryback_get_stats(handle(), OUT_ONE(tryback_stats));
}

ROW(trace, ANY_TIME, .kind = ANY_KIND) {
    size_t capacity = any(7);
    return tryback_trace(handle(), OUT(tryback_event, capacity, 0), capacity, OUT_ONE(size_t));
}

ROW(explain, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_explain(failed_workspace(), OUT_UP_TO(char, 160), LENGTH);
}
