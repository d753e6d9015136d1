#include "broker/guard/quota/quotas.h"

namespace gatehouse::guard {

GuardMaker quotaGuards(Context) {
    return [](Session&) { return nullptr; };
}

} // namespace gatehouse::guard
