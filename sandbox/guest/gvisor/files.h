#pragma once

#include "sandbox/engine_spec.h"

// The guest's files. gVisor has one mount namespace, so each call's root is a folder of mounts of its own.
namespace gatehouse::sandbox::gvisor {

/// To gVisor, commands and the user's files have id 0. The guest's own processes and files have this one, so
/// that no command can signal or change them.
constexpr uid_t kGuestsOwnId = 1;

/// Where each call has the library that preload.cpp is built into.
constexpr const char* kPreloadLibrary = "/run/gatehouse/gvisor.so";

/// Once: makes the session's folders in memory, and the /dev and the library that its calls get.
Result<> prepareGuestFiles();

/// gVisor is told to cache no file, but it keeps what is open. These are the system files that every shell
/// loads.
std::vector<Fd> holdCommonFiles(const GuestView& view);

/// Makes runsc's file server close all that the guest has closed, which it otherwise learns in batches. While
/// it holds a file, the stage cannot show the one that has replaced it.
void flushClosedFiles();

/// The root of one call.
class CallRoot {
public:
    /// `name` must be new in the session.
    explicit CallRoot(const std::string& name);

    const std::string& path() const { return m_path; }

    /// In the PID namespace that its /proc is to show.
    Result<> build(const GuestView& view) const;

    /// Listens at a path in /run/gatehouse.
    Result<Fd> listenAt(std::string_view socket) const;

    /// gVisor's /dev/tty cannot be opened, so this puts the call's terminal in its place.
    Result<> lendTerminal(const std::string& device) const;

    Result<> enter() const;
    void remove() const;

private:
    std::string m_path;
};

} // namespace gatehouse::sandbox::gvisor
