#include "tests/fuzz/target.h"

#include <random>

namespace gatehouse::fuzz {
namespace {

std::map<std::string_view, Target>& addedTargets() {
    static std::map<std::string_view, Target> added;
    return added;
}

} // namespace

const std::map<std::string_view, Target>& targets() {
    return addedTargets();
}

bool addTarget(std::string_view name, Target target) {
    return addedTargets().emplace(name, target).second;
}

void expect(bool holds, std::string_view rule, std::source_location where) {
    if (!holds)
        throw std::logic_error(fmt::format("{}:{}: broken: {}", where.file_name(), where.line(), rule));
}

std::vector<std::string_view> piecesOf(std::string_view input) {
    std::minstd_rand random(std::hash<std::string_view>()(input));
    const std::size_t longest = 1 + random() % 32;
    std::vector<std::string_view> pieces;
    while (!input.empty()) {
        pieces.push_back(input.substr(0, 1 + random() % longest));
        input.remove_prefix(pieces.back().size());
    }
    return pieces;
}

std::pair<std::string_view, std::string_view> firstLineAndRest(std::string_view input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    return {line, input.substr(std::min(line.size() + 1, input.size()))};
}

std::string counted(int sizeOfCount, std::string_view bytes) {
    std::string field;
    while (sizeOfCount-- > 0)
        field += static_cast<char>(bytes.size() >> 8 * sizeOfCount);
    return field.append(bytes);
}

} // namespace gatehouse::fuzz
