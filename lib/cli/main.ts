import { program } from "commander";
import { withLifetime } from "./lifetime";
import { loadSettings } from "./settings";

program.name("walkon").description("AI personas use your web app in a real browser. People review what they found.");

program
  .command("serve")
  .description("set up what is missing, then start the database, the web app and a worker")
  .action(() =>
    withLifetime(async (lifetime) => {
      const settings = loadSettings();
      const { serve } = await import("./serve/serve");
      await serve(settings, lifetime);
    }),
  );

program
  .command("worker")
  .description("start one more worker on the database at DATABASE_URL")
  .action(() =>
    withLifetime(async (lifetime) => {
      const settings = loadSettings();
      const { work } = await import("./work");
      await work(settings, lifetime);
    }),
  );

program
  .command("setup")
  .description("install a browser and PostgreSQL if they are missing, and build the web app if it has changed")
  .action(() =>
    withLifetime(async ({ signal }) => {
      const settings = loadSettings();
      const { setup } = await import("./setup/setup");
      await setup({ browser: settings.WALKON_BROWSER, postgres: true }, signal);
    }),
  );

await program.parseAsync();
