import type { ErrorType } from "@anthropic-ai/sdk/resources/shared";

const errorTypes: Record<number, ErrorType> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  504: "timeout_error",
  529: "overloaded_error",
};

export interface ApiErrorOptions {
  /** Seconds, sent as the `retry-after` header. */
  retryAfter?: number;
  type?: ErrorType;
}

/** An error answer in the Messages API's shape. */
export class ApiError extends Error {
  readonly status: number;
  readonly type: ErrorType;
  readonly retryAfter: number | undefined;

  constructor(status: number, message: string, { retryAfter, type }: ApiErrorOptions = {}) {
    super(message);
    this.status = status;
    this.type = type ?? errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
    this.retryAfter = retryAfter;
  }

  toResponse(): Response {
    const requestId = `req_${crypto.randomUUID()}`;
    const headers = new Headers({ "request-id": requestId });
    if (this.retryAfter !== undefined) headers.set("retry-after", String(this.retryAfter));
    return Response.json(
      { type: "error", error: { type: this.type, message: this.message }, request_id: requestId },
      { status: this.status, headers },
    );
  }
}

export function invalidRequest(message: string): ApiError {
  return new ApiError(400, message);
}
