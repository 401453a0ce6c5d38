#include "job.h"

static const char digits[] = "11111111";

/* Eight ones make an address however they are cut, so any three dots between them will do. */
static bool is_address(const char *text) {
    int dots = 0, ones = 0, run = 0;
    for (; *text; text++) {
        if (*text == '.' ? run == 0 : *text != '1' || run == 3)
            return false;
        run = *text == '.' ? 0 : run + 1;
        dots += *text == '.';
        ones += *text == '1';
    }
    return dots == 3 && ones == 8 && run > 0;
}

static void run(void) {
    uint64_t space[TRYBACK_IP_WORDS];
    tryback_search *search;
    tryback_status status;
    char address[TRYBACK_IP_SIZE];
    int found = 0;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_ip_init(space, sizeof space, digits, 8, &search)) == TRYBACK_OK);
    while ((status = job_run(search)) == TRYBACK_SOLUTION) {
        JOB_CHECK(JOB_CALL(tryback_ip_solution(search, address, sizeof address)) == TRYBACK_OK);
        JOB_CHECK(is_address(address));
        found++;
    }
    JOB_CHECK(status == TRYBACK_EXHAUSTED && found == 19);
}

const struct job job_ip = {
    .title = "IP addresses, all 19 of 11111111",
    .run = run,
    .max_flash = 1680,
    .max_ram = 384,
    .fits_uno = true,
};
