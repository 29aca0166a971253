export { PageNotFound as default } from "@/components/shell/fallbacks";
