import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DashboardScreen } from "@/components/dashboard/dashboard-screen";
import type { SearchProps } from "@/components/data/search-params";
import { DEFAULT_PERIOD, periodSchema } from "@/lib/domain/views/trends";
import { getDashboard } from "@/lib/services/dashboard/get-dashboard";
import { getTrends } from "@/lib/services/dashboard/get-trends";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Dashboard" };

export default async function DashboardPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const days = periodSchema.catch(DEFAULT_PERIOD).parse((await searchParams).days);
  const [dashboard, trends] = await Promise.all([loadPage(getDashboard, {}), loadPage(getTrends, { days })]);
  return <DashboardScreen initial={dashboard} initialTrends={trends} />;
}
