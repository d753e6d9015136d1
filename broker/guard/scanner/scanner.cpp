#include "broker/guard/scanner/scanner.h"

#include "broker/guard/scanner/search.h"
#include "sandbox/os/files.h"

#include <algorithm>

namespace gatehouse::guard {
namespace {

constexpr std::size_t kLargestRuleFile = 4 << 20;

class RuleScanner final : public Scanner {
public:
    explicit RuleScanner(scanning::RuleBook book) : m_book(std::move(book)) {}

    std::vector<Finding> scan(std::string_view text, Direction direction) const override {
        return scanning::search(direction == Direction::Result ? m_results : m_requests, text);
    }

private:
    scanning::RuleBook m_book;
    scanning::RuleIndex m_results{m_book, Direction::Result};
    scanning::RuleIndex m_requests{m_book, Direction::Request};
};

/// In the order of their names. Hidden ones, such as an editor's locks, are left out.
Result<std::vector<std::string>> ruleFilesIn(const std::string& folder) {
    const Result<Fd> opened = openFile(folder, O_RDONLY | O_DIRECTORY);
    if (!opened && opened.error().code == ENOENT) return {};
    if (!opened) return badInput("{}; scanner rules go in a folder of that name", opened.error().message);
    std::vector<std::string> paths = TRY(listFolder(*opened));
    std::erase_if(paths,
                  [](const std::string& name) { return name.starts_with('.') || !name.ends_with(".toml"); });
    std::ranges::sort(paths);
    for (std::string& path : paths)
        path = fmt::format("{}/{}", folder, path);
    return paths;
}

Result<std::string> readRuleText(const std::string& path) {
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    const Fd file = TRY(openFile(path, O_RDONLY | O_NONBLOCK));
    const struct stat status = TRY(statusOf(file));
    if (!S_ISREG(status.st_mode)) return badInput("{} is not a file; rename or remove it", path);
    if (std::cmp_greater(status.st_size, kLargestRuleFile))
        return badInput("{} is larger than {} MiB; split it", path, kLargestRuleFile >> 20);
    return readAll(file.get(), kLargestRuleFile);
}

} // namespace

Result<std::shared_ptr<const Scanner>> Scanner::load(const std::string& userFolder) {
    const std::vector<std::string> paths = TRY(ruleFilesIn(userFolder));
    if (paths.empty()) return builtIn();
    const auto builtInFiles = scanning::builtInRuleFiles();
    std::vector files(builtInFiles.begin(), builtInFiles.end());
    std::vector<std::string> texts(paths.size());
    for (std::size_t index = 0; index < paths.size(); ++index) {
        texts[index] = TRY(readRuleText(paths[index]));
        files.push_back({paths[index], texts[index]});
    }
    return std::make_shared<const RuleScanner>(TRY(scanning::readRules(files)));
}

std::shared_ptr<const Scanner> Scanner::builtIn() {
    static const auto kScanner =
        std::make_shared<const RuleScanner>(scanning::readRules(scanning::builtInRuleFiles()).value());
    return kScanner;
}

} // namespace gatehouse::guard
