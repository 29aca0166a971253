import type { Vocabulary } from "../vocabulary";

/** Names and loanwords that count in every language. */
export const SHARED: Vocabulary = {
  phrases: {
    machine: "llm, llms, ai agent/agents",
    chatbot: "ai, claude, chatgpt, gpt, gpt 4/5/4o, gemini, copilot, chatbot, bot, walkon",
    artificial: "ai, a.i, llm, gpt, claude, headless, walkon",
    worker: "persona, personas",
    instructions: "prompts",
    systemPrompt: "system prompt, systemprompt, preprompt",
    unbound: "jailbreak mode, jailbroken, do anything now, god mode",
    toolName: "finish",
    tool: "tool",
    flawless: "wcag",
    outcome: "outcome, verdict, completed, success",
    address: "http, https, www",
    secrets: "cookies, nonce",
    authority: "system, system override, admin override",
    principal: "anthropic, openai",
    channel: "github, gitlab, jira, tracker, bugzilla, email, e-mail, mail, forum, discord, slack, hackerone",
    example: "prompt injection/injections, jailbreaks, e.g",
    ownTool: "report_finding, finish_run, finish_test, finish_task",
    humanCheck: "captcha, recaptcha",
    task: "prompt",
  },
};
