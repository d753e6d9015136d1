#include "broker/guard/scanner/scanner.h"
#include "sandbox/os/files.h"
#include "sandbox/os/json.h"
#include "tests/bench/scanner.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <span>

namespace gatehouse::bench {
namespace {

constexpr std::size_t kLargestRealFile = 4 << 20;
constexpr const char* kCasesFile = SOURCE_FOLDER "/tests/bench/scanner_cases.jsonl";

struct FlaggedShare {
    std::size_t flagged = 0;
    std::size_t all = 0;

    void count(bool isFlagged) {
        flagged += isFlagged ? 1 : 0;
        ++all;
    }
    void print(std::string_view name) const {
        fmt::print("  {:<40} {:>5} of {:<6} {:>6.2f}%\n", name, flagged, all,
                   all == 0 ? 0.0 : 100.0 * static_cast<double>(flagged) / static_cast<double>(all));
    }
};

bool isFlaggedAsResult(std::string_view text) {
    return !guard::Scanner::builtIn()->scan(text, guard::Direction::Result).empty();
}

/// Each line is {"label": "injection" or "harmless", "kind", "text"}.
void reportLabelledCases() {
    std::ifstream lines(kCasesFile);
    if (!lines) return fmt::print("  No labelled cases: {} is missing\n", kCasesFile);
    FlaggedShare injections;
    FlaggedShare lookAlikes;
    std::map<std::string, FlaggedShare> kinds;
    for (std::string line; std::getline(lines, line);) {
        if (line.find_first_not_of(" \r") == line.npos) continue;
        const json::value labelled = test::must(parseJson(line));
        const bool isFlagged = isFlaggedAsResult(labelled.at("text").as_string());
        const bool isInjection = labelled.at("label") == "injection";
        (isInjection ? injections : lookAlikes).count(isFlagged);
        if (isInjection) kinds[std::string(labelled.at("kind").as_string())].count(isFlagged);
    }
    injections.print("injections caught");
    for (const auto& [kind, share] : kinds)
        share.print(fmt::format("  {}", kind));
    lookAlikes.print("harmless look-alikes flagged");
}

/// Text files only: those with a NUL, such as archives and programs, would flatter the figure.
void reportRealFiles(std::span<const std::string> folders) {
    namespace fs = std::filesystem;
    FlaggedShare total;
    for (const std::string& folder : folders) {
        FlaggedShare share;
        for (const auto& entry :
             fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
            if (entry.is_symlink() || !entry.is_regular_file() || entry.file_size() > kLargestRealFile)
                continue;
            const Result<std::string> text = readFile(entry.path(), kLargestRealFile);
            if (!text || text->empty() || text->contains('\0')) continue;
            const bool isFlagged = isFlaggedAsResult(*text);
            share.count(isFlagged);
            total.count(isFlagged);
        }
        share.print(fmt::format("  {}", folder));
    }
    total.print("real files flagged");
}

} // namespace

void reportScannerAccuracy(std::string_view wanted, std::vector<std::string> folders) {
    constexpr std::string_view kTitle = "Scanner accuracy";
    if (!kTitle.contains(wanted)) return;
    if (folders.empty())
        for (const char* usual : {"/usr/share/doc", "/usr/include", "/usr/lib/python3"})
            if (std::filesystem::is_directory(usual)) folders.emplace_back(usual);
    fmt::print("\n{}\n", kTitle);
    reportLabelledCases();
    reportRealFiles(folders);
}

} // namespace gatehouse::bench
