#pragma once

#include "sandbox/os/error.h"

#include <libsecret/secret.h>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace gatehouse::app {

/// The desktop's keyring, through libsecret. Any call may block for ever.
class SecretServiceLink {
public:
    using Attributes = std::map<std::string, std::string>;

    /// Unlocks the default collection, calling `onPrompt` first if the person may be asked to.
    /// Where there is no keyring, the error has code ENODEV.
    static Result<SecretServiceLink> open(std::function<void()> onPrompt);

    Result<> store(const Attributes& attributes, const std::string& label, std::string_view value) const;
    Result<std::string> lookUp(const Attributes& attributes) const;

    /// Removes the items that match `unwanted` and not `spared`.
    Result<> remove(const Attributes& unwanted, const Attributes& spared) const;

private:
    struct Release {
        void operator()(void* object) const { g_object_unref(object); }
    };
    template <typename T>
    using Owned = std::unique_ptr<T, Release>;

    Result<std::vector<Owned<SecretItem>>> search(const Attributes& attributes) const;
    Result<> unlock(void* object) const;

    std::function<void()> m_onPrompt;
    Owned<SecretService> m_service;
    Owned<SecretCollection> m_collection;
};

} // namespace gatehouse::app
