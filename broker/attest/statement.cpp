#include "broker/attest/statement.h"

#include "broker/attest/sorted_json.h"

#include <sodium.h>

#include <algorithm>

namespace gatehouse::attest {
namespace {

using audit::readable;
using audit::toHex;
using audit::writable;

/// A log's name has no space, so nothing that starts with this is a checkpoint.
constexpr std::string_view kDomain = "gatehouse attestation v1\n";
constexpr std::size_t kLongestNonce = 1024;

json::object statementAsJson(const Statement& statement) {
    json::array backends;
    for (const Isolation level : statement.backends)
        backends.emplace_back(nameOf(level));
    json::array sessions;
    for (const LiveSession& session : statement.sessions)
        sessions.push_back(json::object{{"session", session.id},
                                        {"agent", session.agent},
                                        {"isolation", session.isolation},
                                        {"measurements", toJson(session.measurements)}});
    json::object fields{{"nonce", statement.nonce},
                        {"time", statement.time},
                        {"gatehouse", statement.product},
                        {"key", statement.key},
                        {"checkpoint", statement.checkpoint},
                        {"backends", std::move(backends)},
                        {"measurements", toJson(statement.measurements)},
                        {"sessions", std::move(sessions)}};
    if (!statement.tpmKey.empty()) fields["tpm_key"] = toHex(statement.tpmKey);
    return fields;
}

Result<std::string> hexBytesIn(const json::value* value, std::string_view what) {
    auto bytes = value && value->is_string() ? bytesOfHex(value->get_string()) : std::nullopt;
    if (!bytes || bytes->empty()) return badInput("its {} is not lower-case hex", what);
    return std::move(*bytes);
}

Result<Statement> readStatement(const json::object& fields) {
    Statement statement{.nonce = textAt(fields, "nonce"),
                        .time = textAt(fields, "time"),
                        .product = textAt(fields, "gatehouse"),
                        .key = textAt(fields, "key"),
                        .checkpoint = textAt(fields, "checkpoint"),
                        .measurements = textMapAt(fields, "measurements")};
    if (statement.measurements.empty()) return badInput("it has no statement with measurements");
    if (const json::value* key = fields.if_contains("tpm_key"))
        statement.tpmKey = TRY(hexBytesIn(key, "TPM key"));
    for (const std::string& name : textsAt(fields, "backends"))
        if (const auto level = fromName<Isolation>(name)) statement.backends.push_back(*level);
    for (const json::value& entry : arrayAt(fields, "sessions"))
        if (const json::object* session = entry.if_object())
            statement.sessions.push_back({textAt(*session, "session"), textAt(*session, "agent"),
                                          textAt(*session, "isolation"),
                                          textMapAt(*session, "measurements")});
    return statement;
}

/// No signature covers such a field, and a reader might believe it.
Result<> refuseOtherFields(const json::object& object, std::initializer_list<std::string_view> known) {
    for (const auto& field : object)
        if (const std::string_view name = field.key(); std::ranges::find(known, name) == known.end())
            return badInput(R"(it has an unknown field, "{}")", name);
    return {};
}

Result<Quote> readQuote(const json::object& fields) {
    TRY(refuseOtherFields(fields, {"message", "signature", "pcrs"}));
    Quote quote;
    quote.message = TRY(hexBytesIn(fields.if_contains("message"), "quote"));
    quote.signature = TRY(hexBytesIn(fields.if_contains("signature"), "quote's signature"));
    for (const json::value& pcr : arrayAt(fields, "pcrs"))
        quote.pcrs.push_back(TRY(hexBytesIn(&pcr, "value of a PCR")));
    return quote;
}

} // namespace

Attestation Attestation::sign(const Statement& statement, const audit::SecretKey& key) {
    Attestation made;
    made.m_statement = statement;
    made.m_signed = statementAsJson(statement);
    made.m_signature.resize(crypto_sign_BYTES);

    audit::startSodium();
    std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> publicKey{};
    std::array<unsigned char, crypto_sign_SECRETKEYBYTES> secret{};
    crypto_sign_seed_keypair(publicKey.data(), secret.data(), readable(key.secret));
    const std::string bytes = made.signedBytes();
    crypto_sign_detached(writable(made.m_signature), nullptr, readable(bytes), bytes.size(), secret.data());
    sodium_memzero(secret.data(), secret.size());
    return made;
}

Result<Attestation> Attestation::parse(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return badInput("it is UTF-16; save it as UTF-8");
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    const json::object file = TRY(parseObject(text));
    // Parsers differ on which of the two counts.
    if (countMembers(text) != countMembers(json::serialize(file))) return badInput("it has a field twice");
    return read(file);
}

Result<Attestation> Attestation::read(const json::object& file) {
    const auto format = integerAt(file, "version");
    if (format > kAttestationFormat)
        return badInput("it has format {}, and this Gatehouse reads {}; use a newer one", *format,
                        kAttestationFormat);
    if (format != kAttestationFormat) return badInput("it has no known version");
    TRY(refuseOtherFields(file, {"version", "statement", "signature", "quote"}));
    Attestation found;
    found.m_signed = objectAt(file, "statement");
    found.m_statement = TRY(readStatement(found.m_signed));
    found.m_signature = TRY(hexBytesIn(file.if_contains("signature"), "signature"));
    if (file.contains("quote")) found.quote = TRY(readQuote(objectAt(file, "quote")));
    return found;
}

bool Attestation::isSignedBy(const audit::VerifierKey& key) const {
    audit::startSodium();
    const std::string bytes = signedBytes();
    return m_signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(readable(m_signature), readable(bytes), bytes.size(),
                                       readable(key.publicKey)) == 0;
}

std::string Attestation::digest() const {
    return std::string(audit::bytesOf(audit::sha256({signedBytes()})));
}

json::object Attestation::toJson() const {
    json::object file{
        {"version", kAttestationFormat}, {"statement", m_signed}, {"signature", toHex(m_signature)}};
    if (!quote) return file;
    json::array pcrs;
    for (const std::string& pcr : quote->pcrs)
        pcrs.emplace_back(toHex(pcr));
    file["quote"] = json::object{{"message", toHex(quote->message)},
                                 {"signature", toHex(quote->signature)},
                                 {"pcrs", std::move(pcrs)}};
    return file;
}

std::string Attestation::text() const {
    return sortedJson(toJson(), Spacing::Indented) + '\n';
}

std::string Attestation::signedBytes() const {
    return std::string(kDomain) + sortedJson(m_signed, Spacing::None);
}

Result<std::string> readNonce(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    std::string hex(text.substr(0, text.find_last_not_of(kBlanks) + 1));
    for (char& digit : hex)
        digit = static_cast<char>(std::tolower(static_cast<unsigned char>(digit)));
    if (hex.starts_with("0x")) hex.erase(0, 2);
    if (hex.empty() || hex.size() > 2 * kLongestNonce || !bytesOfHex(hex))
        return badInput(
            "--nonce takes 1 to {} bytes as pairs of hex digits; `openssl rand -hex 32` makes one",
            kLongestNonce);
    return hex;
}

std::optional<std::string> bytesOfHex(std::string_view hex) {
    std::string bytes(hex.size() / 2, '\0');
    const int failed =
        sodium_hex2bin(writable(bytes), bytes.size(), hex.begin(), hex.size(), nullptr, nullptr, nullptr);
    if (failed || toHex(bytes) != hex) return std::nullopt;
    return bytes;
}

} // namespace gatehouse::attest
