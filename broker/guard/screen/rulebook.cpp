#include "broker/guard/screen/rulebook.h"

#include "broker/audit/alert.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::guard {
namespace {

/// A file that is rewritten in place leaves its folder as it was, so each is looked at this often.
constexpr std::chrono::seconds kRuleFilesRest(1);

/// By name. A folder that cannot be read has one entry, which says why.
std::map<std::string, FileStamp> stampsOfRuleFiles(const std::string& folder) {
    const auto opened = openFile(folder, O_RDONLY | O_DIRECTORY);
    if (!opened && opened.error().code == ENOENT) return {};
    if (!opened) return {{opened.error().message, {}}};
    std::map<std::string, FileStamp> stamps;
    for (const std::string& name : listFolder(*opened).value_or(std::vector<std::string>()))
        stamps[name] = FileStamp::at(joinPath(folder, name));
    return stamps;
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
    if (!m_scanner || FileStamp::at(m_folder) != m_folderStamp) return true;
    return m_folderStamp != FileStamp() && std::chrono::steady_clock::now() - m_looked >= kRuleFilesRest;
}

Task<> Rulebook::reload() {
    const FileStamp folderStamp = FileStamp::at(m_folder);
    std::map<std::string, FileStamp> fileStamps = stampsOfRuleFiles(m_folder);
    if (!m_scanner || fileStamps != m_fileStamps) {
        std::string problem;
        m_scanner = co_await m_services.loop.offload([&]() -> std::shared_ptr<const Scanner> {
            if (fileStamps.empty()) return Scanner::builtIn();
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
    m_folderStamp = folderStamp;
    m_fileStamps = std::move(fileStamps);
    m_looked = std::chrono::steady_clock::now();
}

} // namespace gatehouse::guard
