#include "tests/bench/history/script.h"

#include "broker/audit/hash.h"
#include "broker/protocol/consent.h"

namespace gatehouse::bench {

using audit::EventType;

void Ruling::describeIn(json::object& fields) const {
    fields["decision"] = nameOf(decision);
    fields["rule"] = rule;
    fields["reason"] = reason;
    if (authorizedBy) fields["authorized_by"] = *authorizedBy;
}

void Need::describeIn(json::object& fields) const {
    fields["capability"] = nameOf(capability);
    if (!targetIsCommand(capability)) fields["target"] = target;
}

static json::object madeUpMeasurements() {
    json::object hashes{{"admin_policy", "none"}};
    for (const char* name : {"broker", "files", "gatehouse", "policy", "seccomp.off", "worker"})
        hashes[name] = audit::toHex(audit::bytesOf(audit::sha256({name})));
    return hashes;
}

Script::Script(Dice& dice, Cast cast, Time start)
    : m_dice(dice), m_cast(std::move(cast)), m_started(start), m_now(start), m_session(newId('s')) {
    add(EventType::SessionStarted, {{"host", "laptop"},
                                    {"user", "user"},
                                    {"workspace", m_cast.workspace},
                                    {"mode", nameOf(m_cast.mode)},
                                    {"isolation", m_cast.mode == Mode::Hooked ? "none" : "namespace"},
                                    {"measurements", madeUpMeasurements()},
                                    {"client", m_cast.client}});
}

/// As protocol::newId would have made it then.
std::string Script::newId(char kind) {
    const auto value =
        static_cast<std::uint64_t>(m_now.time_since_epoch().count()) << 18 | m_dice.bits() >> 46;
    std::string id{kind, '-'};
    for (int shift = 55; shift >= 0; shift -= 5)
        id += "0123456789abcdefghjkmnpqrstvwxyz"[value >> shift & 31];
    return id;
}

audit::Draft& Script::add(EventType type, const json::object& fields) {
    audit::Draft event{type, {{"session", m_session}, {"agent", m_cast.agent}}};
    if (!m_call.id.empty()) {
        event.fields["call"] = m_call.id;
        event.fields["tool"] = m_call.tool;
    }
    event.fields.insert(fields.begin(), fields.end());
    m_steps.push_back({m_now, std::move(event)});
    return m_steps.back().draft;
}

audit::Draft& Script::addBoundary(EventType type) {
    if (m_cast.mode == Mode::Hooked) return add(type, {{"sandboxed", false}, {"entrance", "hook"}});
    if (m_call.tool == "run_outside") return add(type, {{"sandboxed", false}});
    const bool ranNothing = type == EventType::CallFinished && m_call.tool == "submit_changes";
    return ranNothing ? add(type) : add(type, {{"isolation", "namespace"}});
}

audit::Draft& Script::addFinish(Outcome outcome) {
    audit::Draft& event = addBoundary(EventType::CallFinished);
    event.fields["outcome"] = nameOf(outcome);
    event.fields["duration_ms"] = (m_now - m_call.arrived).count();
    m_call.id.clear();
    return event;
}

Ruling Script::withGrants(const Need& need, const Ruling& ruling) const {
    const auto grant = m_grants.find(need.target);
    return ruling.decision == Decision::Ask && grant != m_grants.end() ? grant->second : ruling;
}

bool Script::start(std::string tool, const json::object& input, const Need& need, const Ruling& ruling) {
    m_call = {newId('c'), std::move(tool), m_now, textAt(input, "command")};
    Ruling word = withGrants(need, ruling);
    audit::Draft& started = addBoundary(EventType::CallStarted);
    need.describeIn(started.fields);
    word.describeIn(started.fields);
    started.payloads.push_back({"input", json::serialize(input)});

    if (word.decision == Decision::Ask) word = ask(need, word.rule);
    m_call.authorizedBy = word.authorizedBy;
    wait(m_dice.around(4, 0.4));
    if (word.allows()) return true;

    audit::Draft& finished = addFinish(Outcome::Refused);
    finished.fields.erase("isolation");
    word.describeIn(finished.fields);
    const json::object output{{"refused", true}, {"reason", word.reason}, {"rule", word.rule}};
    finished.payloads.push_back({"output", json::serialize(output)});
    return false;
}

Ruling Script::decide(const Need& need, const Ruling& ruling) {
    const Ruling word = withGrants(need, ruling);
    json::object& fields = add(EventType::AccessDecided).fields;
    need.describeIn(fields);
    word.describeIn(fields);
    return word.decision == Decision::Ask ? ask(need, word.rule) : word;
}

Ruling Script::ask(const Need& need, const std::string& rule) {
    constexpr Duration kTimeout = std::chrono::minutes(2);
    const bool isHost = need.capability == Capability::NetConnect;
    const protocol::ConsentRequest request{.id = newId('r'),
                                           .agent = m_cast.agent,
                                           .session = m_session,
                                           .call = m_call.id,
                                           .tool = m_call.tool,
                                           .workspace = m_cast.workspace,
                                           .mode = m_cast.mode,
                                           .sessionStarted = m_started,
                                           .capability = need.capability,
                                           .target = need.target,
                                           .command = isHost ? m_call.command : "",
                                           .rule = rule,
                                           .rememberable = isHost || need.capability == Capability::ToolCall,
                                           .remaining = kTimeout};
    json::object about{{"request", request.id}};
    need.describeIn(about);
    audit::Draft& requested = add(EventType::ConsentRequested, about);
    requested.fields["rule"] = rule;
    requested.payloads.push_back({"shown", json::serialize(toJson(request))});

    const std::int64_t took = std::min(m_dice.around(9000, 1.3), kTimeout.count());
    const bool timedOut = took == kTimeout.count();
    const bool allows = !timedOut && m_dice.chance(0.88);
    const Scope scope = allows && request.rememberable ? Scope::Session : Scope::Once;
    wait(took);
    const std::size_t answer = m_steps.size();
    audit::Draft& answered = add(EventType::ConsentAnswered, about);
    answered.fields["decision"] = nameOf(allows ? Decision::Allow : Decision::Deny);
    answered.fields["by"] = nameOf(timedOut ? AnsweredBy::Timeout : AnsweredBy::Console);
    answered.fields["scope"] = nameOf(scope);
    answered.fields["took_ms"] = took;
    if (timedOut)
        return {Decision::Deny, "consent.timeout",
                "This needs the user's approval, and no answer came in time."};

    answered.fields["user"] = "user";
    answered.fields["program"] = "/usr/bin/gatehouse-console";
    if (!allows && m_dice.chance(0.3))
        answered.payloads.push_back({"message", "Not that one; use the mirror."});
    if (!allows) return {Decision::Deny, "consent.denied", "The user denied this."};
    if (scope == Scope::Session) remember(need, answer);
    return {Decision::Allow, "consent.allowed", "The user allowed this.", answer};
}

void Script::remember(const Need& need, std::size_t answer) {
    const std::string id = newId('g');
    m_steps.push_back({m_now,
                       {EventType::GrantCreated,
                        {{"agent", m_cast.agent},
                         {"grant", id},
                         {"workspace", m_cast.workspace},
                         {"session", m_session},
                         {"capability", nameOf(need.capability)},
                         {"target", need.target},
                         {"decision", nameOf(Decision::Allow)},
                         {"scope", nameOf(Scope::Session)},
                         {"authorized_by", answer},
                         {"user", "user"},
                         {"program", "/usr/bin/gatehouse-console"}}}});
    m_grants[need.target] = {Decision::Allow, id,
                             "The user allowed this earlier, and had the answer remembered.", answer};
}

void Script::finish(const json::object& output, const json::object& measures,
                    std::vector<audit::Payload> streams) {
    audit::Draft& event = addFinish(output.contains("error") ? Outcome::Error : Outcome::Ok);
    event.fields.insert(measures.begin(), measures.end());
    if (m_call.authorizedBy) event.fields["authorized_by"] = *m_call.authorizedBy;
    event.payloads = std::move(streams);
    event.payloads.push_back({"output", json::serialize(output)});
}

std::vector<Step> Script::end() {
    add(EventType::SessionEnded, {{"reason", "closed"}});
    return std::move(m_steps);
}

} // namespace gatehouse::bench
