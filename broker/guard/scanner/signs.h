#pragma once

#include "broker/guard/scanner/rules.h"

namespace gatehouse::guard::scanning {

/// The terms that some rules weigh, each once.
struct SignIndex {
    SignIndex(const Phrasebook& book, std::span<const Rule* const> rules);

    const Phrasebook& phrases;
    std::vector<TermId> terms;                            ///< Sorted.
    std::vector<std::vector<std::uint32_t>> startingWith; ///< For each word, places in `terms`.
};

/// Weighs the signs around matches in one text. Rules weigh the same signs in the same places, so each word
/// is tried only once, and only if it is near a match.
class Scale {
public:
    Scale(const SignIndex& index, const Words& words) : m_index(index), m_words(words) {}

    /// For when the words have changed.
    void forget();

    /// `match` is in words.
    bool accepts(const Rule& rule, Span match);

private:
    using Row = std::uint8_t; ///< Bit N says that a term starts at word N of a row.
    static constexpr std::size_t kWordsInRow = 8;

    /// One for each term.
    const Row* rowsAt(std::size_t row);

    const SignIndex& m_index;
    const Words& m_words;
    std::vector<bool> m_isTried;
    std::vector<Row> m_rows;
    std::vector<Row> m_near;
};

} // namespace gatehouse::guard::scanning
