#pragma once

#include "tests/bench/history/dice.h"

#include <string>
#include <vector>

namespace gatehouse::bench {

/// Makes up what agents read and commands print: words by Zipf's law, among hashes, numbers and paths.
class Prose {
public:
    explicit Prose(Dice& dice);

    const std::string& word() { return m_dice.favouriteOf(m_words); }
    std::string words(std::size_t count);
    std::string hex(std::size_t digits);

    /// One of a project's files, relative to it.
    const std::string& file() { return m_dice.favouriteOf(m_files); }

    // Whole lines, of at least that many bytes.
    std::string code(std::int64_t bytes);
    std::string output(std::int64_t bytes);

    /// Replaces each %w with a word, %f with a file, %n with a number and %h with a short hash.
    std::string fill(std::string_view pattern);

private:
    void append(std::string& text, std::string_view pattern);

    Dice& m_dice;
    std::vector<std::string> m_words; ///< The commonest first.
    std::vector<std::string> m_files; ///< Likewise.
};

} // namespace gatehouse::bench
