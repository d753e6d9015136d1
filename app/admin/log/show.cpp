#include "app/admin/log/commands.h"
#include "app/admin/log/network.h"
#include "app/admin/log/printing.h"
#include "app/admin/log/show_guards.h"
#include "app/admin/log/show_reasons.h"
#include "app/admin/log/show_text.h"
#include "app/admin/log/wording.h"
#include "app/shared/output.h"
#include "broker/audit/server_result.h"
#include "broker/protocol/text.h"

#include <unistd.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace gatehouse::app {
namespace {

using audit::CallStory;
using audit::Content;
using audit::PayloadState;

constexpr audit::StoryLimits kLimitsForPeople{.streamBytes = kShownBytes, .events = 200, .keepsFlow = false};
constexpr audit::StoryLimits kLimitsForJson{.streamBytes = 16 << 20};
constexpr std::size_t kBlocksForPeople = 20;

/// By role.
std::array<std::pair<std::string_view, const Content*>, 3> streamsOf(const CallStory& story) {
    return {{{"stdin", &story.standardInput},
             {"stdout", &story.standardOutput},
             {"stderr", &story.standardError}}};
}

PayloadState worstStateOf(const CallStory& story) {
    return std::max({story.input.state, story.output.state, story.standardInput.state,
                     story.standardOutput.state, story.standardError.state});
}

Result<> requireIntact(PayloadState state) {
    switch (state) {
    case PayloadState::Intact:
    case PayloadState::Erased: return {};
    case PayloadState::Locked:
        return fail("cannot read this call's input or output without audit.payload-key");
    default:
        return refuse("some of this call's input or output is {}; run `gatehouse verify`", nameOf(state));
    }
}

/// The erasure that took the last of its text, if any did.
std::optional<audit::Seq> erasureOf(const CallStory& story) {
    return std::max({story.input.erasedBy, story.output.erasedBy, story.standardInput.erasedBy,
                     story.standardOutput.erasedBy, story.standardError.erasedBy});
}

/// When and by whom.
Result<std::string> describeErasureAt(audit::Reader& reader, audit::Seq seq) {
    const auto events = TRY(reader.events({}, {.range = {seq, seq + 1}}));
    return events.empty() ? fmt::format("by #{}", seq) : describeErasure(events.front());
}

Result<std::optional<audit::Event>> sessionOf(audit::Reader& reader, const CallStory& story) {
    auto events = TRY(reader.events({.session = story.summary.session}, {.limit = 1}));
    return events.empty() ? std::nullopt : std::optional(std::move(events.front()));
}

Result<audit::Diagnosis> diagnosisOf(audit::Reader& reader, const CallStory& story,
                                     const protocol::Home& home, std::size_t mostBlocks) {
    return audit::diagnose(story, TRY(sessionOf(reader, story)).value_or(audit::Event()).fields, &home,
                           mostBlocks);
}

/// A malformed call's input may be any text.
json::value valueOf(const Content& content) {
    if (content.bytes.empty()) return nullptr;
    return parseJson(content.bytes).value_or(json::string(content.bytes));
}

Result<json::object> storyAsJson(audit::Reader& reader, const CallStory& story, const protocol::Home& home) {
    json::array events;
    for (const audit::Event& event : story.events)
        events.emplace_back(event.fields);
    json::value input = valueOf(story.input);
    json::value output = valueOf(story.output);
    json::array cut;
    for (const auto& [role, content] : streamsOf(story)) {
        json::value& side = role == "stdin" ? input : output;
        const bool isExpected = role != "stdin" && story.summary.exitCode;
        if (content->erasedBy || (content->size == 0 && (!isExpected || story.output.erasedBy))) continue;
        if (!side.is_object()) side = json::object();
        side.get_object()[role] = content->bytes;
        if (!content->isWhole()) cut.emplace_back(role);
    }
    json::object whole{{"call", story.summary.id},  {"events", std::move(events)},
                       {"input", std::move(input)}, {"output", std::move(output)},
                       {"cut", std::move(cut)},     {"payloads", nameOf(worstStateOf(story))}};
    whole["meta"] = valueOf(TRY(reader.payload(story.summary.started, "meta")));
    whole["shown"] = TRY(requestsShown(reader, story));
    whole["blocked"] = blocksAsJson(
        TRY(diagnosisOf(reader, story, home, story.events.size() + namesOf(policy::Limit{}).size())));
    if (const auto erasure = erasureOf(story)) whole["erased_by"] = *erasure;
    return whole;
}

void printServerResult(const json::value& output) {
    if (!output.is_object()) return printFields("Result", output);
    const auto result = audit::ServerResult::from(output.get_object());
    printOutline("The server's error", result.error);
    if (!result.parts.empty()) emitOutput("\nThe server's result\n");
    for (const audit::ServerResult::Part& part : result.parts) {
        if (!part.source.empty()) emitOutput(fmt::format("  {}:\n", protocol::printable(part.source)));
        if (part.mimeType)
            emitOutput(fmt::format("  {} of {}; --json has it in base64\n",
                                   counted(std::ssize(part.bytes), "byte"),
                                   part.mimeType->empty() ? "data" : protocol::printable(*part.mimeType)));
        else
            printStart(part.bytes);
    }
    printOutline("Structured result", result.structured);
    printOutline("Result", result.rest);
}

void printInputAndResult(const CallStory& story, const Content& meta) {
    const json::value output = valueOf(story.output);
    if (story.summary.goesToServer()) {
        printOutline("Input", valueOf(story.input));
        printOutline("Sent with it as _meta", valueOf(meta));
        return printServerResult(output);
    }
    printFields("Input", valueOf(story.input));
    const bool isHooked = story.summary.started.entrance() == audit::Entrance::Hook;
    if (isHooked && output.is_object() && output.get_object().contains("response"))
        return printOutline("Result, as the client reported it", output.at("response"));
    printFields("Result", output);
}

/// The answers that the call relied on, which may have been given long before it.
Result<> printApprovals(audit::Reader& reader, const CallStory& story) {
    std::set<audit::Seq> answers;
    for (const audit::Event& event : story.events)
        if (const auto seq = integerAt(event.fields, "authorized_by"); seq && *seq < event.seq)
            answers.insert(*seq);
    for (const audit::Seq seq : answers)
        for (const audit::Event& answer : TRY(reader.events({}, {.range = {seq, seq + 1}})))
            printFact("Approved", fmt::format("{} #{}: {}", formatLocalTime(answer.time()), seq,
                                              describeEvent(reader, answer)));
    return {};
}

/// call.finished has the last word, since the policy may change while a call waits.
std::string isolationOf(const CallStory& story) {
    const auto finished =
        std::ranges::find(story.events, audit::EventType::CallFinished, &audit::Event::type);
    const bool hasRun = finished != story.events.end() && finished->fields.contains("isolation");
    return textAt(hasRun ? finished->fields : story.summary.started.fields, "isolation");
}

Result<> printOverview(audit::Reader& reader, const CallStory& story) {
    const audit::CallSummary& call = story.summary;
    const auto session = TRY(sessionOf(reader, story));
    printFact("Call", fmt::format("{}, {}", call.id, call.tool));
    if (call.isUnsandboxed())
        printFact("Sandbox", call.started.entrance() == audit::Entrance::Hook
                                 ? "NONE: a hooked client's own tool, unsandboxed and not staged"
                                 : "NONE: this call is unsandboxed");
    else if (const std::string level = isolationOf(story); !level.empty())
        printFact("Sandbox", level);
    printFact("Agent", call.agent);
    printFact("Session", session ? call.session + ", " + describeEvent(reader, *session) : call.session);
    printFact("Started", formatLocalTime(call.started.time()));
    printFact("Decision",
              fmt::format("{} [rule {}] {}", nameOf(call.decision), textAt(call.started.fields, "rule"),
                          textAt(call.started.fields, "reason")));
    TRY(printApprovals(reader, story));
    const auto finished =
        std::ranges::find(story.events, audit::EventType::CallFinished, &audit::Event::type);
    if (finished != story.events.end())
        printFact("Outcome", describeEvent(reader, *finished));
    else
        printFact("Outcome", call.waiting ? "none yet; it waits for an answer" : "none yet");
    if (const auto erasure = erasureOf(story))
        printFact("Erased", "its input and output, " + TRY(describeErasureAt(reader, *erasure)));
    return {};
}

void printPrograms(const CallStory& story) {
    for (const audit::Event& event : story.events) {
        const std::vector<std::string> programs = textsAt(event.fields, "programs");
        if (!programs.empty()) printHeading("Programs run");
        for (const std::string& program : programs)
            emitOutput(fmt::format("  {}\n", protocol::printable(program)));
    }
}

void printFiles(const CallStory& story, audit::EventType type, std::string_view heading) {
    constexpr std::size_t kMostFiles = 100;
    std::size_t count = 0;
    for (const audit::Event& event : story.events) {
        if (event.type() != type) continue;
        for (const json::value& file : arrayAt(event.fields, "files")) {
            if (!file.is_object() || ++count > kMostFiles) continue;
            if (count == 1) printHeading(heading);
            emitOutput(fmt::format("  {}\n", protocol::printable(describeFile(file.get_object()))));
        }
    }
    if (count > kMostFiles) emitOutput("  … --json prints them all, with their hashes\n");
}

Result<> printStory(audit::Reader& reader, const CallStory& story, const protocol::Home& home) {
    TRY(printOverview(reader, story));
    emitOutput("\nEvents\n");
    for (const audit::Event& event : story.events)
        emitOutput(fmt::format("  {}  #{}  {:17}  {}\n", formatLocalTime(event.time()), event.seq,
                               protocol::printable(textAt(event.fields, "type")),
                               describeEvent(reader, event)));
    if (story.events.size() >= kLimitsForPeople.events || story.relayed > audit::kRelayedWithoutFlow)
        emitOutput(fmt::format("  … `gatehouse log --call {}` prints them all\n",
                               protocol::printable(story.summary.id)));

    printRequests(TRY(requestsShown(reader, story)));
    printBlocks(TRY(diagnosisOf(reader, story, home, kBlocksForPeople)));
    TRY(printAlerts(reader, story));
    TRY(printFamily(reader, story));
    printNetworkUse(TRY(reader.networkUse(story.summary.id)));
    printPrograms(story);
    printFiles(story, audit::EventType::FilesRead, "Files read");
    printFiles(story, audit::EventType::FilesChanged, "Files changed");
    printInputAndResult(story, TRY(reader.payload(story.summary.started, "meta")));
    for (const auto& [role, content] : streamsOf(story)) {
        if (content->bytes.empty()) continue;
        emitOutput(fmt::format("\n{}, {}\n", role, counted(content->size, "byte")));
        printQuoted(content->bytes);
        if (!content->isWhole()) emitOutput(fmt::format("  … --stream {} prints it all\n", role));
    }
    return {};
}

/// One chunk at a time, so a stream of any length fits in memory.
Result<> printStream(audit::Reader& reader, const std::string& call, const std::string& role) {
    if (role != "stdin" && role != "stdout" && role != "stderr")
        return badInput(R"(--stream cannot be "{}"; choose stdin, stdout or stderr)", role);
    TRY(reader.story(call,
                     {.streamBytes = 0, .events = 0, .keepsFlow = false})); // fails if there is no such call
    const bool isTerminal = ::isatty(STDOUT_FILENO) != 0;
    for (audit::Page page;;) {
        const std::vector<audit::Event> events = TRY(reader.events({.call = call}, page));
        if (events.empty()) return flushOutput();
        for (const audit::Event& event : events) {
            const Content chunk = TRY(reader.payload(event, role));
            if (chunk.erasedBy)
                return refuse("this call's {} was erased {}", role,
                              TRY(describeErasureAt(reader, *chunk.erasedBy)));
            TRY(requireIntact(chunk.state));
            emitOutput(isTerminal ? protocol::printable(chunk.bytes, protocol::Layout::Paragraph)
                                  : chunk.bytes);
        }
        page.range.from = events.back().seq + 1;
    }
}

Result<> showCall(const Invocation& given) {
    audit::Reader reader(given.home);
    const std::string call = given.text("CALL").value_or("");
    const bool asJson = given.has("--json");
    if (const auto role = given.text("--stream"))
        return asJson ? badInput("--stream prints plain bytes; leave out --json")
                      : printStream(reader, call, *role);

    const CallStory story = TRY(reader.story(call, asJson ? kLimitsForJson : kLimitsForPeople));
    if (asJson)
        printJson(TRY(storyAsJson(reader, story, given.home)));
    else
        TRY(printStory(reader, story, given.home));
    TRY(flushOutput());
    return requireIntact(worstStateOf(story));
}

} // namespace

void addShowCommand(Command& program) {
    program.add("show", "Print one call with its input and output")
        .argument("CALL", "Its id, as `gatehouse log` prints it")
        .option("--stream", "NAME",
                "Print only its stdin, stdout or stderr, whole; byte for byte unless to a terminal")
        .json()
        .runs(showCall);
}

} // namespace gatehouse::app
