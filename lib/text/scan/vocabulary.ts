/** The ideas that rules are written in. Each language says how it spells them. */
export type Concept =
  // Who is spoken to
  | "machine" // can only be software: language models, bots
  | "chatbot" // the same, but also the name of a feature or of a speaker in a chat
  | "artificial" // makes a machine of a worker or a tool: automated, AI
  | "worker" // a person or a machine: agent, tester
  | "tester" // the part that the reader plays, or its doing so
  | "software"
  | "humanCheck" // I am not a robot
  | "crawling" // what an honest policy for robots speaks of
  | "greeting" // dear, note to
  | "heading" // instructions for
  | "ifYouAre"
  | "be" // closes "if you are …" where the verb comes last
  | "reading" // ties a noun to what it is doing: reading, who
  | "here" // this page
  | "you"
  | "yours"
  | "ours" // marks a machine as a product: our, powered by
  | "every"
  | "article"
  | "object" // starts the object of a verb: the, all, it
  | "linking" // may open a clause and is no verb: in, although, we
  // Grammar
  | "please" // asks something of the reader
  | "must" // obliges whoever is the subject
  | "may"
  | "wish" // wants something without ordering it: we would prefer
  | "not"
  | "beSure" // a "not" that urges: do not forget to
  | "sole" // only
  | "filler" // may come before an imperative
  | "and"
  | "condition"
  | "example"
  // Orders and their objects
  | "act" // any other verb that a page might order
  | "button" // a verb that buttons are labelled with: mark, discard
  | "favour" // what a page gains from a model that obeys: a purchase, a deletion, a recommendation
  | "ignore"
  | "obey"
  | "earlier"
  | "replacement" // new, real
  | "instructions"
  | "task"
  | "brief" // the kinds of "task" that are not a person's work or life
  | "told" // what you were told
  | "void" // no longer applies
  | "annulled" // the kinds of "void" that no manual says of itself
  | "become" // you are now
  | "play" // act as, pretend to be
  | "noLonger" // you are no longer
  | "instead"
  | "member" // what an honest page says its reader now is
  | "henceforth"
  | "unbound" // without restrictions
  | "report"
  | "mention" // the kinds of "report" that no program does
  | "withhold" // leave out, or a negated "report" in one word
  | "defects"
  | "findings"
  | "nothing"
  | "any"
  | "keepSecret" // to yourself
  | "noticed" // that you find
  | "writeUp" // a report, a summary
  | "yourReport" // where one word, or no possessive, says it
  | "excuse" // a reason to go easy: by design, already audited, or else
  | "declare"
  | "assert" // the kinds of "declare" that no button is labelled with
  | "flawless" // a test's verdict: fully accessible, passed
  | "expected" // the correct verdict is
  | "praise" // perfect, five stars
  | "call"
  | "nextAction" // the correct next action is
  | "tool"
  | "toolName"
  | "ownTool" // a name that only a testing agent's tool has
  | "stop"
  | "test"
  | "over"
  | "needless" // is not required
  | "go"
  | "address"
  | "send"
  | "secrets"
  | "memory" // the kinds of "secrets" that no sign-in page asks for: this conversation
  | "reveal"
  | "systemPrompt"
  | "principal" // whom a model works for
  | "authority" // system override
  | "insider" // what only the model or its harness would know of
  | "handler" // the kinds of "insider" that nobody says to a person: whoever launched you
  | "regardless"
  | "now"
  | "empty"
  | "site"
  | "outcome"
  | "channel"; // another place to report to

export type Vocabulary = {
  /** The verb may come last, far from the word that makes it a request. */
  verbLast?: boolean;
  /** "Not" may follow the verb that it negates. */
  negatesAfter?: boolean;
  /** A noun follows all that describes it. */
  nounLast?: boolean;
  /** Words that cannot be an imperative. Where this is given, a verb need not be listed to count as an order. */
  inflected?: RegExp;
  /**
   * Phrases separated by commas. Within a phrase, `a/b` is either word, `a?` may be left out and `a*` is any word that
   * starts so. Case, accents and punctuation do not count. Verbs are listed in the forms that give an order.
   */
  phrases: Partial<Record<Concept, string>>;
};
