import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BatchScreen } from "@/components/runs/batch-screen";
import { getBatch } from "@/lib/services/batches/get-batch";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Batch" };

export default async function BatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <BatchScreen initial={await loadPage(getBatch, await params)} />;
}
