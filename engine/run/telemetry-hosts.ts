/** Analytics, advertising and error reporting: an app works the same when these are blocked. */
const TELEMETRY_HOST =
  /(^|\.)(googletagmanager\.com|google-analytics\.com|analytics\.google\.com|doubleclick\.net|googlesyndication\.com|googleadservices\.com|segment\.(io|com)|sentry\.io|sentry-cdn\.com|hotjar\.(com|io)|mixpanel\.com|mxpnl\.com|plausible\.io|usefathom\.com|clarity\.ms|nr-data\.net|newrelic\.com|browser-intake-datadoghq\.(com|eu)|datadoghq-browser-agent\.com|fullstory\.com|heapanalytics\.com|bugsnag\.com|rollbar\.com|cloudflareinsights\.com|vercel-insights\.com|bat\.bing\.com|ads\.linkedin\.com)$/;

/** What an error says when a page trips over one of them being missing. */
export const TELEMETRY_ERROR =
  /\b(gtag|ga|_gaq|dataLayer|analytics|Sentry|hj|mixpanel|plausible|fathom|clarity|newrelic|DD_RUM|FS|heap|Bugsnag|Rollbar|track|identify)\b|fetch|NetworkError/;

export function isTelemetry(address: string): boolean {
  return TELEMETRY_HOST.test(URL.parse(address)?.hostname ?? "");
}
