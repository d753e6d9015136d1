#pragma once

#include "broker/guard/scanner/invisible.h"
#include "broker/guard/scanner/phrases.h"
#include "broker/guard/scanner/scanner.h"

#include <span>

namespace re2 {
class RE2;
}

namespace gatehouse::guard::scanning {

/// A term that counts for or against a match that it stands near.
struct Sign {
    TermId term = 0;
    int weight = 0;
};

/// docs/reference/scanner.md says what each field means, under the key of the same name.
struct Rule {
    std::string id;
    std::string what;
    Direction direction = Direction::Result;
    std::optional<TermId> find;
    std::shared_ptr<const re2::RE2> pattern;
    std::optional<Trick> invisible;
    std::vector<Sign> near;
    int needs = 0;
    std::size_t within = 40;
    std::size_t reach = 80;
    bool prose = false;
    bool encoded = false;
};

struct RuleBook {
    Phrasebook phrases;
    std::vector<Rule> rules;
};

struct RuleFile {
    std::string_view name;
    std::string_view text;
};

/// Those in resources/scanner, as they were when this was built.
std::span<const RuleFile> builtInRuleFiles();

/// A file may use the terms, and switch off the rules, of those before it. An error starts "NAME:LINE:COLUMN:
/// ".
Result<RuleBook> readRules(std::span<const RuleFile> files);

} // namespace gatehouse::guard::scanning
