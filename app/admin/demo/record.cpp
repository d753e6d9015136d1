#include "app/admin/demo/record.h"

#include "app/admin/demo/narration.h"
#include "app/shared/output.h"
#include "broker/audit/reader.h"
#include "broker/audit/verify.h"

namespace gatehouse::app::demo {
namespace {

Result<std::string> subjectOf(audit::Reader& log, const audit::CallSummary& call) {
    const json::object input = TRY(parseObject(TRY(log.payload(call.started, "input")).bytes));
    return textAt(input, "command") + textAt(input, "path") + textAt(input, "target") +
           textAt(input, "summary");
}

std::string decisionOf(const audit::CallSummary& call) {
    std::string word = call.answer.value_or(call.decision) == Decision::Allow ? "allowed" : "denied";
    if (!call.answeredBy) return word;
    return word + (call.answeredBy == AnsweredBy::Timeout ? ": no answer" : " when asked");
}

std::string resultOf(const audit::CallSummary& call) {
    if (call.exitCode) return fmt::format("exit {}", *call.exitCode);
    return std::string(call.outcome ? nameOf(*call.outcome) : "running");
}

} // namespace

Result<> showRecord(const Playground& playground) {
    audit::Reader log(playground.home());
    std::vector<std::vector<std::string>> rows{{"", "TOOL", "WHAT", "DECISION", "RESULT"}};
    const auto calls = TRY(log.calls({}));
    for (const audit::CallSummary& call : calls) {
        const auto subject = TRY(subjectOf(log, call));
        rows.push_back({"", call.tool, playground.shortened(subject), decisionOf(call), resultOf(call)});
    }
    printTable(rows);

    const audit::Verification verdict = TRY(audit::verify(playground.home()));
    if (!verdict.ok) return fail("the demo's log does not verify: {}", verdict.reason);
    confirm(fmt::format("The log is verified: {} events, all in order under one signature.", verdict.events));
    return {};
}

} // namespace gatehouse::app::demo
