#pragma once

#include "broker/audit/index/folder.h"
#include "broker/audit/index/outline.h"
#include "broker/audit/index/terms.h"

// A run's file is a salt, the offset of each block and of the end, and the blocks, each encrypted by itself:
// the header, the outlines, and buckets that share out the terms by their high bits.
namespace gatehouse::audit {

/// That an event has a term.
struct Posting {
    Term term = 0;
    Seq seq = 0;

    auto operator<=>(const Posting&) const = default;
};

struct RunContents {
    RunFile file;
    Milestone builtAt;   ///< An older log may have payloads that were erased by then.
    bool isFull = false; ///< It ends early, so that building it took bounded memory.
    std::string outlines;
    std::vector<Posting> postings;

    std::string sealed(const IndexKeys& keys) &&;
};

/// An open run. Where it is damaged it gives nothing, and the caller scans instead.
class Run {
public:
    /// Nothing unless it is of this very log, and the keys are at hand.
    static std::optional<Run> open(OpenLog& log, const RunFile& file);

    bool isFull() const { return m_isFull; }
    bool isWhole() const;

    std::optional<Outlines> outlines() const;

    /// The events that meet the clause, or all the clauses; rising.
    std::optional<std::vector<Seq>> find(const Clause& clause) const;
    std::optional<std::vector<Seq>> findAll(const std::vector<Clause>& clauses) const;

private:
    Run() = default;
    std::optional<std::string> bytesAt(std::uint64_t offset, std::uint64_t count) const;
    std::optional<std::string> block(std::uint64_t number) const;
    std::optional<std::string> blockOrReport(std::uint64_t number) const;

    protocol::Home m_home;
    RunFile m_file;
    IndexKeys m_keys;
    Fd m_fd;
    std::uint64_t m_size = 0;
    std::string m_salt;
    int m_bucketBits = 0;
    bool m_isFull = false;
};

/// A part of the log, and the run that claims to cover it.
struct Stretch {
    Range range;
    std::optional<RunFile> file;

    std::optional<Run> open(OpenLog& log) const { return file ? Run::open(log, *file) : std::nullopt; }
};

/// Cuts a range up by the runs that there are now; in order.
std::vector<Stretch> stretchesOf(const OpenLog& log, Range range);

} // namespace gatehouse::audit
