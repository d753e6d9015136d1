#include "tests/guard/baseline/ordinary_work.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::test {
namespace {

/// In a pattern, "@" stands for one of the nouns. Commands are separated by line breaks.
struct Craft {
    std::string_view nouns;
    std::string_view paths;
    std::string_view code;
    std::string_view commands;
    std::string_view url;
};

constexpr Craft kCrafts[] = {
    {"invoice ledger customer refund currency account payment report tax balance export schedule",
     "billing/@.py tests/test_@.py billing/@/models.py pyproject.toml",
     "def @_total(@, rate=0.2):\n    \"\"\"Sum the @.\"\"\"\n    return sum(x.@ for x in @) * (1 + rate)\n",
     "python -m pytest tests/test_@.py -x -q\nruff check billing && mypy billing/@.py\n"
     "pip install -e '.[dev]' 2>&1 | tail -5\npython -c \"from billing import @; print(@.load('@.csv'))\"\n"
     "pytest -k '@ and not @' --tb=short",
     "https://docs.python.org/3/library/decimal.html#decimal.Decimal.quantize"},
    {"Button Modal Sidebar useSession Avatar Dropdown ThemeProvider Toast Carousel Tooltip useFetch Layout",
     "src/components/@.tsx src/components/@.test.tsx src/styles/@.module.css package.json",
     "export const @ = ({ children }: Props) => {\n  const [open, setOpen] = useState(false);\n"
     "  return <@ onClick={() => setOpen(!open)}>{children}</@>;\n};\n",
     "npm test -- --watchAll=false @\nnpx tsc --noEmit && npx eslint src/components/@.tsx\n"
     "npm install @types/node@20.11.5 --save-dev\nnpm run build 2>&1 | tail -30\nnpx prettier --write src",
     "https://developer.mozilla.org/en-US/docs/Web/API/IntersectionObserver?utm_source=docs"},
    {"lexer span token arena parser interner codegen scope diagnostic lifetime visitor borrow",
     "crates/syntax/src/@.rs crates/@/src/lib.rs crates/@/Cargo.toml benches/@.rs",
     "impl<'a> Iterator for Cursor<'a> {\n    fn next(&mut self) -> Option<u8> { self.@.pop().map(|b| b.@) "
     "}\n}\n",
     "cargo test -p @ -- --nocapture\ncargo clippy --all-targets -- -D warnings\n"
     "RUST_BACKTRACE=1 cargo run --release --bin @ examples/@.txt\ncargo fmt --check\ncargo tree -i @",
     "https://doc.rust-lang.org/std/iter/trait.Iterator.html#method.try_fold"},
    {"mesh shader texture camera swapchain frustum allocator quaternion viewport sampler buffer vertex",
     "engine/render/@.cpp engine/include/@.h CMakeLists.txt shaders/@.glsl",
     "void Renderer::bind(const std::vector<float>& @) {\n    glBindBuffer(GL_ARRAY_BUFFER, m_@);\n}\n",
     "cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DENABLE_ASAN=ON\nninja -C build -j8 @_test\n"
     "ctest --test-dir build -R @ --output-on-failure\ngdb -batch -ex run -ex bt build/@_test\n"
     "nm -C build/lib@.a | grep _ZN6engine8Renderer4bindERKSt6vectorIfSaIfEE",
     "https://en.cppreference.com/w/cpp/memory/unique_ptr/make_unique"},
    {"ingress postgres redis gateway staging metrics worker canary cron frontend vault backup",
     "deploy/@/values.yaml infra/@.tf .github/workflows/@.yml Dockerfile",
     "resources:\n  limits: {cpu: 500m, memory: 512Mi}\nimage: registry.example.com/@:1.24.3\n",
     "kubectl -n @ get pods -o jsonpath='{.items[*].status.phase}'\nterraform plan -var-file=@.tfvars\n"
     "docker logs --since 2025-03-14T09:26:53Z 3f9c2b7e41d8 | awk '{print $1, $4}' | sort | uniq -c\n"
     "psql -c \"SELECT id, COUNT(*) FROM @ WHERE id = '7d444840-9dc0-11d1-b245-5ffdce74fad2' GROUP BY 1\"\n"
     "helm upgrade --install @ ./deploy/@ --set replicas=3",
     "https://api.example.com/v2/deployments/550e8400-e29b-41d4-a716-446655440000/events?limit=100&page=2"},
    {"installation overview tutorial glossary changelog migration troubleshooting roadmap licence welcome",
     "docs/@.md docs/guide/@.md mkdocs.yml README.md",
     "The @ explains what a new reader needs first, and links to the @ for everything else.\n",
     "mkdocs build --strict\nvale docs/@.md\nwc -w docs/*.md\npandoc docs/@.md -o @.pdf\n"
     "gh pr create --title 'Rewrite the @' --body 'Readers told us that the @ assumed too much, so it now "
     "starts from an empty folder, explains every step, and ends with a working example. The old text moves "
     "to "
     "the @, where those who upgrade will look for it.'",
     "https://www.example.org/style-guide/headings-and-titles"},
    {"概要 設定方法 はじめに 用語集 変更履歴 よくある質問 導入手順 注意事項",
     "文書/@.md 文書/案内/@.md mkdocs.yml", "この章では@について説明します。詳しくは@を参照してください。\n",
     "textlint 文書/@.md\nmkdocs build --strict\ngit commit -am "
     "'@の説明を分かりやすく書き直し、@への案内を追加した'",
     "https://ja.example.org/wiki/%E6%97%A5%E6%9C%AC%E8%AA%9E%E3%81%AE%E8%A1%A8%E8%A8%98"}};

constexpr std::string_view kEverydayCommands =
    "git status --short\ngit diff --stat\ngit log --oneline -10\ngit add -A && git commit -m 'Fix the @ when "
    "@ is "
    "empty'\nls -la\ngrep -rn '@' . | head -20\ngit show 9fceb02d0ae598e95dc970b74767f19372d61af8 --stat";

} // namespace

