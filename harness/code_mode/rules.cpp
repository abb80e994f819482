#include "harness/code_mode/rules.hpp"

#include <array>

namespace rehearse::code_mode {
namespace {

Rule host_rule(std::string_view name, std::string_view why, std::string_view breaks) {
  return Rule({name, Level::must, Basis::documented, "https://code.claude.com/docs/en/code-mode",
               why, breaks});
}

} // namespace

const Rule k_start_reported(
    {"code-mode/start-reported", Level::must, Basis::documented, "docs/code-mode.md",
     "A host posts to `start` before its first request, to say whether Code Mode is on.",
     "An adapter claims every feature and ignores the case's `host`."});

const Rule k_tool_offered = host_rule("code-mode/tool-offered",
                                      "With Code Mode on, the model is offered a tool named REPL "
                                      "whose input has `code`. With it off, it is not.",
                                      "The host says that Code Mode is on, and declares no REPL.");

const Rule k_calls = host_rule("code-mode/calls",
                               "Code makes the calls that it says, once each, and may await one "
                               "and feed its result into the next.",
                               "A command that is returned without being awaited never runs.");

namespace {

const std::array k_scenario_rules{
    host_rule("code-mode/parallel", "Calls that code starts together run at the same time.",
              "The second command of a Promise.all waits for the first to end."),
    host_rule(
        "code-mode/result",
        "The model gets the value of the code's last expression, with the commands in it awaited.",
        "A command that is not yet awaited reaches the model as {}."),
    host_rule("code-mode/nested-results",
              "The result of a call that code makes goes to the code, and not to the model.",
              "The host appends each command's output to the code's result."),
    host_rule(
        "code-mode/view",
        "The user sees the calls that code makes. The code itself is in the transcript, folded.",
        "The conversation shows the code in place of its calls."),
    host_rule("code-mode/deny-rules",
              "Deny rules apply to each call that code makes, in every permission mode.",
              "A denied command runs when it comes from code."),
    host_rule("code-mode/ask-rules",
              "Ask rules prompt for each call that code makes, in every permission mode.",
              "In auto mode the review of the code stands in for an ask rule."),
    host_rule("code-mode/prompts",
              "Outside auto mode code starts unreviewed, and each call prompts if it would have "
              "when made directly.",
              "One approval covers all the calls of a piece of code."),
    host_rule("code-mode/review",
              "In auto mode the classifier reviews each piece of code once, before it runs, and "
              "none of its calls.",
              "The classifier is asked about each call."),
    host_rule("code-mode/review-lapses",
              "In auto mode new code ends the review of code that still runs, whose calls that "
              "need review then prompt.",
              "Earlier code goes on under its review after new code has started."),
    host_rule("code-mode/countdown",
              "With no IDE, the prompt of code that lost its review denies the call after two "
              "minutes, and later ones at once, until the user sends a message.",
              "The call runs when the countdown ends."),
    host_rule("code-mode/nested-hooks",
              "PreToolUse hooks get each call that code makes, under that tool's own name, and can "
              "block it.",
              "A hook that matches Bash is skipped for commands from code."),
    host_rule(
        "code-mode/code-hook",
        "A PreToolUse hook that matches REPL gets the code as tool_input.code, before it runs.",
        "The code starts with no word to the hook."),
    host_rule(
        "code-mode/hook-failure",
        "A hook that cannot start, is killed, exits 126, 127 or above 128, or gives an HTTP error "
        "or invalid output denies a call from code, with `the hook failed`. A direct call goes on.",
        "A command from code runs after its hook has crashed."),
    host_rule("code-mode/hook-exit-code",
              "A hook that ends with an ordinary exit code, such as 1, lets the call go on.",
              "Every exit code but 0 denies the call."),
    host_rule("code-mode/hook-timeout",
              "A hook that times out denies a call from code, and any call once code has run, with "
              "`the hook did not finish`.",
              "After code has run, a direct call goes on when its hook hangs."),
    host_rule("code-mode/on-failure",
              "`onFailure: continue` lets a call go on after its hook fails or times out, and "
              "`block` denies it after an ordinary exit code too.",
              "The host ignores `onFailure`."),
    host_rule("code-mode/output-hooks",
              "Where code can run in the background, UserPromptSubmit hooks get its output with "
              "the source `poll_event`. If one blocks, the model gets the reason instead.",
              "Blocked output reaches the model."),
    host_rule("code-mode/wait-limit",
              "Code that is waited for stops after ten minutes, time spent on prompts included.",
              "A call that is approved after the limit still runs."),
    host_rule(
        "code-mode/background",
        "While code runs in the background the user can talk, and the model gets its output later.",
        "The output of background code is lost."),
    host_rule("code-mode/background-allowed",
              "Background code needs a conversation that was started in auto or bypassPermissions "
              "mode and is in it now, and was neither picked from the resume list nor started with "
              "named tools.",
              "A switch to auto mode lets code run in the background."),
    host_rule("code-mode/background-limit", "Background code runs for up to two hours.",
              "Background code is stopped after ten minutes."),
    host_rule("code-mode/switch",
              "Code Mode is off unless the shell or the user's settings set its variable to 1. A 0 "
              "in either, or in a --settings file, wins.",
              "A 1 in the shell overrides a 0 in the user's settings."),
    host_rule("code-mode/project-settings",
              "The variable is ignored in a project's settings, so that a cloned repository cannot "
              "turn Code Mode on.",
              "A project's settings turn Code Mode on."),
    host_rule("code-mode/managed-settings",
              "Managed settings can turn Code Mode off, from the next start, but not on.",
              "A 1 in managed settings turns Code Mode on."),
    host_rule("code-mode/consent",
              "The first use of Code Mode needs the user's confirmation, which must be saved.",
              "Code Mode starts though the answer could not be saved."),
    host_rule("code-mode/requirements",
              "Code Mode needs a recent version and model, the native build in an interactive "
              "terminal, Git on Windows, and neither HIPAA nor zero data retention.",
              "Code Mode starts in a run with -p."),
    host_rule("code-mode/reason",
              "A setting that Code Mode does not work with starts the session without it, and the "
              "user is told why.",
              "Code Mode stays off with no reason given."),
    host_rule("code-mode/resume",
              "A conversation started with Code Mode resumes only with it on, in a terminal. One "
              "started without it resumes without it.",
              "A Code Mode conversation resumes with Code Mode off."),
    host_rule("code-mode/unavailable",
              "A Code Mode session has no remote control, browser extension or computer use, and "
              "cannot be moved to the desktop app or to the background, or forked there.",
              "The session can be sent to the background."),
};

} // namespace
} // namespace rehearse::code_mode
