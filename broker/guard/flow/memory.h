#pragma once

#include "broker/guard/flow/index.h"

#include <optional>
#include <unordered_map>

namespace gatehouse::guard::flow {

enum class SourceKind { File, Folder, Server, Watched, Credential };
constexpr auto namesOf(SourceKind) {
    return names("file", "folder", "server", "watched", "credential");
}

/// How a source became known. Of two with the same text, the later kind is named.
enum class Evidence {
    Output,  ///< A tool gave it, from who knows where.
    InReach, ///< A command could see it.
    Read
};

struct Source {
    std::string name; ///< A path, a server, a host or a tool.
    SourceKind kind = SourceKind::File;
    Evidence evidence = Evidence::Read;
    std::string call;
    std::string session;
    std::string home; ///< The server or host that it came from, and may go back to.
};

/// The private text that one agent has met in one workspace, as fingerprints.
class Memory {
public:
    enum class Room { Enough, Exhausted };

    Room learn(Source source, const Fingerprints& prints);

    /// Says which call has read a file, whether or not its text is known yet.
    void attribute(Source file) { enrol(std::move(file)); }

    /// What the agent itself has said is no secret if a result repeats it.
    void noticeOwnWords(std::string_view text);
    void dropOwnWords(Fingerprints& prints) const;

    const Source& source(SourceId id) const { return m_sources[id]; }
    const Index& index() const { return m_index; }

    /// Whether it has text that the workspace may have too, and has not been told what that is.
    bool wantsCommonText() const { return m_hasPassages && !m_hasCommonText; }
    void setCommonText(CommonText text);

private:
    static constexpr std::size_t kOwnWindows = 256 * 1024;

    std::optional<SourceId> enrol(Source source);

    Index m_index;
    std::vector<Source> m_sources;
    std::unordered_map<std::string, SourceId> m_files;
    CommonText m_ownWords{kOwnWindows};
    CommonText m_olderOwnWords{kOwnWindows};
    bool m_hasPassages = false;
    bool m_hasCommonText = false;
};

} // namespace gatehouse::guard::flow
