#include "broker/guard/flow/memory.h"

#include <utility>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kMostSources = 100'000;
constexpr std::size_t kLongestOwnWords = 16 * 1024;

/// The command that printed a file's text is the one that read it.
void creditReader(Source& file, const Source& output) {
    if (file.evidence != Evidence::InReach || output.evidence != Evidence::Output) return;
    file.call = output.call;
    file.session = output.session;
}

} // namespace

/// A file is one source however often it is read. Each result of a server or a command is its own.
std::optional<SourceId> Memory::enrol(Source source) {
    const bool isFile = source.name.starts_with('/');
    if (const auto known = m_files.find(source.name); known != m_files.end()) {
        Source& earlier = m_sources[known->second];
        if (source.evidence > earlier.evidence ||
            (source.evidence == earlier.evidence && source.session != earlier.session))
            earlier = std::move(source);
        return known->second;
    }
    if (m_sources.size() >= kMostSources) return std::nullopt;
    const auto id = static_cast<SourceId>(m_sources.size());
    if (isFile) m_files.emplace(source.name, id);
    m_sources.push_back(std::move(source));
    return id;
}

Memory::Room Memory::learn(Source source, const Fingerprints& prints) {
    if (prints.empty()) return Room::Enough;
    const auto id = enrol(std::move(source));
    if (!id) return Room::Exhausted;
    Source& newer = m_sources[*id];
    const std::function<bool(SourceId)> yields = [&](SourceId other) {
        Source& older = m_sources[other];
        creditReader(older, newer);
        creditReader(newer, older);
        return older.evidence < newer.evidence;
    };
    for (const Fingerprint& print : prints) {
        m_hasPassages |= !print.isSecret;
        if (!m_index.add(print, *id, yields)) return Room::Exhausted;
    }
    return Room::Enough;
}

void Memory::noticeOwnWords(std::string_view text) {
    if (m_ownWords.isFull()) m_olderOwnWords = std::exchange(m_ownWords, CommonText(kOwnWindows));
    m_ownWords.add(text.substr(0, kLongestOwnWords));
}

void Memory::dropOwnWords(Fingerprints& prints) const {
    std::erase_if(prints, [&](const Fingerprint& print) {
        return m_ownWords.has(print.hash) || m_olderOwnWords.has(print.hash);
    });
}

void Memory::setCommonText(CommonText text) {
    m_index.setCommonText(std::move(text));
    m_hasCommonText = true;
}

} // namespace gatehouse::guard::flow
