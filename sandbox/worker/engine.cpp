// The engine's keeper: builds the sandbox that runsc or QEMU runs in, and mounts the session's views there.
// It hears nothing from the guest.

#include "sandbox/os/address.h"
#include "sandbox/os/datagram.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/engine_supervisor.h"
#include "sandbox/worker/loopback.h"
#include "sandbox/worker/mounts.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/roles.h"
#include "sandbox/worker/session.h"

#include <netinet/in.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/syscall.h>

#include <algorithm>

namespace gatehouse::sandbox {
namespace {

Result<> openViewsFolder() {
    TRY(check(::mount("gatehouse", kViewsFolder, "tmpfs", MS_NOSUID | MS_NODEV, "mode=0755,size=1m"),
              "mount the folder of views"));
    return check(::mount(nullptr, kViewsFolder, nullptr, MS_SHARED, nullptr), "share the folder of views");
}

Result<Fd> dialNameService() {
    Fd socket = TRY(own(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "make a socket"));
    const SocketName name = Address::fromV4(INADDR_LOOPBACK).at(kNamePort);
    TRY(check(::connect(socket.get(), name.get(), name.size), "reach the name service"));
    return socket;
}

class EngineKeeper {
public:
    explicit EngineKeeper(const Channel& broker) : m_broker(broker) {}

    Result<> start(const json::object& spec) {
        m_lastWords = TRY(own(::memfd_create("last-words", MFD_CLOEXEC), "make a memory file"));
        auto [toBridge, fromKeeper] = TRY(Channel::makePair());
        auto [toSupervisor, ofKeeper] = TRY(Channel::makePair());
        const pid_t supervisor = TRY(forkInto(CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWNET));
        if (supervisor == 0) {
            closeAllBut({ofKeeper.fd(), fromKeeper.fd(), m_lastWords.get()});
            superviseEngine(ofKeeper, std::move(fromKeeper), m_lastWords);
        }
        ofKeeper.close();
        TRY(toSupervisor.receive());
        m_supervisor = std::move(toSupervisor);
        m_bridge = std::move(toBridge);

        const Fd names = TRY(dialNameService());
        TRY(m_bridge.send(spec));                // for the bridge
        TRY(m_bridge.send(spec, {names.get()})); // and through it, for the guest
        TRY(check(::fcntl(m_bridge.fd(), F_SETFL, O_NONBLOCK), "set up the engine's channel"));
        const Fd handle = TRY(own(::syscall(SYS_pidfd_open, supervisor, 0), "name the engine"));
        return m_broker.send({}, {handle.get()});
    }

    Result<> serve() {
        while (true) {
            std::vector<pollfd> watched{{m_broker.fd(), POLLIN, 0}, {m_supervisor.fd(), POLLIN, 0}};
            for (const auto& [folder, lease] : m_leases)
                watched.push_back({lease.fd(), POLLIN, 0});
            TRY(check(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), -1)), "watch the engine"));
            auto news = watched.begin() + 2;
            const auto reportsSilence = [](const pollfd& lease) { return lease.revents == POLLIN; };
            if (watched[1].revents || std::any_of(news, watched.end(), reportsSilence)) return {};
            std::erase_if(m_leases,
                          [&](const auto& entry) { return (news++)->revents && detach(entry.first); });
            if (!watched[0].revents) continue;
            const Parcel view = TRY(m_broker.receive());
            if (const auto shown = show(view); !shown) m_broker.sendError(shown.error());
        }
    }

private:
    Result<> show(const Parcel& view) {
        // No name comes twice, so a guest may keep what it has learnt of one.
        const std::string name = std::to_string(++m_shown);
        const std::string folder = joinPath(kViewsFolder, name);
        TRY(check(::mkdir(folder.c_str(), 0755), "create", folder));
        auto [lease, theirs] = TRY(Channel::makePair());
        m_leases[folder] = std::move(lease);
        TRY(attach(view.descriptors.at(0), TRY(openNoLinks(folder, O_PATH))));

        auto [launcher, inGuest] = TRY(Channel::makePair());
        // If the guest has gone, the first call says why.
        std::ignore = m_bridge.send({{"name", name}, {"spec", view.body}}, {inGuest.fd()});
        return m_broker.send({}, {launcher.fd(), theirs.fd(), m_lastWords.get()});
    }

    static bool detach(const std::string& folder) {
        ::umount2(folder.c_str(), MNT_DETACH | UMOUNT_NOFOLLOW);
        ::rmdir(folder.c_str()); // which takes it from the engine's own namespaces too
        return true;
    }

    const Channel& m_broker;
    Channel m_supervisor;
    Channel m_bridge;
    Fd m_lastWords;
    std::map<std::string, Channel> m_leases; ///< By the view's folder.
    std::int64_t m_shown = 0;
};

} // namespace

Result<> keepEngine(const Channel& broker) {
    TRY(buildView(broker));
    TRY(openViewsFolder());
    EngineKeeper keeper(broker);
    TRY(keeper.start(TRY(broker.receive()).body));
    const auto served = keeper.serve();
    ::close(broker.fd()); // before the leases, so that the broker knows of the end when a call reports it
    ::_exit(served ? 0 : 1);
}

} // namespace gatehouse::sandbox
