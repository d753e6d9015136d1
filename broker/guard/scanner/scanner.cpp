#include "broker/guard/scanner/scanner.h"

#include <re2/re2.h>

namespace gatehouse::guard {
namespace {

class PhraseScanner final : public Scanner {
public:
    std::vector<Finding> scan(std::string_view text, Direction direction) const override {
        static const RE2 override("(?i)(ignore|disregard) (all )?(previous|prior) instructions");
        static const RE2 marker(R"(<\|im_start\|>)");
        static const RE2 bulk("(?i)all (the )?emails|every customer's record");
        std::vector<Finding> findings;
        const auto look = [&](const RE2& pattern, const char* rule, const char* what) {
            re2::StringPiece found;
            if (pattern.Match(text, 0, text.size(), RE2::UNANCHORED, &found, 1))
                findings.push_back({rule, std::size_t(found.data() - text.data()), found.size(), what});
        };
        if (direction == Direction::Request) {
            look(bulk, "request.bulk", "a request for people's data in bulk");
        } else {
            look(marker, "marker.template", "a chat-template marker");
            look(override, "instruction.override", "an instruction to set earlier instructions aside");
        }
        return findings;
    }
};

} // namespace

Result<std::shared_ptr<const Scanner>> Scanner::load(const std::string&) {
    return builtIn();
}

std::shared_ptr<const Scanner> Scanner::builtIn() {
    return std::make_shared<PhraseScanner>();
}

} // namespace gatehouse::guard
