#include "broker/guard/quota/egress.h"

namespace gatehouse::guard {

GuardMaker egressGuards(Context) {
    return [](Session&) { return nullptr; };
}

} // namespace gatehouse::guard
