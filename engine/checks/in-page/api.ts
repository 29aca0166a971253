// The entry point of the checks' own bundle, which is loaded into the isolated world only when a check asks.
export { accessibility } from "./accessibility";
