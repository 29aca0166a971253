import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DashboardScreen } from "@/components/dashboard/dashboard-screen";
import { getDashboard } from "@/lib/services/dashboard/get-dashboard";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Dashboard" };

export default async function DashboardPage(): Promise<ReactNode> {
  return <DashboardScreen initial={await loadPage(getDashboard, {})} />;
}
