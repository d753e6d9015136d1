#include "broker/guard/flow/flows.h"

namespace gatehouse::guard {

GuardMaker flowGuards(Context) {
    return [](Session&) { return nullptr; };
}

} // namespace gatehouse::guard
