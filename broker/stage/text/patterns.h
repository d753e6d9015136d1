#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Patterns as gitignore(5) has them. libgit2 applies such rules only to a working folder that it reads
// itself.
namespace gatehouse::stage::text {

enum class LetterCase { Counts, Folded };

/// The parts of a path. They point into it.
using Names = std::span<const std::string_view>;
std::vector<std::string_view> namesIn(std::string_view path);

bool equalsFolded(std::string_view left, std::string_view right);

/// Matches a whole path, part by part. It never backtracks further than the last star.
class Wildcard {
public:
    /// Nothing for a pattern that can match nothing, such as one with an open bracket.
    static std::optional<Wildcard> compile(std::string_view pattern, LetterCase letters);

    bool matches(Names path) const;

    /// The byte that every match ends with, if there is one.
    std::optional<unsigned char> lastByte() const;

private:
    /// A token is a byte, a star, or the number of a set of bytes.
    using Part = std::u32string;

    bool matchesName(const Part& part, std::string_view name) const;

    std::vector<Part> m_parts;
    std::vector<std::bitset<256>> m_sets;
    LetterCase m_letters = LetterCase::Counts;
};

/// Lines of patterns, of which the last that matches counts.
class PatternList {
public:
    struct Match {
        std::size_t line = 0; ///< From 0.
        bool isNegated = false;
    };

    PatternList(std::string_view lines, LetterCase letters);

    /// For the path itself, whatever the folders around it match.
    std::optional<Match> match(Names path, bool isFolder) const;

private:
    struct Rule {
        Wildcard wildcard;
        Match match;
        bool onlyFolders = false;
        bool isAnchored = false; ///< Otherwise it is for the last name alone.
    };

    void add(std::string_view line, std::size_t number);

    LetterCase m_letters;
    std::vector<Rule> m_rules;
    // Most rules end in a fixed byte, so a path meets only a few of them.
    std::array<std::vector<std::size_t>, 256> m_byLastByte;
    std::vector<std::size_t> m_openEnded;
};

} // namespace gatehouse::stage::text