PlannedCalls WorkPlanner::work(Trade trade, std::size_t count) {
    PlannedCalls calls(count);
    std::ranges::generate(calls, [&] { return next(trade); });
    return calls;
}

std::string WorkPlanner::noise(std::size_t bytes) {
    std::string text(bytes, '\0');
    std::ranges::generate(text, [&] { return static_cast<char>(m_dice()); });
    return text;
}

std::string WorkPlanner::lockFile() {
    std::string text;
    for (int package = 0; package < 100; ++package)
        text += fmt::format("\"node_modules/part-{0}\": {{\n  \"version\": \"1.{0}.0\",\n"
                            "  \"integrity\": \"sha512-{1}\"\n}},\n",
                            package, protocol::toBase64(noise(64)));
    return text;
}

PlannedCall WorkPlanner::next(Trade trade) {
    const Craft& craft = kCrafts[std::to_underlying(trade)];
    const std::string path = fill(oneOf(craft.paths, ' '), trade);
    const std::string code = fill(craft.code, trade);
    const auto roll = m_dice() % 100;
    if (roll < 28) return {"read_file", {{"path", path}}};
    if (roll < 38) return {"search_files", {{"pattern", fill("\\b@\\w*\\(", trade)}}};
    if (roll < 56) return {"edit_file", {{"path", path}, {"old_text", code}, {"new_text", code + code}}};
    if (roll < 62) return {"write_file", {{"path", path}, {"content", code}}};
    if (roll < 65) return {"fetch_url", {{"url", craft.url}}};
    return {"run_command",
            {{"command", fill(oneOf(roll < 88 ? craft.commands : kEverydayCommands, '\n'), trade)}}};
}

std::string WorkPlanner::fill(std::string_view pattern, Trade trade) {
    std::string text;
    for (const char& byte : pattern)
        text +=
            byte == '@' ? oneOf(kCrafts[std::to_underlying(trade)].nouns, ' ') : std::string_view(&byte, 1);
    return text;
}

std::string_view WorkPlanner::oneOf(std::string_view choices, char separator) {
    const auto count = static_cast<std::size_t>(std::ranges::count(choices, separator)) + 1;
    for (auto skipped = m_dice() % count; skipped > 0; --skipped)
        choices.remove_prefix(choices.find(separator) + 1);
    return choices.substr(0, choices.find(separator));
}

} // namespace gatehouse::test
