#pragma once

#include "broker/audit/event.h"

#include <memory>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

// An event's payloads are salted, joined, compressed and encrypted into one row. The salts are nowhere
// else, so once the row is gone its hashes confirm no guess.
namespace gatehouse::audit {

/// For all the payloads of one event.
constexpr std::size_t kMaxPayloadBytes = 256 * 1024 * 1024;

class Sealer {
public:
    struct Sealed {
        json::object names; ///< The event's `payloads` field.
        std::string bytes;
    };

    explicit Sealer(std::string key);

    /// Requires distinct roles, within kMaxPayloadBytes. Those from a bundle bring their `salts`, one each.
    Result<Sealed> seal(Seq seq, const std::vector<Payload>& payloads,
                        const std::vector<std::string>& salts = {});

private:
    std::string m_key;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> m_compressor;
};

class Unsealer {
public:
    explicit Unsealer(std::string key);

    /// The payloads, or nothing unless each gives the size and hash that `names` has for it.
    /// Their salts are added to `salts`.
    std::optional<std::vector<Payload>> open(Seq seq, const json::object& names, std::string_view sealed,
                                             std::vector<std::string>* salts = nullptr);

private:
    std::optional<std::string> unpack(Seq seq, std::string_view sealed);

    std::string m_key;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> m_decompressor;
};

} // namespace gatehouse::audit
