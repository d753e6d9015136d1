#include "broker/tools/files.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/execution.h"
#include "broker/mediation/session.h"
#include "broker/tools/places.h"
#include "sandbox/files/request.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

using sandbox::FileOperation;

constexpr std::chrono::minutes kFileToolTimeout(2);
constexpr std::int64_t kFileToolOutputLimit = 32 * 1024 * 1024;
constexpr int kMaxLinks = 8;

constexpr Parameter kPath{"path", Type::Path, Presence::Required, "Absolute, or relative to the workspace."};

constexpr Parameter kReadParameters[] = {
    kPath,
    {"offset", Type::Integer, Presence::Optional, "The first line, from 1.", 1},
    {"limit", Type::Integer, Presence::Optional, "How many lines. Default: 2000.", 1}};
constexpr Parameter kWriteParameters[] = {
    kPath, {"content", Type::Text, Presence::Required, "The whole new content."}};
constexpr Parameter kEditParameters[] = {
    kPath,
    {"old_text", Type::Text, Presence::Required, "The exact text to replace. It must occur once."},
    {"new_text", Type::Text, Presence::Required, "What takes its place."},
    {"replace_all", Type::Flag, Presence::Optional, "Replaces every occurrence."}};
constexpr Parameter kListParameters[] = {kPath};
constexpr Parameter kSearchParameters[] = {
    {"pattern", Type::Text, Presence::Required, "An RE2 regular expression, matched line by line."},
    {"path", Type::Path, Presence::Optional, "A folder or file. Default: the workspace."},
    {"glob", Type::Text, Presence::Optional, "Only files that match, such as *.py or src/**/*.{c,h}."}};

/// In the order of FileOperation.
constexpr Signature kFileTools[] = {
    {nameOf(FileOperation::Read), "Read a file", "Reads a text file, or shows an image.", kReadParameters,
     Effect::Reads},
    {nameOf(FileOperation::Write), "Write a file", "Creates or replaces a file, and any missing folders.",
     kWriteParameters},
    {nameOf(FileOperation::Edit), "Edit a file", "Replaces one piece of text in a file.", kEditParameters},
    {nameOf(FileOperation::List), "List a folder", "Lists what is in a folder.", kListParameters,
     Effect::Reads},
    {nameOf(FileOperation::Search), "Search files", "Finds lines in the text files below a folder.",
     kSearchParameters, Effect::Reads}};

/// One request to gatehouse-files, and its answer.
struct Exchange : mediation::Streams {
    std::optional<std::string> nextInput() override { return std::exchange(request, {}); }
    void takeOutput(mediation::Stream stream, std::string_view bytes) override {
        if (stream == mediation::Stream::Stdout) answer += bytes;
    }

    std::string request;
    std::string answer;
};

Output outputOf(Call& call, const json::object& answer) {
    if (const std::string error = textAt(answer, "error"); !error.empty())
        return {{{"error", error}}, error, true};
    if (const json::array& read = arrayAt(answer, "read"); !read.empty())
        call.measures.events.emplace_back(call.event(audit::EventType::FilesRead)).fields["files"] = read;
    return {objectAt(answer, "facts"), textAt(answer, "text"), false, objectAt(answer, "image")};
}

/// A search can meet a file that came after the view was built, and that a rule's pattern would have hidden.
bool quotesHiddenFile(const Call& call, const json::object& answer) {
    return std::ranges::any_of(arrayAt(objectAt(answer, "facts"), "matches"), [&](const json::value& match) {
        const Need need{Capability::FsRead,
                        normalPath(textAt(match.as_object(), "path"), call.session.subject().workspace)};
        const policy::Verdict verdict = mediation::decide(call.session, need).verdict;
        return verdict.decision == Decision::Deny ||
               (verdict.decision == Decision::Ask && verdict.cause != protocol::AskCause::NoRule);
    });
}

class FileTool : public BuiltIn {
public:
    explicit FileTool(FileOperation operation)
        : BuiltIn(kFileTools[std::to_underlying(operation)]), m_operation(operation) {}

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        return needFor(call, givenPath(call));
    }

    Task<Result<Output>> run(Call& call) override {
        std::string path = call.need ? call.need->target : givenPath(call);
        for (int links = 0; links <= kMaxLinks; ++links) {
            auto answer = co_await perform(call, path);
            if (answer && quotesHiddenFile(call, *answer)) {
                call.session.sandboxes.forgetView();
                answer = co_await perform(call, path);
            }
            CO_CHECK(answer);
            if (!answer->contains("leads_to")) co_return outputOf(call, *answer);

            // A link gains nothing: where it leads is decided as if the agent had named it.
            path = absolutePath(call, textAt(*answer, "leads_to"));
            const auto need = co_await needFor(call, path);
            CO_CHECK(need);
            if (!*need) continue;
            path = (*need)->target;
            const auto allowed = co_await mediation::authorize(call, **need);
            CO_CHECK(allowed);
        }
        co_return badInput("The path leads through too many links.");
    }

private:
    static std::string givenPath(const Call& call) {
        return absolutePath(call, textAt(call.arguments(), "path"));
    }

    /// A yes to a folder opens all of it, so only the tools that work on folders may ask for one.
    Task<Result<std::optional<Need>>> needFor(Call& call, std::string path) const {
        const Use use = m_operation == FileOperation::Write  ? Use::ChangeOrCreate
                        : m_operation == FileOperation::Edit ? Use::Change
                                                             : Use::Read;
        auto need = co_await needForPath(call, use, std::move(path));
        if (!need || !*need) co_return need;
        if ((*need)->targetIsFolder && (use != Use::Read || m_operation == FileOperation::Read))
            co_return call.refuse("path.folder", "This is a folder; list_directory shows what is in it.");
        (*need)->details = detailsOf(call.arguments());
        co_return need;
    }

    std::string detailsOf(const json::object& arguments) const {
        switch (m_operation) {
        case FileOperation::Write: return "content:\n" + textAt(arguments, "content");
        case FileOperation::Edit:
            return fmt::format("old_text{}:\n{}\nnew_text:\n{}",
                               flagAt(arguments, "replace_all") ? " (everywhere)" : "",
                               textAt(arguments, "old_text"), textAt(arguments, "new_text"));
        default: return {};
        }
    }

    Task<Result<json::object>> perform(Call& call, const std::string& path) const {
        json::object request;
        request["operation"] = nameOf(m_operation);
        request["path"] = path;
        request["workspace"] = call.session.subject().workspace;
        request["arguments"] = call.arguments();
        Exchange exchange;
        exchange.request = json::serialize(request);

        mediation::Job job{.recording = mediation::Recording::None,
                           .timeout = kFileToolTimeout,
                           .outputLimit = kFileToolOutputLimit};
        job.command.arguments.emplace_back(mediation::kFilesProgram);
        job.command.folder = "/";
        if (m_operation == FileOperation::Write) job.newFile = path;
        const auto ending = co_await mediation::execute(call, job, exchange);
        CO_CHECK(ending);
        if (ending->report.exitCode != 0)
            co_return fail("The file tool ended with status {}. {}", ending->report.exitCode,
                           ending->startFailure.empty() ? std::string("Look at the file, and try again.")
                                                        : ending->startFailure);
        co_return parseObject(exchange.answer);
    }

    FileOperation m_operation;
};

} // namespace

void addFileTools(mediation::Tools& tools) {
    for (std::size_t index = 0; index < std::size(kFileTools); ++index)
        tools.push_back(std::make_unique<FileTool>(static_cast<FileOperation>(index)));
}

} // namespace gatehouse::tools
