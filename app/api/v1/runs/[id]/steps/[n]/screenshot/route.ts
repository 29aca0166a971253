import { getScreenshot } from "@/lib/services/runs/get-screenshot";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getScreenshot, {
  respond: (jpeg) =>
    new Response(jpeg, {
      headers: {
        "Content-Type": "image/jpeg",
        "Cache-Control": "private, max-age=31536000, immutable",
        "X-Content-Type-Options": "nosniff",
      },
    }),
});
