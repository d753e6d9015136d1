#include "sandbox/backends/microvm/qemu.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <archive.h>
#include <archive_entry.h>
#include <elf.h>

#include <future>

namespace gatehouse::test {

namespace microvm = sandbox::microvm;

/// Finding a kernel and building its image, from made-up packages. Nothing boots.
class GuestImageTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static std::string bytesOf(const Value& value) {
        return {reinterpret_cast<const char*>(&value), sizeof value};
    }

    static std::string contentsOf(const std::string& path) { return must(readFile(path, std::string::npos)); }

    template <typename Value>
    static std::string errorOf(const Result<Value>& result) {
        return result ? "no error" : result.error().message;
    }

    static std::string packed(const std::string& bytes, const std::string& suffix) {
        if (suffix.empty()) return bytes;
        const std::unique_ptr<archive, decltype(&::archive_write_free)> writer(::archive_write_new(),
                                                                               ::archive_write_free);
        const std::unique_ptr<archive_entry, decltype(&::archive_entry_free)> entry(::archive_entry_new(),
                                                                                    ::archive_entry_free);
        const std::map<std::string, int> filters{
            {".gz", ARCHIVE_FILTER_GZIP}, {".xz", ARCHIVE_FILTER_XZ}, {".zst", ARCHIVE_FILTER_ZSTD}};
        std::string result(bytes.size() + 1024, '\0');
        std::size_t size = 0;
        ::archive_entry_set_filetype(entry.get(), AE_IFREG);
        ::archive_write_add_filter(writer.get(), filters.at(suffix));
        ::archive_write_set_format_raw(writer.get());
        ::archive_write_open_memory(writer.get(), result.data(), result.size(), &size);
        ::archive_write_header(writer.get(), entry.get());
        ::archive_write_data(writer.get(), bytes.data(), bytes.size());
        ::archive_write_close(writer.get());
        return result.substr(0, size);
    }

    /// With one note of Xen's. Type 18 is the entry point for PVH.
    static std::string elfWithNote(Elf64_Word type) {
        const std::string note = bytesOf(Elf64_Nhdr{4, 4, type}) + std::string("Xen\0addr", 8);
        const Elf64_Ehdr header{
            .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3}, .e_phoff = sizeof(Elf64_Ehdr), .e_phnum = 1};
        const Elf64_Phdr segment{
            .p_type = PT_NOTE, .p_offset = sizeof(Elf64_Ehdr) + sizeof(Elf64_Phdr), .p_filesz = note.size()};
        return bytesOf(header) + bytesOf(segment) + note;
    }

    static std::string bzImageOf(const std::string& elf, const std::string& suffix) {
        std::string payload = packed(elf, suffix);
        if (suffix != ".gz") payload += bytesOf(static_cast<std::uint32_t>(elf.size()));
        std::string setup(1024, '\0');
        setup[0x1f1] = 1;
        setup.replace(0x202, 4, "HdrS");
        setup.replace(0x24c, 4, bytesOf(static_cast<std::uint32_t>(payload.size())));
        return setup + payload;
    }

    /// As Debian's: virtiofs needs fuse, which is listed after it.
    static microvm::KernelPackage addKernel(const Scratch& files, const std::string& root,
                                            const std::string& release, const std::string& suffix = "") {
        const std::string modules = fmt::format("{}/lib/modules/{}", root, release);
        const auto addModule = [&](const char* name, const char* needs) {
            files.write(fmt::format("{}/kernel/{}.ko{}", modules, name, suffix),
                        packed(fmt::format("code of {1}{0}depends={2}{0}", '\0', name, needs), suffix));
        };
        addModule("virtiofs", "fuse,virtio_mmio");
        addModule("fuse", "");
        addModule("virtio_console", "");
        files.write(modules + "/modules.order",
                    "kernel/virtiofs.ko\nkernel/fuse.ko\nkernel/virtio_console.ko\n");
        files.write(modules + "/modules.builtin", "kernel/virtio_mmio.ko\n");
        return {
            release,
            files.write(fmt::format("{}/boot/vmlinuz-{}", root, release), bzImageOf(elfWithNote(18), suffix)),
            files.path(modules)};
    }

    static Result<microvm::Image> build(const Scratch& files, const microvm::KernelPackage& kernel) {
        return microvm::provideImage(parentOf(QCoreApplication::applicationDirPath().toStdString()), kernel,
                                     files.path("cache"));
    }

    static Result<microvm::KernelPackage> find(const Scratch& files) {
        return microvm::findKernel(files.path("prefix"), files.path("root"));
    }

