#include "app/admin/log/commands.h"
#include "app/admin/log/printing.h"
#include "app/shared/output.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "broker/protocol/time.h"

#include <fmt/format.h>
#include <termios.h>
#include <unistd.h>

namespace gatehouse::app {
namespace {

Result<Time> cutoffIn(const std::string& text) {
    if (text == "now") return currentTime();
    if (const auto ago = parseDuration(text)) return currentTime() - *ago;
    const auto time = parseTime(text);
    if (!time) return badInput("--before: {}, or say how long ago, such as 90d", time.error().message);
    return time;
}

Result<json::object> readErasureOrder(const Invocation& given) {
    json::object order;
    for (const std::string_view option : {"--call", "--session", "--before"})
        if (const auto text = given.text(option)) {
            if (text->empty()) return badInput("{} needs a value", option);
            order[option.substr(2)] = option == "--before" ? formatTime(TRY(cutoffIn(*text))) : *text;
        }
    if (order.size() != 1) return badInput("say what to erase with one of --call, --session and --before");
    return order;
}

/// "the payloads of 4 events (2 calls, 1.5 KiB), recorded from … to …".
std::string amountErased(const json::object& report) {
    const auto number = [&](std::string_view key) { return integerAt(report, key).value_or(0); };
    const auto local = [&](std::string_view key) {
        return formatLocalTime(parseTime(textAt(report, key)).value_or(Time()));
    };
    return fmt::format(
        "the payloads of {} ({}{}), recorded {}", counted(number("events"), "event"),
        number("calls") > 0 ? counted(number("calls"), "call") + ", " : "", sizeInWords(number("bytes")),
        local("oldest") == local("newest") ? "at " + local("oldest")
                                           : fmt::format("from {} to {}", local("oldest"), local("newest")));
}

Result<json::object> askToErase(protocol::Client& broker, json::object order) {
    const json::value reply = TRY(broker.ask(protocol::ControlVerb::Erase, std::move(order)));
    return reply.is_object() ? reply.get_object() : json::object();
}

Result<> confirmErasure(const json::object& report) {
    ::tcflush(STDIN_FILENO, TCIFLUSH); // what was typed before the question is no answer to it
    fmt::print(stderr,
               "This destroys {}.\nCommands, output and other free text go; the events stay. That cannot be "
               "undone. Erase them? [y/N] ",
               amountErased(report));
    return readYes() ? Result<>() : refuse("nothing was erased");
}

Result<> printErasure(const Invocation& given, json::object report) {
    const bool isDryRun = given.has("--dry-run");
    const std::vector<std::string> running = textsAt(report, "running");
    if (given.has("--json")) {
        report.erase("log_size");
        report["dry_run"] = isDryRun;
        printJson(std::move(report));
    } else if (integerAt(report, "events") == 0) {
        emitOutput("There are no payloads to erase.\n");
    } else {
        emitOutput(fmt::format("{} {}.\n", isDryRun ? "This would erase" : "Erased", amountErased(report)));
    }
    TRY(flushOutput());
    if (!running.empty())
        printNotice(
            fmt::format("calls that are still running keep their payloads: {}", fmt::join(running, ", ")));
    return {};
}

Result<> erasePayloads(const Invocation& given) {
    json::object order = TRY(readErasureOrder(given));
    protocol::Client broker(TRY(protocol::connectOrStartBroker(given.home, protocol::Door::Control)));
    const bool asks = !given.has("--yes") && ::isatty(STDIN_FILENO) && ::isatty(STDERR_FILENO);
    if (asks || given.has("--dry-run")) {
        json::object trial = order;
        trial["dry_run"] = true;
        json::object report = TRY(askToErase(broker, std::move(trial)));
        if (given.has("--dry-run") || integerAt(report, "events") == 0)
            return printErasure(given, std::move(report));
        TRY(confirmErasure(report));
        order["log_size"] = report["log_size"];
    }
    Result<json::object> report = askToErase(broker, std::move(order));
    if (!report && report.error().code == EPIPE)
        return fail("the broker ended before all was erased; run this command again");
    return printErasure(given, TRY(std::move(report)));
}

} // namespace

void addEraseCommand(Command& program) {
    program.add("erase", "Destroy recorded commands and output, and keep the events")
        .option("--call", "ID", "Those of this call")
        .option("--session", "ID", "Those of this session")
        .option("--before", "TIME", R"(All from before this time: 2026-03-01, 90d for 90 days ago, or now)")
        .flag("-y,--yes", "Do not ask first")
        .flag("--dry-run", "Only say what would go")
        .json()
        .footer(
            "The log still verifies, and records what was erased and by whom. To erase by age all the time, "
            "set keep_payloads under [audit] in the policy.")
        .runs(erasePayloads);
}

} // namespace gatehouse::app
