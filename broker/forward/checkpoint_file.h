#pragma once

#include "broker/forward/outlet.h"

namespace gatehouse::forward {

/// A file that checkpoints are appended to. It may be on a mount that hangs, so each append has a thread of
/// its own, for which neither a call nor the broker's end waits.
class CheckpointFile : public Outlet {
public:
    CheckpointFile(net::Errand& errand, std::string path, protocol::Home home);
    ~CheckpointFile() override;

    Cargo cargo() const override { return Cargo::Note; }
    Duration pause() const override { return std::chrono::seconds(1); }

    Task<Result<>> write(std::string_view bytes) override;

private:
    struct Append;

    void startAppend(std::string bytes);

    net::Errand& m_errand;
    const std::string m_path;
    const protocol::Home m_home;
    std::shared_ptr<Append> m_append; ///< Under way. One that hangs gets no second beside it.
};

} // namespace gatehouse::forward