private slots:
    void prefersItsOwnKernelThenTheCloudsThenTheNewest() {
        const Scratch files;
        VERIFY_CONTAINS(errorOf(find(files)), "install the package linux-image-cloud-amd64");
        for (const char* better : {"6.1.0-9-amd64", "6.1.0-10-amd64", "6.1.0-2-cloud-amd64"}) {
            addKernel(files, "root", better);
            QCOMPARE(must(find(files)).release, better);
        }
        files.write("root/boot/vmlinuz-7.0.0-1-cloud-amd64", "one with no modules");
        QCOMPARE(must(find(files)).release, "6.1.0-2-cloud-amd64");
        addKernel(files, "prefix/share/gatehouse/kernel", "6.0.0-1-amd64");
        QCOMPARE(must(find(files)).release, "6.0.0-1-amd64");
    }

    void namesAKernelThatOnlyRootMayRead() {
        if (::geteuid() == 0) QSKIP("root reads every file");
        const Scratch files;
        const std::string file = addKernel(files, "root", "6.8.0-2-generic").file;
        QCOMPARE(::chmod(file.c_str(), 0), 0);
        VERIFY_CONTAINS(errorOf(find(files)), "cannot read " + file);
        addKernel(files, "root", "6.8.0-1-generic");
        QCOMPARE(must(find(files)).release, "6.8.0-1-generic");
    }

    void namesThePackageOfAMissingProgram() {
#ifndef __x86_64__
        QSKIP("the microVM needs x86-64");
#endif
        const Scratch files;
        VERIFY_CONTAINS(errorOf(microvm::findPrograms(files.path())), "package qemu-system-x86");
        QCOMPARE(::chmod(files.write("usr/bin/qemu-system-x86_64", "").c_str(), 0755), 0);
        VERIFY_CONTAINS(errorOf(microvm::findPrograms(files.path())), "package virtiofsd");
        const std::string server = files.write("usr/libexec/virtiofsd", "");
        QCOMPARE(::chmod(server.c_str(), 0755), 0);
        // The options go by the real path, so a link at the older place must not pass for the older server.
        files.link("usr/lib/qemu/virtiofsd", server);
        QCOMPARE(must(microvm::findPrograms(files.path())).fileServer, server);
    }

    void unpacksTheKernelAndOrdersItsModules_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {".gz", ".xz", ".zst"})
            QTest::newRow(suffix) << QString(suffix);
    }

    void unpacksTheKernelAndOrdersItsModules() {
        QFETCH(QString, suffix);
        const Scratch files;
        const microvm::Image image =
            must(build(files, addKernel(files, "root", "6.1", suffix.toStdString())));
        QCOMPARE(contentsOf(image.kernel), elfWithNote(18));
        const std::string initramfs = contentsOf(image.initramfs);
        for (const char* part : {"001-virtio_console.ko", "002-fuse.ko", "003-virtiofs.ko", "code of fuse"})
            QVERIFY2(initramfs.contains(part), part);
    }

    void leavesPackedAKernelThatCannotStartDirectly() {
        const Scratch files;
        const microvm::KernelPackage kernel = addKernel(files, "root", "6.1");
        const std::string whole = bzImageOf(elfWithNote(18), ".xz");
        for (const std::string& bytes : {bzImageOf(elfWithNote(17), ".xz"),
                                         whole.substr(0, whole.size() - 20), whole.substr(0, 0x210)}) {
            files.write("root/boot/vmlinuz-6.1", bytes);
            QCOMPARE(contentsOf(must(build(files, kernel)).kernel), bytes);
        }
    }

    void namesWhatIsDamaged() {
        const Scratch files;
        const microvm::KernelPackage kernel = addKernel(files, "root", "6.1", ".xz");
        files.write("root/boot/vmlinuz-6.1", "text");
        VERIFY_CONTAINS(errorOf(build(files, kernel)), "vmlinuz-6.1 is not an x86 Linux kernel");
        const std::string fuse = "root/lib/modules/6.1/kernel/fuse.ko.xz";
        files.write(fuse, files.read(fuse).substr(0, 30));
        VERIFY_CONTAINS(errorOf(build(files, kernel)), "cannot unpack " + files.path(fuse));
        must(removeTree(files.path(fuse)));
        VERIFY_CONTAINS(errorOf(build(files, kernel)), "lacks the module fuse");
        QVERIFY(build(files, addKernel(files, "root", "6.1", ".xz")).has_value());
    }

    void keepsOneImageUntilTheKernelChanges() {
        const Scratch files;
        const microvm::KernelPackage kernel = addKernel(files, "root", "6.1");
        auto other = std::async(std::launch::async, [&] { return build(files, kernel); });
        const microvm::Image first = must(build(files, kernel));
        QCOMPARE(must(other.get()).kernel, first.kernel);

        must(replaceFile(first.kernel, "kept"));
        QCOMPARE(contentsOf(must(build(files, kernel)).kernel), "kept");
        files.write("root/boot/vmlinuz-6.1", bzImageOf(elfWithNote(18) + "newer", ""));
        QCOMPARE(contentsOf(must(build(files, kernel)).kernel), elfWithNote(18) + "newer");
        QVERIFY(::access(first.kernel.c_str(), F_OK) != 0);
    }
};

GATEHOUSE_TEST(GuestImageTest)

} // namespace gatehouse::test

#include "image_test.moc"
