#include "app/admin/scan/command.h"

#include "app/admin/scan/file_scan.h"
#include "app/shared/output.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

#include <unistd.h>

namespace gatehouse::app {
namespace {

Result<std::vector<FileFinding>> scanNamed(const std::string& name, const guard::Scanner& scanner,
                                           guard::Direction direction) {
    if (name == "-") return scanFile(STDIN_FILENO, "standard input", scanner, direction);
    const Result<Fd> file = openFile(name, O_RDONLY);
    if (!file) return badInput("{}", file.error().message);
    if (S_ISDIR(TRY(statusOf(*file)).st_mode))
        return badInput("{} is a folder; name its files, as in: find {} -type f -exec gatehouse scan {{}} +",
                        name, protocol::shellLine({name}));
    return scanFile(file->get(), name, scanner, direction);
}

void printFindingsAsJson(const std::string& file, const std::vector<FileFinding>& findings) {
    json::array listed;
    listed.reserve(findings.size());
    for (const auto& [finding, line, excerpt] : findings)
        listed.push_back(json::object{{"rule", finding.rule},
                                      {"offset", finding.offset},
                                      {"length", finding.length},
                                      {"line", line},
                                      {"what", finding.what},
                                      {"excerpt", protocol::toUtf8(excerpt)}});
    printJson(json::object{{"file", file}, {"flagged", !findings.empty()}, {"findings", std::move(listed)}});
}

void printFindings(const std::string& file, const std::vector<FileFinding>& findings) {
    using protocol::printable;
    if (findings.empty()) fmt::print("{}: nothing found\n", printable(file));
    for (const auto& [finding, line, excerpt] : findings)
        fmt::print("{}:{}: {} ({})\n    {}\n", printable(file), line, printable(finding.what), finding.rule,
                   printable(excerpt));
}

Result<> scanFiles(const Invocation& given) {
    const std::string as = given.text("--as").value_or("result");
    const auto direction = fromName<guard::Direction>(as);
    if (!direction) return badInput(R"(--as cannot be "{}"; write result or request)", as);
    const std::vector<std::string> files = given.texts("FILE");
    if (files.empty()) return badInput("name a file to scan, or - for standard input");
    const auto scanner = TRY(guard::Scanner::load(given.home.config + "/scanner"));

    bool anyFlagged = false;
    bool anyUnread = false;
    for (const std::string& file : files) {
        const auto findings = scanNamed(file, *scanner, *direction);
        if (!findings) {
            printNotice(findings.error().message);
            anyUnread = true;
            continue;
        }
        anyFlagged |= !findings->empty();
        (given.has("--json") ? printFindingsAsJson : printFindings)(file, *findings);
    }
    if (anyUnread) return badInput("");
    if (anyFlagged) return refuse("");
    return {};
}

} // namespace

void addScanCommand(Command& program) {
    program.add("scan", "Look in files for text that is aimed at a model")
        .looseWords("FILE")
        .option("--as", "result|request",
                "Read each as a tool's result (the default), or as an agent's request")
        .json()
        .footer("- is standard input. Exits with 1 if a file is flagged, and with 2 if one cannot be read.")
        .runs(scanFiles);
}

} // namespace gatehouse::app
