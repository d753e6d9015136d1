#include "broker/guard/screen/screen.h"

namespace gatehouse::guard {

GuardMaker screenGuards(Context) {
    return [](Session&) { return nullptr; };
}

} // namespace gatehouse::guard
