#pragma once

#include "broker/audit/database.h"
#include "broker/audit/export/export.h"
#include "broker/audit/note.h"
#include "broker/audit/vault.h"

namespace gatehouse::audit {

/// The log up to the checkpoint that it had when it was opened. Events never change, so reading them in
/// short batches gives one snapshot without making a live log's journal grow.
class ExportSource {
public:
    /// Nothing if there is no log.
    static Result<std::optional<ExportSource>> open(const protocol::Home& home, const ExportOptions& options);

    const std::string& key() const { return m_key; }
    const std::string& checkpoint() const { return m_checkpoint; }
    Seq size() const { return m_size; }
    bool isLocked() const { return m_vault.isLocked(); }

    /// Whether the log's key signed this tree in the checkpoint.
    bool isSignedTree(Seq size, const Hash& root) const;

    Result<> eachLine(Range range, const std::function<Result<>(Seq, std::string_view)>& take);

    /// Those that pass the options' filter and search, or belong to its calls.
    Result<> eachMatch(const std::function<Result<>(const Event&)>& take);

    Result<std::optional<Seq>> firstMatch(const Filter& filter, Order order);
    Result<Vault::Opened> payloadsOf(const Event& event);

    /// Progress runs through each of `count` passes over the log in turn.
    void startPass(int index, int count) { m_pass = {index, count}; }

private:
    ExportSource(const protocol::Home& home, const ExportOptions& options, Database database,
                 std::string key);

    Result<> reach(Seq seq) const;
    Result<> eachOfCalls(const std::function<Result<>(const Event&)>& take);

    const ExportOptions* m_options;
    Database m_database;
    Reader m_reader;
    std::string m_key;
    Vault m_vault;
    std::string m_checkpoint;
    Seq m_size = 0;
    struct {
        int index = 0;
        int count = 1;
    } m_pass;
};

} // namespace gatehouse::audit
