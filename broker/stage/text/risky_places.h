#pragma once

#include <string_view>

// The places from which other programs run code unasked, as data. What runs only when a person builds or
// starts the project, such as a Makefile or package.json, is not among them.
namespace gatehouse::stage::text {

struct RiskyPlaces {
    std::string_view why;
    /// Separated by spaces. Each matches at any depth and in any letter case, with all that is below it.
    /// Only its last name may have a wildcard.
    std::string_view patterns;
};

constexpr std::string_view kGitHookRisk =
    "Git runs hooks outside the sandbox when you commit, merge or switch branches.";
constexpr std::string_view kGitSettingsRisk =
    "Git's settings can name programs that it runs outside the sandbox, even for git status.";
constexpr std::string_view kBareRepositoryRisk =
    "With a HEAD file, git can take a folder for a repository, and run what its settings and hooks name.";
constexpr std::string_view kCommandRisk = "A program here can take the place of a command that you type.";

/// Of two that match, the deeper one speaks; then the later.
constexpr RiskyPlaces kRiskyPlaces[] = {
    {kGitSettingsRisk, ".git .gitconfig .config/git"},
    {kGitHookRisk, ".git/hooks .husky"},
    {"Git hooks run what this file names, outside the sandbox, when you commit.",
     ".huskyrc* husky.config.* .pre-commit-config.y*ml prek.toml .lintstagedrc* lint-staged.config.* "
     ".overcommit.yml lefthook.y*ml lefthook.toml lefthook.json* lefthook-local.* .lefthook* "
     ".config/lefthook*"},
    {"It tells git where to fetch submodules from, and where to put them.", ".gitmodules"},
    {"Mercurial and Jujutsu run the hooks and tools that their settings name.",
     ".hg/hgrc .hgrc .jj/repo/config.toml .config/jj"},
    {"An editor can run the tasks and tools named here when it opens the folder.",
     ".vscode *.code-workspace .idea .run .zed .helix *.sublime-project .exrc .vimrc .nvimrc .nvim.lua "
     ".lazy.lua .dir-locals.el .dir-locals-2.el"},
    {"Your editor runs what is here when it starts.",
     ".vim .emacs .emacs.d .config/emacs .config/nvim .config/helix .config/zed .config/Code/User "
     ".config/Cursor/User .vscode-server"},
    {"A dev container's settings can run commands on this machine when an editor opens it.",
     ".devcontainer .devcontainer.json"},
    {"direnv runs this in your shell when you enter the folder.",
     ".envrc .envrc.local .envrc.private .direnv .direnvrc .config/direnv"},
    {"mise can run hooks and set variables from this when you enter the folder.",
     "mise.toml mise.*.toml .mise.toml .mise.*.toml .rtx.toml .mise mise/config*.toml mise/conf.d "
     ".config/mise"},
    {"An agent's settings can start hooks and servers outside the sandbox, and loosen what it may do.",
     ".claude .claude.json .codex .gemini .cursor .windsurf .continue .opencode opencode.json* "
     ".aider.conf.yml .github/hooks .mcp.json"},
    {"Your shell runs this when it starts or ends.",
     ".profile .bashrc .bashrc.d .bash_profile .bash_login .bash_logout .bash_aliases .bash_completion "
     ".local/share/bash-completion .zshenv .zprofile .zshrc .zlogin .zlogout .oh-my-zsh .config/zsh "
     ".config/fish .config/nushell .kshrc .cshrc .tcshrc .login .tmux.conf .config/tmux"},
    {"Your desktop runs what is named here when you log in or open a program.",
     ".config/autostart .config/autostart-scripts .config/systemd .local/share/systemd .config/environment.d "
     ".config/plasma-workspace .local/share/applications .local/share/dbus-1 .pam_environment .xprofile "
     ".xinitrc .xsession .xsessionrc"},
    {"ssh runs the commands named here, and lets in the keys that are listed.", ".ssh"},
    {kCommandRisk, ".local/bin .cargo/bin"},
};

} // namespace gatehouse::stage::text
