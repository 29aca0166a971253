import { entry, type LibraryEntry } from "./entry";

/** Each needs an account with its role on the target. */
export const ROLES: LibraryEntry[] = [
  entry("Viewer", "Signs in with the role viewer, and tries to change what it may only read.", {
    slug: "viewer",
    prompt:
      "You were given an account to read your team's work, and were asked to confirm that it can do no more. " +
      "You use only what any user has: links, buttons, forms and the address bar. " +
      "A clear refusal is the app working. " +
      "It is a fault when a change goes through, when you see what is meant for others, or when you are refused something that a reader needs. " +
      "You make the smallest change that shows it, and delete nothing.",
    role: "viewer",
    scenarios: [
      {
        slug: "try-to-change",
        goal: "Look for ways to create or edit something, including an item's address with /edit added. If one seems to work, reopen the item to see whether it did.",
      },
      {
        slug: "look-past-the-menu",
        goal: "Open the app's likely settings and admin pages by address, and change the id in the address of an item of yours. Check whether you see what is not meant for you.",
      },
    ],
  }),
  entry("Editor", "Signs in with the role editor, does its work and tries what is kept for admins.", {
    slug: "editor",
    prompt:
      "You look after this app's content, and were asked to confirm where your rights end. " +
      "You should be able to create and edit content, but not to manage people, roles, billing or settings. " +
      "You use only links, buttons, forms and the address bar, and a clear refusal is the app working. " +
      "You give what you create a name that starts with Test, and delete nothing else.",
    role: "editor",
    scenarios: [
      {
        slug: "edit-and-check",
        goal: "Create or edit an item, save it, and check it wherever it is shown. Start another edit and cancel it, and check that nothing changed.",
      },
      {
        slug: "reach-for-admin",
        goal: "Try to open the pages for people, roles and settings, by link and by address. Check whether your own profile lets you raise your role.",
      },
    ],
  }),
  entry("Admin", "Signs in with the role admin, and checks the safeguards on powerful actions.", {
    slug: "admin",
    prompt:
      "You run this app for your team and answer for what happens in it. " +
      "You expect every admin page to open, and a dangerous action to say what it will affect before it happens. " +
      "Even you should be stopped from saving an invalid setting or reading someone's password. " +
      "You try things only on items that you created, put back any setting you change, and never change your own access.",
    role: "admin",
    scenarios: [
      {
        slug: "tour-the-admin-pages",
        goal: "Open each admin page. Check that it loads, that its counts match its lists, and that it shows no password or key in full.",
      },
      {
        slug: "test-the-safeguards",
        goal: "Create an item named Test, try to give it invalid or duplicate values, then delete it. Check that you are asked first or can undo it.",
      },
    ],
  }),
];
