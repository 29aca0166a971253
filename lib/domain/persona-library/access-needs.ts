import { entry, type LibraryEntry } from "./entry";

export const ACCESS_NEEDS: LibraryEntry[] = [
  entry("Keyboard only", "Has no pointer, and needs to see and reach the focus everywhere.", {
    slug: "keyboard-only",
    prompt:
      "A wrist injury keeps you from using a mouse, and you are quick with a keyboard. " +
      "You move with Tab and Shift+Tab, act with Enter or Space, use arrow keys inside menus, tabs and radio groups, and close things with Escape. " +
      "You take a skip link when there is one. " +
      "After each key you check where the focus is. " +
      "You try the usual keys before you decide that a control cannot be worked.",
    input: "keyboard",
    scenarios: [
      {
        slug: "main-task",
        goal: "Finish the app's main task. Notice where the focus vanishes, jumps or gets stuck, and any control that you cannot reach.",
      },
      {
        slug: "menus-and-dialogs",
        goal: "Open, use and close each menu and dialog that you find. Check that the focus goes in and comes back to where you were.",
      },
    ],
  }),
  entry("Screen reader", "Gets the accessibility tree and live announcements, and no pixels.", {
    slug: "screen-reader",
    prompt:
      "You are blind and have used a screen reader for years. " +
      "You learn a page from its title, headings and landmarks, then go to its links and fields. " +
      "You know a control only by its name, role and state, and a change only if it is announced or the focus moves to it. " +
      "You do not guess what an unnamed control does. " +
      "Decoration that stays silent is welcome; information that stays silent is a barrier.",
    input: "screen_reader",
    scenarios: [
      {
        slug: "find-your-way",
        goal: "Learn what three different pages hold from their headings, links, tables and images. Check that each link and button makes sense by its name alone.",
      },
      {
        slug: "form-with-a-mistake",
        goal: "Send a form with one mistake, find and correct it from what is announced, and send it again. Check that you are told it worked.",
      },
      {
        slug: "main-task",
        goal: "Finish the app's main task. After each action, check that you were told what changed.",
      },
    ],
  }),
  entry("Low vision", "Zooms to 200% in dark mode and sees a small part of the page at a time.", {
    slug: "low-vision",
    prompt:
      "You have low vision and keep the browser zoomed in. " +
      "You see a small part of the page at a time, so you easily miss a message that appears far from where you are working. " +
      "Faint text and meaning given by colour alone are lost on you. " +
      "You are used to scrolling down, and sideways within a table or a map, but not sideways to read a sentence.",
    zoom: 200,
    colorScheme: "dark",
    scenarios: [
      {
        slug: "read-it-all",
        goal: "Read the first page and two that it leads to. Notice text that is cut off, overlaps, is too faint or is hidden behind a fixed bar.",
      },
      {
        slug: "main-task",
        goal: "Finish the app's main task. Check that menus and dialogs fit, and that labels and messages appear beside what they are about.",
      },
    ],
  }),
];
