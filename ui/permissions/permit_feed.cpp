#include "ui/permissions/permit_feed.h"

#include "broker/consent/grants.h"
#include "broker/net/secrets/index.h"
#include "broker/protocol/client.h"
#include "sandbox/os/paths.h"
#include "ui/link/broker_link.h"
#include "ui/permissions/permit_words.h"

#include <QFile>

#include <algorithm>
#include <ranges>

namespace gatehouse::ui {
namespace {

using Grants = std::vector<protocol::Grant>;

/// A busy agent makes the log grow without pause, and must not make the broker list its grants as often.
constexpr Duration kReadingPause{400};

Result<Grants> grantsInReply(const json::value& reply) {
    if (!reply.is_array()) return fail("the broker sent no list of remembered answers");
    Grants grants;
    grants.reserve(reply.get_array().size());
    for (const json::value& each : reply.get_array())
        grants.push_back(TRY(protocol::readGrant(fieldsOf(each))));
    return grants;
}

Result<std::shared_ptr<const LoadedPolicy>> loadPolicy(const protocol::Home& home,
                                                       const Permissions* before) {
    LoadedPolicy loaded{.sources = TRY(policy::readSources(home))};
    if (before && before->policy && (*before->policy)->sources == loaded.sources) return before->policy;
    loaded.rules = TRY(policy::load(loaded.sources, home));
    loaded.outline = TRY(policy::outlineOf(loaded.sources));
    return std::make_shared<const LoadedPolicy>(std::move(loaded));
}

Result<Permits> secretPermits(const protocol::Home& home) {
    const net::SecretIndex index = TRY(net::loadSecretIndex(home.inState("secrets")));
    Permits permits;
    permits.reserve(index.size());
    for (const net::StoredSecret& secret : index | std::views::values)
        permits.push_back(PermitWords::of(secret.about));
    return permits;
}

std::shared_ptr<const Permissions> readPermissions(const protocol::Home& home, Result<Grants> grants,
                                                   const Permissions* before) {
    const Time now = currentTime();
    Permissions all{
        .policy = loadPolicy(home, before), .grants = std::move(grants), .secrets = secretPermits(home)};
    const auto expect = [&](std::optional<Time> end) {
        if (end && *end > now) all.nextExpiry = std::min(*end, all.nextExpiry.value_or(*end));
    };
    if (all.grants) {
        for (const protocol::Grant& grant : *all.grants | std::views::reverse) {
            if (!consent::hasExpired(grant, now)) all.answers->push_back(PermitWords::of(grant));
            expect(grant.expires);
        }
    } else {
        all.answers = Failure(all.grants.error());
    }
    if (const auto tokens = guard::loadTokens(home.inState(guard::kTokensFile))) {
        for (const guard::IssuedToken& token : *tokens | std::views::reverse) {
            if (token.expires > now) all.tokens->push_back(PermitWords::of(token));
            expect(token.expires);
        }
    } else {
        all.tokens = Failure(tokens.error());
    }
    if (all.policy) {
        const policy::Outline& outline = (*all.policy)->outline;
        for (const policy::WrittenRule& rule : outline.rules) {
            all.rules->push_back(PermitWords::of(rule, home, now));
            expect(rule.expires);
        }
        const auto inWords = [&](const auto& written) { return PermitWords::of(written, home); };
        std::ranges::transform(outline.settings, std::back_inserter(*all.rules), inWords);
        std::ranges::move(PermitWords::builtIn(), std::back_inserter(*all.rules));
        std::ranges::transform(outline.servers, std::back_inserter(*all.servers), inWords);
    } else {
        all.rules = all.servers = Failure(all.policy.error());
    }
    return std::make_shared<const Permissions>(std::move(all));
}

} // namespace

PermitFeed::PermitFeed(protocol::Home home, BrokerLink& link)
    : m_home(std::move(home)), m_link(link), m_line(m_home) {
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &PermitFeed::read);
    connect(&link, &BrokerLink::changed, this, &PermitFeed::readSoon);
    connect(&link, &BrokerLink::logGrew, this, &PermitFeed::readSoon);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, &PermitFeed::readSoon);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, &PermitFeed::readSoon);
}

void PermitFeed::setWatched(bool watched) {
    m_watched = watched;
    m_next.stop();
    if (watched) return read();
    if (const QStringList paths = m_files.files() + m_files.directories(); !paths.isEmpty())
        m_files.removePaths(paths);
}

void PermitFeed::watchFiles() {
    const QStringList watched = m_files.files() + m_files.directories();
    // Saving replaces a file, which only its folder tells. For one that is missing, its nearest parent does.
    for (std::string path : {m_home.policyFile(), parentOf(m_home.policyFile()), m_home.adminPolicy,
                             parentOf(m_home.adminPolicy), m_home.state, m_home.inState("secrets")}) {
        while (path != "/" && !QFile::exists(QFile::decodeName(path.c_str())))
            path = parentOf(path);
        if (const QString name = QFile::decodeName(path.c_str()); !watched.contains(name))
            m_files.addPath(name);
    }
}

void PermitFeed::readSoon() {
    if (m_reading) m_outdated = true;
    if (!m_watched || m_reading) return;
    if (!m_next.isActive() || m_next.remainingTimeAsDuration() > kReadingPause) m_next.start(kReadingPause);
}

void PermitFeed::read() {
    m_outdated = m_reading;
    if (!m_watched || std::exchange(m_reading, true)) return;
    watchFiles();
    const auto fromFile = [this] {
        m_line.background().run(
            [home = m_home, before = m_current] {
                return readPermissions(home, consent::loadGrants(home.inState(consent::kGrantsFile)),
                                       before.get());
            },
            std::bind_front(&PermitFeed::adopt, this));
    };
    if (m_link.state() != BrokerLink::State::Online) return fromFile();
    m_line.ask(
        protocol::ControlVerb::GrantsList, [] { return json::object(); },
        [home = m_home, before = m_current](const json::value& reply) {
            return readPermissions(home, grantsInReply(reply), before.get());
        },
        [this, fromFile](const Result<std::shared_ptr<const Permissions>>& permissions) {
            if (!permissions) return fromFile();
            adopt(*permissions);
        });
}

void PermitFeed::adopt(std::shared_ptr<const Permissions> permissions) {
    constexpr Duration kLongestWait = std::chrono::hours(1);
    m_current = std::move(permissions);
    m_reading = false;
    if (m_watched && m_current->nextExpiry)
        m_next.start(std::clamp(*m_current->nextExpiry - currentTime(), kReadingPause, kLongestWait));
    if (m_outdated) readSoon();
    Q_EMIT changed();
}

void PermitFeed::revoke(protocol::ControlVerb verb, const std::string& id,
                        const std::function<void(const Result<>&)>& done) {
    m_line.background().run(
        [home = m_home] { return protocol::connectOrStartBroker(home, protocol::Door::Control); },
        [this, verb, id, done](const Result<Fd>& started) {
            if (!started) return done(Failure(started.error()));
            m_line.ask(
                verb, [id] { return json::object{{"id", id}}; },
                [](const json::value& reply) { return reply; },
                [this, done](const Result<json::value>& reply) {
                    done(reply ? Result<>() : Failure(reply.error()));
                    read();
                });
        });
}

} // namespace gatehouse::ui

#include "moc_permit_feed.cpp"
