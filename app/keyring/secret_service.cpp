#include "app/keyring/secret_service.h"

#include <algorithm>

namespace gatehouse::app {
namespace {

using Table = std::unique_ptr<GHashTable, decltype(&g_hash_table_unref)>;
using Value = std::unique_ptr<SecretValue, decltype(&secret_value_unref)>;

Table tableOf(const SecretServiceLink::Attributes& attributes) {
    Table table(g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), g_hash_table_unref);
    // D-Bus takes only UTF-8, which a folder's name need not be.
    for (const auto& [key, text] : attributes)
        g_hash_table_insert(table.get(), g_strdup(key.c_str()), g_utf8_make_valid(text.c_str(), -1));
    return table;
}

Failure keyringFailure(std::string_view doing, const GError* error) {
    return fail("the desktop's keyring could not {}: {}", doing,
                error ? error->message : "it gave no reason");
}

Failure noKeyring(std::string_view why) {
    return Failure(
        Error{fmt::format("the desktop's keyring is out of reach: {}", why), Fault::Failed, ENODEV});
}

std::string_view busPathOf(void* object) {
    return g_dbus_proxy_get_object_path(static_cast<GDBusProxy*>(object));
}

} // namespace

Result<SecretServiceLink> SecretServiceLink::open(std::function<void()> onPrompt) {
    g_autoptr(GError) error = nullptr;
    const Owned<GDBusConnection> bus(g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, &error));
    if (!bus) return noKeyring(error->message);

    SecretServiceLink link;
    link.m_onPrompt = std::move(onPrompt);
    link.m_service.reset(secret_service_get_sync(SECRET_SERVICE_OPEN_SESSION, nullptr, &error));
    if (g_error_matches(error, G_DBUS_ERROR, G_DBUS_ERROR_SERVICE_UNKNOWN) ||
        g_error_matches(error, G_DBUS_ERROR, G_DBUS_ERROR_NAME_HAS_NO_OWNER))
        return noKeyring("none is running");
    if (!link.m_service) return keyringFailure("be opened", error);

    link.m_collection.reset(secret_collection_for_alias_sync(link.m_service.get(), SECRET_COLLECTION_DEFAULT,
                                                             SECRET_COLLECTION_NONE, nullptr, &error));
    if (error) return keyringFailure("be opened", error);
    // As on a server, where the program is installed but nobody has ever logged in to a desktop.
    if (!link.m_collection) return noKeyring("it has no default collection");
    if (secret_collection_get_locked(link.m_collection.get())) TRY(link.unlock(link.m_collection.get()));
    return link;
}

Result<> SecretServiceLink::store(const Attributes& attributes, const std::string& label,
                                  std::string_view value) const {
    g_autoptr(GError) error = nullptr;
    const bool isText = g_utf8_validate_len(value.data(), value.size(), nullptr);
    const Value secret(secret_value_new(value.data(), static_cast<gssize>(value.size()),
                                        isText ? "text/plain" : "application/octet-stream"),
                       secret_value_unref);
    const Owned<SecretItem> item(
        secret_item_create_sync(m_collection.get(), nullptr, tableOf(attributes).get(), label.c_str(),
                                secret.get(), SECRET_ITEM_CREATE_REPLACE, nullptr, &error));
    if (!item) return keyringFailure("store the value", error);
    return {};
}

Result<std::string> SecretServiceLink::lookUp(const Attributes& attributes) const {
    const auto items = TRY(search(attributes));
    if (items.empty())
        return fail(
            "the desktop's keyring no longer has its value; store it again with `gatehouse secret set`");
    SecretItem* item = items.front().get();
    if (secret_item_get_locked(item)) TRY(unlock(item));
    m_onPrompt(); // some keyrings ask before each read
    g_autoptr(GError) error = nullptr;
    if (!secret_item_load_secret_sync(item, nullptr, &error)) return keyringFailure("give the value", error);
    const Value secret(secret_item_get_secret(item), secret_value_unref);
    gsize size = 0;
    const char* bytes = secret_value_get(secret.get(), &size);
    return std::string(bytes, size);
}

Result<> SecretServiceLink::remove(const Attributes& unwanted, const Attributes& spared) const {
    const auto kept = TRY(search(spared));
    for (const auto& item : TRY(search(unwanted))) {
        const auto isSame = [&](const auto& other) {
            return busPathOf(other.get()) == busPathOf(item.get());
        };
        if (std::ranges::any_of(kept, isSame)) continue;
        g_autoptr(GError) error = nullptr;
        if (!secret_item_delete_sync(item.get(), nullptr, &error)) return keyringFailure("remove it", error);
    }
    return {};
}

auto SecretServiceLink::search(const Attributes& attributes) const -> Result<std::vector<Owned<SecretItem>>> {
    g_autoptr(GError) error = nullptr;
    g_autoptr(GList) found = secret_service_search_sync(m_service.get(), nullptr, tableOf(attributes).get(),
                                                        SECRET_SEARCH_ALL, nullptr, &error);
    if (error) return keyringFailure("be searched", error);
    std::vector<Owned<SecretItem>> items;
    for (const GList* each = found; each; each = each->next)
        items.emplace_back(static_cast<SecretItem*>(each->data));
    return items;
}

Result<> SecretServiceLink::unlock(void* object) const {
    m_onPrompt();
    g_autoptr(GError) error = nullptr;
    GList objects{.data = object};
    if (secret_service_unlock_sync(m_service.get(), &objects, nullptr, nullptr, &error) > 0) return {};
    return fail("the desktop's keyring is locked; unlock it, and try again");
}

} // namespace gatehouse::app
