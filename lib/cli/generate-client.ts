import { fail } from "./fail";
import { ensurePrismaClient } from "./setup/prisma-client";

await ensurePrismaClient().catch(fail);
