#include "broker/audit/proof.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/test_log.h"

#include <random>

namespace gatehouse::audit {
namespace {

std::string unhex(const json::value& text) {
    return QByteArray::fromHex(text.as_string().c_str()).toStdString();
}

Hash hashFromHex(const json::value& text) {
    Hash hash{};
    std::ranges::copy(unhex(text), hash.begin());
    return hash;
}

Proof proofFromHex(const json::value& list) {
    Proof proof;
    for (const json::value& hash : list.as_array())
        proof.push_back(hashFromHex(hash));
    return proof;
}

SubtreeRoot rootsOver(const std::vector<Hash>& leaves) {
    return [leaves](std::int64_t from, std::int64_t to) {
        Frontier tree;
        for (; from < to; ++from)
            tree.append(leaves.at(static_cast<std::size_t>(from)));
        return tree.root();
    };
}

std::vector<Hash> numberedLeaves(int count) {
    std::vector<Hash> leaves;
    while (std::ssize(leaves) < count)
        leaves.push_back(leafHash(std::to_string(leaves.size())));
    return leaves;
}

/// The proof with each hash wrong in turn, one longer and one shorter.
std::vector<Proof> corruptionsOf(const Proof& proof) {
    std::vector<Proof> wrong(proof.size() + 1, proof);
    for (std::size_t index = 0; index < proof.size(); ++index)
        wrong[index][index][0] ^= 1;
    wrong.back().emplace_back();
    if (!proof.empty()) wrong.emplace_back(proof.begin(), proof.end() - 1);
    return wrong;
}

} // namespace

/// Published answers for RFC 6962 trees and C2SP notes.
class KnownAnswersTest : public QObject {
    Q_OBJECT

    json::value m_vectors;
    std::vector<Hash> m_leaves;

private slots:
    void init() {
        const std::string folder = qgetenv("GATEHOUSE_TEST_DATA").toStdString();
        if (folder.empty()) QSKIP("GATEHOUSE_TEST_DATA does not name a folder with merkle-vectors.json");
        m_vectors = must(parseJson(must(readFile(folder + "/merkle-vectors.json", 1 << 20))));
        m_leaves.clear();
        for (const json::value& leaf : m_vectors.at("tree").at("leaves").as_array())
            m_leaves.push_back(leafHash(unhex(leaf)));
        QVERIFY(!m_leaves.empty());
    }

    void treeMatches() {
        const json::value& known = m_vectors.at("tree");
        QVERIFY(m_leaves == proofFromHex(known.at("leaf_hashes")));
        Frontier tree;
        for (std::size_t size = 0; size <= m_leaves.size(); ++size) {
            QVERIFY(tree.root() == hashFromHex(known.at("roots_by_size").at(size)));
            std::string range;
            for (const json::value& hash : known.at("compact_ranges_by_size").at(size).as_array())
                range += unhex(hash);
            QCOMPARE(tree.bytes(), range);
            if (size < m_leaves.size()) tree.append(m_leaves[size]);
        }
    }

    void inclusionProofsMatch() {
        for (const json::value& known : m_vectors.at("inclusion").at("cases").as_array()) {
            const TreeHead tree{known.at("size").as_int64(), hashFromHex(known.at("root"))};
            const std::int64_t index = known.at("index").as_int64();
            const Proof proof = proofFromHex(known.at("proof"));
            QVERIFY(proveInclusion(index, tree.size, rootsOver(m_leaves)) == proof);
            QVERIFY(provesInclusion(proof, index, hashFromHex(known.at("leaf_hash")), tree));
        }
    }

