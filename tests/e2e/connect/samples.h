#pragma once

// Apart from the test class, since moc loses its way in a raw string with comments.
namespace gatehouse::setup {

constexpr const char* kSettingsWithCredentials = R"({
    // "OLD_TOKEN": "hunter1",
    /* once:
       password=hunter2 */
    "primaryApiKey": "hunter\u0033", "DB_PASS": 123456, "SECRET": "${SECRET:-hunter0}",
    "args": ["--api-key", "hunter4", "--token=hunter5", "pg://me:hunter6@db.test", "--port", "8080", "run --password hunter9"],
    "headers": {"X-Thing": "Bearer hunter7"}, "other": "a1b2c3d4e5f6a7b8c9d0e1f2hunter8",
    "MAX_TOKENS": "4096", "KEY_FILE": "~/key.pem", "TOKEN": "${TOKEN}", "author": "me" // kept
})";

} // namespace gatehouse::setup
