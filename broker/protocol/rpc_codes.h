#pragma once

namespace gatehouse::protocol {

/// The codes of JSON-RPC's and MCP's errors. A server's own may be any other number.
enum class RpcCode : long long {
    Parse = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    UnknownResource = -32002, ///< The stateless revision has InvalidParams instead.
    UnsupportedRevision = -32022
};

} // namespace gatehouse::protocol
