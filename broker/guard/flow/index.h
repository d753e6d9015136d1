#pragma once

#include "broker/guard/flow/fingerprint.h"
#include "sandbox/os/names.h"

#include <functional>
#include <map>

namespace gatehouse::guard::flow {

using SourceId = std::uint32_t;

enum class Encoding { Plain, Url, Hex, Base64 };
constexpr auto namesOf(Encoding) {
    return names("plain", "url", "hex", "base64");
}

/// The sources whose text was found, each with the outermost encoding that hid it.
using Matches = std::map<SourceId, Encoding>;

/// Fingerprints, each with its source.
class Index {
public:
    static constexpr std::size_t kCapacity = 3 << 20;

    /// False if there is no room. One that is there already keeps its source unless `yields` says otherwise.
    bool add(const Fingerprint& print, SourceId source, const std::function<bool(SourceId)>& yields = {});
    std::size_t size() const { return m_size; }

    /// Text that matches nothing but secrets from now on.
    void setCommonText(CommonText text) { m_common = std::move(text); }

    /// Looks for its texts in `bytes`, as they are and under up to three encodings.
    void search(std::string_view bytes, Matches& matches) const;

private:
    struct Owner {
        SourceId source : 31 = 0;
        bool isSecret : 1 = false;
    };

    void searchLayer(std::string_view bytes, Encoding encoding, int depth, Matches& matches) const;
    void searchDecoded(std::string_view bytes, Encoding encoding, int depth, Matches& matches) const;
    void searchLetters(std::string_view bytes, Encoding encoding, Matches& matches) const;
    void searchWindows(const std::string& letters, Encoding encoding, Matches& matches) const;
    void searchValues(const std::string& letters, Encoding encoding, Matches& matches) const;
    void lookUp(std::uint64_t hash, Encoding encoding, Matches& matches) const;
    bool mayHave(std::uint64_t hash) const;
    std::size_t slotOf(std::uint64_t hash) const;
    void place(std::uint64_t hash, Owner owner);
    void grow();

    // An open-addressed table, in which a hash of zero is a free slot.
    std::vector<std::uint64_t> m_hashes;
    std::vector<Owner> m_owners;
    std::size_t m_size = 0;

    std::vector<std::uint64_t> m_filter;  ///< Spares nearly every miss its trip to the table.
    std::vector<std::uint32_t> m_lengths; ///< By opening, a bit for each length of a short value.
    std::array<std::uint64_t, 1024>
        m_openings{}; ///< A bit for each that has any, to stay in the fastest cache.
    CommonText m_common{0};
};

/// Searches bytes that arrive in pieces, wherever they are cut.
class StreamSearch {
public:
    Matches read(const Index& index, std::string_view bytes);

private:
    std::string m_tail;
};

} // namespace gatehouse::guard::flow
