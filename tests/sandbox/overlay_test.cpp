#include "broker/protocol/home.h"
#include "sandbox/os/files.h"
#include "sandbox/overlay.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <sys/mman.h>

namespace gatehouse::sandbox {

using test::must;

class OverlayTest : public QObject {
    Q_OBJECT

    /// The folder "real" under an overlay, seen as a sandbox would see it.
    struct Mounted : test::Scratch {
        void mount() {
            overlay = must(Overlay::mount(protocol::programPath(protocol::Program::Worker), folder("real"),
                                          folder("store")));
            top = must(overlay.lend("", Loan::Folder));
        }

        template <typename... Edits>
        Result<> put(Edits... each) const {
            std::vector<Edit> edits;
            (edits.push_back(std::move(each)), ...);
            return overlay.put(edits);
        }

        std::string seen(const std::string& name) const {
            const auto file = openBeneath(top, name, O_RDONLY);
            return file ? must(readAll(file->get(), 1 << 20)) : "absent";
        }
        mode_t modeOf(const std::string& name) const {
            return must(statusOf(must(openBeneath(top, name, O_PATH | O_NOFOLLOW)))).st_mode;
        }

        Overlay overlay;
        Fd top;
    };

    static Edit file(std::string path, std::string_view bytes, unsigned mode = 0644) {
        Fd contents(::memfd_create("contents", MFD_CLOEXEC));
        must(writeAll(contents.get(), bytes));
        return {std::move(path), Edit::Kind::File, mode, {}, std::move(contents)};
    }

private slots:
    void putsEachKindOverAnyOther() {
        Mounted tree;
        for (const char* name :
             {"real/gone/deep/a", "real/folder/a", "real/file", "real/kept/a", "real/parent"})
            tree.write(name, "real");
        tree.mount();
        must(tree.put(Edit{"gone"}, Edit{"never/there"}, file("folder", "one", 04755),
                      Edit{"file", Edit::Kind::Link, 0, "target"}, Edit{"kept", Edit::Kind::Folder, 0700},
                      file("parent/new\n\xff/a", "two"), Edit{"empty", Edit::Kind::File, 0600}));
        QVERIFY(!openBeneath(tree.top, "gone", O_PATH) && !openBeneath(tree.top, "never", O_PATH));
        QCOMPARE(tree.seen("folder") + tree.seen("kept/a") + tree.seen("parent/new\n\xff/a") +
                     tree.seen("empty"),
                 "onerealtwo");
        QCOMPARE(tree.modeOf("folder"), S_IFREG | 0755);
        QCOMPARE(tree.modeOf("kept"), S_IFDIR | 0700);
        QCOMPARE(must(readLink(tree.top.get(), "file")), "target");
        QCOMPARE(tree.read("real/gone/deep/a") + tree.read("real/file"), "realreal");
    }

    void anOpenFileSeesTheChangeWhateverTheModes() {
        Mounted tree;
        tree.mount();
        must(tree.put(file("locked/a", "a long text", 0400), Edit{"locked", Edit::Kind::Folder, 0500}));
        const Fd held = must(openBeneath(tree.top, "locked/a", O_RDONLY));
        must(tree.put(file("locked/a", "short", 0400), file("locked/b", "new")));
        QCOMPARE(must(readAll(held.get(), 100)) + tree.seen("locked/b"), "shortnew");
    }

    void writesThroughNoLink() {
        Mounted tree;
        tree.write("real/inner/a", "inner");
        tree.link("real/soft", "inner/a");
        tree.link("real/way", "inner");
        tree.link("real/out", tree.folder("outside"));
        QCOMPARE(
            ::link(tree.write("store/upper/one", "shared").c_str(), tree.path("store/upper/two").c_str()), 0);
        tree.mount();
        must(tree.put(Edit{"way/a"}, file("soft", "1"), file("way/a", "2"), file("out/a", "3"),
                      file("one", "4")));
        QCOMPARE(tree.seen("inner/a") + tree.seen("two"), "innershared");
        QVERIFY(!tree.has("outside/a"));
        for (const char* path : {"../a", "..", "/a", ""})
            QVERIFY2(!tree.put(file(path, "")), path);
    }

    void bringsBackNothingThatIsHidden() {
        Mounted tree;
        tree.write("real/secret/a", "old");
        tree.mount();
        must(tree.overlay.hide({"secret"}));
        must(tree.overlay.refresh());
        must(tree.put(file("secret/a", "new"), file("open", "text")));
        QCOMPARE(tree.seen("secret/a") + tree.seen("open"), "absenttext");
    }

    void takesMoreThanOneMessageCarries() {
        Mounted tree;
        tree.mount();
        std::vector<Edit> edits;
        edits.reserve(3000);
        for (int number = 0; number < 3000; ++number)
            edits.push_back(number < 600 ? file(fmt::format("f{}", number), std::to_string(number))
                                         : Edit{fmt::format("f{}", number), Edit::Kind::File, 0644});
        must(tree.overlay.put(edits));
        QCOMPARE(must(listFolder(tree.top)).size(), edits.size());
        for (int number = 0; number < 600; ++number)
            QCOMPARE(tree.seen(fmt::format("f{}", number)), std::to_string(number));
    }
};

GATEHOUSE_TEST(OverlayTest)

} // namespace gatehouse::sandbox

#include "overlay_test.moc"
