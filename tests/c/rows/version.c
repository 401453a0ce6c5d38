#include "../row.h"
#include <string.h>

ROW(version, ANY_TIME, .kind = NO_HANDLE) {
    return strcmp(tryback_version(), TRYBACK_VERSION) == 0 ? TRYBACK_OK : TRYBACK_INTERNAL;
}
