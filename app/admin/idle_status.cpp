#include "app/admin/idle_status.h"

#include "app/shared/status.h"
#include "broker/audit/reader.h"

namespace gatehouse::app {

void addIdleStatusCommand(Command& program) {
    program.add("status", "Show the size of the log").json().runs([](const Invocation& given) -> Result<> {
        const audit::Seq events = TRY(audit::Reader(given.home).size());
        printStatus({{"running", false},
                     {"pid", nullptr},
                     {"events", events},
                     {"pending", 0},
                     {"sessions", json::array()}},
                    given.has("--json"));
        return {};
    });
}

} // namespace gatehouse::app
