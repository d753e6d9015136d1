#pragma once

#include "broker/mediation/tool.h"

#include <span>

namespace gatehouse::mediation {
class Mediator;
}

namespace gatehouse::net {
class Gate;
}

namespace gatehouse::tools {

using mediation::Call;
using mediation::Need;
using mediation::Output;

enum class Type { Text, Path, Integer, Flag, TextList, TextMap };
enum class Presence { Required, Optional };

struct Parameter {
    std::string_view name;
    Type type = Type::Text;
    Presence presence = Presence::Required;
    std::string_view help;
    std::int64_t minimum = 0; ///< For an Integer.
};

enum class Effect {
    Reads,
    Changes,
    ReachesOut ///< It changes no file, but may change anything on a server.
};

/// One table gives a tool both its schema and its checks.
struct Signature {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    std::span<const Parameter> parameters;
    Effect effect = Effect::Changes;
};

/// A tool whose arguments are checked against its Signature before it sees them.
class BuiltIn : public mediation::Tool {
public:
    explicit BuiltIn(const Signature& signature) : m_signature(signature) {}

    std::string_view name() const override { return m_signature.name; }
    json::object definition() const override;
    Task<Result<std::optional<Need>>> plan(Call& call) final;

protected:
    virtual Task<Result<std::optional<Need>>> planChecked(Call& call) = 0;

private:
    const Signature& m_signature;
};

/// An agent's path as a normal, absolute one. It may be relative to the workspace, or start with "~".
std::string absolutePath(const Call& call, std::string_view path);

/// Every built-in tool, for one session.
mediation::Tools makeBuiltInTools(net::Gate& gate, mediation::Mediator& mediator);

} // namespace gatehouse::tools
