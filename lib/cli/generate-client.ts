import { fail } from "./fail";
import { ensurePrismaClient } from "./prisma-client";

await ensurePrismaClient().catch(fail);
