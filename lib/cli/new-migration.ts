import { relative } from "node:path";
import { program } from "commander";
import { writeMigration } from "@/lib/db/migrate/write-migration";
import { fail } from "./fail";

await program
  .name("npm run migration --")
  .description("Write the SQL that brings the migrations level with prisma/schema.prisma.")
  .argument("<name>", "what the migration does, such as add_tokens")
  .action(async (name: string) => {
    const file = await writeMigration(name);
    console.log(file ? `Wrote ${relative(".", file)}` : "The migrations already match the schema.");
  })
  .parseAsync()
  .catch(fail);
