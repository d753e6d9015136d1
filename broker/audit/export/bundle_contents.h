#pragma once

#include "broker/audit/export/bundle.h"
#include "broker/audit/hash.h"
#include "sandbox/os/fd.h"

#include <map>

namespace gatehouse::audit {

/// Stands for a payload in 32 bytes, since a bundle's members may come in any order and be millions.
struct PayloadMark {
    Seq seq = 0;
    std::array<char, 8> role{};
    std::array<char, 16> content{};

    /// `hash` is in hex, as its event has it.
    static PayloadMark of(Seq seq, std::string_view role, std::string_view hash, std::int64_t size);

    bool operator==(const PayloadMark&) const = default;
    auto place() const { return std::pair(seq, role); }
};

/// Where a member's bytes lie in the tar file.
struct Extent {
    std::int64_t offset = 0;
    std::int64_t size = 0;
};

/// A member of `payloads/`.
struct PayloadMember {
    Seq seq = 0;
    std::string_view role;
    std::string_view salt;
    Extent extent;
};

/// Parsed JSON takes many times the room of its text, so a line with too many values is refused unparsed.
Result<> checkValueCount(std::string_view line);

/// Reads a member line by line. Each line must end with a line feed.
class MemberLines {
public:
    MemberLines(const Fd& file, std::string_view name, Extent extent)
        : m_file(file), m_name(name), m_rest(extent) {}

    /// Valid until the next call.
    Result<std::optional<std::string_view>> next();

    std::int64_t unread() const { return m_rest.size; }

private:
    const Fd& m_file;
    std::string_view m_name;
    Extent m_rest;
    std::string m_buffer;
    std::size_t m_start = 0;
};

/// What a bundle's tar file holds. Nothing is unpacked. Errors with the code kDamaged say why it is no
/// bundle.
class BundleContents {
public:
    using PayloadTaker = std::function<Result<>(const PayloadMember&)>;

    /// `reach` is told how many bytes have been passed, and may end the reading. With `takePayload`,
    /// payloads go there unread, and are neither marked nor counted.
    static Result<BundleContents> read(Fd file, const std::function<Result<>(std::int64_t)>& reach,
                                       PayloadTaker takePayload = {});

    Result<std::string> bytesAt(Extent extent) const;

    bool has(std::string_view name) const { return m_members.contains(name); }

    /// For the short members.
    Result<std::string> text(std::string_view name) const;

    /// `name` must outlive the result.
    Result<MemberLines> lines(std::string_view name) const;

    std::size_t payloadCount() const { return m_payloads.size(); }

    /// The payload that has the same event and role.
    std::optional<PayloadMark> payloadLike(const PayloadMark& wanted) const;

private:
    Result<> add(std::string_view name, Extent extent);
    Result<> addPayload(std::string_view name, Extent extent);
    Result<> checkManifestFormat() const;
    Result<Extent> extentOf(std::string_view name) const;

    Fd m_file;
    PayloadTaker m_takePayload;
    std::map<std::string, Extent, std::less<>> m_members;
    std::vector<PayloadMark> m_payloads; ///< Sorted by place.
};

} // namespace gatehouse::audit
