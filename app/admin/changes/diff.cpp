#include "app/admin/changes/diff.h"

#include "app/admin/changes/chosen_stage.h"
#include "app/shared/ink.h"
#include "app/shared/output.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <set>

namespace gatehouse::app {
namespace {

using protocol::Change;

// A reply must fit one frame, though escaping can make text six times as long.
constexpr std::int64_t kBatchBytes = 4 << 20;
constexpr std::size_t kBatchPaths = 2000;

constexpr std::string_view kFileHeader = "diff --git ";

/// The start of `text`, up to and with the first line feed that `next` follows.
std::string_view takeUntil(std::string_view& text, const std::string& next = {}) {
    const std::size_t end = std::min(text.find('\n' + next), text.size() - 1) + 1;
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end);
    return taken;
}

void printInColour(std::string_view filePatch) {
    for (bool inHunks = false; !filePatch.empty();) {
        std::string_view line = takeUntil(filePatch);
        if (line.ends_with('\n')) line.remove_suffix(1);
        if (line == "GIT binary patch")
            return fmt::print("{}\n", inked(Ink::Faint, "Binary contents differ"));
        inHunks = inHunks || line.starts_with("@@");
        Ink ink = Ink::Plain;
        if (!inHunks)
            ink = Ink::Bold;
        else if (line.starts_with('@'))
            ink = Ink::Cyan;
        else if (line.starts_with('+'))
            ink = Ink::Green;
        else if (line.starts_with('-'))
            ink = Ink::Red;
        fmt::print("{}\n", coloured(ink, protocol::printable(line, protocol::Layout::Paragraph)));
    }
}

/// `git apply` refuses a whole patch that has one such path.
bool isBeyondGit(std::string_view path) {
    return path.starts_with('/') || std::ranges::count(componentsOf(path), ".git") > 0;
}

class Diff {
public:
    enum class Output { Exact, Terminal, Json };

    Diff(ChosenStage& stage, Output output) : m_stage(stage), m_output(output) {}

    Result<> addCommits() {
        m_warning = TRY(m_stage.review()).warning;
        return add(m_stage.selection());
    }

    Result<> addChanges() {
        const protocol::Review review = TRY(m_stage.review());
        m_warning = review.warning;
        if (review.changes.empty())
            printNotice(review.branches.empty() ? m_stage.nothingIsStaged()
                                                : "only commits are staged; --branch NAME shows them");
        protocol::Selection batch = m_stage.selection();
        batch.paths.emplace();
        std::int64_t bytes = 0;
        for (const Change* change : wantedOf(review.changes)) {
            struct stat real{};
            const std::string before =
                normalPath(change->from.empty() ? change->path : change->from, batch.workspace);
            const bool replacesFile = ::lstat(before.c_str(), &real) == 0 && !S_ISDIR(real.st_mode);
            // A patch has no word for a folder, and asking for one would bring all that is in it.
            if (change->type == protocol::FileKind::Folder && !replacesFile) continue;
            const std::int64_t weight = change->size + real.st_size;
            if (!batch.paths->empty() &&
                (bytes + weight > kBatchBytes || batch.paths->size() == kBatchPaths)) {
                TRY(add(batch));
                batch.paths->clear();
                bytes = 0;
            }
            batch.paths->push_back(change->path);
            bytes += weight;
        }
        return batch.paths->empty() ? Result<>() : add(batch);
    }

    Result<> finish() const {
        const std::vector<std::string> skipped(m_skipped.begin(), m_skipped.end());
        if (m_output == Output::Json)
            printJson(json::object{{"patch", m_patch}, {"skipped", toJson(skipped)}});
        std::fflush(stdout);
        for (const std::string& path : skipped)
            printNotice(fmt::format("left out {}: it is too large for a patch", protocol::printable(path)));
        if (m_beyondGit > 0)
            printNotice(fmt::format("left out {} in .git or outside the workspace, which `git apply` would "
                                    "refuse; name one to see it",
                                    counted(m_beyondGit, "change")));
        if (!m_warning.empty()) printNotice("warning: " + m_warning); // last, where it stays on the screen
        return skipped.empty() ? Result<>() : refuse("");
    }

private:
    std::vector<const Change*> wantedOf(const std::vector<Change>& changes) {
        // A PATH names what is left out by default, unless it is just a folder with other changes in it.
        const auto isLeftOut = [&](const Change& change) {
            return (change.ignored && change.risk.empty()) ||
                   (m_output == Output::Exact && isBeyondGit(change.path));
        };
        std::vector<std::string> named = m_stage.selection().paths.value_or(std::vector<std::string>());
        std::erase_if(named, [&](const std::string& path) {
            return std::ranges::any_of(changes, [&](const Change& change) {
                return isWithin(change.path, path) && !isLeftOut(change);
            });
        });
        std::vector<const Change*> wanted;
        for (const Change& change : changes) {
            if (!isLeftOut(change) || std::ranges::any_of(named, [&](const std::string& path) {
                    return isWithin(change.path, path);
                }))
                wanted.push_back(&change);
            else if (!change.ignored)
                ++m_beyondGit;
        }
        return wanted;
    }

    Result<> add(const protocol::Selection& selection) {
        const json::object reply = TRY(m_stage.ask(protocol::ControlVerb::ChangesDiff, selection));
        for (std::string& path : textsAt(reply, "skipped"))
            m_skipped.insert(std::move(path));
        // Where a file and a folder swap places, one path takes the others below it, so two batches can
        // overlap.
        std::set<std::string, std::less<>> headers;
        const std::string patch = textAt(reply, "patch");
        for (std::string_view rest = patch; !rest.empty();) {
            const std::string_view filePatch = takeUntil(rest, std::string(kFileHeader));
            const std::string_view header = filePatch.substr(0, filePatch.find('\n'));
            if (!m_earlierHeaders.contains(header)) print(filePatch);
            headers.emplace(header);
        }
        m_earlierHeaders.merge(headers);
        return {};
    }

    void print(std::string_view filePatch) {
        switch (m_output) {
        case Output::Exact: std::fwrite(filePatch.data(), 1, filePatch.size(), stdout); break;
        case Output::Terminal: printInColour(filePatch); break;
        case Output::Json: m_patch += filePatch; break;
        }
    }

    ChosenStage& m_stage;
    Output m_output;
    std::string m_warning;
    std::string m_patch; ///< For JSON.
    std::set<std::string, std::less<>> m_earlierHeaders;
    std::set<std::string> m_skipped;
    std::int64_t m_beyondGit = 0;
};

} // namespace

Result<> printDiff(const Invocation& given) {
    ChosenStage stage = TRY(ChosenStage::open(given));
    const Diff::Output plain = ::isatty(STDOUT_FILENO) ? Diff::Output::Terminal : Diff::Output::Exact;
    Diff diff(stage, given.has("--json") ? Diff::Output::Json : plain);
    TRY(given.has("--branch") ? diff.addCommits() : diff.addChanges());
    return diff.finish();
}

} // namespace gatehouse::app
