import { config } from "zod/v4/core";

// zod otherwise tries `new Function`, which the Content-Security-Policy reports as a violation.
config({ jitless: true });
