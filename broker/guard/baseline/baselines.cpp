#include "broker/guard/baseline/baselines.h"

namespace gatehouse::guard {

GuardMaker baselineGuards(Context) {
    return [](Session&) { return nullptr; };
}

} // namespace gatehouse::guard
