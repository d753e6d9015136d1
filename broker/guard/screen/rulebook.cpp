#include "broker/guard/screen/rulebook.h"

#include "broker/audit/alert.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::guard {
namespace {

/// A file that is rewritten in place leaves its folder as it was, so each is looked at this often.
constexpr std::chrono::seconds kRuleFilesRest(1);

/// Empty for what is not there.
std::string stampOfRulePath(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return {};
    return fmt::format("{} {} {}.{}\n", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

std::string stampOfRuleFiles(const std::string& folder) {
    const auto opened = openFile(folder, O_RDONLY | O_DIRECTORY);
    if (!opened) return opened.error().code == ENOENT ? "" : opened.error().message;
    std::vector<std::string> files = listFolder(*opened).value_or(std::vector<std::string>());
    std::ranges::sort(files);
    std::string stamp;
    for (const std::string& name : files)
        stamp += fmt::format("{}/{}", name, stampOfRulePath(joinPath(folder, name)));
    return stamp;
}

} // namespace

Rulebook::Rulebook(mediation::Services& services)
    : m_services(services), m_folder(joinPath(services.home.config, "scanner")), m_loading(services.loop) {}

Task<std::shared_ptr<const Scanner>> Rulebook::current() {
    if (mayHaveChanged()) {
        const auto turn = co_await m_loading.enter();
        if (mayHaveChanged()) co_await reload();
    }
    co_return m_scanner;
}

bool Rulebook::mayHaveChanged() const {
    if (!m_scanner || stampOfRulePath(m_folder) != m_folderStamp) return true;
    return !m_folderStamp.empty() && std::chrono::steady_clock::now() - m_looked >= kRuleFilesRest;
}

Task<> Rulebook::reload() {
    std::string folderStamp = stampOfRulePath(m_folder);
    std::string filesStamp = stampOfRuleFiles(m_folder);
    if (!m_scanner || filesStamp != m_filesStamp) {
        std::string problem;
        m_scanner = co_await m_services.loop.offload([&]() -> std::shared_ptr<const Scanner> {
            if (filesStamp.empty()) return Scanner::builtIn();
            const auto loaded = Scanner::load(m_folder);
            if (loaded) return *loaded;
            problem = protocol::printable(loaded.error().message);
            return m_scanner ? m_scanner : Scanner::builtIn();
        });
        if (std::exchange(m_problem, problem) != problem && !problem.empty()) {
            audit::Draft alert = audit::asAlert(
                {}, audit::AlertKind::Integrity, audit::Severity::Medium,
                fmt::format("The scanner's rules are invalid, so the last valid ones are in force: {}",
                            problem));
            alert.fields["kind"] = "rules_invalid";
            std::ignore = co_await m_services.log.record(std::move(alert));
        }
    }
    m_folderStamp = std::move(folderStamp);
    m_filesStamp = std::move(filesStamp);
    m_looked = std::chrono::steady_clock::now();
}

} // namespace gatehouse::guard
