#include "tests/isolation/conformance.h"

namespace gatehouse::test {

class NamespaceLevel : public Conformance {
    Q_OBJECT

public:
    NamespaceLevel() : Conformance({Isolation::Namespace}) {}

private:
    bool isExpectedKernel(const std::string& inside, const std::string& outside) const override {
        return inside == outside;
    }
};

class GvisorLevel : public Conformance {
    Q_OBJECT

public:
    GvisorLevel() : Conformance({Isolation::Gvisor, "runsc", "runsc"}) {}

private:
    /// Every gVisor gives this as the time at which it was built.
    bool isExpectedKernel(const std::string& inside, const std::string&) const override {
        return inside.contains("Sun Jan 10 15:06:54 PST 2016");
    }
};

class MicrovmLevel : public Conformance {
    Q_OBJECT

public:
    MicrovmLevel() : Conformance({Isolation::Microvm, "qemu-system-x86_64", "qemu-system-x86"}) {}

private:
    /// The desktop may run the very same release, but not the same boot of it.
    bool isExpectedKernel(const std::string& inside, const std::string& outside) const override {
        const std::string boot = inside.substr(inside.find('\n') + 1);
        return inside.starts_with("Linux version") && !boot.empty() && !outside.contains(boot);
    }
};

GATEHOUSE_TEST(NamespaceLevel)
GATEHOUSE_TEST(GvisorLevel)
GATEHOUSE_TEST(MicrovmLevel)

} // namespace gatehouse::test

#include "levels_test.moc"
