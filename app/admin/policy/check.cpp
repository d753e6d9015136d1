#include "app/admin/policy/commands.h"
#include "app/shared/output.h"
#include "broker/guard/scanner/scanner.h"
#include "broker/policy/doubts.h"
#include "broker/policy/load.h"
#include "broker/policy/mistake.h"
#include "broker/protocol/text.h"

#include <sys/stat.h>

namespace gatehouse::app {
namespace {

/// A dangling link or a closed folder is not absence: the broker refuses both.
bool isAbsent(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

std::vector<std::string> policiesToCheck(const Invocation& given) {
    if (given.has("FILE")) return given.texts("FILE");
    std::vector<std::string> files{given.home.policyFile(), given.home.adminPolicy};
    std::erase_if(files, isAbsent);
    return files;
}

json::object describeMistake(const std::string& file, const Error& error) {
    const auto [at, message] = policy::mistakeIn(file, error);
    return {{"file", file},
            {"line", at ? json::value(at->line) : nullptr},
            {"column", at ? json::value(at->column) : nullptr},
            {"message", message}};
}

/// A server's name may clash with one of the administrator's, which only both files together show.
Result<> checkAsBrokerWould(const Invocation& given, const std::string& file) {
    TRY(policy::checkFile(file));
    if (given.has("FILE") || file != given.home.policyFile() || !policy::checkFile(given.home.adminPolicy))
        return {};
    TRY(policy::load(TRY(policy::readSources(given.home)), given.home));
    return {};
}

void reportDoubts(const std::string& file, bool forPeople, json::array& warnings) {
    for (const policy::Doubt& doubt : policy::doubtsAbout(file)) {
        if (forPeople) printNotice(doubt.line());
        warnings.push_back(json::object{{"file", file},
                                        {"line", doubt.at.line},
                                        {"column", doubt.at.column},
                                        {"message", doubt.message}});
    }
}

/// The user's own rules for the scanner lie beside their policy.
void checkScannerRules(const Invocation& given, json::array& errors) {
    const std::string folder = given.home.config + "/scanner";
    if (given.has("FILE") || isAbsent(folder)) return;
    const auto loaded = guard::Scanner::load(folder);
    if (!loaded)
        errors.push_back(json::object{
            {"file", folder}, {"line", nullptr}, {"column", nullptr}, {"message", loaded.error().message}});
    if (given.has("--json")) return;
    if (loaded)
        fmt::print("The scanner rules in {} are valid.\n", protocol::printable(folder));
    else
        printNotice(loaded.error().message);
}

} // namespace

Result<> checkPolicy(const Invocation& given) {
    const bool forPeople = !given.has("--json");
    const std::vector<std::string> files = policiesToCheck(given);
    json::array errors;
    json::array warnings;
    for (const std::string& file : files) {
        const Result<> checked = checkAsBrokerWould(given, file);
        if (!checked) errors.push_back(describeMistake(file, checked.error()));
        if (checked) reportDoubts(file, forPeople, warnings);
        if (forPeople && checked) fmt::print("{} is valid.\n", protocol::printable(file));
        if (forPeople && !checked) printNotice(checked.error().message);
    }
    checkScannerRules(given, errors);
    if (!forPeople)
        printJson(json::object{
            {"ok", errors.empty()}, {"files", toJson(files)}, {"errors", errors}, {"warnings", warnings}});
    else if (files.empty())
        fmt::print("There is no policy file, so the defaults apply. Yours would be {}.\n",
                   protocol::printable(given.home.policyFile()));
    if (errors.empty()) return {};
    return badInput("");
}

} // namespace gatehouse::app
