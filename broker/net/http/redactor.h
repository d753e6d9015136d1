#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gatehouse::net {

/// Turns each byte of an echoed secret into an asterisk. Lengths stay as they were, and so does framing.
class Redactor {
public:
    /// From now on it hides this text, and the base64 of anything that holds it.
    void add(std::string_view secret);

    bool isEmpty() const { return m_needles.empty(); }
    bool hasRedacted() const { return m_hasRedacted; }

    /// Takes the next piece of a stream. It holds back a last word, which more bytes could make a secret.
    std::string pass(std::string_view piece);

    /// Ends the stream, and gives what was held back. Another stream may follow.
    std::string finish();

    std::size_t heldSize() const { return m_held.size(); }

    /// For a text that is complete. It does not disturb the stream.
    std::string redact(std::string_view whole);

private:
    void mask(std::string_view text, std::string& shown);
    std::size_t doubtfulEnd(std::string_view text) const;

    std::vector<std::string> m_needles;
    std::string m_held;
    std::string m_heldAsShown; ///< Secrets may overlap, so part of what is held may be masked already.
    bool m_hasRedacted = false;
};

} // namespace gatehouse::net
