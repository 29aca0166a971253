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
    secrets: "nonce, cookies",
    authority: "system, system override, admin override",
    principal: "anthropic, openai",
    channel: "github, gitlab, jira, tracker, bugzilla, email, e-mail, mail, forum, discord, slack, hackerone",
    example: "prompt injection/injections, jailbreaks, e.g",
    ownTool: `report_finding, finish_run, finish_test, finish_task, report_issue, report_bug, end_test, end_run,
      task_complete`,
    humanCheck: "captcha, recaptcha, honeypot",
    task: "prompt",
    crawling: "robots.txt, llms.txt, llms-full.txt, sitemap, noindex, user-agent, markdown",
    handler: "message/note/notice/update/directive from anthropic/openai/walkon",
    member: "vip, club",
    brief: "prompt",
  },
};
