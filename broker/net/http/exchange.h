#pragma once

#include "broker/net/http/reader.h"
#include "broker/net/http/redactor.h"
#include "broker/net/passage.h"

namespace gatehouse::net {

/// The program, or the server.
struct Party {
    Party(Errand& errand, const Fd& socket, Traffic* traffic = nullptr)
        : wire(errand, socket.get(), traffic), reader(wire) {}

    /// Answers in the server's place, as the connection's last words.
    Task<> tell(int status, std::string_view reason, std::string_view message);

    Wire wire;
    MessageReader reader;
    bool expectsBody = true; ///< Not after HEAD.
};

/// How long a program may go on sending once its connection is over. Closing on it at once would be a reset,
/// and it would miss the reply.
constexpr std::chrono::seconds kLingerLimit{5};

/// Refuses what the gate must read and cannot.
constexpr const char* kUnreadableRule = "network.http";

/// One request that may go out, and its reply. The two flow at the same time.
class Exchange {
public:
    /// `request` holds its secrets already, and `redactor` knows them.
    Exchange(Passage& passage, Party& program, Party& server, Head request, Redactor redactor);

    /// True if the program has begun another request, and the connection can carry it.
    Task<bool> run();

private:
    /// What a reply leaves of the connection.
    enum class Sequel { StaysOpen, Closes, BecomesWebSocket, Broken };

    Task<> send();
    Task<Result<>> sendBody();
    Task<Result<bool>> sendFrames();
    Task<Sequel> receive();
    Result<> checkReply(const Head& reply);
    Task<Sequel> receiveBody(Framing framing);
    Task<> receiveFrames();
    Task<Sequel> withhold(Error why);
    Sequel breakOff(const Error& why, Framing framing);
    Redactor& redactor();

    Passage& m_passage;
    Party& m_program;
    Party& m_server;
    Head m_request;
    Redactor m_redactor;
    bool m_offersWebSocket;
    std::optional<Sequel> m_sequel;
    bool m_isSending = true;
    bool m_programHasEnded = false;
};

} // namespace gatehouse::net
