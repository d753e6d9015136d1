#include "app/admin/log/commands.h"
#include "app/admin/log/printing.h"
#include "app/shared/output.h"
#include "broker/audit/recovery.h"
#include "broker/protocol/text.h"

namespace gatehouse::app {
namespace {

std::string retirementInWords(const audit::RetiredLog& retired) {
    return fmt::format(
        "{}\nIt is kept unchanged, as evidence. To read what is left of it:\n\n    {}\n\n"
        "A new log has begun, and agents can work again. If you keep the log's key elsewhere, "
        "save the new one from `gatehouse key`.\n",
        protocol::printable(retired.flaw),
        protocol::printable(protocol::shellLine({"gatehouse", "--home", retired.folder, "log"})));
}

Result<> recoverFromDamage(const Invocation& given) {
    const std::optional<audit::RetiredLog> retired = TRY(audit::recoverLog(given.home));
    if (given.has("--json"))
        printJson(json::object{{"damaged", retired.has_value()},
                               {"reason", retired ? json::value(retired->flaw) : json::value()},
                               {"earlier_log", retired ? json::value(retired->folder) : json::value()}});
    else if (retired)
        emitOutput(retirementInWords(*retired));
    else
        emitOutput("The log is whole, so nothing was changed. If calls are still refused, run "
                   "`gatehouse stop`.\n");
    return flushOutput();
}

} // namespace

void addRecoverCommand(Command& program) {
    program.add("recover", "Keep a damaged log as evidence, and start a new one")
        .json()
        .footer("It stops the broker. Staged changes, remembered answers and secrets stay. If the log is "
                "whole, it does nothing.")
        .runs(recoverFromDamage);
}

} // namespace gatehouse::app
