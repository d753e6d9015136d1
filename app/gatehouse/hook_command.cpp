#include "app/gatehouse/commands.h"
#include "app/gatehouse/hook_guard.h"
#include "app/gatehouse/token_commands.h"
#include "broker/clients/client_process.h"
#include "broker/clients/hook_events.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"

#include <algorithm>

namespace gatehouse::app {
namespace {

using clients::HookClient;
using clients::HookEvent;
using clients::HookVerdict;
using clients::Moment;

/// More than a request may have, so that a call with a huge response is recorded without it.
constexpr std::size_t kLongestHookInput = 4 * protocol::kMaxRequestBytes;

/// How long the broker may take while no person is being asked.
constexpr Duration kBrokerPatience = std::chrono::seconds(30);
constexpr Duration kLongestMargin = std::chrono::seconds(10);

constexpr const char* kNoInput = "Denied by Gatehouse: its hook's input did not end in time.\n";
constexpr const char* kNoBroker =
    "Denied by Gatehouse: its broker did not answer in time. Ask the user to run `gatehouse doctor`.\n";
constexpr const char* kNoAnswer = "Denied by Gatehouse: this needs the user's approval, and no answer came "
                                  "before the hook's time ran out.\n";

struct HookOutcome {
    HookVerdict verdict = HookVerdict::Deny;
    std::string reason;
    std::string warning; ///< About the tool's output.
};

Result<HookClient> hookClientOf(const Invocation& given) {
    if (const auto client = fromName<HookClient>(given.text("CLIENT").value_or(""))) return *client;
    return badInput("the client must be claude, codex, gemini, cursor or vscode");
}

/// Somewhat less than the client waits, which it counts from before this program started.
Result<Duration> hookTimeOf(const Invocation& given) {
    const auto written = given.text("--timeout");
    const Duration timeout = written ? TRY(parseDuration(*written)) : Duration(clients::kHookTimeout);
    return timeout - std::min(timeout / 4, kLongestMargin);
}

Result<json::object> readHookInput() {
    auto input = readAll(STDIN_FILENO, kLongestHookInput);
    if (!input && input.error().code == EFBIG)
        return badInput("the hook's input is over {} MiB", kLongestHookInput >> 20);
    std::string text = TRY(std::move(input));
    auto event = clients::parseHookInput(text);
    if (!event) return badInput("the hook's input is no JSON object: {}", event.error().message);
    if (text.size() <= protocol::kMaxRequestBytes) return event;
    clients::replaceResponse(*event, fmt::format("[Not recorded: the event had {} bytes.]", text.size()));
    if (json::serialize(*event).size() <= protocol::kMaxRequestBytes) return event;
    return badInput("the tool's input is over {} MiB; split the work", protocol::kMaxRequestBytes >> 20);
}

/// A client's current folder follows its shell, so its own word on the project comes first.
Result<std::string> hookWorkspaceOf(const HookEvent& event, const Environment& caller) {
    const char* variable = event.client == HookClient::Claude   ? "CLAUDE_PROJECT_DIR"
                           : event.client == HookClient::Gemini ? "GEMINI_PROJECT_DIR"
                           : event.client == HookClient::Cursor ? "CURSOR_PROJECT_DIR"
                                                                : "";
    const auto named = caller.find(variable);
    return resolveLinks(
        normalPath(named != caller.end() && named->second.starts_with('/') ? named->second : event.folder));
}

Result<Fd> reachSession(const Invocation& given, const HookEvent& event, json::object& request) {
    if (protocol::isInsideSandbox()) return protocol::connectToOwnSession();
    const std::string token = TRY(shownToken(given));
    if (!token.empty()) request["token"] = token;
    request["agent"] = given.text("--agent").value_or(std::string(token.empty() ? nameOf(event.client) : ""));
    if (event.moment == Moment::End) return protocol::connectToBroker(given.home, protocol::Door::Agent);
    const Environment caller = currentEnvironment();
    request["workspace"] = TRY(hookWorkspaceOf(event, caller));
    request["environment"] = toJson(caller);
    request["process"] = clients::describeClientProcess();
    return protocol::connectOrStartBroker(given.home, protocol::Door::Agent);
}

Result<HookOutcome> askBroker(const Invocation& given, const HookEvent& event, json::object input,
                              std::chrono::steady_clock::time_point deadline) {
    const auto left = [&] {
        return std::chrono::floor<Duration>(deadline - std::chrono::steady_clock::now());
    };
    blockAfter(std::min(left(), kBrokerPatience), kNoBroker);
    json::object request{{"client", nameOf(event.client)}};
    request["event"] = std::move(input);
    protocol::Client broker(TRY(reachSession(given, event, request)));
    TRY(broker.send(protocol::AgentVerb::Hook, std::move(request)));
    while (true) {
        const auto frame = broker.next();
        if (!frame) {
            TRY(broker.receive());
            continue;
        }
        json::object message = TRY(parseObject(frame->bytes));
        if (message.contains("notice")) {
            blockAfter(left(), kNoAnswer);
            continue;
        }
        const json::value result = TRY(protocol::openReply(std::move(message)));
        return HookOutcome{enumAt<HookVerdict>(result.as_object(), "verdict").value_or(HookVerdict::Deny),
                           textAt(result.as_object(), "reason"), textAt(result.as_object(), "warning")};
    }
}

/// main() puts /dev/null in the place of a closed stream.
bool stdoutLeadsNowhere() {
    struct stat ours{};
    struct stat nowhere{};
    return ::fstat(STDOUT_FILENO, &ours) != 0 ||
           (::stat("/dev/null", &nowhere) == 0 && S_ISCHR(ours.st_mode) && ours.st_rdev == nowhere.st_rdev);
}

int blockWith(std::string_view reason) {
    std::ignore = writeAll(STDERR_FILENO, protocol::printable(reason, protocol::Layout::Paragraph) + '\n');
    return kHookBlocks;
}

int tellClient(const HookEvent& event, const HookOutcome& outcome) {
    const bool denies = outcome.verdict == HookVerdict::Deny;
    const char* lead = !denies ? "Allowed in Gatehouse."
                       : event.moment == Moment::After
                           ? "The tool has run, but Gatehouse could not record it: "
                           : "Denied by Gatehouse: ";
    const std::string reason = lead + outcome.reason;
    const std::string answer = outcome.warning.empty()
                                   ? clients::hookAnswer(event.client, event.moment, outcome.verdict, reason)
                                   : clients::warningAnswer(event, outcome.warning);
    const bool wasHeard = answer.empty() || (!stdoutLeadsNowhere() && writeAll(STDOUT_FILENO, answer));
    return denies && !wasHeard ? blockWith(reason) : 0;
}

/// An error is one that comes before the event, and so the form of its answer, is known.
Result<int> answerHook(const Invocation& given) {
    const HookClient client = TRY(hookClientOf(given));
    const Duration allowed = TRY(hookTimeOf(given));
    const auto deadline = std::chrono::steady_clock::now() + allowed;
    if (::isatty(STDIN_FILENO))
        return badInput("a client starts this command; `gatehouse connect {} --hooks` sets that up",
                        nameOf(client));
    blockAfter(std::min(allowed, kBrokerPatience), kNoInput);
    json::object input = TRY(readHookInput());
    const HookEvent event = TRY(clients::readHookEvent(client, input));
    if (event.moment == Moment::Other || event.isGatehouses) return tellClient(event, {HookVerdict::Pass});
    const auto outcome = askBroker(given, event, std::move(input), deadline);
    return tellClient(event, outcome ? *outcome : HookOutcome{HookVerdict::Deny, outcome.error().message});
}

int runHook(const Invocation& given) {
    blockOnSignals();
    const auto status = answerHook(given);
    return status ? *status : blockWith("Denied by Gatehouse: " + status.error().message);
}

} // namespace

void addHookCommand(Command& program) {
    addTokenFileOption(
        program.add("hook", "Decide and record one event of a client's own tools, read from stdin"))
        .argument("CLIENT", "claude, codex, gemini, cursor or vscode")
        .option("--agent", "NAME", "The agent's name in the policy and the log (default: the client's)")
        .option("--timeout", "DURATION", "How long the client waits for its hook (default: 10m)")
        .footer("`gatehouse connect CLIENT --hooks` makes a client run this. Any failure denies the call.")
        .exitsWith(runHook);
}

} // namespace gatehouse::app
