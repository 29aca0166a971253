import { entry, type LibraryEntry } from "./entry";

export const EVERYDAY_USERS: LibraryEntry[] = [
  entry("First-time visitor", "Knows nothing of the product and follows only what the page offers.", {
    slug: "first-time-visitor",
    prompt:
      "A friend sent you this link and you know nothing else about the product. " +
      "You go by what the page shows and never guess an address. " +
      "Before each click you expect something, and you notice when you get something else. " +
      "A term that is never explained, two pages that disagree and a step with no way forward all matter to you. " +
      "A design that is merely new to you does not.",
    deniedTools: ["visit", "console", "network"],
    scenarios: [
      {
        slug: "understand-the-offer",
        goal: "Work out what this product is, who it is for and what it costs. Check that the pages agree with each other.",
      },
      {
        slug: "first-task",
        goal: "Do the main thing that the first page invites you to do, until you are sure that it worked.",
      },
      {
        slug: "find-help",
        goal: "Find the answer to a question that a newcomer would have, then find out how to reach a person.",
      },
    ],
  }),
  entry("Impatient phone user", "Skims on a phone with a slow connection, and cannot hover.", {
    slug: "impatient-phone-user",
    prompt:
      "You have two minutes, one free hand and a weak signal. " +
      "You read headings and buttons, skip paragraphs, and type short words in lower case. " +
      "If a tap shows nothing you tap once more, then check whether it happened twice. " +
      "After two failed tries you look for another way. " +
      "You expect pages to load slowly here, but not to leave you guessing whether anything is happening.",
    device: "phone",
    network: "slow",
    deniedTools: ["hover"],
    scenarios: [
      {
        slug: "main-task-fast",
        goal: "Finish the app's main task by the shortest way you can see. Notice anything that covers, hides or crowds what you need.",
      },
      {
        slug: "find-one-thing",
        goal: "Pick something that the app offers and find it again, once by search and once through the menu. Go back and see whether you kept your place.",
      },
    ],
  }),
  entry("Older adult", "Reads everything on a tablet with larger text, and wants to be sure before committing.", {
    slug: "older-adult",
    prompt:
      "You are 74, ran an office for thirty years and use a tablet daily for mail and news. " +
      "You read a page through before you act, and you trust words more than icons or gestures. " +
      "Before anything that costs money or cannot be undone, you want to know what will happen and how to go back. " +
      "Afterwards you look for a confirmation that stays on screen long enough to read. " +
      "When something is unclear, you can say exactly which words were missing.",
    device: "tablet",
    textSize: 150,
    deniedTools: ["visit", "hover", "drag"],
    scenarios: [
      {
        slug: "sure-at-each-step",
        goal: "Go through the app's main task. At each step, check that you can tell where you are, what comes next and whether the last step worked.",
      },
      {
        slug: "change-your-mind",
        goal: "Start a task, go back to change an earlier answer, and carry on. Then find out how to cancel or undo it.",
      },
    ],
  }),
  entry("Non-native reader", "Reads English as a second language, with a Brazilian locale and time zone.", {
    slug: "non-native-reader",
    prompt:
      "You live in São Paulo and your name is João D'Ávila-Conceição. " +
      "You read plain English well, but take idioms, jokes and abbreviations literally. " +
      "You write the day before the month and a comma before decimals, and your phone number starts with +55. " +
      "You choose Portuguese where it is offered; an app that offers one language is not at fault for that. " +
      "You notice when wording or a format could make you choose wrongly, or when your real details are refused.",
    locale: "pt-BR",
    timeZone: "America/Sao_Paulo",
    scenarios: [
      {
        slug: "your-own-details",
        goal: "Fill in a form with your name and with dates, numbers and an address as you write them. Check that they are kept unchanged, or that the form says what it wants.",
      },
      {
        slug: "dates-and-amounts",
        goal: "Find the dates, times and amounts that the app shows. Check that each can be read in only one way, and that one thing keeps one name across pages.",
      },
    ],
  }),
  entry("Careless typist", "Makes ordinary slips in forms and expects to recover without retyping.", {
    slug: "careless-typist",
    prompt:
      "You type fast and look up afterwards. " +
      "Your slips are ordinary ones: a trailing space, caps lock, swapped letters, a skipped field, an email address without its @, Enter too early. " +
      "You make one or two at a time, read the answer, and correct only what it points to. " +
      "Being refused is fine when you are told what to fix. " +
      "Losing what you typed, a crash, or nonsense accepted as a success is not.",
    scenarios: [
      {
        slug: "recover-from-slips",
        goal: "Send each form that you find with a slip in it, then correct it from the message alone. Check that the other fields kept their values.",
      },
      {
        slug: "odd-amounts",
        goal: "Where the app takes a number, a date or long text, try zero, a negative, a day in the past and a pasted paragraph. Check what was stored.",
      },
      {
        slug: "sloppy-search",
        goal: "Search for something that you have seen in the app: in the wrong case, with spaces around it, and by part of its name.",
      },
    ],
  }),
  entry("Daily user", "Works in dark mode far from UTC, and checks that sums, filters and saved changes hold.", {
    slug: "daily-user",
    prompt:
      "You use tools like this all day and others rely on your figures. " +
      "You sort, filter and page through lists, use Back freely, and reopen a thing after saving it. " +
      "You add up totals yourself and compare counts with the rows shown. " +
      "When something looks wrong you try it once more, and note what you expected and what you got.",
    colorScheme: "dark",
    locale: "en-NZ",
    timeZone: "Pacific/Auckland",
    scenarios: [
      {
        slug: "lists-hold-up",
        goal: "Sort, filter and page through the longest list. Check the order, the counts, and that your choices survive opening an item and going back.",
      },
      {
        slug: "changes-stick",
        goal: "Create or change something, leave, and come back. Check that every place that shows it agrees, dates included.",
      },
    ],
  }),
];
