#include "broker/guard/scanner/signs.h"

#include <algorithm>

namespace gatehouse::guard::scanning {

SignIndex::SignIndex(const Phrasebook& book, std::span<const Rule* const> rules)
    : phrases(book), startingWith(book.vocabulary().size()) {
    for (const Rule* rule : rules)
        std::ranges::transform(rule->near, std::back_inserter(terms), &Sign::term);
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms).begin(), terms.end());
    for (std::uint32_t place = 0; place < terms.size(); ++place)
        for (const WordId word : phrases.firstWords(terms[place]))
            startingWith[word].push_back(place);
}

void Scale::forget() {
    m_isTried.assign((m_words.size() / kWordsInRow) + 1, false);
}

const Scale::Row* Scale::rowsAt(std::size_t row) {
    const std::size_t count = m_index.terms.size();
    if (m_rows.size() < (row + 1) * count) m_rows.resize((row + 1) * count);
    Row* rows = m_rows.data() + (row * count);
    if (m_isTried[row]) return rows;
    m_isTried[row] = true;
    std::fill_n(rows, count, 0);
    for (std::size_t place = 0; place < kWordsInRow; ++place) {
        const std::size_t word = (row * kWordsInRow) + place;
        for (const std::uint32_t sign : m_index.startingWith[m_words.id(word)])
            if (m_index.phrases.match(m_index.terms[sign], m_words, word) > 0)
                rows[sign] |= static_cast<Row>(1U << place);
    }
    return rows;
}

bool Scale::accepts(const Rule& rule, Span match) {
    if (rule.near.empty()) return true;
    const Span window = match.widened(rule.within, m_words.size());
    m_near.assign(m_index.terms.size(), 0);
    for (std::size_t word = window.begin; word < window.end;) {
        const std::size_t place = word % kWordsInRow;
        const std::size_t count = std::min(kWordsInRow - place, window.end - word);
        const auto inWindow = static_cast<Row>(((1U << count) - 1) << place);
        const Row* rows = rowsAt(word / kWordsInRow);
        for (Row& near : m_near)
            near |= *rows++ & inWindow;
        word += count;
    }
    int sum = 0;
    for (const Sign sign : rule.near) {
        const auto place = std::ranges::lower_bound(m_index.terms, sign.term) - m_index.terms.begin();
        if (m_near[static_cast<std::size_t>(place)] != 0) sum += sign.weight;
    }
    return sum >= rule.needs;
}

} // namespace gatehouse::guard::scanning
