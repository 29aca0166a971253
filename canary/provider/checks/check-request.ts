import { ApiError, invalidRequest } from "../api-error";
import { cacheMarks } from "../prompt-cache";
import { allBlocks, type RawRequest, type RequestBody, requestBodySchema } from "../request";
import { checkThinking } from "../thinking";
import { checkImages } from "./check-images";
import { checkMessages } from "./check-messages";
import { checkTools } from "./check-tools";

const maxCacheMarks = 4;

export interface Account {
  apiKey: string;
  models: string[];
}

function checkHeaders(headers: RawRequest["headers"], apiKey: string): void {
  // The SDK sends the key as a bearer token; older clients use x-api-key.
  const sentKey = headers["x-api-key"] ?? headers.authorization?.match(/^Bearer (.+)$/)?.[1];
  if (!sentKey) throw new ApiError(401, "An API key is required");
  if (sentKey !== apiKey) throw new ApiError(401, "Invalid API key");
  if (!headers["anthropic-version"]) throw invalidRequest("anthropic-version: header is required");
}

function parseJson(raw: string): unknown {
  try {
    return JSON.parse(raw, (key, value: unknown) => {
      if (!key.isWellFormed() || (typeof value === "string" && !value.isWellFormed())) {
        throw new SyntaxError("lone surrogate in string");
      }
      return value;
    });
  } catch (error) {
    throw invalidRequest(`The request body is not valid JSON: ${error}`);
  }
}

function parseBody(raw: string): RequestBody {
  const parsed = requestBodySchema.safeParse(parseJson(raw));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) =>
    issue.code === "unrecognized_keys"
      ? `${[...issue.path, issue.keys[0]].join(".")}: Extra inputs are not permitted`
      : `${issue.path.join(".")}: ${issue.message}`,
  );
  throw invalidRequest(problems.join("; "));
}

/** Returns the body, or throws the `ApiError` that the real API would answer with. */
export async function checkRequest({ headers, raw }: RawRequest, account: Account): Promise<RequestBody> {
  checkHeaders(headers, account.apiKey);
  const body = parseBody(raw);
  if (!account.models.includes(body.model)) throw new ApiError(404, `model: ${body.model}`);
  checkTools(body.tools);
  checkMessages(body.messages);
  checkThinking(body);
  const marks = cacheMarks(body).length;
  if (marks > maxCacheMarks) {
    throw invalidRequest(`A maximum of ${maxCacheMarks} blocks with cache_control may be provided. Found ${marks}.`);
  }
  await checkImages(allBlocks(body).filter((block) => block.type === "image"));
  return body;
}
