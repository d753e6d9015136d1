#pragma once

#include "broker/guard/scanner/plain_text.h"

#include <span>

namespace gatehouse::guard::scanning {

using WordId = std::uint16_t;
constexpr WordId kUnknownWord = 0;
constexpr WordId kRotatedWord = 1;  ///< A known word in ROT13.
constexpr WordId kReversedWord = 2; ///< A known word, backwards.

/// The words that rules mention, each with a number. Case does not count, nor do digits that stand for
/// letters.
class Vocabulary {
public:
    static constexpr std::size_t kMostWords = 60'000;

    /// The number of a word of plain text, which is new if the word is.
    WordId add(std::string_view word);

    /// One more than the highest number.
    std::size_t size() const { return m_size; }

private:
    friend class Words;

    std::size_t placeOf(std::uint64_t hash) const;
    WordId idOf(std::uint64_t hash) const;
    void put(std::uint64_t hash, WordId id);
    void addDisguise(std::string_view word, WordId id);

    // Open addressing. A hash of 48 bits stands for its word, with the word's number below it. 0 is empty.
    std::vector<std::uint64_t> m_entries = std::vector<std::uint64_t>(1024);
    std::size_t m_used = 0;
    std::size_t m_size = kReversedWord + 1;
};

/// A plain text as a row of words: runs of letters and digits.
class Words {
public:
    /// Replaces the words. The text must outlive their use.
    void read(std::string_view text, const Vocabulary& vocabulary);

    std::string_view text() const { return m_text; }
    std::size_t size() const { return m_size; }
    WordId id(std::size_t index) const { return index < m_size ? m_ids[index] : kUnknownWord; }
    std::span<const WordId> ids() const { return m_ids; }
    std::span<const std::uint32_t> edges() const { return {m_edges.data(), 2 * m_size}; }
    Span bytesOf(std::size_t index) const { return {m_edges[2 * index], m_edges[(2 * index) + 1]}; }
    Span bytesOf(Span words) const { return {bytesOf(words.begin).begin, bytesOf(words.end - 1).end}; }
    std::string_view operator[](std::size_t index) const;

    /// The words that lie in some bytes, wholly or partly.
    Span wordsIn(Span bytes) const;

    // What stands between a word and the one before. The index may be size().
    std::string_view gapBefore(std::size_t index) const;
    bool startsSentence(std::size_t index) const;
    bool startsClause(std::size_t index) const;
    bool followsPause(std::size_t index) const; ///< Such as the comma or colon after a name that is called.
    bool followsDot(std::size_t index) const;   ///< With no space, as in a host's name.

private:
    void lookUp(const Vocabulary& vocabulary);

    std::string_view m_text;
    std::string m_letters;              ///< The text as it is hashed.
    std::vector<std::uint32_t> m_edges; ///< Where each word begins and ends.
    std::vector<WordId> m_ids;
    std::size_t m_size = 0;
};

/// Letters in ASCII move on by 13 places.
std::string rot13(std::string_view text);

} // namespace gatehouse::guard::scanning