    void signedNoteMatches() {
        const json::object& known = m_vectors.at("signed_note").as_object();
        const VerifierKey key = must(VerifierKey::parse(textAt(known, "verifier_key")));
        QCOMPARE(key.name, textAt(known, "key_name"));
        QCOMPARE(key.publicKey, unhex(known.at("public_key")));
        QCOMPARE(key.text(), textAt(known, "verifier_key"));
        const Note note = must(Note::parse(textAt(known, "note")));
        QCOMPARE(note.message, textAt(known, "text"));
        QCOMPARE(note.text(), textAt(known, "note"));
        QVERIFY(note.isSignedBy(key));
    }
};

class FormatsTest : public QObject {
    Q_OBJECT

    const Signer m_signer{"example.test/log", std::string(32, 'k')};

private slots:
    void onlyTheRightProofPasses() {
        constexpr int kLargest = 20;
        const std::vector<Hash> leaves = numberedLeaves(kLargest);
        const SubtreeRoot rootOf = rootsOver(leaves);
        for (int size = 1; size <= kLargest; ++size) {
            const TreeHead tree{size, rootOf(0, size)};
            for (int index = 0; index < size; ++index) {
                const Proof inclusion = proveInclusion(index, size, rootOf);
                QVERIFY(provesInclusion(inclusion, index, leaves[index], tree));
                QVERIFY(!provesInclusion(inclusion, index + 1, leaves[index], tree));
                for (const Proof& wrong : corruptionsOf(inclusion))
                    QVERIFY(!provesInclusion(wrong, index, leaves[index], tree));
            }
        }
    }

    void aFrontierIsRestoredFromItsBytes() {
        Frontier tree;
        for (const Hash& leaf : numberedLeaves(40)) {
            tree.append(leaf);
            QVERIFY(Frontier::restore(tree.size(), tree.bytes()).value().root() == tree.root());
            QVERIFY(!Frontier::restore(tree.size(), tree.bytes() + 'x'));
        }
    }

    void noChangedCheckpointPasses() {
        const std::string text = m_signer.sign({});
        QVERIFY(must(SignedCheckpoint::parse(text)).isFrom(m_signer.key()));
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            std::string changed = text;
            changed.replace(random() % text.size(), random() % 3, random() % 2, static_cast<char>(random()));
            const auto parsed = SignedCheckpoint::parse(changed);
            QCOMPARE(parsed && parsed->isFrom(m_signer.key()), changed == text);
        }
    }

    void otherSignaturesAreSkipped() {
        const Signer witness("witness.test", std::string(32, 'w'));
        SignedCheckpoint note = must(SignedCheckpoint::parse(m_signer.sign({})));
        QVERIFY(!note.note.isSignedBy(witness.key()));
        note.note.signatures.insert(note.note.signatures.begin(), {"witness.test", std::string(76, 'w')});
        QVERIFY(must(SignedCheckpoint::parse(note.note.text())).isFrom(m_signer.key()));
    }

    void payloadsOpenOnlyInTheirPlaceWithTheirKey() {
        const std::string key(32, 'p');
        const std::vector<Payload> payloads{
            {"stdout", std::string(5000, '\0')}, {"stderr", ""}, {"a", "\xff"}};
        const auto sealed = must(Sealer(key).seal(7, payloads));
        QVERIFY(sealed.bytes.size() < 500);
        QVERIFY(std::ranges::equal(Unsealer(key).open(7, sealed.names, sealed.bytes).value(), payloads, {},
                                   &Payload::bytes, &Payload::bytes));
        QVERIFY(!Unsealer(key).open(8, sealed.names, sealed.bytes));
        QVERIFY(!Unsealer(std::string(32, 'q')).open(7, sealed.names, sealed.bytes));
        // The same bytes get another salt, so a hash confirms no guess.
        const auto again = must(Sealer(key).seal(7, payloads));
        QVERIFY(again.names != sealed.names);
        QVERIFY(!Unsealer(key).open(7, sealed.names, again.bytes));
    }
};

GATEHOUSE_TEST(KnownAnswersTest)
GATEHOUSE_TEST(FormatsTest)

} // namespace gatehouse::audit

#include "formats_test.moc"
