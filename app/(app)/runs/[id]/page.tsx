import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RunScreen } from "@/components/runs/run-screen";
import { getRun } from "@/lib/services/runs/get-run";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Run" };

export default async function RunPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <RunScreen initial={await loadPage(getRun, await params)} />;
}
