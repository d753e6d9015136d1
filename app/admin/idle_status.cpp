#include "app/admin/idle_status.h"

#include "app/shared/status.h"
#include "broker/audit/delivery.h"
#include "broker/audit/reader.h"

namespace gatehouse::app {

void addIdleStatusCommand(Command& program) {
    program.add("status", "Show the size of the log").json().runs([](const Invocation& given) -> Result<> {
        const audit::Seq events = TRY(audit::Reader(given.home).size());
        json::object status{{"running", false},
                            {"pid", nullptr},
                            {"events", events},
                            {"pending", 0},
                            {"sessions", json::array()}};
        json::array destinations;
        if (const auto deliveries = audit::readDeliveries(given.home))
            for (const audit::Delivery& delivery : *deliveries)
                destinations.emplace_back(delivery.report(events));
        if (!destinations.empty()) status["forwarding"] = std::move(destinations);
        printStatus(status, given.has("--json"));
        return {};
    });
}

} // namespace gatehouse::app
